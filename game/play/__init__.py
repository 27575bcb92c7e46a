"""Playing with no window: a playthrough, players and their tables, and a file for each mode."""
