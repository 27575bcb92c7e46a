"""Depth-first search: go as deep as you can, and back up only when stuck."""

import numpy as np

from game.language import phrase
from game.maze.graph import NONE, Graph, cross
from game.maze.jit import Cells, kernel
from game.maze.solvers.base import Solver, Task, path_to
from game.maze.trace import Agenda, Mark, Trace, begin_agenda, mark, put, step, take


@kernel
def dfs(graph: Graph, task: Task, trace: Trace) -> tuple[Cells, int]:
    came_from = np.full(len(task.passages), NONE, np.int32)  # which is also the stack
    cell = came_from[task.start] = task.start
    visited = 1
    begin_agenda(trace, Agenda.STACK)
    put(trace, cell, 0)
    mark(trace, cell, Mark.ACTIVE)
    step(trace, cell, 0)
    while cell != NONE and not task.is_exit[cell]:
        for side in range(graph.neighbours.shape[1]):
            beyond = cross(graph, task.passages, cell, side)
            if beyond != NONE and came_from[beyond] == NONE:
                came_from[beyond], cell = cell, beyond
                visited += 1
                put(trace, cell, 0)
                mark(trace, cell, Mark.ACTIVE)
                step(trace, cell, 2)
                break
        else:
            take(trace, cell, 0)
            mark(trace, cell, Mark.RETREATED)
            step(trace, came_from[cell], 3)
            cell = came_from[cell] if cell != task.start else NONE
    return path_to(cell, came_from, trace, 4), visited


SOLVER = Solver(
    name="dfs",
    title=phrase("Depth-first"),
    good_for=phrase("Finding some route with only a stack. Where there are loops it is seldom the shortest."),
    pseudocode=(
        phrase("push the start"),
        phrase("until the top is an exit:"),
        phrase("  push a new neighbour of the top"),
        phrase("  if there is none: pop"),
        phrase("the stack is the path"),
    ),
    legend={Mark.ACTIVE: phrase("On the stack"), Mark.RETREATED: phrase("Retreated from"), Mark.PATH: phrase("Path")},
    run=dfs,
)
