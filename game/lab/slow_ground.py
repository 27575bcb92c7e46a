"""Converts slow ground between its two forms: a cost to the Lab's solvers, and terrain in a level."""

from dataclasses import replace

import numpy as np

from game.lab.experiment import PLAIN, SLOW
from game.maze import Maze
from game.rules.level import Level
from game.rules.mechanics import MECHANICS
from game.rules.size_limits import check_ruled_size


def is_slow(maze: Maze, cell: int) -> bool:
    return maze.costs is not None and maze.costs[cell] == SLOW


def _plain_cost(maze: Maze) -> int:
    """Plain ground costs 1 in the Lab's own mazes, but more in a level with terrain, where roads cost 1."""
    return PLAIN if maze.costs is not None and PLAIN in maze.costs else 1


def with_ground(maze: Maze, cells: list[int], is_slowed: bool) -> Maze:
    costs = np.ones(maze.cells, np.uint8) if maze.costs is None else maze.costs.copy()
    costs[cells] = SLOW if is_slowed else _plain_cost(maze)
    return replace(maze, costs=costs)


def as_level(maze: Maze) -> Level:
    """Convert the maze to a playable level, in which slow ground becomes water."""
    plain = _plain_cost(maze)
    if maze.costs is None or (maze.costs == plain).all():
        return Level(replace(maze, costs=None))
    grounds = tuple(filter(None, (kind.from_costs(maze.costs) for kind in MECHANICS.values())))
    check_ruled_size(maze.cells, map(type, grounds))
    return Level(replace(maze, costs=None), grounds)


def from_level(level: Level) -> Maze:
    """Reverse `as_level`. If there is only plain and slow ground, plain ground costs 1 again."""
    maze = level.costed_maze()
    if maze.costs is None or not np.isin(maze.costs, (_plain_cost(maze), SLOW)).all():
        return maze
    return replace(maze, costs=np.where(maze.costs == SLOW, SLOW, 1))
