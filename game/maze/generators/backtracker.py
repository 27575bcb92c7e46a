"""Backtracker: walk on into unvisited cells at random, and when stuck, retreat along the stack."""

import numpy as np

from game.language import phrase
from game.maze.generators.base import Generator
from game.maze.graph import NONE, Graph, ahead, carve, steer
from game.maze.jit import Bytes, kernel
from game.maze.rng import Dice, below
from game.maze.stand_ins import early_kernel
from game.maze.trace import Agenda, Mark, Trace, begin_agenda, mark, put, step, take
from game.maze.weaving import append_joined


@early_kernel
def backtracker(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    stack = np.empty(len(passages), np.int32)
    cell = below(dice, len(passages))
    depth, onward = 0, NONE
    begin_agenda(trace, Agenda.STACK)
    put(trace, cell, 0)
    mark(trace, cell, Mark.ACTIVE)
    step(trace, cell, 0)
    while depth >= 0:
        # A cell has been visited if it has a passage, so `passages` serves as both.
        side = steer(graph, passages, cell, onward, bias, dice)
        if side != NONE:
            stack[depth] = cell
            depth += 1
            onward = ahead(graph, cell, side) if bias else NONE
            cell = carve(graph, passages, cell, side, trace)
            put(trace, cell, 0)
            mark(trace, cell, Mark.ACTIVE)
            step(trace, cell, 3)
        else:
            take(trace, cell, 0)
            mark(trace, cell, Mark.RETREATED)
            depth -= 1
            onward = NONE
            if depth >= 0:
                cell = stack[depth]
            step(trace, cell, 4)


@kernel
def woven_backtracker(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    """On reaching a crossing's passage, it pushes the whole of it, and so carries on from the far end."""
    stack, visited = np.empty(len(passages), np.int32), np.zeros(len(passages), np.uint8)
    reached = below(dice, len(passages))
    depth, onward, line = 0, NONE, 0
    begin_agenda(trace, Agenda.STACK)
    while reached != NONE:
        first_new, depth = depth, append_joined(graph, passages, visited, stack, depth, reached)
        for place in range(first_new, depth):
            put(trace, stack[place], 0)
            mark(trace, stack[place], Mark.ACTIVE)
            step(trace, stack[place], line)
        if depth > first_new + 1:
            onward = NONE
        reached, line = NONE, 3
        while depth and reached == NONE:
            cell = stack[depth - 1]
            side = steer(graph, visited, cell, onward, bias, dice)
            if side != NONE:
                onward = ahead(graph, cell, side)
                reached = carve(graph, passages, cell, side, trace)
            else:
                take(trace, cell, 0)
                mark(trace, cell, Mark.RETREATED)
                depth, onward = depth - 1, NONE
                step(trace, stack[max(0, depth - 1)], 4)


GENERATOR = Generator(
    name="backtracker",
    title=phrase("Backtracker"),
    good_for=phrase(
        "Long winding corridors with few dead ends. It is a depth-first search, and shows a stack at work."
    ),
    pseudocode=(
        phrase("push a random cell"),
        phrase("while the stack has cells:"),
        phrase("  if the top has a new neighbour:"),
        phrase("    carve to it and push it"),
        phrase("  else: pop"),
    ),
    legend={Mark.ACTIVE: phrase("On the stack"), Mark.RETREATED: phrase("Retreated from")},
    run=backtracker,
    run_woven=woven_backtracker,
)
