"""The screen on which a level is played, with its top bar, pause and results."""
