"""Mazes as pictures, worksheets and books."""
