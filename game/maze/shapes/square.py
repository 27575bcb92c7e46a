"""Squares, numbered row by row from the top left."""

import math

import numpy as np

from game.language import phrase
from game.maze.graph import NONE
from game.maze.jit import Cells, Floats
from game.maze.shapes.base import Shape, straight_walls

EAST, SOUTH, WEST, NORTH = range(4)
_CORNERS = np.array([(0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)])


class Square(Shape):
    name = "square"
    title = phrase("Square")
    back = opposite = ((WEST, NORTH, EAST, SOUTH),)
    has_rows = True

    @property
    def extent(self) -> tuple[float, float]:
        return self.width, self.height

    def neighbours(self) -> Cells:
        # Every row is the first row plus a constant, so one pass writes them all.
        steps = np.array([1, self.width, -1, -self.width], np.int32)
        first_row = (np.arange(self.width, dtype=np.int32)[:, None] + steps).ravel()
        starts = np.arange(0, self.slots, self.width, dtype=np.int32)
        beyond = (starts[:, None] + first_row).reshape(self.height, self.width, 4)
        beyond[:, -1, EAST] = beyond[-1, :, SOUTH] = beyond[:, 0, WEST] = beyond[0, :, NORTH] = NONE
        return beyond.reshape(-1, 4)

    def centres(self, slots: Cells) -> Floats:
        return self.axes(slots) + 0.5

    def walls(self, slots: Cells) -> Floats:
        return straight_walls(self.centres(slots)[:, None] + _CORNERS)

    def slot_at(self, x: float, y: float) -> int:
        return self._slot(math.floor(x), math.floor(y))

    def axes(self, slots: Cells) -> Floats:
        return np.stack([slots % self.width, slots // self.width], axis=1, dtype=np.float64)
