"""Sidewinder: carve a run along the row, then join one random cell of it to the row above."""

from game.language import phrase
from game.maze.generators.base import Generator
from game.maze.graph import Graph, carve, side_towards
from game.maze.jit import Bytes, kernel
from game.maze.rng import Dice, below, chance
from game.maze.trace import Mark, Trace, mark, step


@kernel
def sidewinder(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    columns = graph.columns
    along, down = side_towards(graph, 0, 1), side_towards(graph, 0, columns)
    run_start = 0
    for cell in range(len(passages)):
        mark(trace, cell, Mark.ACTIVE)
        in_top_row, ends_row = cell < columns, cell % columns == columns - 1
        if not ends_row and (in_top_row or chance(dice, 500 + bias * 4 // 9)):
            carve(graph, passages, cell, along, trace)
            step(trace, cell, 2)
            continue
        if not in_top_row:
            carve(graph, passages, run_start + below(dice, cell - run_start + 1) - columns, down, trace)
        for member in range(run_start, cell + 1):
            mark(trace, member, Mark.VISITED)
        step(trace, cell, 3)
        run_start = cell + 1


GENERATOR = Generator(
    name="sidewinder",
    title=phrase("Sidewinder"),
    good_for=phrase("A quick maze from one pass. The top row is one corridor, and the way up never doubles back."),
    pseudocode=(
        phrase("for each cell, row by row:"),
        phrase("  add it to the run, toss a coin"),
        phrase("  heads: carve on along the row"),
        phrase("  tails: carve up from any cell"),
        phrase("    of the run, and end the run"),
    ),
    legend={Mark.ACTIVE: phrase("The run"), Mark.VISITED: phrase("In the maze")},
    needs_rows=True,
    run=sidewinder,
)
