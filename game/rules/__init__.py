"""The rules of the game. Nothing here reads a file or a clock."""
