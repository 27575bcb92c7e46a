"""Changing a maze by hand. Each edit gives a new maze."""

from dataclasses import replace
from enum import StrEnum

import numpy as np

from game.maze import NONE, Maze
from game.ui.lab.experiment import SLOW
from game.ui.lab.ground import _plain_cost, is_slow
from game.ui.rect import Point


class Tool(StrEnum):
    WALL = "Toggle a wall"
    START = "Place the start"
    EXIT = "Place the exit"
    SLOW = "Paint slow ground"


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
