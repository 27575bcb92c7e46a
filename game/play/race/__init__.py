"""Two players in one level, with no window."""
