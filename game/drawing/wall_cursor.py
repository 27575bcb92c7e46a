"""Following the lines between cells with the arrow keys, so that a wall can be drawn in one stroke."""

import math

from game.geometry import Point
from game.making.boards.places import Place, gaps_round
from game.maze import Grid

_SAME_CORNER = 0.01  # cells
_MIN_AHEAD, _PARALLEL = 0.45, 0.9  # These are cosines of the angle between a wall and the key's direction.


def _corners(grid: Grid, gap: Place) -> tuple[Point, Point]:
    x0, y0, x1, y1, _ = grid.walls([gap.cell])[0, grid.side_towards(*gap)].tolist()
    return (x0, y0), (x1, y1)


def _cosine(start: Point, end: Point, heading: Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    return (across * heading[0] + down * heading[1]) / math.hypot(across, down)


def _gaps_near(grid: Grid, gap: Place) -> list[Place]:
    cells = set(gap)
    for _ in range(2):  # Two steps are needed, because as many as six triangles meet at a corner.
        cells |= {near.toward for cell in cells for near in gaps_round(grid, cell)}
    return [near for cell in sorted(cells) for near in gaps_round(grid, cell) if near.either_way != gap.either_way]


def runs_along(grid: Grid, gap: Place, heading: Point) -> bool:
    return abs(_cosine(*_corners(grid, gap), heading)) > _PARALLEL


def next_gap(grid: Grid, gap: Place, heading: Point, tip: Point | None = None) -> tuple[Place, Point] | None:
    """Return the gap that leads from the corner `tip` in this direction, and its far corner.

    With no `tip`, start from whichever end of `gap` is ahead.
    """
    if tip is None:
        first, last = _corners(grid, gap)
        tip = last if _cosine(first, last, heading) >= 0 else first
    ways = []
    for near in _gaps_near(grid, gap):
        corners = _corners(grid, near)
        for start, end in (corners, corners[::-1]):
            if math.dist(start, tip) < _SAME_CORNER and (ahead := _cosine(start, end, heading)) > _MIN_AHEAD:
                ways.append((ahead, near, end))
    return max(ways, key=lambda way: way[0])[1:] if ways else None
