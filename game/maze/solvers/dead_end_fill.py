"""Dead-end filling: fill in every dead end, and those that this makes, until only routes are left."""

import numpy as np

from game.language import phrase
from game.maze.graph import NONE, Graph, back, cross, has_one_side_at_most
from game.maze.jit import Bytes, Cells, frozen, helper, kernel
from game.maze.solvers.base import Solver, Task, path_to
from game.maze.solvers.bfs import bfs
from game.maze.trace import UNTRACED, Mark, Trace, mark, step


@helper
def _can_fill(task: Task, left: Bytes, cell: int) -> bool:
    has_one_way_out = left[cell] != 0 and has_one_side_at_most(left[cell])
    return bool(has_one_way_out and cell != task.start and not task.is_exit[cell])


@kernel
def _fill(graph: Graph, task: Task, trace: Trace) -> tuple[Bytes, int]:
    left = task.passages.copy()
    filled = 0
    if len(trace):
        for cell in range(len(left)):
            if _can_fill(task, left, cell):
                mark(trace, cell, Mark.FRONTIER)
    step(trace, task.start, 0)
    for first in range(len(left)):
        cell = first
        while _can_fill(task, left, cell):
            side = 0
            while cross(graph, left, cell, side) == NONE:
                side += 1
            beyond = graph.neighbours[cell, side]
            left[cell] = 0
            left[beyond] ^= 1 << back(graph, cell, side)
            filled += 1
            mark(trace, cell, Mark.RETREATED)
            step(trace, cell, 2)
            cell = beyond
    return left, filled


def dead_end_fill(graph: Graph, task: Task, trace: Trace) -> tuple[Cells, int]:
    left, filled = _fill(graph, task, trace)
    # Loops survive the filling, so a search picks one way through what is left.
    path, searched = bfs(graph, task._replace(passages=frozen(left)), UNTRACED)
    if len(path):
        came_from = np.empty(len(left), np.int32)
        came_from[path] = np.append(path[0], path[:-1])
        path_to(int(path[-1]), came_from, trace, 3)
    return path, filled + searched


SOLVER = Solver(
    name="dead-end-fill",
    title=phrase("Dead-end filling"),
    good_for=phrase("Solving on paper with a pencil. It needs to see the whole maze, and never makes a wrong turn."),
    pseudocode=(
        phrase("find every dead end"),
        phrase("while one is left:"),
        phrase("  fill it in"),
        phrase("walk what remains"),
    ),
    legend={Mark.FRONTIER: phrase("Dead end"), Mark.RETREATED: phrase("Filled in"), Mark.PATH: phrase("Path")},
    run=dead_end_fill,
)
