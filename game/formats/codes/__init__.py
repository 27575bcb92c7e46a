"""Share codes: a recipe or a small level as a short text that can be typed."""
