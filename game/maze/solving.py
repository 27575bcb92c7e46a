"""Finding a way through a maze."""

from dataclasses import dataclass

import numpy as np

from game.errors import ClewError, look_up
from game.maze.jit import Bytes, Cells, Floats
from game.maze.maze import Maze
from game.maze.solvers import SOLVERS
from game.maze.solvers.base import Task
from game.maze.trace import UNTRACED, Trace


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


def _bounds(maze: Maze, costs: Bytes) -> Floats:
    # The distance to the box round all the exits is no more than the distance to any one of them.
    axes = maze.grid.axes()
    exits = axes[list(maze.exits)]
    axes -= np.clip(axes, exits.min(axis=0), exits.max(axis=0))
    return np.abs(axes, out=axes).sum(axis=1) * costs.min()  # type: ignore[no-any-return]


def solve(maze: Maze, solver: str = "bfs", trace: Trace = UNTRACED) -> Solution:
    chosen = look_up(SOLVERS, solver, "solver")
    ends, lengths = (
        (maze.start, *maze.exits),
        {len(maze.passages), len(maze.passages if maze.costs is None else maze.costs)},
    )
    if not maze.exits or not 0 <= min(ends) <= max(ends) < maze.cells or lengths != {maze.cells}:
        raise ClewError("A maze needs a start and an exit among its cells, and a cost for every cell or for none.")
    is_exit = np.zeros(maze.cells, bool)
    is_exit[list(maze.exits)] = True
    costs = np.ones(maze.cells, np.uint8) if maze.costs is None else np.array(maze.costs, np.uint8)
    bounds = _bounds(maze, costs) if chosen.needs_bounds else np.empty(0)
    path, visited = chosen.run(maze.grid.graph, Task(maze.passages, int(maze.start), is_exit, costs, bounds), trace)
    return Solution(path, int(costs[path[1:]].sum()) if len(path) else None, visited)
