"""Changing a maze by hand. Each edit gives a new maze."""

from dataclasses import replace
from enum import StrEnum

import numpy as np

from game.maze import NONE, Maze
from game.rules.level import Level, check_ruled_size
from game.rules.mechanics import MECHANICS
from game.ui.lab.experiment import PLAIN, SLOW
from game.ui.rect import Point


class Tool(StrEnum):
    WALL = "Toggle a wall"
    START = "Place the start"
    EXIT = "Place the exit"
    SLOW = "Paint slow ground"


def is_slow(maze: Maze, cell: int) -> bool:
    return maze.costs is not None and maze.costs[cell] == SLOW


def _plain_cost(maze: Maze) -> int:
    """A level with terrain has roads that cost 1. In the Lab's own mazes, plain ground does."""
    return PLAIN if maze.costs is not None and PLAIN in maze.costs else 1


def edit(maze: Maze, tool: Tool, point: Point, floor: int, erasing: bool) -> Maze:
    grid, cell = maze.grid, maze.grid.cell_at(*point, floor)
    if cell == NONE:
        return maze
    if tool == Tool.WALL:
        away = np.linalg.norm(grid.doorways([cell])[0] - point, axis=1)
        side = int(np.where(grid.neighbours[cell, : grid.up] == NONE, np.inf, away).argmin())
        if grid.neighbours[cell, side] == NONE:
            return maze
        passages = maze.passages.copy()
        passages[cell] ^= 1 << side
        passages[grid.neighbours[cell, side]] ^= 1 << grid.back(cell, side)
        return replace(maze, passages=passages)
    if tool == Tool.SLOW:
        if is_slow(maze, cell) != erasing:  # it is already as it should be
            return maze
        costs = np.ones(maze.cells, np.uint8) if maze.costs is None else maze.costs.copy()
        costs[cell] = _plain_cost(maze) if erasing else SLOW
        return replace(maze, costs=costs)
    if cell == maze.start or cell in maze.exits:
        return maze
    return replace(maze, start=cell) if tool == Tool.START else replace(maze, exits=(cell,))


def as_level(maze: Maze) -> Level:
    """To play. Slow ground becomes water."""
    plain = _plain_cost(maze)
    if maze.costs is None or (maze.costs == plain).all():
        return Level(replace(maze, costs=None))
    grounds = tuple(filter(None, (kind.from_costs(maze.costs) for kind in MECHANICS.values())))
    check_ruled_size(maze.cells, map(type, grounds))
    return Level(replace(maze, costs=None), grounds)


def from_level(level: Level) -> Maze:
    """The way back from `as_level`. Where there is only plain and slow ground, plain ground costs 1 again."""
    maze = level.costed_maze()
    if maze.costs is None or not np.isin(maze.costs, (_plain_cost(maze), SLOW)).all():
        return maze
    return replace(maze, costs=np.where(maze.costs == SLOW, SLOW, 1))
