"""Synthesises every sound in assets/sounds/. Run `python -m scripts.sound` from the repository root."""
