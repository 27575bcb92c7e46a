"""What every solver declares, takes and returns."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.algorithm import Algorithm
from game.maze.graph import NONE, Graph
from game.maze.jit import Bytes, Cells, Flags, Floats, kernel
from game.maze.trace import Mark, Trace, mark, step


class Task(NamedTuple):
    passages: Bytes
    start: int
    is_exit: Flags
    costs: NDArray[np.integer[Any]]  # to enter each cell; empty where each costs 1
    bounds: Floats  # a cost that the rest of the way from each cell can't beat; empty unless asked for


@dataclass(frozen=True, kw_only=True, eq=False)
class Solver(Algorithm):
    # Returns the path, which is empty if none was found, and the number of cells visited.
    run: Callable[[Graph, Task, Trace], tuple[Cells, int]]
    is_solver: bool = True
    needs_bounds: bool = False
    counts_cost: bool = False  # it ranks cells by the cost so far, with their bounds if it has any


@kernel
def path_to(end: int, came_from: Cells, trace: Trace, line: int) -> Cells:
    """Follow `came_from` back to the cell that came from itself. There is no path to NONE."""
    path = np.empty(len(came_from), np.int32)
    first, cell = len(path), end
    while cell != NONE:
        first -= 1
        path[first] = cell
        mark(trace, cell, Mark.PATH)
        step(trace, cell, line)
        cell = came_from[cell] if came_from[cell] != cell else NONE
    return path[first:].copy()
