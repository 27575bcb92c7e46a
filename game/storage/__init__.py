"""Everything that is read from or kept in a file."""
