"""The Lab's screen and its panels."""
