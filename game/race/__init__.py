"""Two players racing at one computer."""
