"""Following the mouse. It only ever takes the steps that the pointer itself passes over."""

import math
from collections.abc import Iterator

from game.geometry import Point
from game.maze import NONE
from game.rules.run import Run

_STRIDE = 0.25  # cells between the points tried along the pointer's path
_MOST_POINTS = 400


def cell_under(run: Run, point: Point) -> int:
    grid = run.level.maze.grid
    return grid.cell_at(*point, grid.floor_of(run.state.cell), near=run.state.cell)


def sides_toward(run: Run, cell: int) -> list[int]:
    """One step to a neighbour, or two round a corner that the pointer has cut."""
    maze, here = run.level.ways, run.state.cell
    level = [side for side in maze.open_sides(here) if side < maze.grid.up]
    if cell in (NONE, here):
        return []
    if (side := maze.grid.side_towards(here, cell)) != NONE:
        return [side] if side in level else []
    for side in level:
        if cell in maze.beyond(corner := maze.cross(here, side)):
            return [side, maze.grid.side_towards(corner, cell)]
    return []


def trace(run: Run, start: Point, end: Point) -> Iterator[int]:
    """The moves along one stroke. Each must be made before the next is asked for."""
    count = min(_MOST_POINTS, 1 + int(math.dist(start, end) / _STRIDE))
    for place in range(1, count + 1):
        point = start[0] + (end[0] - start[0]) * place / count, start[1] + (end[1] - start[1]) * place / count
        for side in sides_toward(run, cell_under(run, point)):
            beyond = run.level.ways.cross(run.state.cell, side)
            yield side
            if run.state.cell != beyond:  # barred, or whisked away
                return
