"""The search for good puzzles."""
