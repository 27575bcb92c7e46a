"""Levels as TOML files that people write, and as JSON that the game stores."""
