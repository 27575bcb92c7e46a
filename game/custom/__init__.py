"""Mazes and puzzles that are made to order, and any other one-off level."""
