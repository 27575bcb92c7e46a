"""Trémaux: chalk each passage as you walk it, and never walk one a third time. A person can do this."""

import numpy as np

from game.language import phrase
from game.maze.graph import NONE, Graph, back
from game.maze.jit import Cells, kernel
from game.maze.solvers.base import Solver, Task, path_to
from game.maze.trace import Mark, Trace, mark, step


@kernel
def tremaux(graph: Graph, task: Task, trace: Trace) -> tuple[Cells, int]:
    came_from = np.full(len(task.passages), NONE, np.int32)
    unchalked = task.passages.copy()
    cell = came_from[task.start] = task.start
    visited = 1
    mark(trace, cell, Mark.ACTIVE)
    step(trace, cell, 0)
    while cell != NONE and not task.is_exit[cell]:
        if not unchalked[cell]:
            mark(trace, cell, Mark.RETREATED)
            step(trace, came_from[cell], 3)
            cell = came_from[cell] if cell != task.start else NONE
            continue
        side = graph.neighbours.shape[1] - 1
        while not unchalked[cell] >> side & 1:
            side -= 1
        beyond = graph.neighbours[cell, side]
        unchalked[cell] ^= 1 << side
        unchalked[beyond] ^= 1 << back(graph, cell, side)
        if came_from[beyond] == NONE:
            came_from[beyond], cell = cell, beyond
            visited += 1
            mark(trace, cell, Mark.ACTIVE)
        else:
            step(trace, beyond, 2)
        step(trace, cell, 1)
    return path_to(cell, came_from, trace, 4), visited


SOLVER = Solver(
    name="tremaux",
    title=phrase("Trémaux"),
    good_for=phrase("Escaping any maze on foot, loops and all, with only a piece of chalk."),
    pseudocode=(
        phrase("until at an exit:"),
        phrase("  chalk and walk a clean passage"),
        phrase("  been here before? turn round"),
        phrase("  none clean? go back, chalk again"),
        phrase("single marks show the path"),
    ),
    legend={Mark.ACTIVE: phrase("Chalked once"), Mark.RETREATED: phrase("Chalked twice"), Mark.PATH: phrase("Path")},
    run=tremaux,
)
