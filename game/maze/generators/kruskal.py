"""Kruskal: try every wall in random order, and break it if it parts two different sets of cells."""

import numpy as np

from game.language import phrase
from game.maze.generators.base import Generator
from game.maze.graph import NONE, Graph, ahead, carve, pack_wall, unpack_wall
from game.maze.jit import Bytes, kernel, prefetch
from game.maze.rng import Dice, chance, shuffle
from game.maze.sets import join
from game.maze.trace import Agenda, Op, Trace, begin_agenda, emit, put, step, take

_LOOK_AHEAD = 16


@kernel
def kruskal(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    walls = np.empty(graph.neighbours.size // 2 + 1, np.int32)
    sets = np.full(len(passages), -1, np.int32)
    count = 0
    for cell in range(len(passages)):
        for side in range(graph.neighbours.shape[1]):
            if passages[cell] >> side & 1:  # A woven maze starts with its crossings open.
                join(sets, cell, graph.neighbours[cell, side])
                continue
            walls[count] = pack_wall(cell, side)
            count += graph.neighbours[cell, side] > cell  # keeps each wall once, with no branch to guess
    shuffle(dice, walls[:count])
    if len(trace):
        begin_agenda(trace, Agenda.SHUFFLED_WALLS)
        for place in range(count):
            cell, side = unpack_wall(walls[place])
            put(trace, cell, side)
        step(trace, 0, 0)

    for place in range(count):
        # Random order means waiting on memory, so later walls are asked for early.
        soon, _ = unpack_wall(walls[min(place + _LOOK_AHEAD, count - 1)])
        prefetch(graph.neighbours, soon)
        prefetch(sets, soon)
        prefetch(passages, soon)
        sooner, sooner_side = unpack_wall(walls[min(place + _LOOK_AHEAD // 2, count - 1)])
        prefetch(sets, graph.neighbours[sooner, sooner_side])

        cell, side = unpack_wall(walls[place])
        if len(trace):
            take(trace, cell, side)
            emit(trace, Op.TEST, cell, side)
            step(trace, cell, 2)
        line = 4
        while side != NONE and join(sets, cell, graph.neighbours[cell, side]):
            onward = ahead(graph, cell, side) if chance(dice, bias) else NONE
            cell, side, line = carve(graph, passages, cell, side, trace), onward, 3
        step(trace, cell, line)


GENERATOR = Generator(
    name="kruskal",
    title=phrase("Kruskal"),
    good_for=phrase("An even texture with no grain. It shows union-find: small sets merge until one is left."),
    pseudocode=(
        phrase("put each cell in a set of its own"),
        phrase("for each wall, in random order:"),
        phrase("  if it parts two sets:"),
        phrase("    carve it and merge them"),
        phrase("  else: keep it"),
    ),
    legend={},
    shows_sets=True,
    starts_in_sets=True,
    run=kruskal,
    run_woven=kruskal,
)
