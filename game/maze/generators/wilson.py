"""Wilson: from a cell outside the maze, walk at random until you hit it, erasing loops. Carve that walk.

Every possible maze is equally likely.
"""

import numpy as np

from game.language import phrase
from game.maze.generators.base import Generator
from game.maze.graph import NONE, Graph, ahead, carve, wander
from game.maze.jit import Bytes, kernel
from game.maze.rng import Dice, below
from game.maze.trace import Mark, Trace, mark, step


@kernel
def wilson(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    inside = np.zeros(len(passages), np.bool_)
    # Only the last way out of each cell is kept. That alone erases the loops.
    way_out = np.zeros(len(passages), np.uint8)
    on_walk = np.zeros(len(passages) if len(trace) else 0, np.bool_)  # only to show those loops
    root = below(dice, len(passages))
    inside[root] = True
    mark(trace, root, Mark.VISITED)
    step(trace, root, 0)
    for first in range(len(passages)):
        cell, onward = first, NONE
        while not inside[cell]:
            if len(trace):
                looped, erased = on_walk[cell], graph.neighbours[cell, way_out[cell]]
                while looped and erased != cell:
                    on_walk[erased] = False
                    mark(trace, erased, Mark.RETREATED)
                    erased = graph.neighbours[erased, way_out[erased]]
                on_walk[cell] = True
                mark(trace, cell, Mark.ACTIVE)
                step(trace, cell, 3 if looped else 2)
            side = way_out[cell] = wander(graph, cell, onward, bias, dice)
            onward = ahead(graph, cell, side) if bias else NONE
            cell = graph.neighbours[cell, side]
        cell = first
        while not inside[cell]:
            inside[cell] = True
            mark(trace, cell, Mark.VISITED)
            cell = carve(graph, passages, cell, way_out[cell], trace)
            step(trace, cell, 4)


GENERATOR = Generator(
    name="wilson",
    title=phrase("Wilson"),
    good_for=phrase("A perfectly fair maze: every one is equally likely. It starts slowly and ends in a rush."),
    pseudocode=(
        phrase("put a random cell in the maze"),
        phrase("from each cell outside it:"),
        phrase("  walk at random to the maze"),
        phrase("  erase each loop as it closes"),
        phrase("  carve the walk that is left"),
    ),
    legend={
        Mark.ACTIVE: phrase("The walk"),
        Mark.RETREATED: phrase("Erased loop"),
        Mark.VISITED: phrase("In the maze"),
    },
    max_side=10_000,  # a walk down a long thin grid takes the square of its length
    run=wilson,
)
