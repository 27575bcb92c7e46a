"""Cells by row and column, for people who think of a maze as a table."""

import reprlib
from typing import Any

import numpy as np

from game.errors import ClewError
from game.maze.arguments import cell_among, whole
from game.maze.grid import Grid


def _check_rows(grid: Grid) -> None:
    if grid.shape.in_rings:
        raise ClewError("A round maze has no rows and columns. Name its cells by number.")


def cell_in(grid: Grid, row: int, column: int, floor: int = 0) -> int:
    _check_rows(grid)
    row, column, floor = whole(row, "row"), whole(column, "column"), whole(floor, "floor")
    limits = ("row", row, grid.shape.height), ("column", column, grid.shape.width), ("floor", floor, grid.floors)
    for name, number, count in limits:
        if not 0 <= number < count:
            raise ClewError(f"The {name} must be from 0 to {count - 1:,} in this maze, not {reprlib.repr(number)}.")
    slot = row * grid.shape.width + column
    x, y = grid.shape.centres(np.array([slot], np.int32))[0]
    cell = grid.cell_at(x, y, floor)
    if cell < 0:
        raise ClewError(f"This maze has no cell at row {row}, column {column}.")
    return cell


def row_and_column(grid: Grid, cell: int) -> tuple[int, int]:
    _check_rows(grid)
    return divmod(int(grid.slots([cell_among(grid.cells, cell, "cell")])[0]), grid.shape.width)


def named_cell(grid: Grid, place: Any, name: str) -> int:
    """From a cell's number, (row, column), or (row, column, floor)."""
    if isinstance(place, np.ndarray):
        place = place.tolist()
    if not isinstance(place, tuple | list):
        return cell_among(grid.cells, place, name)
    if len(place) not in (2, 3):
        raise ClewError(f"The {name} must be a cell's number or (row, column), not {reprlib.repr(place)}.")
    return cell_in(grid, *place)
