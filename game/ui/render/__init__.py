"""Drawing. Nothing here decides anything about the game."""
