"""Showing a run on the screen. Nothing here decides anything about the game."""
