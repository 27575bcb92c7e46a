"""Of the slots that a mask drops, which lie outside the maze, and which are holes in it, like that of an A."""

import numpy as np
from numpy.typing import ArrayLike

from game.maze.flood import pieces
from game.maze.graph import NONE, part_of
from game.maze.grid import Grid
from game.maze.jit import Flags


def holes(grid: Grid) -> Flags:
    """For each slot, whether it is dropped and has no way to the edge of the shape."""
    is_hole = np.zeros(grid.shape.slots, bool)
    if grid.keep is None or grid.keep.all():
        return is_hole
    full, dropped = Grid(grid.shape), np.flatnonzero(~grid.keep).astype(np.int32)
    labels = pieces(part_of(full.graph, dropped))
    lacks_a_neighbour = (full.neighbours[dropped] == NONE).any(axis=1)
    is_on_edge = full.outer_sides(dropped[lacks_a_neighbour]).any(axis=1)
    is_hole[dropped] = ~np.isin(labels, labels[lacks_a_neighbour][is_on_edge])
    return is_hole


def outward_sides(grid: Grid, cells: ArrayLike) -> Flags:
    """[cell, side]: whether this is an outer wall that faces the outside, and not a hole."""
    outer, is_hole = grid.outer_sides(cells), holes(grid)
    if not is_hole.any():
        return outer
    beyond = grid.shape.neighbours()[grid.slots(cells)]
    return outer & ((beyond == NONE) | ~is_hole[beyond])  # type: ignore[no-any-return]
