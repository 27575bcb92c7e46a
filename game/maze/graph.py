"""A grid as kernels see it, and the moves that they all share.

`passages` holds one byte for each cell, with a bit for each side that is open.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.jit import Bytes, Cells, frozen, helper, prefetch
from game.maze.rng import Dice, below, chance
from game.maze.stand_ins import early_kernel
from game.maze.trace import Op, Trace, emit

NONE = -1


class Graph(NamedTuple):
    neighbours: Cells  # [cell, side]: the cell beyond, or NONE
    kinds: Bytes  # [cell]: its row in the two tables below
    back: NDArray[np.int8]  # [kind, side]: the same wall, as the neighbour numbers it
    opposite: NDArray[np.int8]  # [kind, side]: the side straight across the cell, or NONE
    columns: int  # cells in a row, or 0 where the grid is not a plain rectangle


def part_of(graph: Graph, cells: Cells) -> Graph:
    """The graph of only these cells, renumbered in their order."""
    # One spare entry at the end, so that NONE maps to NONE.
    renumbered = np.full(len(graph.kinds) + 1, NONE, np.int32)
    renumbered[cells] = np.arange(len(cells), dtype=np.int32)
    return graph._replace(neighbours=frozen(renumbered[graph.neighbours[cells]]), kinds=graph.kinds[cells], columns=0)


@helper
def cross(graph: Graph, passages: Bytes, cell: int, side: int) -> int:
    """The cell beyond this side if the passage is open, else NONE."""
    return graph.neighbours[cell, side] if passages[cell] >> side & 1 else NONE


@helper
def back(graph: Graph, cell: int, side: int) -> int:
    return np.int64(graph.back[graph.kinds[cell], side])  # type: ignore[return-value]


@early_kernel
def first_unsound(graph: Graph, passages: Bytes) -> int:
    """The first cell with a passage that leads nowhere or is open from its side only, or NONE."""
    sides = graph.neighbours.shape[1]
    for cell in range(len(passages)):
        open_from_beyond = 0
        for side in range(sides):
            beyond = graph.neighbours[cell, side]
            if beyond != NONE:
                open_from_beyond |= (passages[beyond] >> back(graph, cell, side) & 1) << side
        if passages[cell] & open_from_beyond != passages[cell]:
            return cell
    return NONE


@helper
def has_one_side_at_most(sides: int) -> bool:
    without_the_lowest = sides & (sides - 1)
    return without_the_lowest == 0


@helper
def pack_wall(cell: int, side: int) -> int:
    """One number for a side of a cell, so that a list of walls is a flat array."""
    return cell * 8 + side


@helper
def unpack_wall(wall: int) -> tuple[int, int]:
    return wall >> 3, wall & 7


@helper
def across(graph: Graph, cell: int, side: int) -> int:
    return np.int64(graph.opposite[graph.kinds[cell], side])  # type: ignore[return-value]


@helper
def ahead(graph: Graph, cell: int, side: int) -> int:
    """After leaving by this side, the side of the next cell that goes straight on, or NONE."""
    beyond = graph.neighbours[cell, side]
    onward = across(graph, beyond, back(graph, cell, side))
    return onward if onward != NONE and graph.neighbours[beyond, onward] != NONE else NONE


@helper
def expect(graph: Graph, states: NDArray[Any], later: int, sooner: int) -> None:
    """Ask early for the memory that two cells will need. In a large maze, random order mostly waits on memory."""
    prefetch(graph.neighbours, later)
    prefetch(graph.kinds, later)
    prefetch(states, later)
    for side in range(graph.neighbours.shape[1]):
        prefetch(states, graph.neighbours[sooner, side])


@helper
def side_towards(graph: Graph, cell: int, other: int) -> int:
    for side in range(graph.neighbours.shape[1]):
        if graph.neighbours[cell, side] == other:
            return side
    return NONE


@helper
def carve(graph: Graph, passages: Bytes, cell: int, side: int, trace: Trace) -> int:
    """Open a wall from both sides, and return the cell beyond."""
    beyond: int = graph.neighbours[cell, side]
    passages[cell] |= 1 << side
    passages[beyond] |= 1 << back(graph, cell, side)
    emit(trace, Op.CARVE, cell, side)
    return beyond


@helper
def _choices(graph: Graph, states: Bytes, wanted: int, cell: int, sides: int) -> tuple[int, int]:
    """The sides whose neighbour is in the wanted state, and how many there are."""
    # They are packed three bits each, which is quicker than a list and has no branch to guess.
    choices = count = 0
    for side in range(sides):
        beyond = graph.neighbours[cell, side]
        fits = (beyond != NONE) & (states[beyond] == wanted)
        choices |= (side * fits) << (3 * count)
        count += fits
    return choices, count


@helper
def pick_side(graph: Graph, states: Bytes, wanted: int, cell: int, dice: Dice) -> int:
    """A random side whose neighbour is in the wanted state, or NONE."""
    sides = graph.neighbours.shape[1]
    if sides == 4:  # the usual case. Told the number, the compiler unrolls the loop
        choices, count = _choices(graph, states, wanted, cell, 4)
    else:
        choices, count = _choices(graph, states, wanted, cell, sides)
    if not count:
        return NONE
    chosen = below(dice, count)
    return (choices >> (3 * chosen)) & 0b111


@helper
def steer(graph: Graph, visited: Bytes, cell: int, onward: int, bias: int, dice: Dice) -> int:
    """A side that leads to an unvisited cell: straight on as often as bias says, else any."""
    if onward != NONE and chance(dice, bias) and not visited[graph.neighbours[cell, onward]]:
        return onward
    return pick_side(graph, visited, 0, cell, dice)


@helper
def wander(graph: Graph, cell: int, onward: int, bias: int, dice: Dice) -> int:
    """The next side of a random walk, which is uniform at bias 0."""
    if onward != NONE and chance(dice, bias):
        return onward
    while True:
        side = below(dice, graph.neighbours.shape[1])
        if graph.neighbours[cell, side] != NONE:
            return side
