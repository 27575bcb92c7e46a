"""Triangles in rows, pointing up and down in turn. The top left one points up."""

import math

import numpy as np

from game.errors import ClewError
from game.language import phrase, tr
from game.maze.graph import NONE
from game.maze.jit import Bytes, Cells, Floats
from game.maze.shapes.base import Shape, straight_walls

_HALF = math.sqrt(3) / 2  # half a side, and so the distance between columns
_ROW = 1.5
# Pointing up, the sides are right, base, left. Pointing down, they are right, left, base.
_COLUMN_STEPS = np.array([(1, 0, -1), (1, -1, 0)], np.int32)
_ROW_STEPS = np.array([(0, 1, 0), (0, 0, -1)], np.int32)
_CORNERS = np.array([[(0, -1), (_HALF, 0.5), (-_HALF, 0.5)], [(_HALF, -0.5), (0, 1), (-_HALF, -0.5)]])


class Triangle(Shape):
    name = "triangle"
    title = phrase("Triangle")
    back = ((1, 2, 0), (2, 0, 1))
    # No side faces another, so "straight on" means along the row.
    opposite = ((2, NONE, 0), (1, 0, NONE))

    @property
    def extent(self) -> tuple[float, float]:
        return (self.width + 1) * _HALF, self.height * _ROW

    def kinds(self) -> Bytes:
        return self._points_down(np.arange(self.slots, dtype=np.int32))

    def neighbours(self) -> Cells:
        if self.width == 1 and self.height > 2:
            raise ClewError(tr("A single column of triangles falls apart. Make it at least 2 wide."))
        kinds = self.kinds().reshape(self.height, self.width)
        return self._beyond(_COLUMN_STEPS[kinds], _ROW_STEPS[kinds])

    def centres(self, slots: Cells) -> Floats:
        rows, columns = np.divmod(slots, self.width)
        return np.stack([(columns + 1) * _HALF, rows * _ROW + 1 - 0.5 * self._points_down(slots)], axis=1)

    def walls(self, slots: Cells) -> Floats:
        return straight_walls(self.centres(slots)[:, None] + _CORNERS[self._points_down(slots)])

    def slot_at(self, x: float, y: float) -> int:
        (column, across), (row, down) = divmod(x / _HALF, 1), divmod(y / _ROW, 1)
        edge = down if (column + row) % 2 else 1 - down
        if across < edge:
            column -= 1
        return self._slot(int(column), int(row))

    def axes(self, slots: Cells) -> Floats:
        # The strip that a cell lies in, for each of the three directions. A step changes one.
        rows, columns = np.divmod(slots, self.width)
        return np.stack([rows, (columns + rows) // 2, (columns - rows + 1) // 2], axis=1, dtype=np.float64)

    def _points_down(self, slots: Cells) -> Bytes:
        return ((slots // self.width + slots % self.width) % 2).astype(np.uint8)
