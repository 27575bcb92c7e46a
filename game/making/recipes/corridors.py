"""Joining the separate pieces of a mask by the shortest corridors that make them one."""

import numpy as np

from game.maze import NONE
from game.maze.jit import Cells, Flags
from game.maze.masks import pieces_of
from game.maze.shapes.base import Shape
from game.maze.union_find import UnionFind


def _spread(neighbours: Cells, nearest: Cells) -> tuple[Cells, Cells]:
    """Grow all the pieces at once, filling in `nearest`. Return each slot's distance to its piece, and its way back."""
    steps, way_back = np.zeros_like(nearest), np.full_like(nearest, NONE)
    edge = np.flatnonzero(nearest != NONE)
    while len(edge):
        sources, beyond = np.repeat(edge, neighbours.shape[1]), neighbours[edge].ravel()
        is_new = (beyond != NONE) & (nearest[beyond] == NONE)
        edge, first = np.unique(beyond[is_new], return_index=True)
        sources = sources[is_new][first]
        nearest[edge], steps[edge], way_back[edge] = nearest[sources], steps[sources] + 1, sources
    return steps, way_back


def _meetings(neighbours: Cells, nearest: Cells, steps: Cells) -> list[tuple[int, int]]:
    """For each pair of pieces that grew to meet, find the two slots where they are closest. Sort by that distance."""
    slots, sides = np.nonzero((neighbours != NONE) & (nearest[neighbours] > nearest[:, None]))
    beyond = neighbours[slots, sides]
    # Ties go to the lowest slot in the picture, so that letters are joined at their feet.
    order = np.lexsort((-slots, steps[slots] + steps[beyond]))
    slots, beyond = slots[order], beyond[order]
    _, firsts = np.unique(np.stack([nearest[slots], nearest[beyond]]), axis=1, return_index=True)
    return [(int(slots[place]), int(beyond[place])) for place in sorted(firsts)]


def joined(shape: Shape, keep: Flags) -> Flags:
    """Return the mask with corridors added between its pieces, which are chosen by Kruskal's algorithm."""
    neighbours, nearest, keep = shape.neighbours(), pieces_of(shape, keep), keep.copy()
    groups = UnionFind()
    steps, way_back = _spread(neighbours, nearest)
    for meeting in _meetings(neighbours, nearest, steps):
        one, other = (int(nearest[slot]) for slot in meeting)
        if not groups.join(one, other):
            continue
        for slot in meeting:
            while not keep[slot]:
                keep[slot], slot = True, way_back[slot]
    return keep
