"""Rings round a centre cell, numbered outward and clockwise from three o'clock.

A ring has twice the cells of the one inside it whenever they would grow too wide.
"""

import math
from functools import cached_property

import numpy as np

from game.language import phrase
from game.maze.graph import NONE
from game.maze.jit import Bytes, Cells, Floats
from game.maze.shapes.base import Shape, Size

# The centre uses all six sides, one for each cell of the first ring.
INWARD, BEHIND, OUTWARD, OUTWARD_TOO, ONWARD, SPARE = range(6)
# A ring cell's kind is the side by which its inner neighbour reaches it.
_CENTRE = 6
_LONGEST_STEP = 2.3  # in x plus y, between any two neighbouring centres


def _cells_in(ring: int) -> int:
    if ring == 0:
        return 1
    doublings = (4 * ring // 3).bit_length() - 1
    return 6 << doublings


class Polar(Shape):
    name = "polar"
    title = phrase("Polar")
    back = (*((kind, ONWARD, INWARD, INWARD, BEHIND, NONE) for kind in range(6)), (INWARD,) * 6)
    opposite = (*((OUTWARD, ONWARD, INWARD, INWARD, BEHIND, NONE),) * 6, (3, 4, 5, 0, 1, 2))
    in_rings = True

    @classmethod
    def size_for(cls, cells: int, aspect: float) -> Size:
        rings = max(2, round((cells / 2.8) ** 0.5) - 1)
        return rings, rings

    @cached_property
    def _counts(self) -> Cells:
        return np.array([_cells_in(ring) for ring in range(self.width + 2)], np.int32)

    @cached_property
    def _firsts(self) -> Cells:
        return np.cumsum(self._counts, dtype=np.int64) - self._counts

    @property
    def slots(self) -> int:
        return int(self._firsts[-1])

    @property
    def extent(self) -> tuple[float, float]:
        return 2 * self.width + 2, 2 * self.width + 2

    def kinds(self) -> Bytes:
        kinds = np.full(self.slots, OUTWARD, np.uint8)
        kinds[:7] = _CENTRE, *range(6)
        for ring in range(2, self.width + 1):
            if self._counts[ring] > self._counts[ring - 1]:
                kinds[self._firsts[ring] + 1 : self._firsts[ring + 1] : 2] = OUTWARD_TOO
        return kinds

    def neighbours(self) -> Cells:
        beyond = np.full((self.slots, 6), NONE, np.int32)
        beyond[0] = range(1, 7)
        for ring in range(1, self.width + 1):
            inner, count, outer = self._counts[ring - 1 : ring + 2]
            first, places = self._firsts[ring], np.arange(count)
            rows = beyond[first : first + count]
            rows[:, INWARD] = first - inner + places * inner // count
            rows[:, BEHIND], rows[:, ONWARD] = first + (places - 1) % count, first + (places + 1) % count
            if ring < self.width:
                rows[:, OUTWARD] = first + count + places * (outer // count)
                if outer > count:
                    rows[:, OUTWARD_TOO] = rows[:, OUTWARD] + 1
        return beyond

    def centres(self, slots: Cells) -> Floats:
        rings, begin, span = self._sectors(slots)
        return self._points(np.where(rings > 0, rings + 0.5, 0), begin + span / 2)

    def walls(self, slots: Cells) -> Floats:
        rings, begin, span = self._sectors(slots[:, None])
        splits = (self._counts[rings + 1] > self._counts[rings]) & (rings < self.width)
        radii = np.where(rings > 0, rings + np.array([0, 0, 1, 1, 1, 0]), 1)
        turns = np.where(splits, (1, 0, 0, 0.5, 1, 1), (1, 0, 0, 1, 1, 1))
        corners = self._points(radii, begin + span * np.where(rings > 0, turns, np.arange(6) / 6))
        arcs = radii * np.where(rings > 0, (-1, 0, 1, 1, 0, 0), 1)
        return np.concatenate([corners, np.roll(corners, -1, axis=1), arcs[..., None]], axis=2)

    def slot_at(self, x: float, y: float) -> int:
        x, y = x - self.width - 1, y - self.width - 1
        ring = int(math.hypot(x, y))
        if ring > self.width:
            return NONE
        count = _cells_in(ring)
        return int(self._firsts[ring]) + math.floor(math.atan2(y, x) / math.tau * count) % count

    def axes(self, slots: Cells) -> Floats:
        return self.centres(slots) / _LONGEST_STEP

    def _sectors(self, slots: Cells) -> tuple[Cells, Floats, Floats]:
        """Each slot's ring, first angle and width in radians."""
        rings = (np.searchsorted(self._firsts, slots, side="right") - 1).astype(np.int32)
        span = math.tau / self._counts[rings]
        return rings, (slots - self._firsts[rings]) * span, span

    def _points(self, radii: Floats, angles: Floats) -> Floats:
        return np.stack([radii * np.cos(angles), radii * np.sin(angles)], axis=-1) + (self.width + 1)
