"""The wordless scenes that open the campaign and close each of its worlds."""
