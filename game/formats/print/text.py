"""A square maze as text, in block style."""

import numpy as np

from game.errors import ClewError
from game.maze import Maze


def write_text(maze: Maze) -> bytes:
    grid, shape = maze.grid, maze.grid.shape
    if not shape.has_rows or grid.floors > 1:
        raise ClewError("Text can show only a square maze with one floor. Write this one to a .png, .svg or .json.")
    signs = np.full((2 * shape.height + 1, 2 * shape.width + 2), ord("#"), np.uint8)
    signs[:, -1] = ord("\n")
    rows, columns = np.divmod(grid.slots(grid.cells_on(0)), shape.width)
    signs[2 * rows + 1, 2 * columns + 1] = ord(" ")
    for side in range(grid.sides):
        is_open = (maze.passages & (1 << side)) != 0
        beyond = grid.neighbours[:, side][is_open]
        # A passage is halfway between the signs of its two cells.
        signs[rows[is_open] + rows[beyond] + 1, columns[is_open] + columns[beyond] + 1] = ord(" ")
    for cells, sign in (([maze.start], "S"), (list(maze.exits), "E")):
        signs[2 * rows[cells] + 1, 2 * columns[cells] + 1] = ord(sign)
    return signs.tobytes()
