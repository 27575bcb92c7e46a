"""Finding a way through a maze."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from game.errors import ClewError, look_up
from game.language import tr
from game.maze.jit import Cells
from game.maze.maze import Maze, check_maze
from game.maze.own.driver import run_solver
from game.maze.own.stepping import OwnFunction
from game.maze.solvers import SOLVERS
from game.maze.solvers.task import task_for
from game.maze.trace import UNTRACED, Trace, check_blank, copy_events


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


def solution_of(maze: Maze, cells: ArrayLike, visited: int) -> Solution:
    path = np.asarray(cells, np.int32)
    if not len(path):
        return Solution(path, None, visited)
    entered = path[1:]
    return Solution(path, len(entered) if maze.costs is None else int(maze.costs[entered].sum(dtype=np.int64)), visited)


def solve(maze: Maze, solver: str | OwnFunction = "bfs", trace: Trace = UNTRACED) -> Solution:
    """Solve with a built-in solver, by name, or with a generator function of your own."""
    check_maze(maze)
    check_blank(trace)
    if not maze.exits:
        raise ClewError(tr("A maze needs an exit to be solved."))
    if callable(solver):
        run = run_solver(solver, maze)
        copy_events(run.trace, trace)
        run.check()
        return solution_of(maze, run.path, run.visited)
    chosen = look_up(SOLVERS, solver, "solver")
    return solution_of(maze, *chosen.run(maze.grid.graph, task_for(maze, chosen), trace))
