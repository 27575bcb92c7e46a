"""Splitting any connected set of cells in two: two random seeds grow until they meet."""

import numpy as np

from game.maze.graph import NONE, Graph, across, ahead, back
from game.maze.jit import Bytes, Cells, helper, kernel
from game.maze.rng import Dice, below, chance
from game.maze.trace import Agenda, Mark, Op, Trace, begin_agenda, emit, mark, put, step, take

FIRST, SECOND, UNCLAIMED = 1, 2, 3  # and 0 for cells outside the region
_SMALL_REGION = 120  # from here down a region keeps its grain, so straight runs survive later splits


@helper
def _bisect(graph: Graph, region: Cells, halves: Bytes, edge: Cells, grain: int, bias: int, dice: Dice) -> int:
    """Fill in `halves`, move the first half to the front of `region`, and return its size."""
    for cell in region:
        halves[cell] = UNCLAIMED
    one = below(dice, len(region))
    another = (one + 1 + below(dice, len(region) - 1)) % len(region)
    edge[0], edge[1] = region[one], region[another]
    halves[edge[0]], halves[edge[1]], growing = FIRST, SECOND, 2
    fresh = 0  # where the newly claimed cells begin in `edge`
    while growing:
        # With bias, a newly claimed cell takes the whole straight run that it lies on.
        for place in range(fresh, growing if bias else 0):
            if chance(dice, bias):
                for way in (grain, across(graph, edge[place], grain)):
                    cell, side = edge[place], way
                    while side != NONE and _is_unclaimed(graph, halves, cell, side):
                        cell, side = graph.neighbours[cell, side], ahead(graph, cell, side)
                        halves[cell], edge[growing] = halves[edge[place]], cell
                        growing += 1
        place = below(dice, growing)
        cell = edge[place]
        growing -= 1
        fresh = growing
        edge[place] = edge[growing]
        for side in range(graph.neighbours.shape[1]):
            if _is_unclaimed(graph, halves, cell, side):
                edge[growing] = graph.neighbours[cell, side]
                halves[edge[growing]] = halves[cell]
                growing += 1
    size = 0
    for place, cell in enumerate(region):
        if halves[cell] == FIRST:
            region[place], region[size] = region[size], cell
            size += 1
    return size


@helper
def _is_unclaimed(graph: Graph, halves: Bytes, cell: int, side: int) -> bool:
    return bool(graph.neighbours[cell, side] != NONE and halves[graph.neighbours[cell, side]] == UNCLAIMED)


@helper
def _wall_between(graph: Graph, passages: Bytes, first: Cells, halves: Bytes, dice: Dice, trace: Trace) -> int:
    """Close every passage between the halves but one, and return a cell beside that one."""
    gap = gap_side = met = 0
    for member in first:
        for member_side in range(graph.neighbours.shape[1]):
            beyond = graph.neighbours[member, member_side]
            if beyond == NONE or halves[beyond] != SECOND:
                continue
            met += 1
            cell, side = int(member), member_side
            if below(dice, met) == 0:  # this leaves each with an equal chance of being the gap
                gap, gap_side, cell, side = cell, side, gap, gap_side
            if met > 1:
                passages[cell] ^= 1 << side
                passages[graph.neighbours[cell, side]] ^= 1 << back(graph, cell, side)
                emit(trace, Op.WALL, cell, side)
    return gap


@kernel
def divide_regions(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    cells = np.arange(len(passages), dtype=np.int32)
    halves, edge = np.zeros_like(passages), np.empty_like(cells)
    regions = [(0, len(cells), 0)]  # a range of `cells`, and its grain
    begin_agenda(trace, Agenda.REGION_STACK)
    put(trace, 0, len(cells))
    step(trace, 0, 0)
    while regions:
        begin, end, grain = regions.pop()
        region = cells[begin:end]
        take(trace, region[0], len(region))
        if len(region) < 3:
            continue
        if len(region) > _SMALL_REGION:
            grain = below(dice, graph.neighbours.shape[1])
            grain = grain if across(graph, region[0], grain) != NONE else 0
        for cell in region:
            mark(trace, cell, Mark.ACTIVE)
        step(trace, region[0], 2)
        size = _bisect(graph, region, halves, edge, grain, bias, dice)
        gap = _wall_between(graph, passages, region[:size], halves, dice, trace)
        put(trace, region[size], len(region) - size)
        put(trace, region[0], size)
        step(trace, gap, 3)
        for cell in region:
            halves[cell] = 0
            mark(trace, cell, Mark.VISITED)
        regions.append((begin + size, end, grain))
        regions.append((begin, begin + size, grain))
    step(trace, 0, 4)
