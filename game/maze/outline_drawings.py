"""Animals and things to fill with a maze, each put together from ovals, polygons and thick lines.

They are drawn from -100 to 100, with y growing downward, in whole numbers so that they are the same everywhere. No
limb is much under 24 wide, so that it holds a passage in a maze 15 cells across. Share codes name them: change none,
and add new ones at the end.
"""

from collections.abc import Callable
from functools import reduce
from itertools import pairwise

import numpy as np

from game.maze.jit import Cells, Flags

Region = Callable[[Cells, Cells], Flags]
_Point = tuple[int, int]


def _joined(*parts: Region) -> Region:
    return lambda x, y: reduce(np.logical_or, (part(x, y) for part in parts))


def _mirrored(*right_half: Region) -> Region:
    return lambda x, y: _joined(*right_half)(abs(x), y)


def _cut(whole: Region, *bites: Region) -> Region:
    return lambda x, y: whole(x, y) & ~_joined(*bites)(x, y)


def _oval(centre_x: int, centre_y: int, across: int, down: int) -> Region:
    return lambda x, y: ((x - centre_x) * down) ** 2 + ((y - centre_y) * across) ** 2 <= (across * down) ** 2


def _disc(centre_x: int, centre_y: int, radius: int) -> Region:
    return _oval(centre_x, centre_y, radius, radius)


def _box(left: int, top: int, right: int, bottom: int) -> Region:
    return lambda x, y: (x >= left) & (x <= right) & (y >= top) & (y <= bottom)


def _polygon(*corners: _Point) -> Region:
    """A point is inside if a ray to its right crosses an odd number of edges."""

    def crosses(x: Cells, y: Cells, edge: tuple[_Point, _Point]) -> Flags:
        (top_x, top_y), (bottom_x, bottom_y) = sorted(edge, key=lambda corner: corner[1])
        is_left_of_it = (x - top_x) * (bottom_y - top_y) < (y - top_y) * (bottom_x - top_x)
        return (y >= top_y) & (y < bottom_y) & is_left_of_it

    return lambda x, y: reduce(np.logical_xor, (crosses(x, y, edge) for edge in pairwise([*corners, corners[0]])))


def _line(width: int, *points: _Point) -> Region:
    """A thick line, with round ends and corners."""
    steps = 8
    return _joined(
        *(
            _disc(x0 + (x1 - x0) * step // steps, y0 + (y1 - y0) * step // steps, width // 2)
            for (x0, y0), (x1, y1) in pairwise(points)
            for step in range(steps + 1)
        )
    )


# fmt: off
SILHOUETTES: dict[str, Region] = {
    "star": _mirrored(_polygon((0, -104), (7, -100), (33, -42), (102, -36), (102, -22), (54, 22), (70, 94), (58, 101),
                               (0, 64))),
    "cat": _joined(
        _oval(-34, -42, 46, 36), _polygon((-80, -44), (-80, -101), (-68, -101), (-34, -66)),
        _polygon((12, -44), (12, -101), (0, -101), (-34, -66)),
        _polygon((-62, -20), (-6, -20), (30, 40), (30, 101), (-74, 101)), _oval(-20, 58, 62, 50),
        _line(26, (20, 87), (62, 85), (84, 60), (78, 20), (72, -4), (86, -24)),
    ),
    "fish": _cut(
        _joined(
            _oval(-26, 0, 75, 56), _polygon((24, 0), (88, -66), (101, -66), (86, 0), (101, 66), (88, 66)),
            _polygon((-58, -44), (-14, -92), (14, -92), (8, -40)), _polygon((-44, 46), (-12, 84), (12, 84), (4, 40)),
        ),
        _disc(-60, -12, 12),
    ),
    "rocket": _cut(
        _mirrored(
            _polygon((0, -104), (8, -100), (30, -74), (44, -40), (46, 10), (38, 64), (0, 64)),
            _polygon((40, 0), (82, 44), (86, 101), (68, 101), (54, 70), (30, 62)),
            _polygon((0, 60), (20, 60), (14, 101), (0, 101)),
        ),
        _disc(0, -30, 14),
    ),
    "dinosaur": _joined(
        _oval(-72, -80, 29, 20), _line(32, (-58, -76), (-52, -30), (-40, 8)), _oval(4, 24, 62, 42),
        _box(-48, 30, -16, 100), _box(16, 30, 48, 100),
        _polygon((40, -4), (72, 12), (84, -16), (101, -24), (101, 20), (84, 48), (48, 58)),
    ),
    "butterfly": _mirrored(
        _oval(0, 4, 16, 68), _disc(62, -54, 39), _polygon((0, -14), (36, -82), (94, -32), (72, 0), (0, 16)),
        _disc(52, 62, 36), _polygon((0, 0), (50, 10), (80, 40), (22, 80)),
    ),
    "tree": _mirrored(
        _polygon((0, -106), (8, -100), (54, -44), (30, -44), (78, 10), (48, 10), (102, 68), (0, 68)),
        _box(0, 60, 20, 100),
    ),
    "house": _cut(
        _joined(_polygon((0, -102), (102, -14), (102, -2), (-102, -2), (-102, -14)), _box(-74, -10, 74, 100),
                _box(42, -90, 70, -30)),
        _box(-18, 46, 18, 100), _disc(0, -34, 14),
    ),
    "car": _cut(
        _joined(
            _polygon((-78, -8), (-56, -72), (26, -72), (58, -14)), _line(52, (-74, 14), (74, 14)),
            _disc(-52, 48, 28), _disc(52, 48, 28),
        ),
        _polygon((-30, -44), (12, -44), (26, -18), (-38, -18)),
    ),
    "flower": _cut(
        _mirrored(_disc(0, -66, 35), _disc(66, -18, 35), _disc(42, 64, 36), _disc(0, 4, 56)), _disc(0, 4, 16)
    ),
    "rabbit": _joined(
        _line(26, (-70, -87), (-60, -34)), _line(26, (-16, -87), (-42, -34)), _oval(-56, -8, 44, 33),
        _oval(12, 50, 62, 50), _disc(80, 62, 21), _line(32, (-44, 16), (-40, 80)), _line(26, (-62, 87), (40, 87)),
    ),
    "moon": _cut(_disc(4, 0, 102), _disc(62, -26, 72)),
    "boat": _joined(
        _polygon((-102, 48), (102, 48), (66, 101), (-66, 101)), _box(-26, -100, 2, 50),
        _polygon((0, -101), (40, -64), (86, 22), (0, 22)), _polygon((-24, -64), (-24, 22), (-86, 22)),
    ),
    "bear": _mirrored(
        _disc(36, -82, 19), _oval(0, -50, 42, 36), _oval(0, 28, 46, 52), _line(32, (34, 6), (82, -4)),
        _line(38, (26, 58), (60, 81)),
    ),
    "duck": _joined(
        _disc(-36, -56, 38), _polygon((-66, -68), (-101, -58), (-101, -42), (-62, -34)), _box(-54, -40, -14, 10),
        _oval(2, 40, 82, 54), _polygon((30, 0), (70, -6), (88, -30), (101, -30), (98, 20), (76, 60)),
    ),
}
# fmt: on
