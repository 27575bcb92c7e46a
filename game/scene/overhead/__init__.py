"""A run as it is seen from above."""
