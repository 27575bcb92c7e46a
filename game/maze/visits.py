"""The order in which a solver visits cells."""

import numpy as np

from game.maze.maze import Maze
from game.maze.own.stepping import OwnFunction
from game.maze.solving import Solution, own_run, solution_of, solve
from game.maze.trace import Mark, Op, record


def solve_with_visits(maze: Maze, solver: str | OwnFunction) -> tuple[Solution, tuple[int, ...]]:
    """The solution, and each cell that was visited, in the order of its first visit."""
    if callable(solver):  # `record` would run it twice, and so repeat whatever it prints.
        run = own_run(maze, solver)
        solution, trace = solution_of(maze, run.path, run.visited), run.trace
    else:
        solution, trace = record(lambda trace: solve(maze, solver, trace))
    is_visit = (trace[:, 0] == Op.MARK) & np.isin(trace[:, 2], (Mark.ACTIVE, Mark.VISITED, Mark.RETREATED))
    return solution, tuple(dict.fromkeys(trace[is_visit, 1].tolist()))
