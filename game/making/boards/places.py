"""Where a tool is used: a cell, or the gap between two. They are found from a point, a drag or an arrow key."""

import math
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from game.geometry import Point
from game.maze import NONE, Grid
from game.rules.sketch import Gap, gap_between

_DRAG_STEP = 0.08  # cells between the points that are tried along a drag
# How far from a wall's middle a drag may be, as a share of its length. More would catch the walls that meet it.
_REACH = 0.36
# A point is in a gap if its distance from it is under this share of its distance from the cell's centre.
_NEAR_WALL = 0.45
_LEAST_AHEAD = 0.35  # the cosine of the widest angle between an arrow key and the step that it makes
_STRAIGHT_AHEAD = 0.9  # the same, for a jump over cells that are cut out


class Place(NamedTuple):
    cell: int
    toward: int = NONE  # the cell on the other side, if it is a gap

    @property
    def is_gap(self) -> bool:
        return self.toward != NONE

    @property
    def gap(self) -> Gap:
        return gap_between(self.cell, self.toward)

    @property
    def either_way(self) -> "Place":
        """This place in a standard form, which is the same for a gap whichever side it is seen from."""
        return Place(*self.gap) if self.is_gap else self


class PlaceKind(Enum):
    """The places that a tool can be used on."""

    CELL = auto()
    GAP = auto()
    EITHER = auto()
    SLOT = auto()  # Any cell of the shape, even one that is cut out. These are places on `whole_grid`.

    def takes(self, place: Place) -> bool:
        return self is PlaceKind.EITHER or place.is_gap == (self is PlaceKind.GAP)


def whole_grid(grid: Grid) -> Grid:
    """The grid with no cell cut out."""
    return grid if grid.keep is None else Grid(grid.shape, grid.floors)


def gaps_round(grid: Grid, cell: int) -> dict[Place, Point]:
    """Map each gap beside the cell, on its own floor, to the point at its middle."""
    sides = zip(grid.neighbours[cell, : grid.up].tolist(), grid.doorways([cell])[0].tolist(), strict=True)
    return {Place(cell, other): (x, y) for other, (x, y) in sides if other != NONE}


def point_of(grid: Grid, place: Place) -> Point:
    return gaps_round(grid, place.cell).get(place) or grid.centre(place.cell)


def place_at(grid: Grid, x: float, y: float, floor: int, place_kind: PlaceKind) -> Place | None:
    cell = grid.cell_at(x, y, floor)
    if cell == NONE:
        return None
    if place_kind in (PlaceKind.CELL, PlaceKind.SLOT):
        return Place(cell)
    distances = {gap: math.dist(middle, (x, y)) for gap, middle in gaps_round(grid, cell).items()}
    nearest = min(distances, key=distances.__getitem__, default=None)
    if place_kind is PlaceKind.GAP:
        return nearest
    is_in_gap = nearest is not None and distances[nearest] < _NEAR_WALL * math.dist(grid.centre(cell), (x, y)) + 0.1
    return nearest if is_in_gap else Place(cell)


def _is_squarely_in(grid: Grid, gap: Place, point: Point) -> bool:
    x0, y0, x1, y1, _ = grid.walls([gap.cell])[0, grid.side_towards(*gap)].tolist()
    return math.dist(point, point_of(grid, gap)) < _REACH * min(1.0, math.dist((x0, y0), (x1, y1)))


def places_along(grid: Grid, start: Point, end: Point, floor: int, place_kind: PlaceKind) -> list[Place]:
    """List every place that a drag passes over, however fast. A drag along a wall misses those that branch from it."""
    places: list[Place] = []
    count = max(1, math.ceil(math.dist(start, end) / _DRAG_STEP))
    for part in range(count + 1):
        x, y = (one + (other - one) * part / count for one, other in zip(start, end, strict=True))
        place = place_at(grid, x, y, floor, place_kind)
        if place is None or (places and place.either_way == places[-1].either_way):
            continue
        if not place.is_gap or _is_squarely_in(grid, place, (x, y)):
            places.append(place)
    return places


def step(grid: Grid, place: Place, heading: Point, place_kind: PlaceKind = PlaceKind.EITHER) -> Place:
    """Move a cursor to the next place in this direction, where y grows downward. At the edge it stays where it is."""
    here, near = point_of(grid, place), dict[Place, Point]()
    for cell in place if place.is_gap else place[:1]:
        gaps = gaps_round(grid, cell)
        if place_kind in (PlaceKind.CELL, PlaceKind.SLOT) and not place.is_gap:
            near |= {Place(gap.toward): grid.centre(gap.toward) for gap in gaps}
        near |= {Place(cell): grid.centre(cell), **gaps}

    def ahead(other: Place) -> float:
        x, y = near[other][0] - here[0], near[other][1] - here[1]
        return (x * heading[0] + y * heading[1]) / math.hypot(x, y) / math.hypot(*heading)

    # A tool for gaps still steps through cells: on squares, that is how it gets from upright walls to flat ones.
    others = [
        other
        for other in near
        if other.either_way != place.either_way and (place_kind is PlaceKind.GAP or place_kind.takes(other))
    ]
    options = [other for other in others if ahead(other) > _LEAST_AHEAD]
    if not options:
        return _across_a_hole(grid, place, heading)
    return max(options, key=lambda other: ahead(other) - math.dist(here, near[other]))


def _across_a_hole(grid: Grid, place: Place, heading: Point) -> Place:
    """Jump to the nearest cell straight ahead, over cells that are cut out."""
    cells = grid.cells_on(grid.floor_of(place.cell))
    offsets = grid.centres(cells) - point_of(grid, place)
    distances = np.linalg.norm(offsets, axis=1)
    is_ahead = offsets @ heading > _STRAIGHT_AHEAD * distances * math.hypot(*heading)
    return Place(int(cells[is_ahead][distances[is_ahead].argmin()])) if is_ahead.any() else place
