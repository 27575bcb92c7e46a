"""Ways of painting that several looks share."""

import math
from collections.abc import Callable

from game.geometry import Point
from game.looks.colours import DANGER
from game.looks.look import Brush, ShownMarker

Painter = Callable[[Brush, ShownMarker], None]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def heading(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def lying(sprite: str) -> Painter:
    """A painter for a sprite that lies still. The marker's variant takes the place of {} in its name."""

    def paint(brush: Brush, shown: ShownMarker) -> None:
        brush.sprite(sprite.format(shown.marker.variant), *shown.point, shown.size)

    return paint


def floating(sprite: str) -> Painter:
    """Like `lying`, but the sprite bobs, and its name may also have {frame}."""

    def paint(brush: Brush, shown: ShownMarker) -> None:
        (x, y), marker = shown.point, shown.marker
        rise = 0.04 + 0.03 * math.sin(shown.time * 3 + marker.cell)
        brush.sprite(sprite.format(marker.variant, frame=shown.frame), x, y - rise, shown.size)

    return paint


def paint_enemy(brush: Brush, shown: ShownMarker) -> None:
    """Paint an enemy, with an arrow to where it goes next if that is known."""
    (x, y), faces_left = shown.point, shown.faces_left
    if shown.marker.toward >= 0 and not shown.is_moving:
        ahead = between(shown.point, shown.toward, 0.66)
        brush.sprite("chevron", *ahead, 0.42, DANGER, heading(shown.point, shown.toward))
        if abs(shown.toward[0] - x) > 0.01:
            faces_left = shown.toward[0] < x
    brush.sprite(f"{shown.marker.kind}-{shown.frame}", x, y - 0.06, shown.size, flip=faces_left)
