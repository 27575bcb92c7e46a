"""Best-first search: always visit the most promising cell next.

Dijkstra, A* and greedy search are this one loop. They differ only in what counts as promising:
the cost so far, a bound on the cost still to come, or the sum of the two.
"""

import heapq
from functools import partial

import numpy as np

from game.language import phrase
from game.maze.graph import NONE, Graph, cross
from game.maze.jit import Cells, kernel
from game.maze.solvers.base import Solver, Task, path_to
from game.maze.trace import MAX_DETAIL, Agenda, Mark, Trace, begin_agenda, mark, put, step, take


@kernel
def best_first(counts_cost: bool, graph: Graph, task: Task, trace: Trace) -> tuple[Cells, int]:
    came_from = np.full(len(task.passages), NONE, np.int32)
    spent = np.zeros(len(task.passages), np.int64)
    done = np.zeros(len(task.passages), np.bool_)
    came_from[task.start] = task.start
    frontier = [(0.0, 0.0, task.start)]  # rank, bound to break ties, cell
    visited = 0
    begin_agenda(trace, Agenda.PRIORITY_QUEUE)
    put(trace, task.start, 0)
    mark(trace, task.start, Mark.FRONTIER)
    step(trace, task.start, 0)
    while frontier:
        cell = heapq.heappop(frontier)[2]
        take(trace, cell, 0)
        if done[cell]:
            continue
        done[cell] = True
        visited += 1
        mark(trace, cell, Mark.VISITED)
        step(trace, cell, 2)
        if task.is_exit[cell]:
            return path_to(cell, came_from, trace, 4), visited
        for side in range(graph.neighbours.shape[1]):
            beyond = cross(graph, task.passages, cell, side)
            if beyond == NONE or done[beyond]:
                continue
            cost = spent[cell] + (task.costs[beyond] if len(task.costs) else 1)
            if came_from[beyond] == NONE or cost < spent[beyond]:
                came_from[beyond], spent[beyond] = cell, cost
                bound = task.bounds[beyond] if len(task.bounds) else 0.0
                rank = cost + bound if counts_cost else bound
                heapq.heappush(frontier, (rank, bound, beyond))
                put(trace, beyond, min(cost, MAX_DETAIL))
                mark(trace, beyond, Mark.FRONTIER)
        step(trace, cell, 3)
    return path_to(NONE, came_from, trace, 4), visited


def _solver(name: str, title: str, good_for: str, taking: str, *, cost: bool, bound: bool) -> Solver:
    return Solver(
        name=name,
        title=title,
        good_for=good_for,
        pseudocode=(
            phrase("put the start in the frontier"),
            phrase("until an exit is taken:"),
            taking,
            phrase("  add or improve its neighbours"),
            phrase("trace the way back"),
        ),
        legend={Mark.FRONTIER: phrase("Frontier"), Mark.VISITED: phrase("Visited"), Mark.PATH: phrase("Path")},
        needs_bounds=bound,
        counts_cost=cost,
        run=partial(best_first, cost),
    )


DIJKSTRA = _solver(
    "dijkstra",
    phrase("Dijkstra"),
    phrase("The cheapest route, always. It goes round slow ground where that pays."),
    phrase("  take the least g, cost so far"),
    cost=True,
    bound=False,
)
ASTAR = _solver(
    "astar",
    "A*",
    phrase(
        "The cheapest route with less searching, because an estimate that never overshoots pulls it toward the exit."
    ),
    phrase("  take the least f = g + h"),
    cost=True,
    bound=True,
)
GREEDY = _solver(
    "greedy",
    phrase("Greedy"),
    phrase("A quick answer on open ground. It trusts the estimate alone, so its route can be a poor one."),
    phrase("  take the least h, the estimate"),
    cost=False,
    bound=True,
)
