"""Gates, drawn face on along the line of their wall, between two posts of the level's own masonry.

A scene that builds its own gates takes their colour from the last line painted, and their sign from the last sprite.
"""

import math

from game.geometry import Point
from game.looks.colours import BLACK, Colour, faded, rgb
from game.looks.look import Brush, ShownMarker
from game.looks.painters import between, heading

_OUTLINE, _IRON = rgb(0x211A2E), rgb(0x5A6280)
_OUTLINE_WIDTH = 0.036
_HEIGHT, _POST, _SIGN = 0.3, 0.31, 0.3  # cells, in a doorway one cell wide
_BARS = 0.2, 0.32, 0.44, 0.56, 0.68, 0.8  # as shares of the doorway
_SILL_DOTS = 0.26, 0.37, 0.63, 0.74  # as shares of the doorway
_PICKETS = 0.32, 0.6, 0.88  # as shares of a leaf
_OPEN_ANGLE = math.radians(72)


def _moved(point: Point, way: Point, length: float) -> Point:
    return point[0] + way[0] * length, point[1] + way[1] * length


class _Doorway:
    def __init__(self, shown: ShownMarker) -> None:
        assert shown.wall
        self.start, self.end = sorted([(shown.wall.x0, shown.wall.y0), (shown.wall.x1, shown.wall.y1)])
        self.width, self.angle = math.dist(self.start, self.end), heading(self.start, self.end)
        self.scale = max(0.7, min(1.0, self.width))
        self.up = math.sin(self.angle), -math.cos(self.angle)

    def at(self, share: float, height: float = 0) -> Point:
        return _moved(between(self.start, self.end, share), self.up, height * self.scale)


def _rods(brush: Brush, rods: list[tuple[Point, Point]], width: float, colour: Colour) -> None:
    for thickness, ink in ((width + _OUTLINE_WIDTH, _OUTLINE), (width, colour)):
        for start, end in rods:
            brush.line(start, end, thickness, ink)


def _paint_posts_and_sign(brush: Brush, shown: ShownMarker, doorway: _Doorway, sign: str) -> None:
    """The sign moves aside as the gate opens. It stops short of the post, which the next gate may paint over."""
    for share in (0.03, 0.97):
        x, y = doorway.at(share)
        brush.sprite("post", x, y - 0.02, _POST * doorway.scale * 1.15, shown.masonry)
    x, y = doorway.at(0.5 + 0.31 * shown.swing)
    brush.sprite(sign, x, y, (_SIGN - 0.05 * shown.swing) * doorway.scale)


def paint_barred_gate(brush: Brush, shown: ShownMarker, colour: Colour, sign: str) -> None:
    """Iron bars, which sink into sockets in the floor."""
    doorway, standing = _Doorway(shown), 1 - shown.swing
    foot = -_HEIGHT / 2 * standing
    top = foot + _HEIGHT * standing * 1.15
    brush.line(doorway.at(0.1, foot), doorway.at(0.9, foot), 0.14 * doorway.scale, faded(BLACK, 0.15 + 0.3 * standing))
    if standing > 0.2:
        rails = [(doorway.at(0.05, height * standing), doorway.at(0.95, height * standing)) for height in (-0.08, 0.1)]
        _rods(brush, rails, 0.035, _IRON)
    # Sunken bars would show through a rope that lies across the middle of the doorway.
    shares = [share for share in _BARS if standing or abs(share - 0.5) > 0.1]
    _rods(brush, [(doorway.at(share, foot), doorway.at(share, top)) for share in shares], 0.04 * doorway.scale, colour)
    _paint_posts_and_sign(brush, shown, doorway, sign)


def paint_swing_gate(brush: Brush, shown: ShownMarker, colour: Colour, sign: str) -> None:
    """Two leaves of painted pickets, which swing back and leave a dotted line of their colour where they shut."""
    doorway, standing = _Doorway(shown), 1 - shown.swing
    brush.line(doorway.at(0.1), doorway.at(0.9), 0.14 * doorway.scale, faded(BLACK, 0.15 + 0.3 * standing))
    # The middle stays bare, as a dot there would show through a rope that lies across the doorway.
    for share in _SILL_DOTS:
        brush.disc(*doorway.at(share), 0.03 * doorway.scale, colour)
    height = (0.085 + 0.065 * standing) * doorway.scale
    opened = shown.swing * _OPEN_ANGLE
    for share, angle in ((0.06, doorway.angle - opened), (0.94, doorway.angle + math.pi + opened)):
        hinge, along = doorway.at(share), (math.cos(angle), math.sin(angle))
        tip, across = _moved(hinge, along, (0.44 + 0.04 * shown.swing) * doorway.width), (along[1], -along[0])
        rails = [(_moved(hinge, across, side * height), _moved(tip, across, side * height)) for side in (-0.55, 0.55)]
        middles = [between(hinge, tip, place) for place in _PICKETS]
        pickets = [(_moved(middle, across, -height), _moved(middle, across, height)) for middle in middles]
        _rods(brush, rails + pickets, (0.04 + 0.015 * standing) * doorway.scale, colour)
    _paint_posts_and_sign(brush, shown, doorway, sign)
