"""Ways of painting that several looks share."""

import math
from collections.abc import Callable

from game.geometry import Point
from game.looks.colours import BLACK, DANGER, WHITE, Colour, faded
from game.looks.look import Brush, ShownMarker

Painter = Callable[[Brush, ShownMarker], None]

_NARROW_GATE = 0.75  # cells; a narrower gate stands on the walls' ends, to leave room for its leaves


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


def paint_gate(brush: Brush, shown: ShownMarker, colour: Colour, emblem: str) -> None:
    """Two leaves, which fold back against their posts to open."""
    assert shown.wall
    ends = (shown.wall.x0, shown.wall.y0), (shown.wall.x1, shown.wall.y1)
    middle, width = between(*ends, 0.5), math.dist(*ends)
    is_narrow = width < _NARROW_GATE
    inset, post_size, emblem_size = (0.0, 0.2, 0.3) if is_narrow else (0.1, 0.26, 0.44)
    brush.line(between(*ends, 0.15), between(*ends, 0.85), 0.06, faded(colour, 0.6))  # a sill, which stays
    if shown.swing < 1:
        brush.line(between(*ends, 0.1), between(*ends, 0.9), 0.2, faded(BLACK, 0.55 * (1 - shown.swing)))
    for hinge, turning in zip(ends, (1, -1), strict=True):
        post = between(hinge, middle, 2 * inset / width)
        angle = heading(hinge, middle) + turning * shown.swing * math.pi / 2
        leaf = (width / 2 - inset) * (1 - 0.4 * shown.swing)
        tip = post[0] + math.cos(angle) * leaf, post[1] + math.sin(angle) * leaf
        brush.line(post, tip, 0.15 - 0.05 * shown.swing, faded(BLACK, 0.85))
        brush.line(post, tip, 0.1 - 0.04 * shown.swing, colour)
        brush.sprite("post", *post, post_size, colour)
    brush.sprite(emblem, *middle, emblem_size * (1 - 0.3 * shown.swing), faded(WHITE, 1 - 0.25 * shown.swing))
