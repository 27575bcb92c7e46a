"""Figures that describe a maze's texture."""

from dataclasses import dataclass

import numpy as np

from game.maze.graph import NONE
from game.maze.jit import Cells
from game.maze.maze import Maze, check_maze


@dataclass(frozen=True, eq=False)
class Analysis:
    dead_ends: int
    junctions: int
    straight_share: float  # of cells with two opposite openings and no others
    solution_length: int | None  # in steps, to the nearest exit
    distances: Cells  # steps from the start to each cell, or -1


def analyse(maze: Maze) -> Analysis:
    check_maze(maze)
    graph = maze.grid.graph
    is_straight = np.zeros((len(graph.opposite), 256), bool)
    for (kind, side), across in np.ndenumerate(graph.opposite):
        if across != NONE:
            is_straight[kind, (1 << side) | (1 << int(across))] = True
    openings = np.bitwise_count(maze.passages)
    distances = maze.distances()
    return Analysis(
        dead_ends=int((openings == 1).sum()),
        junctions=int((openings > 2).sum()),
        straight_share=float(is_straight[graph.kinds, maze.passages].mean()),
        solution_length=min((int(distances[cell]) for cell in maze.exits if distances[cell] != NONE), default=None),
        distances=distances,
    )
