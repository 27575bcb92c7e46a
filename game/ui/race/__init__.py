"""Two players at one computer, side by side."""
