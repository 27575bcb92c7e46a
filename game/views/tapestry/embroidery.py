"""The red thread on a patch, as a row of slanting stitches."""

import math
from itertools import pairwise

import numpy as np

from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.theme import BLACK, INK, MUTED, THREAD, THREAD_EDGE, faded, rgb
from game.maze.jit import Floats
from game.play.tapestry import Patch
from game.rules.run import Run
from game.views.tapestry.layout import PATCH, BoardLayout

_SHEEN = rgb(0xFF9C8A)
_THICKEST = 1.15  # in the cloth's stitches
_SLANT = 0.3


def _route_lines(run: Run, board: BoardLayout) -> list[tuple[Floats, Floats]]:
    """Each passage that the route took, once. The thread goes behind the cloth at a portal or a stair."""
    maze, passages = run.level.ways, dict[frozenset[int], tuple[int, int]]()
    for cell, following in pairwise(run.route_cells):
        if following in maze.beyond(cell) and maze.grid.floor_of(cell) == maze.grid.floor_of(following):
            passages.setdefault(frozenset((cell, following)), (cell, following))
    return [(board.centre(cell), board.centre(following)) for cell, following in passages.values()]


def _spiral_lines() -> list[tuple[Floats, Floats]]:
    """A square spiral, which stands in for a route whose replay is gone."""
    corners = [np.array([PATCH / 2, PATCH / 2])]
    for turn in range(10):
        heading = np.array([math.cos(turn * math.pi / 2), math.sin(turn * math.pi / 2)])
        corners.append(corners[-1] + heading * 4 * (turn // 2 + 1))
    return list(pairwise(np.array(corners) - 2))


class Embroidery:
    def __init__(self, patch: Patch) -> None:
        if patch.run:
            board = BoardLayout(patch.run.level.maze.grid)
            lines, self._width = _route_lines(patch.run, board), min(_THICKEST, board.cell_size * 0.3)
        else:
            lines, self._width = _spiral_lines(), _THICKEST
        stitches = []
        for start, end in lines:
            count = max(1, round(math.dist(start, end) / (1.4 * self._width)))
            step = (end - start) / count
            aside = np.array([-step[1], step[0]]) * _SLANT / 2
            stitches += [(start + step * at - aside, start + step * (at + 1) + aside) for at in range(count)]
        self._stitches = np.array(stitches).reshape(-1, 2, 2)

    def draw(self, quads: Quads, patch: Rect, share: float = 1) -> None:
        """Draw the first `share` of the stitches, with the needle if there are more to come."""
        scale = patch.width / PATCH
        sewn = self._stitches[: math.ceil(share * len(self._stitches))] * scale + (patch.x, patch.y)
        if not len(sewn):
            return
        starts, ends, width = sewn[:, 0], sewn[:, 1], self._width * scale
        quads.lines(starts + width * 0.3, ends + width * 0.3, width * 1.1, faded(BLACK, 0.16))
        for alternate in (slice(0, None, 2), slice(1, None, 2)):  # so that each stitch has an edge against the next
            start, end = starts[alternate], ends[alternate]
            quads.lines(start, end, width * 1.1, faded(THREAD_EDGE, 0.8))
            quads.lines(start, end, width * 0.86, THREAD)
            inward, up = (end - start) * 0.2, width * 0.14
            quads.lines(start + inward - up, end - inward - up, width * 0.24, faded(_SHEEN, 0.8))
        x, y = starts[0]
        quads.disc(x, y, width * 1.15, THREAD_EDGE)
        quads.disc(x, y, width, THREAD)
        quads.disc(x - width * 0.25, y - width * 0.25, width * 0.3, _SHEEN)
        if share < 1:
            _draw_needle(quads, ends[-1], scale, lift=abs(math.sin(share * 22)))


def _draw_needle(quads: Quads, hole: Floats, scale: float, lift: float) -> None:
    slope = np.array([0.55, -0.83]) * scale
    tip, eye = hole + slope * 2.5 * lift, hole + slope * (2.5 * lift + 8)
    slack = (hole + eye) / 2 + (2.2 * scale, 1.2 * scale)
    along = np.linspace(0, 1, 9)[:, None]
    curve = hole * (1 - along) ** 2 + 2 * slack * along * (1 - along) + eye * along**2
    quads.lines(curve[:-1], curve[1:], scale * 0.45, THREAD)
    for width, colour in ((0.75, THREAD_EDGE), (0.55, MUTED), (0.22, INK)):
        quads.line(tuple(tip), tuple(eye), scale * width, colour)
    quads.disc(eye[0], eye[1], scale * 0.55, MUTED, scale * 0.25)
