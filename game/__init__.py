"""Clew, a maze game."""
