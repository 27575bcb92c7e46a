"""Which cells a player has seen from inside. It follows from where they have walked, so a resumed run has it too."""

import numpy as np
from numpy.typing import ArrayLike

from game.maze import Maze
from game.maze.jit import Cells, Flags
from game.maze.sight import sights
from game.rules.run import Run

_REACH = 8  # cells down a straight passage


def seen_from(maze: Maze, cells: ArrayLike) -> Cells:
    return sights(maze.grid.graph, maze.passages, maze.grid.up, _REACH, np.array(cells, np.int32))[0]


def explored_cells(run: Run) -> Flags:
    explored = np.zeros(run.level.maze.cells, np.bool_)
    explored[seen_from(run.level.ways, np.union1d(run.trail, np.flatnonzero(run.visits)))] = True
    return explored
