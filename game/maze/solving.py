"""Finding a way through a maze."""

from dataclasses import dataclass

import numpy as np

from game.errors import ClewError, look_up
from game.language import tr
from game.maze.jit import Cells, Floats, frozen
from game.maze.maze import Maze, check_maze
from game.maze.solvers import SOLVERS
from game.maze.solvers.base import Task
from game.maze.trace import UNTRACED, Trace, check_blank

_NO_COSTS = frozen(np.empty(0, np.int32))


@dataclass(frozen=True, eq=False)
class Solution:
    """With no route, the path is empty, and steps and cost are None."""

    path: Cells  # from the start to an exit, both included
    cost: int | None
    visited: int

    @property
    def found(self) -> bool:
        return len(self.path) > 0

    @property
    def steps(self) -> int | None:
        return len(self.path) - 1 if self.found else None


def estimates(maze: Maze) -> Floats:
    """For each cell, a cost that the rest of the way can't beat: the h of A*."""
    # The distance to the box round all the exits is no more than the distance to any one of them.
    axes = maze.grid.axes()
    exits = axes[list(maze.exits)]
    axes -= np.clip(axes, exits.min(axis=0), exits.max(axis=0))
    cheapest = 1 if maze.costs is None else maze.costs.min()
    return np.abs(axes, out=axes).sum(axis=1) * cheapest  # type: ignore[no-any-return]


def solve(maze: Maze, solver: str = "bfs", trace: Trace = UNTRACED) -> Solution:
    chosen = look_up(SOLVERS, solver, "solver")
    check_maze(maze)
    check_blank(trace)
    if not maze.exits:
        raise ClewError(tr("A maze needs an exit to be solved."))
    is_exit = np.zeros(maze.cells, bool)
    is_exit[list(maze.exits)] = True
    costs = _NO_COSTS if maze.costs is None else maze.costs
    bounds = estimates(maze) if chosen.needs_bounds else np.empty(0)
    path, visited = chosen.run(maze.grid.graph, Task(maze.passages, maze.start, is_exit, costs, bounds), trace)
    if not len(path):
        return Solution(path, None, visited)
    entered = path[1:]
    return Solution(path, len(entered) if maze.costs is None else int(costs[entered].sum(dtype=np.int64)), visited)
