"""Breadth-first search: visit cells in order of distance, with a queue. The first route found is a shortest."""

import numpy as np

from game.language import phrase
from game.maze.graph import NONE, Graph
from game.maze.jit import Cells, prefetch
from game.maze.solvers.base import Solver, Task, path_to
from game.maze.stand_ins import early_kernel
from game.maze.trace import Agenda, Mark, Trace, begin_agenda, mark, put, step, take

# The lowest side in a set of sides. Going straight to the open ones is quicker than testing each.
_LOWEST = np.array([(sides & -sides).bit_length() - 1 for sides in range(256)], np.int8)


@early_kernel
def bfs(graph: Graph, task: Task, trace: Trace) -> tuple[Cells, int]:
    came_from = np.full(len(task.passages), NONE, np.int32)
    queue = np.empty_like(came_from)
    came_from[task.start] = queue[0] = task.start
    head, tail = 0, 1
    begin_agenda(trace, Agenda.QUEUE)
    put(trace, task.start, 0)
    mark(trace, task.start, Mark.FRONTIER)
    step(trace, task.start, 0)
    while head < tail:
        cell = queue[head]
        head += 1
        take(trace, cell, 0)
        mark(trace, cell, Mark.VISITED)
        step(trace, cell, 2)
        if task.is_exit[cell]:
            return path_to(cell, came_from, trace, 4), head
        sides = task.passages[cell]
        while sides:
            beyond = graph.neighbours[cell, _LOWEST[sides]]
            sides &= sides - 1  # all but the lowest
            if came_from[beyond] == NONE:
                came_from[beyond], queue[tail] = cell, beyond
                tail += 1
                prefetch(graph.neighbours, beyond)
                put(trace, beyond, 0)
                mark(trace, beyond, Mark.FRONTIER)
        step(trace, cell, 3)
    return path_to(NONE, came_from, trace, 4), head


SOLVER = Solver(
    name="bfs",
    title=phrase("Breadth-first"),
    good_for=phrase("The shortest path, always. It spreads like water, ignores cost, and shows a queue at work."),
    pseudocode=(
        phrase("put the start in the queue"),
        phrase("until an exit is taken:"),
        phrase("  take the oldest cell"),
        phrase("  queue its new neighbours"),
        phrase("trace the way back"),
    ),
    legend={Mark.FRONTIER: phrase("In the queue"), Mark.VISITED: phrase("Visited"), Mark.PATH: phrase("Path")},
    run=bfs,
)
