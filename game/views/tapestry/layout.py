"""Where the parts of a tapestry go. Everything is measured in stitches."""

import math

import numpy as np
from numpy.typing import ArrayLike

from game.graphics.rect import Rect
from game.maze import Grid
from game.maze.jit import Floats

PATCH, BORDER, FRINGE = 34, 7, 8
_SEAM, _FRIEZE, _ACROSS = 2, 30, 3
_PATCH_MARGIN, _LARGEST_CELL = 4, 7


def _row_lengths(count: int) -> list[int]:
    """Rows that mirror each other where they can: 7 gives [2, 3, 2], and 8 gives [3, 2, 3]."""
    rows = math.ceil(count / _ACROSS)
    lengths, spare = [count // rows] * rows, count % rows
    longer = [rows // 2] if spare == 1 else sorted(range(rows), key=lambda row: -abs(2 * row + 1 - rows))[:spare]
    for row in longer:
        lengths[row] += 1
    return lengths


class ClothLayout:
    """A border round a frieze and rows of patches, with a fringe below. A single patch has no frieze."""

    def __init__(self, patches: int) -> None:
        rows, pitch = _row_lengths(patches), PATCH + _SEAM
        self.frieze = Rect(BORDER, BORDER, max(rows) * pitch + _SEAM, _FRIEZE if patches > 1 else 0)
        self.width = int(self.frieze.right + BORDER)
        self.height = int(self.frieze.bottom + len(rows) * pitch + _SEAM + BORDER)  # without the fringe
        self.slots = [
            Rect((self.width - length * pitch + _SEAM) // 2 + column * pitch, top, PATCH, PATCH)
            for length, top in zip(rows, range(int(self.frieze.bottom) + _SEAM, self.height, pitch), strict=False)
            for column in range(length)
        ]


class BoardLayout:
    """A level inside its patch, with the floors side by side."""

    def __init__(self, grid: Grid) -> None:
        self._grid, self._columns = grid, math.ceil(math.sqrt(grid.floors))
        self._pitch = np.array(grid.shape.extent) + 0.6  # cells from one floor to the next
        size = self._pitch * (self._columns, math.ceil(grid.floors / self._columns)) - 0.6
        self.cell_size = min(_LARGEST_CELL, (PATCH - 2 * _PATCH_MARGIN) / float(size.max()))
        self._corner = (PATCH - size * self.cell_size) / 2

    def place(self, points: ArrayLike, floor: int) -> Floats:
        row, column = divmod(floor, self._columns)
        placed: Floats = self._corner + (np.asarray(points) + self._pitch * (column, row)) * self.cell_size
        return placed

    def centre(self, cell: int) -> Floats:
        return self.place(self._grid.centre(cell), self._grid.floor_of(cell))
