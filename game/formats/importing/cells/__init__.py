"""Mazes that are not drawn, but give the walls of each cell: as a number, a list of flags, or an object."""
