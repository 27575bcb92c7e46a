"""The window and what every screen needs from it: input, sound, widgets and dialogs."""
