"""Eller: build one row at a time, remembering only which of its cells are already connected."""

import numpy as np

from game.language import phrase
from game.maze.generators.base import Generator
from game.maze.graph import NONE, Graph, carve, side_towards
from game.maze.jit import Bytes, kernel
from game.maze.rng import Dice, below, chance
from game.maze.sets import find, join
from game.maze.trace import Mark, Trace, mark, step


@kernel
def eller(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    columns = graph.columns
    along, down = side_towards(graph, 0, 1), side_towards(graph, 0, columns)
    sets = np.full(columns, -1, np.int32)
    for first in range(0, len(passages), columns):
        is_last = first + columns == len(passages)
        for column in range(columns):
            mark(trace, first + column, Mark.ACTIVE)
        step(trace, first, 0)
        for column in range(columns - 1):
            if (is_last or chance(dice, 500 + bias // 2)) and join(sets, column, column + 1):
                step(trace, carve(graph, passages, first + column, along, trace), 4 if is_last else 1)

        below_sets = np.full(columns, -1, np.int32)
        first_drop = np.full(columns, NONE, np.int32)
        members_left = -sets
        for column in range(columns):
            mark(trace, first + column, Mark.VISITED)
            root = find(sets, column)
            # Any member may be the one drop that a set must have.
            is_needed = first_drop[root] == NONE and below(dice, members_left[root]) == 0
            members_left[root] -= 1
            if not is_last and (is_needed or chance(dice, 250 - bias // 4)):
                if first_drop[root] == NONE:
                    first_drop[root] = column
                join(below_sets, first_drop[root], column)
                step(trace, carve(graph, passages, first + column, down, trace), 2)
        sets = below_sets
    step(trace, len(passages) - 1, 4)


GENERATOR = Generator(
    name="eller",
    title=phrase("Eller"),
    good_for=phrase("Mazes of any height, because it never remembers more than one row."),
    pseudocode=(
        phrase("for each row:"),
        phrase("  join some neighbouring sets"),
        phrase("  carve down from every set,"),
        phrase("    at least once"),
        phrase("in the last row, join all sets"),
    ),
    legend={Mark.ACTIVE: phrase("This row")},
    shows_sets=True,
    needs_rows=True,
    run=eller,
)
