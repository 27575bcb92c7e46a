"""Draws a route on one floor, in cells. It is a bold line or, if it doubles back, lanes with arrowheads and numbers."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from game.looks.figures import WHITE, Drawing, Figure, Path, Text, circle, joined, polygon, polyline
from game.looks.lanes import Milestone, RouteLanes
from game.maze import NONE, Grid, Maze

THREAD, _NUMBER = "#d22f2f", "#9c1c1c"
ROUTE_COLOURS = THREAD, _NUMBER
_THIN = 0.045
_SIGN_RADIUS = 0.27  # A number keeps this far from the middle of its cell, so that it doesn't hide a piece.
# A number's radius is this share of the picture's span, up to this many cells.
_NUMBER_SHARE, _LARGEST_NUMBER = 0.021, 0.36
_SMALLEST_NUMBER, _SMALLEST_PIECE = 4.2, 3.5  # These are radii on a page, in points.
_SHARES = np.linspace(0, 1, 7)[:, None]
# These are the weights of a quadratic Bézier curve's three points.
_CURVE = np.hstack([(1 - _SHARES) ** 2, 2 * _SHARES * (1 - _SHARES), _SHARES**2])
_HEAD = np.array([(0.6, 0), (-0.5, 0.45), (-0.5, -0.45), (0.6, 0)])


def doubles_back(path: Sequence[int]) -> bool:
    return len(set(path)) < len(path)


def number_sign(number: int, radius: float) -> list[Figure]:
    size = radius * (1.5 if number < 10 else 1.25 if number < 100 else 0.95)
    disc = Path(circle(radius), fill=_NUMBER)  # The disc is solid, so that it isn't taken for a portal or a stair.
    return [disc, Text(0, size * 0.36, str(number), size, bold=True, colour=WHITE, badge_room=math.inf)]


def _span(grid: Grid) -> float:
    """Estimate the picture's width in cells, including its margins, with up to two floors side by side."""
    return (max(grid.shape.extent) + 2) * min(grid.floors, 2)


def _boldness(grid: Grid) -> float:
    """Return how much to enlarge marks in a maze of many cells, which is printed small."""
    return min(2.4, max(1, _span(grid) / 10))


def _thread(grid: Grid, path: Sequence[int], floor: int, width: float) -> list[Figure]:
    """The line goes from centre to doorway to centre, so that it never clips a wall.

    It breaks at stairs and portals, and where it goes under a bridge.
    """
    cells, beyond = np.array(path[:-1]), np.array(path[1:])
    sides = grid.flat_sides_towards(cells, beyond)
    is_shown = (sides >= 0) & (cells // grid.per_floor == floor)
    cells, sides, beyond = cells[is_shown], sides[is_shown], beyond[is_shown]
    points = grid.centres(cells), grid.doorways(cells)[np.arange(len(cells)), sides], grid.centres(beyond)
    flat = np.zeros((len(cells), 1))
    halves = np.hstack([points[0], points[1], flat, points[1], points[2], flat])
    is_under = np.column_stack([grid.are_underneath(cells), grid.are_underneath(beyond)]).ravel()
    return [Path(joined(halves.reshape(-1, 5)[~is_under]), width, THREAD)] if len(cells) else []


def arrowhead(angle: float, size: float, colour: str = THREAD) -> Path:
    turned = np.array([(math.cos(angle), math.sin(angle)), (-math.sin(angle), math.cos(angle))])
    return Path(polyline(_HEAD @ turned * size), fill=colour)


def leaps(grid: Grid, path: Sequence[int], floor: int) -> list[Figure]:
    """Draw a thin line wherever a caller's own path skips cells, as it does if it lists only the ends of a slide."""
    return [
        Path(polyline(grid.centres(ends)), _THIN, THREAD)
        for ends in pairwise(path)
        if grid.floor_of(ends[0]) == grid.floor_of(ends[1]) == floor and grid.side_towards(*ends) == NONE
    ]


def route_line(grid: Grid, path: Sequence[int], floor: int, width: float) -> list[Figure]:
    if len(path) < 2:
        return []
    if not doubles_back(path):
        return _thread(grid, path, floor, width)
    lanes, boldness, drawing = RouteLanes(grid, path), _boldness(grid), Drawing(*grid.shape.extent)
    points = _CURVE @ lanes.curves[(lanes.floors == floor) & ~grid.are_underneath(path)]
    starts, ends = points[:, :-1].reshape(-1, 2), points[:, 1:].reshape(-1, 2)
    drawing.add([Path(np.column_stack([starts, ends, np.zeros(len(starts))]), _THIN * boldness, THREAD)])
    for place, (x, y), angle in lanes.arrows[:: round(boldness)]:
        if lanes.floors[place] == floor:
            drawing.add([arrowhead(angle, 0.18 * boldness)], x, y)
    return drawing.figures


def milestones_of(grid: Grid, path: Sequence[int]) -> list[Milestone]:
    return RouteLanes(grid, path).milestones if doubles_back(path) else []


def route_numbers(grid: Grid, path: Sequence[int], floor: int, point: float) -> list[Figure]:
    """`point` is the size of a printer's point in cells, or 0 if the floor is not for a page."""
    drawing, radius = Drawing(*grid.shape.extent), min(_LARGEST_NUMBER, _NUMBER_SHARE * _span(grid))
    radius, aside = max(radius, _SMALLEST_NUMBER * point), max(_SIGN_RADIUS, _SMALLEST_PIECE * point)
    for milestone in milestones_of(grid, path):
        if milestone.floor == floor:
            centre = np.array(grid.centre(path[milestone.place]))
            outward = milestone.point - centre
            x, y = centre + outward / np.linalg.norm(outward) * (aside + radius)
            drawing.add(number_sign(milestone.number, radius), x, y)
    return drawing.figures


def wall_crossings(maze: Maze, path: Sequence[int], floor: int) -> list[Figure]:
    """Draw a cross wherever a path goes through a wall."""
    grid, drawing = maze.grid, Drawing(*maze.grid.shape.extent)
    corners = polygon(0.3, 4, 1 / 8)[:, :2]
    cross = np.vstack([polyline(corners[::2]), polyline(corners[1::2])])
    for cell, beyond in pairwise(path):
        side = grid.side_towards(cell, beyond)
        if grid.floor_of(cell) == floor and side != NONE and maze.cross(cell, side) == NONE:
            x, y = grid.doorways([cell])[0, side] if side < grid.up else grid.centre(cell)
            drawing.add([Path(cross, 0.24, WHITE), Path(cross, 0.12, THREAD)], x, y)
    return drawing.figures
