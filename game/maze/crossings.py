"""Crossings, where one passage runs under another. Each adds a cell that shares the place of the one above it."""

from collections.abc import Sequence

import numpy as np

from game.errors import ClewError
from game.language import tr
from game.maze.graph import NONE, Graph

Crossing = tuple[int, int]  # the upper cell, and either one of the two sides by which the lower passage runs


def with_crossings(flat: Graph, crossings: Sequence[Crossing]) -> Graph:
    """One floor's graph, with a cell added at the end for each crossing.

    The new cell takes over two opposite sides of the upper one, and the neighbours on those sides lead to it instead.
    The result is an ordinary graph, so no kernel needs to know about crossings.
    """
    cells, sides = flat.neighbours.shape
    is_in_range = all(0 <= cell < cells and 0 <= side < sides for cell, side in crossings)
    if not is_in_range or len(dict(crossings)) < len(crossings):
        raise ClewError(tr("Each crossing needs a cell of its own on the lowest floor, and one of that cell's sides."))
    uppers, near_ends = np.array(crossings, np.int32).T
    kinds = flat.kinds[uppers]
    far_ends = flat.opposite[kinds, near_ends]
    is_straight = (far_ends != NONE) & (flat.opposite[kinds, far_ends] == near_ends)
    fits = is_straight & (flat.neighbours[uppers, near_ends] != NONE) & (flat.neighbours[uppers, far_ends] != NONE)
    if not fits.all():
        misfit = int(uppers[fits.argmin()])
        raise ClewError(tr("The passage under cell {cell:,} must run straight, with a cell at each end.", cell=misfit))

    lowers = np.arange(cells, cells + len(uppers), dtype=np.int32)
    lower_of = np.full(cells, NONE, np.int32)
    lower_of[uppers] = lowers
    neighbours = np.vstack([flat.neighbours, np.full((len(uppers), sides), NONE, np.int32)])
    for ends in (near_ends, far_ends):
        neighbours[lowers, ends], neighbours[uppers, ends] = flat.neighbours[uppers, ends], NONE
    for ends in (near_ends, far_ends):
        beyond, back = flat.neighbours[uppers, ends], flat.back[kinds, ends]
        # The cell beyond may be a crossing too, and have given this side to its own lower cell.
        facing = np.where(neighbours[beyond, back] == NONE, lower_of[beyond], beyond)
        neighbours[facing, back] = lowers
    return flat._replace(neighbours=neighbours, kinds=np.concatenate([flat.kinds, kinds]), columns=0)
