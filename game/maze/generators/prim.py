"""Prim: keep a frontier of the cells that touch the maze, and join a random one to it."""

import numpy as np

from game.language import phrase
from game.maze.generators.base import Generator
from game.maze.graph import NONE, Graph, across, back, carve, expect, pick_side
from game.maze.jit import Bytes, kernel
from game.maze.rng import Dice, below, chance, shuffle_in
from game.maze.trace import Agenda, Mark, Trace, begin_agenda, mark, put, step, swap, take

OUTSIDE, FRONTIER, INSIDE = range(3)


@kernel
def prim(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    states = np.zeros(len(passages), np.uint8)
    frontier = np.empty(len(passages), np.int32)
    frontier[0], head, tail = below(dice, len(passages)), 0, 1
    begin_agenda(trace, Agenda.SHUFFLED_CELLS)
    put(trace, frontier[0], 0)
    while head < tail:
        cell = frontier[head]
        if head + 8 < tail:
            expect(graph, states, frontier[head + 8], frontier[head + 4])
            expect(graph, passages, frontier[head + 8], frontier[head + 4])
        head += 1
        take(trace, cell, 0)
        inward = pick_side(graph, states, INSIDE, cell, dice)

        # With bias, the corridor may run straight on, through cells still listed in the frontier.
        while states[cell] != INSIDE:
            states[cell] = INSIDE
            mark(trace, cell, Mark.VISITED)
            if inward != NONE:
                carve(graph, passages, cell, inward, trace)
                step(trace, cell, 3)
            for side in range(graph.neighbours.shape[1]):
                beyond = graph.neighbours[cell, side]
                if beyond != NONE and states[beyond] == OUTSIDE:
                    states[beyond] = FRONTIER
                    tail = shuffle_in(dice, frontier, head, tail, beyond)
                    if len(trace):
                        put(trace, beyond, 0)
                        swap(trace, frontier[tail - 1], 0)
                        mark(trace, beyond, Mark.FRONTIER)
            step(trace, cell, 4 if inward != NONE else 0)
            if inward != NONE and chance(dice, bias):
                onward = across(graph, cell, inward)
                if onward != NONE and graph.neighbours[cell, onward] != NONE:
                    cell, inward = graph.neighbours[cell, onward], back(graph, cell, onward)


GENERATOR = Generator(
    name="prim",
    title=phrase("Prim"),
    good_for=phrase("Many short dead ends that fan out from one spot. It shows a frontier growing."),
    pseudocode=(
        phrase("start the maze at a random cell"),
        phrase("while the frontier has cells:"),
        phrase("  take one at random"),
        phrase("  carve from it into the maze"),
        phrase("  add its new neighbours"),
    ),
    legend={Mark.FRONTIER: phrase("Frontier"), Mark.VISITED: phrase("In the maze")},
    run=prim,
)
