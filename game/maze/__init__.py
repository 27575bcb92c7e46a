"""The maze engine: grids, generators, solvers and analysis."""

from game.maze.analysis import Analysis, analyse
from game.maze.generating import generate
from game.maze.generators import GENERATORS
from game.maze.graph import NONE
from game.maze.grid import Grid
from game.maze.maze import Maze
from game.maze.shapes import SHAPES
from game.maze.solvers import SOLVERS
from game.maze.solving import Solution, solve

__all__ = [
    "GENERATORS",
    "NONE",
    "SHAPES",
    "SOLVERS",
    "Analysis",
    "Grid",
    "Maze",
    "Solution",
    "analyse",
    "generate",
    "solve",
]
