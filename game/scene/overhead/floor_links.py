"""What joins the floors of a puzzle that shows them all: stairs, drops, and the explorer's leap from one to another."""

import math
from collections.abc import Iterable
from string import ascii_uppercase

from game.geometry import Point
from game.graphics.theme import BLACK, WHITE, faded
from game.looks import PIECES
from game.looks.look import Brush, ShownMarker
from game.looks.painters import between
from game.maze import Maze
from game.scene.floor_layout import FloorLayout
from game.scene.projection import FloorLink

_LEAP = 0.4  # seconds
_ARC = 0.16  # the height of a leap, as a share of its length
_DOT_GAP = 0.26  # cells


def floor_links(maze: Maze, pieces: Iterable[ShownMarker]) -> list[FloorLink]:
    """Stairs are lettered and drops are numbered."""
    links = [
        FloorLink(foot, head, ascii_uppercase[number % len(ascii_uppercase)], is_drop=False)
        for number, (foot, head) in enumerate(maze.stairs())
    ]
    markers = (shown.marker for shown in pieces)
    holes = [marker.cell for marker in markers if marker.is_on and marker.kind in PIECES and PIECES[marker.kind].drops]
    drops = [
        FloorLink(hole, hole - maze.grid.per_floor, str(number), is_drop=True) for number, hole in enumerate(holes, 1)
    ]
    return links + drops


def _along_arc(start: Point, end: Point, share: float) -> Point:
    x, y = between(start, end, share)
    return x, y - _ARC * abs(end[0] - start[0]) * math.sin(share * math.pi)


def draw_landings(brush: Brush, layout: FloorLayout, links: list[FloorLink]) -> None:
    for link in links:
        if link.is_drop:
            brush.sprite("landing", *layout.centre(link.end), 0.86)


def draw_ways_from(brush: Brush, layout: FloorLayout, links: list[FloorLink], cells: set[int]) -> None:
    """Draw a dotted arc along each link that can be entered from one of these cells."""
    for link in links:
        if link.start in cells or (link.end in cells and not link.is_drop):
            start, end = layout.centre(link.start), layout.centre(link.end)
            dots = round(math.dist(start, end) / _DOT_GAP)
            for dot in range(2, dots - 1):
                x, y = _along_arc(start, end, dot / dots)
                brush.disc(x, y, 0.045, faded(BLACK, 0.45))
                brush.disc(x, y, 0.028, faded(WHITE, 0.9))


class Leap:
    """Carries the explorer across the picture when they change floors, so that the eye can follow."""

    def __init__(self) -> None:
        self._from: Point = (0, 0)
        self._progress = 1.0

    @property
    def is_moving(self) -> bool:
        return self._progress < 1

    def begin(self, origin: Point) -> None:
        self._from, self._progress = origin, 0.0

    def update(self, seconds: float) -> None:
        self._progress = min(1.0, self._progress + seconds / _LEAP)

    def origin(self, goal: Point) -> Point:
        """Return the origin to draw the explorer from, on the way to that of their new floor."""
        if not self.is_moving:
            return goal
        return _along_arc(self._from, goal, (1 - math.cos(self._progress * math.pi)) / 2)
