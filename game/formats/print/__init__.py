"""Mazes as pictures, books, text and graphs. Everything here returns bytes, and writes no file."""
