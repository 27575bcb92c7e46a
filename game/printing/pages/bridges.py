"""Draws the walls and bridges of a woven maze.

Its walls are wide and outlined. A bridge's rails then carry on the outlines of its own passage, and can't be taken
for walls across the passage beneath.
"""

import numpy as np

from game.looks.figures import Figure, Path, polyline
from game.maze import NONE, Grid
from game.maze.jit import Floats
from game.maze.shapes.square import NORTH
from game.printing.pages.ink import THINNEST_LINE
from game.printing.pages.wall_figures import Pen

_WALL_WIDTH = 0.36  # cells, with the outline
_OUTLINE_SHARE, _THICKEST_OUTLINE = 0.45, 0.14  # An outline follows the wall width that was asked for, up to a limit.
_WALL_FILL, _PLANK = "#c8c8c8", "#b8b8b8"
_PLANKS = (-0.36, -0.18, 0, 0.18, 0.36)  # where they lie along a bridge


def _outline(pen: Pen) -> float:
    return max(THINNEST_LINE * pen.point, min(_THICKEST_OUTLINE, pen.wall * _OUTLINE_SHARE))


def _on_each_bridge(grid: Grid, lines: list[tuple[float, float, float, float]]) -> Floats:
    """Repeat some lines on every bridge of a floor. They are given for one that runs east, about its middle."""
    uppers = np.array([upper for upper, _ in grid.crossings], np.int32)
    running_east = np.array(lines).reshape(-1, 2, 2)
    runs_north = grid.neighbours[uppers, NORTH] != NONE
    turned = np.where(runs_north[:, None, None, None], running_east[..., ::-1], running_east)
    ends = (turned + grid.centres(uppers)[:, None, None]).reshape(-1, 4)
    return np.column_stack([ends, np.zeros(len(ends))])


def planks(grid: Grid, pen: Pen) -> list[Figure]:
    edge = (1 - _WALL_WIDTH) / 2
    return [Path(_on_each_bridge(grid, [(x, -edge, x, edge) for x in _PLANKS]), _outline(pen) / 2, _PLANK)]


def bridge_sign() -> list[Figure]:
    """A small bridge for the legend."""
    boards = [polyline([(x, -0.2), (x, 0.2)]) for x in _PLANKS]
    rails = [polyline([(-0.45, y), (0.45, y)]) for y in (-0.2, 0.2)]
    beneath = [polyline([(x, y), (x, 2.2 * y)]) for x in (-0.2, 0.2) for y in (-0.2, 0.2)]
    return [Path(np.vstack(boards), 0.04, _PLANK), Path(np.vstack(rails + beneath), 0.06)]


def woven_walls(grid: Grid, walls: Floats, pen: Pen) -> list[Figure]:
    """Draw the floor's `walls`, and the rails of its bridges."""
    outline = _outline(pen)
    rail = (1 - _WALL_WIDTH + outline) / 2
    rails = _on_each_bridge(grid, [(-0.5, y, 0.5, y) for y in (-rail, rail)])
    # A bridge stands on a post at each corner, even where no wall comes to that corner.
    posts = _on_each_bridge(grid, [(x, y, x + 0.001, y) for x in (-0.5, 0.5) for y in (-0.5, 0.5)])
    solid = np.vstack([walls, posts])
    inside, railings = _WALL_WIDTH - 2 * outline, Path(rails, outline, pen.wall_colour)
    if inside < THINNEST_LINE * pen.point:  # In a small answer, there is no room for an outline.
        return [Path(solid, _WALL_WIDTH, _WALL_FILL), railings]
    return [Path(solid, _WALL_WIDTH, pen.wall_colour), railings, Path(solid, inside, _WALL_FILL)]
