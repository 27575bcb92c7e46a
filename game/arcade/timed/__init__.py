"""The Arcade run: maze after maze, on one clock."""
