"""Weaving: choosing where passages cross, and opening them there before a generator carves the rest.

Each crossing is laid with both of its passages open from end to end, so no bridge or tunnel is ever a dead end. The
laid passages form no loop, which lets a generator grow them into a spanning tree.
"""

import numpy as np

from game.maze.crossings import Crossing
from game.maze.graph import NONE, Graph, carve, cross
from game.maze.grid import Grid
from game.maze.jit import Bytes, Cells, Flags, helper, kernel
from game.maze.rng import Dice, below, shuffle
from game.maze.sets import find, join
from game.maze.shapes.square import EAST, NORTH, SOUTH, WEST
from game.maze.trace import Trace, step

_INNER_CELLS_PER_CROSSING = 5  # at full weave. Any denser, and the crossings leave a generator little to decide.


def _inner_cells(neighbours: Cells) -> Flags:
    """The cells with all eight others round them. A crossing anywhere else could cut a masked maze in two."""
    has_row = (neighbours[:, EAST] != NONE) & (neighbours[:, WEST] != NONE)
    north, south = neighbours[:, NORTH], neighbours[:, SOUTH]
    return has_row & (north != NONE) & (south != NONE) & has_row[north] & has_row[south]  # type: ignore[no-any-return]


@kernel
def _choose(neighbours: Cells, candidates: Cells, wanted: int, dice: Dice) -> Cells:
    shuffle(dice, candidates)
    sets = np.full(len(neighbours), -1, np.int32)
    is_approach = np.zeros(len(neighbours), np.bool_)  # Crossings never touch, so that each bridge has room for ramps.
    chosen, count = np.empty((wanted, 2), np.int32), 0
    for cell in candidates:
        if count == wanted:
            break
        if is_approach[cell]:
            continue
        east, west = find(sets, neighbours[cell, EAST]), find(sets, neighbours[cell, WEST])
        north, south = find(sets, neighbours[cell, NORTH]), find(sets, neighbours[cell, SOUTH])
        joins_one_pair_twice = (east == north and west == south) or (east == south and west == north)
        if east == west or north == south or joins_one_pair_twice:  # Any of these would close a loop.
            continue
        join(sets, east, west)
        join(sets, north, south)
        for side in range(4):
            is_approach[neighbours[cell, side]] = True
        chosen[count, 0], chosen[count, 1] = cell, EAST if below(dice, 2) else SOUTH
        count += 1
    return chosen[:count]


def woven_grid(plain: Grid, percent: int, dice: Dice) -> Grid:
    """The same square grid with crossings. With the same dice, a higher percentage only adds to them."""
    neighbours = np.ascontiguousarray(plain.neighbours[: plain.per_floor, : plain.up])
    can_cross = _inner_cells(neighbours)
    stairs = [divmod(foot, plain.per_floor) for foot in plain.stairs]
    can_cross[[place for _, place in stairs]] = False
    candidates = np.flatnonzero(can_cross).astype(np.int32)
    wanted = -(-len(candidates) * percent // (100 * _INNER_CELLS_PER_CROSSING))  # rounded up
    chosen = _choose(neighbours.copy(), candidates, wanted, dice)
    crossings: list[Crossing] = chosen[np.argsort(chosen[:, 0])].tolist()
    per_floor = plain.per_floor + len(crossings)
    feet = [floor * per_floor + place for floor, place in stairs]
    return Grid(plain.shape, plain.floors, plain.keep, feet, crossings)


@kernel
def _open_all_sides(graph: Graph, passages: Bytes, crossings: Cells, trace: Trace) -> None:
    for number in range(len(crossings)):
        for cell in crossings[number]:
            for side in range(4):
                if graph.neighbours[cell, side] != NONE:
                    carve(graph, passages, cell, side, trace)
        step(trace, crossings[number, 0], NONE)


def open_crossings(grid: Grid, passages: Bytes, trace: Trace) -> None:
    """Open the way over and the way under each crossing, in one step of the trace for each."""
    _open_all_sides(grid.graph, passages, grid.crossing_cells(), trace)


@helper
def append_joined(graph: Graph, passages: Bytes, visited: Bytes, cells: Cells, count: int, first: int) -> int:
    """Visit a cell and all that crossings have joined to it, add them to a list, and return the list's new length.

    A generator that grows one tree must take them all at once. Reaching one of them again would close a loop.
    """
    visited[first], cells[count] = 1, first
    place, count = count, count + 1
    while place < count:
        for side in range(graph.neighbours.shape[1]):
            beyond = cross(graph, passages, cells[place], side)
            if beyond != NONE and not visited[beyond]:
                visited[beyond], cells[count] = 1, beyond
                count += 1
        place += 1
    return count
