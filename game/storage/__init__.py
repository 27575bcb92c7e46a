"""A player's own data: its documents, their migrations, and writing them safely."""
