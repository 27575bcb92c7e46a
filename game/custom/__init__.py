"""Custom mazes and puzzles, and any other one-off level."""
