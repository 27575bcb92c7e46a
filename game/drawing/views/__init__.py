"""The keys for drawing, and the marks that are shown over a board."""
