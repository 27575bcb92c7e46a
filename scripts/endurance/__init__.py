"""Killing, fuzzing and monkeying with the game."""
