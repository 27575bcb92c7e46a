"""Hexagons with a point at the top, in rows. Odd rows sit half a cell to the right."""

import math

import numpy as np

from game.language import phrase
from game.maze.jit import Cells, Floats
from game.maze.shapes.base import Shape, straight_walls

EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST = range(6)
_RADIUS = 1 / math.sqrt(3)
_ROW = 1.5 * _RADIUS
_ANGLES = np.radians(np.arange(6) * 60 - 30)
_CORNERS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1) * _RADIUS
_COLUMN_STEPS = np.array([(1, 0, -1, -1, -1, 0), (1, 1, 0, -1, 0, 1)], np.int32)  # even rows, odd rows
_ROW_STEPS = np.array([0, 1, 1, 0, -1, -1], np.int32)


class Hex(Shape):
    name = "hex"
    title = phrase("Hex")
    back = opposite = ((WEST, NORTH_WEST, NORTH_EAST, EAST, SOUTH_EAST, SOUTH_WEST),)

    @property
    def extent(self) -> tuple[float, float]:
        overhang = 0.5 if self.height > 1 else 0.0  # of the odd rows
        return self.width + overhang, (self.height - 1) * _ROW + 2 * _RADIUS

    def neighbours(self) -> Cells:
        return self._beyond(_COLUMN_STEPS[np.arange(self.height) % 2][:, None], _ROW_STEPS)

    def centres(self, slots: Cells) -> Floats:
        rows, columns = np.divmod(slots, self.width)
        return np.stack([columns + 0.5 + rows % 2 * 0.5, rows * _ROW + _RADIUS], axis=1)

    def walls(self, slots: Cells) -> Floats:
        return straight_walls(self.centres(slots)[:, None] + _CORNERS)

    def slot_at(self, x: float, y: float) -> int:
        def nearest_in(row: int) -> tuple[float, int, int]:
            across = x - row % 2 * 0.5
            return math.hypot(across % 1 - 0.5, y - _RADIUS - row * _ROW), math.floor(across), row

        above = math.floor((y - _RADIUS) / _ROW)
        return self._slot(*min(nearest_in(above), nearest_in(above + 1))[1:])

    def axes(self, slots: Cells) -> Floats:
        # Cube coordinates, of which a step changes two.
        rows, columns = np.divmod(slots, self.width)
        slant = columns - rows // 2
        return np.stack([slant, rows, slant + rows], axis=1) * 0.5  # type: ignore[no-any-return]
