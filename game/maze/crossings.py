"""Crossings, where one passage runs under another. Each adds a cell that shares the place of the one above it."""

from collections.abc import Sequence

import numpy as np

from game.errors import ClewError
from game.maze.graph import NONE, Graph

Crossing = tuple[int, int]  # the upper cell, and either one of the two sides by which the lower passage runs


def with_crossings(flat: Graph, crossings: Sequence[Crossing]) -> Graph:
    """One floor's graph, with a cell added at the end for each crossing.

    The new cell takes over two opposite sides of the upper one, and the neighbours on those sides lead to it instead.
    The result is an ordinary graph, so no kernel needs to know about crossings.
    """
    cells, sides = flat.neighbours.shape
    uppers = [upper for upper, _ in crossings]
    if len(set(uppers)) < len(uppers) or not all(0 <= cell < cells and 0 <= side < sides for cell, side in crossings):
        raise ClewError("Each crossing needs a cell of its own on the lowest floor, and one of that cell's sides.")
    neighbours = np.vstack([flat.neighbours, np.full((len(crossings), sides), NONE, np.int32)])
    for lower, (upper, side) in enumerate(crossings, cells):
        back, opposite = flat.back[flat.kinds[upper]], flat.opposite[flat.kinds[upper]]
        across = opposite[side]
        is_straight = across != NONE and opposite[across] == side
        if not is_straight or NONE in neighbours[upper, [side, across]]:
            raise ClewError(f"The passage under cell {upper:,} must run straight, with a cell at each end.")
        for end in (side, across):
            beyond = neighbours[upper, end]
            neighbours[lower, end], neighbours[upper, end] = beyond, NONE
            neighbours[beyond, back[end]] = lower
    return flat._replace(neighbours=neighbours, kinds=np.concatenate([flat.kinds, flat.kinds[uppers]]), columns=0)
