"""Text in any script, with no window: fonts, order, shaping and line breaks. The screen and print both use it."""
