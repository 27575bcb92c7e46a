"""Binary tree: from every cell, carve either along the row or down. No cell needs to know about another."""

from game.language import phrase
from game.maze.generators.base import Generator
from game.maze.graph import Graph, carve, side_towards
from game.maze.jit import Bytes, kernel
from game.maze.rng import Dice, chance
from game.maze.trace import Mark, Trace, mark, step


@kernel
def binary_tree(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    columns, last = graph.columns, len(passages) - 1
    along, down = side_towards(graph, 0, 1), side_towards(graph, 0, columns)
    mark(trace, last, Mark.VISITED)
    for cell in range(last):
        in_last_row, ends_row = cell + columns > last, cell % columns == columns - 1
        goes_along = in_last_row or (not ends_row and chance(dice, 500 + bias * 4 // 9))
        carve(graph, passages, cell, along if goes_along else down, trace)
        mark(trace, cell, Mark.VISITED)
        step(trace, cell, 2 if goes_along else 3)


GENERATOR = Generator(
    name="binary-tree",
    title=phrase("Binary tree"),
    good_for=phrase("The simplest maze of all. It leans along one diagonal, which makes it easy to solve."),
    pseudocode=(
        phrase("for each cell:"),
        phrase("  toss a coin"),
        phrase("  heads: carve along the row"),
        phrase("  tails: carve down"),
    ),
    legend={Mark.VISITED: phrase("Decided")},
    needs_rows=True,
    run=binary_tree,
)
