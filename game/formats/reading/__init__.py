"""Mazes from elsewhere: any rectangle of signs or pixels, read by the conventions that people draw them in."""
