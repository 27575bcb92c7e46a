"""Finding a way through a maze."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from game.errors import ClewError, look_up
from game.language import tr
from game.maze.jit import Cells
from game.maze.maze import Maze, check_maze
from game.maze.own.driver import OwnResult, checked_run, run_solver
from game.maze.own.stepping import OwnFunction
from game.maze.solvers import SOLVERS
from game.maze.solvers.task import task_for
from game.maze.trace import UNTRACED, Trace, check_blank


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


def _check(maze: Maze, trace: Trace) -> None:
    check_maze(maze)
    check_blank(trace)
    if not maze.exits:
        raise ClewError(tr("A maze needs an exit to be solved."))


def own_run(maze: Maze, function: OwnFunction, trace: Trace = UNTRACED) -> OwnResult:
    _check(maze, trace)
    return checked_run(lambda: run_solver(function, maze), trace)


def solve(maze: Maze, solver: str | OwnFunction = "bfs", trace: Trace = UNTRACED) -> Solution:
    """Solve with a built-in solver, by name, or with a generator function of your own."""
    if callable(solver):
        run = own_run(maze, solver, trace)
        return solution_of(maze, run.path, run.visited)
    chosen = look_up(SOLVERS, solver, "solver")
    _check(maze, trace)
    return solution_of(maze, *chosen.run(maze.grid.graph, task_for(maze, chosen), trace))
