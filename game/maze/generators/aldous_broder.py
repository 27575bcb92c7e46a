"""Aldous-Broder: wander at random, and carve whenever you step into a cell for the first time.

Every possible maze is equally likely, but the last few cells take a long time to stumble on.
"""

from game.language import phrase
from game.maze.generators.base import Generator
from game.maze.graph import NONE, Graph, ahead, carve, wander
from game.maze.jit import Bytes, kernel
from game.maze.rng import Dice, below
from game.maze.trace import Mark, Trace, mark, step


@kernel
def aldous_broder(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    cell = below(dice, len(passages))
    left, onward = len(passages) - 1, NONE
    mark(trace, cell, Mark.VISITED)
    step(trace, cell, 0)
    while left:
        side = wander(graph, cell, onward, bias, dice)
        beyond = graph.neighbours[cell, side]
        is_new = not passages[beyond]
        if is_new:
            carve(graph, passages, cell, side, trace)
            mark(trace, beyond, Mark.VISITED)
            left -= 1
        onward = ahead(graph, cell, side) if bias else NONE
        cell = beyond
        step(trace, cell, 3 if is_new else 2)


GENERATOR = Generator(
    name="aldous-broder",
    title=phrase("Aldous-Broder"),
    good_for=phrase("The simplest perfectly fair maze, and a lesson in how slowly a random walk covers the ground."),
    pseudocode=(
        phrase("stand on a random cell"),
        phrase("while cells are left:"),
        phrase("  step to any neighbour"),
        phrase("  if it is new: carve that step"),
    ),
    legend={Mark.VISITED: phrase("In the maze")},
    max_cells=1_000_000,
    max_side=10_000,
    run=aldous_broder,
)
