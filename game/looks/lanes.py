"""A route that keeps to the right, in a new lane each time, so that doubling back can be read on screen or paper."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.geometry import Point
from game.maze import NONE, Grid
from game.maze.jit import Floats

_FIRST_LANE, _LANE, _LANES = 0.09, 0.1, 3  # in cells, from the middle of a doorway
_MOST_ARROWS = 600


class Arrow(NamedTuple):
    place: int  # in the path, of the cell that it leaves
    point: Point
    angle: float


class Milestone(NamedTuple):
    """Where the route turns back, or leaves off and takes up again. They are numbered in order."""

    number: int
    point: Point
    floor: int
    place: int  # in the path


class RouteLanes:
    """For each cell of a path, a curve: its way in, the point that it bends towards, and its way out."""

    def __init__(self, grid: Grid, path: Sequence[int]) -> None:
        cells = np.array(path, np.int32)
        centres, self.floors = grid.centres(cells), cells // grid.per_floor
        sides = grid.flat_sides_towards(cells[:-1], cells[1:])
        is_step = sides != NONE  # and not stairs, or a jump
        ahead = grid.directions(cells[:-1], sides)
        aside = ahead[:, ::-1] * (-1, 1) * self._offsets(path)[:, None] * is_step[:, None]
        doorways = grid.doorways(cells[:-1])[np.arange(len(ahead)), sides] + aside

        ways_in, middles, ways_out = centres.copy(), centres.copy(), centres.copy()
        ways_in[1:][is_step] = ways_out[:-1][is_step] = doorways[is_step]
        middles[1:-1] += (aside[:-1] + aside[1:]) / np.maximum(1, 1 + (ahead[:-1] * ahead[1:]).sum(axis=1))[:, None]
        turns_back = np.flatnonzero((cells[:-2] == cells[2:]) & is_step[:-1]) + 1
        middles[turns_back] += ahead[turns_back - 1] * 0.3
        self.curves = np.stack([ways_in, middles, ways_out], axis=1)
        self.arrows = [
            Arrow(int(place), doorways[place].tolist(), math.atan2(ahead[place, 1], ahead[place, 0]))
            for place in np.flatnonzero(is_step)[:: 1 + len(path) // _MOST_ARROWS].tolist()
        ]
        self.milestones = self._number(path, centres.tolist(), set(turns_back.tolist()), is_step.tolist())

    @staticmethod
    def _offsets(path: Sequence[int]) -> Floats:
        """How far to the right each step keeps. One that is never retraced keeps to the middle."""
        steps, taken = list(pairwise(path)), Counter[tuple[int, int]]()
        times = Counter(frozenset(step) for step in steps)
        lanes = []
        for step in steps:
            lanes.append(0 if times[frozenset(step)] == 1 else _FIRST_LANE + _LANE * (taken[step] % _LANES))
            taken[step] += 1
        return np.array(lanes, float)

    def _number(
        self, path: Sequence[int], centres: list[list[float]], turns_back: set[int], is_step: list[bool]
    ) -> list[Milestone]:
        groups = [[place] for place in turns_back]
        groups += [[place, place + 1] for place in range(len(is_step)) if not is_step[place]]
        milestones, crowding = [], Counter[int]()
        for number, places in enumerate(sorted(groups), 1):
            for place in places:
                (x, y), earlier = centres[place], crowding[path[place]]
                angle = math.radians(-135 + 90 * earlier + 45 * (earlier // 4))  # corner by corner
                point = x + 0.38 * math.cos(angle), y + 0.38 * math.sin(angle)
                milestones.append(Milestone(number, point, int(self.floors[place]), place))
                crowding[path[place]] += 1
        return milestones
