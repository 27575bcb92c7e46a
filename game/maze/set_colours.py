"""Colours for the sets of a trace, such that neighbours never share one and no set ever changes its own.

When two sets merge, the larger lives on under its root. The whole trace is known, so every pair of roots that will ever
touch is known too, and they can be coloured once, as a graph.
"""

import numpy as np

from game.maze.graph import NONE, Graph
from game.maze.jit import Cells, kernel
from game.maze.playback import Playback
from game.maze.sets import find, join
from game.maze.trace import Op


@kernel
def _meetings(graph: Graph, carvings: Cells) -> tuple[Cells, Cells]:
    """The pairs of roots that ever touch, and the size that each root's set reaches.

    Sets only grow, so two that ever touch are still touching when the first of them is swallowed.
    """
    cells = len(graph.kinds)
    sets, sizes = np.full(cells, -1, np.int32), np.ones(cells, np.int32)
    next_member = np.arange(cells, dtype=np.int32)  # each set is a ring
    last_met = np.full(cells, NONE, np.int32)
    pairs = [0, 0]  # this tells Numba the type, and a root that meets itself does no harm
    for place in range(len(carvings)):
        cell, side = carvings[place, 1], carvings[place, 2]
        one, other = find(sets, cell), find(sets, graph.neighbours[cell, side])
        if not join(sets, one, other):
            continue
        survivor = find(sets, one)
        swallowed = other if survivor == one else one
        member = swallowed
        for _ in range(sizes[swallowed]):
            for beyond in graph.neighbours[member]:
                root = survivor if beyond == NONE else find(sets, beyond)
                if last_met[root] != swallowed:
                    last_met[root] = swallowed
                    pairs.extend([swallowed, root])
            member = next_member[member]
        next_member[one], next_member[other] = next_member[other], next_member[one]
        sizes[survivor] += sizes[swallowed]
    return np.array(pairs).astype(np.int32).reshape(-1, 2), sizes


@kernel
def _choose(order: Cells, firsts: Cells, neighbours: Cells, palette: int) -> Cells:
    colours = np.full(len(order), NONE, np.int32)
    barred_for = np.full(len(order) + palette, NONE, np.int32)  # by colour
    for turn, root in enumerate(order):
        for neighbour in neighbours[firsts[root] : firsts[root + 1]]:
            if colours[neighbour] != NONE:
                barred_for[colours[neighbour]] = root
        for tried in range(len(barred_for)):
            # Each begins at another place in the palette, so that all of it is used.
            colours[root] = (turn + tried) % palette if tried < palette else tried
            if barred_for[colours[root]] != root:
                break
    return colours


def colour_sets(playback: Playback, palette: int) -> Cells:
    """A colour's number for each cell, as a root. It is below `palette` unless the neighbours have used all those."""
    carvings = playback.trace[playback.trace[:, 0] == Op.CARVE]
    pairs, sizes = _meetings(playback.maze.grid.graph, carvings)
    pairs = np.concatenate([pairs, pairs[:, ::-1]])
    pairs = pairs[np.argsort(pairs[:, 0])]
    firsts = np.searchsorted(pairs[:, 0], np.arange(len(sizes) + 1)).astype(np.int32)
    largest_first = np.argsort(-sizes, kind="stable").astype(np.int32)  # they have the most neighbours to avoid
    return _choose(largest_first, firsts, pairs[:, 1].copy(), palette)
