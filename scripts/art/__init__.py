"""Draws every picture in assets/. Run `python -m scripts.art` from the repository root."""
