"""Wall follower: keep one hand on the wall. With loops it can come back to where it began, and gives up."""

import numpy as np

from game.language import phrase
from game.maze.graph import NONE, Graph, back, cross
from game.maze.jit import Cells, kernel
from game.maze.solvers.base import Solver, Task, path_to
from game.maze.trace import Mark, Trace, mark, step


@kernel
def wall_follower(graph: Graph, task: Task, trace: Trace) -> tuple[Cells, int]:
    came_from = np.full(len(task.passages), NONE, np.int32)
    cell = came_from[task.start] = task.start
    visited, first_side = 1, NONE
    side = int(graph.neighbours[cell].argmin())  # the outer wall, from a start on the rim: it leads to any exit there
    mark(trace, cell, Mark.VISITED)
    step(trace, cell, 0)
    while not task.is_exit[cell] and task.passages[cell]:
        side = (side + 1) % graph.neighbours.shape[1]
        beyond = cross(graph, task.passages, cell, side)
        if beyond == NONE:
            continue
        if cell == task.start and side == first_side:
            step(trace, cell, 3)
            break
        if first_side == NONE:
            first_side = side
        is_new = came_from[beyond] == NONE
        if is_new:
            came_from[beyond] = cell
            visited += 1
        mark(trace, beyond, Mark.VISITED if is_new else Mark.RETREATED)
        cell, side = beyond, back(graph, cell, side)
        step(trace, cell, 2)
    return path_to(cell if task.is_exit[cell] else NONE, came_from, trace, 4), visited


SOLVER = Solver(
    name="wall-follower",
    title=phrase("Wall follower"),
    good_for=phrase("Escaping with no map. With loops, it is sure only from a start on the rim to an exit on the rim."),
    pseudocode=(
        phrase("put a hand on the wall"),
        phrase("until at an exit:"),
        phrase("  take the first opening that side"),
        phrase("  back at the beginning? give up"),
        phrase("leave out the detours"),
    ),
    legend={Mark.VISITED: phrase("Walked"), Mark.RETREATED: phrase("Walked again"), Mark.PATH: phrase("Path")},
    run=wall_follower,
)
