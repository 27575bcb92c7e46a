"""Turns a maze into what a solver's kernel takes."""

import numpy as np

from game.maze.jit import Floats, frozen
from game.maze.maze import Maze
from game.maze.solvers.base import Solver, Task

NO_COSTS = frozen(np.empty(0, np.int32))


def estimates(maze: Maze) -> Floats:
    """For each cell, a cost that the rest of the way can't beat: the h of A*."""
    # The distance to the box round all the exits is no more than the distance to any one of them.
    axes = maze.grid.axes()
    exits = axes[list(maze.exits)]
    axes -= np.clip(axes, exits.min(axis=0), exits.max(axis=0))
    cheapest = 1 if maze.costs is None else maze.costs.min()
    return np.abs(axes, out=axes).sum(axis=1) * cheapest  # type: ignore[no-any-return]


def task_for(maze: Maze, solver: Solver) -> Task:
    is_exit = np.zeros(maze.cells, bool)
    is_exit[list(maze.exits)] = True
    costs = NO_COSTS if maze.costs is None else maze.costs
    bounds = estimates(maze) if solver.needs_bounds else np.empty(0)
    return Task(maze.passages, maze.start, is_exit, costs, bounds)
