"""Kruskal: try every wall in random order, and break it if it parts two different sets of cells."""

import numpy as np

from game.maze.generators.base import Generator
from game.maze.graph import NONE, Graph, ahead, carve
from game.maze.jit import Bytes, kernel, prefetch
from game.maze.rng import Dice, chance, shuffle
from game.maze.sets import join
from game.maze.trace import Trace, step

_LOOK_AHEAD = 16


@kernel
def kruskal(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    walls = np.empty(graph.neighbours.size // 2 + 1, np.int32)  # each is cell * 8 + side
    count = 0
    for cell in range(len(passages)):
        for side in range(graph.neighbours.shape[1]):
            walls[count] = cell * 8 + side
            count += graph.neighbours[cell, side] > cell
    shuffle(dice, walls[:count])

    sets = np.full(len(passages), -1, np.int32)
    for place in range(count):
        # Random order means waiting on memory, so later walls are asked for early.
        soon = walls[min(place + _LOOK_AHEAD, count - 1)] >> 3
        prefetch(graph.neighbours, soon)
        prefetch(sets, soon)
        prefetch(passages, soon)
        sooner = walls[min(place + _LOOK_AHEAD // 2, count - 1)]
        prefetch(sets, graph.neighbours[sooner >> 3, sooner & 7])

        cell, side, line = walls[place] >> 3, walls[place] & 7, 4
        while side != NONE and join(sets, cell, graph.neighbours[cell, side]):
            onward = ahead(graph, cell, side) if chance(dice, bias) else NONE
            cell, side, line = carve(graph, passages, cell, side, trace), onward, 3
        step(trace, cell, line)


GENERATOR = Generator(
    name="kruskal",
    title="Kruskal",
    good_for="An even texture with no grain. It shows union-find: small sets merge until one is left.",
    pseudocode=(
        "put each cell in a set of its own",
        "for each wall, in random order:",
        "  if it parts two sets:",
        "    carve it and merge them",
        "  else: keep it",
    ),
    legend={},
    shows_sets=True,
    run=kruskal,
)
