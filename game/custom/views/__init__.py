"""The forms for a custom maze and a custom puzzle."""
