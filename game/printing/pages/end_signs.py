"""Signs that make the start and the exit easy to find, however small the cells are. Lengths are in cells.

A sign stands outside the maze, with an arrow at the gap. An end with no gap, or with no clear space beside its gap,
is marked in its cell, on a pale disc that shows from afar.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.geometry import Point
from game.looks.figures import BLACK, Drawing, Figure, Path, circle, polyline
from game.maze import Maze
from game.maze.arrays import BorderGap
from game.maze.jit import Floats
from game.maze.shapes.base import has_length
from game.printing.illustrations.pairs import PicturePair
from game.printing.pages.markers import END_RADIUS, end_badge

_MOST_EXITS = 4  # With more, the signs would crowd one another, and an exit is easy to find anyway.
# A sign's place is sought straight out from the gap, then at these angles, and then with a longer arrow.
_TURNS = tuple(map(math.radians, (0, 20, -20, 40, -40, 60, -60)))
_ARROW_STRETCHES = (1, 1.8, 3, 5)
_CLEARANCE = 1.2  # A sign keeps this many radii from any wall, which allows for the corners of a square one.
_ARROW_CLEARANCE = 0.4  # An arrow keeps this far from the middle of any other cell.
_SHARE_OF_CELL = 0.62  # A sign in a cell reaches this share of the way to its side, so that its corners hide no gap.
_HALO, _HALO_RADII = "#d4d4d4", 1.7
_LARGE_HALO = 2  # A halo is larger than this only to match the sign that it stands in for.
_SMALLEST_WITHOUT_HALO = 0.8  # This is a share of the radius that the sign should have had.
_MIRROR = np.array([-1, 1, -1, 1, -1])


class SignSize(NamedTuple):
    radius: float
    arrow: float  # its length

    @property
    def reach(self) -> float:
        """How far a sign stands out from the wall."""
        return self.arrow + 2 * self.radius

    def in_cells(self, cell: float) -> "SignSize":
        return SignSize(self.radius / cell, self.arrow / cell)


class EndSign(NamedTuple):
    cell: int
    is_start: bool
    centre: Point
    size: SignSize
    gap: Point | None = None  # This is None for a sign in its cell.
    halo: float = 0  # a radius


def _in_its_cell(maze: Maze, cell: int, size: SignSize) -> EndSign:
    centre, walls = maze.grid.centre(cell), maze.grid.walls([cell])[0]
    to_nearest_side = np.linalg.norm(maze.grid.doorways([cell])[0][has_length(walls)] - centre, axis=1).min()
    radius = min(size.radius, _SHARE_OF_CELL * float(to_nearest_side))
    halo = 0.0
    if radius < _SMALLEST_WITHOUT_HALO * size.radius:
        halo = max(size.radius, min(_HALO_RADII * size.radius, _LARGE_HALO))
    return EndSign(cell, cell == maze.start, centre, SignSize(radius, 0), halo=halo)


def _places_beside(gap: Floats, outward: Floats, size: SignSize) -> Iterator[Floats]:
    bearing = math.atan2(outward[1], outward[0])
    for stretch in _ARROW_STRETCHES:
        for turn in _TURNS:
            direction = np.array([math.cos(bearing + turn), math.sin(bearing + turn)])
            yield gap + direction * (size.arrow * stretch + size.radius)


def _nearest(points: Floats, others: Floats) -> float:
    return float(np.linalg.norm(points[:, None] - others, axis=2).min(initial=math.inf))


def _outside(maze: Maze, cell: int, side: int, size: SignSize, placed: Sequence[EndSign]) -> EndSign | None:
    grid, floor = maze.grid, maze.grid.floor_of(cell)
    gap, cells = grid.doorways([cell])[0, side], grid.cells_on(floor)
    centres = grid.centres(cells)
    is_near = np.abs(centres - gap).max(axis=1) < size.arrow * _ARROW_STRETCHES[-1] + 3 * size.radius + 2
    corners = grid.walls(cells[is_near])[..., :2].reshape(-1, 2)
    maze_points = np.vstack([corners, grid.doorways(cells[is_near]).reshape(-1, 2), centres[is_near]])
    other_cells = centres[is_near & (cells != cell)]
    signs = [sign for sign in placed if sign.gap and grid.floor_of(sign.cell) == floor]
    for centre in _places_beside(gap, gap - grid.centre(cell), size):
        along_arrow = np.linspace(gap, centre, 3 + int(3 * math.dist(gap, centre)))
        if (
            _nearest(centre[None], maze_points) >= _CLEARANCE * size.radius
            and _nearest(along_arrow, other_cells) >= _ARROW_CLEARANCE
            and all(math.dist(centre, sign.centre) >= 2 * _CLEARANCE * size.radius for sign in signs)
        ):
            return EndSign(cell, cell == maze.start, (centre[0], centre[1]), size, (gap[0], gap[1]))
    return None


def place_signs(maze: Maze, size: SignSize, gaps: Sequence[BorderGap]) -> list[EndSign]:
    """Put a sign outside each end that has one of these gaps, if there is clear space, and otherwise in its cell."""
    ends = [maze.start, *maze.exits] if len(maze.exits) <= _MOST_EXITS else [maze.start]
    sides = dict(gaps)
    signs: list[EndSign] = []
    for cell in dict.fromkeys(ends):
        sign = _outside(maze, cell, sides[cell], size, signs) if cell in sides else None
        signs.append(sign or _in_its_cell(maze, cell, size))
    return signs


def halos(signs: Sequence[EndSign]) -> list[Figure]:
    return [Path(circle(sign.halo), fill=_HALO).placed(*sign.centre, 1) for sign in signs if sign.halo]


def _arrow(sign: EndSign, gap: Point) -> list[Figure]:
    """Draw the arrow from a start's sign to its gap, or from an exit's gap to its sign."""
    outward = np.subtract(sign.centre, gap) / math.dist(sign.centre, gap)
    space = outward * sign.size.arrow * 0.12  # The arrow touches neither the sign nor the gap.
    tail, tip = sign.centre - outward * sign.size.radius - space, gap + space
    if not sign.is_start:
        tail, tip, outward = tip, tail, -outward
    head, aside = sign.size.arrow * 0.45, np.array([-outward[1], outward[0]])
    neck = tip + outward * head
    corners = np.array([tip, neck + aside * head * 0.55, neck - aside * head * 0.55, tip])
    return [Path(polyline(np.array([tail, neck])), head * 0.3), Path(polyline(corners), fill=BLACK)]


def _picture(sign: EndSign, pictures: PicturePair) -> list[Path]:
    if not sign.is_start:
        return pictures.exit.figures()
    if sign.gap and sign.centre[0] > sign.gap[0] + sign.size.radius / 2:  # It is drawn facing right, so it must turn.
        return [replace(path, segments=path.segments * _MIRROR) for path in pictures.start.figures()]
    return pictures.start.figures()


def draw_sign(sign: EndSign, pictures: PicturePair | None) -> list[Figure]:
    drawing = Drawing(0, 0, _arrow(sign, sign.gap) if sign.gap else [])
    if pictures:
        drawing.add(_picture(sign, pictures), *sign.centre, 2 * sign.size.radius)
    else:
        drawing.add(end_badge(sign.is_start), *sign.centre, sign.size.radius / END_RADIUS)
    return drawing.figures
