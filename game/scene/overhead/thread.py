"""The red thread: in each cell, a curve from the doorway that it comes in by to the one that it leaves by."""

from collections.abc import Sequence

import numpy as np

from game.geometry import Point
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.theme import THREAD, THREAD_EDGE, Colour, faded
from game.maze import NONE, Grid
from game.maze.jit import Cells, Floats

_WIDTH, _ROPE_WIDTH = 0.085, 0.2  # cells
_HIDDEN_ON_A_PLAN, _HIDDEN_BY_RAILS = 0.44, 0.36  # cells from the middle of a bridge, for a line that goes under it
_PARTS = 6
_ALONG = np.linspace(0, 1, _PARTS + 1)[:, None]
_WEIGHTS = np.hstack([(1 - _ALONG) ** 2, 2 * _ALONG * (1 - _ALONG), _ALONG**2])


def bends(grid: Grid, before: Cells, cells: Cells, after: Cells) -> Floats:
    """Return a curve's control points for each cell, indexed [cell, (way in, centre, way out), (x, y)].

    At an end, stairs or a portal, the thread stops at the centre.
    """
    centres, doorways, rows = grid.centres(cells), grid.doorways(cells), np.arange(len(cells))

    def toward(others: Cells) -> Floats:
        sides = grid.flat_sides_towards(cells, others)
        return np.where((sides != NONE)[:, None], doorways[rows, sides], centres)

    return np.stack([toward(before), centres, toward(after)], axis=1)


def bends_along(grid: Grid, cells: Sequence[int] | Cells, places: Cells | None = None) -> Floats:
    path = np.asarray(cells, np.int32)
    at = np.arange(len(path)) if places is None else places
    return bends(grid, path[np.maximum(at - 1, 0)], path[at], path[np.minimum(at + 1, len(path) - 1)])


def visible_bends(grid: Grid, cells: Sequence[int] | Cells, places: Cells, hidden: float = _HIDDEN_ON_A_PLAN) -> Floats:
    """Like `bends_along`, but a curve under a bridge becomes two stubs, which stop `hidden` cells from its middle."""
    curves = bends_along(grid, cells, places)
    if not grid.crossings:
        return curves
    is_under = grid.are_underneath(np.asarray(cells, np.int32)[places])
    doorways, centres = curves[is_under][:, ::2], curves[is_under][:, 1:2]
    ends = centres + (doorways - centres) * 2 * hidden
    stubs = np.stack([doorways, (doorways + ends) / 2, ends], axis=2)[(doorways != centres).any(axis=2)]
    return np.concatenate([curves[~is_under], stubs])


def draw_curves(quads: Quads, curves: Floats, pixel: float, colour: Colour = THREAD, width: float = _WIDTH) -> None:
    points = _WEIGHTS @ curves if pixel < 0.1 else curves[:, ::2]
    quads.lines(points[:, :-1].reshape(-1, 2), points[:, 1:].reshape(-1, 2), max(width, 1.6 * pixel), colour)


def draw_thread(quads: Quads, curves: Floats, pixel: float, joint: int = 0, is_rope: bool = False) -> None:
    """Draw the thread with a dark edge, so that it shows on any floor. The first `joint` curves have theirs."""
    width = _ROPE_WIDTH if is_rope else _WIDTH
    if pixel < 0.1:
        draw_curves(quads, curves[joint:], pixel, THREAD_EDGE, width + max(0.035, 1.5 * pixel))
    draw_curves(quads, curves, pixel, THREAD, width)
    if is_rope and pixel < 0.1:
        _draw_twists(quads, _WEIGHTS @ curves)


def _draw_twists(quads: Quads, points: Floats) -> None:
    starts, ends = points[:, :-1].reshape(-1, 2), points[:, 1:].reshape(-1, 2)
    lengths = np.hypot(*(ends - starts).T)
    has_room = lengths > 0.05
    along = (ends - starts)[has_room] / lengths[has_room, None]
    slant = (along[:, ::-1] * (1, -1) + along * 0.6) * _ROPE_WIDTH * 0.36
    middles = (starts + ends)[has_room] / 2
    quads.lines(middles - slant, middles + slant, 0.03, faded(THREAD_EDGE, 0.75))


class LaidThread:
    """The part of the thread that lies still, and so can be painted with the floor."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._cells, self._centres = np.zeros(64, np.int32), np.zeros((64, 2))
        self._known = 0  # cells held; the last one only tells where the one before it leads

    def follow(self, cells: list[int], length: int) -> list[Point]:
        """Lay the thread along the first `length` cells. Returns the places that must be painted again."""
        same = min(self._known, length)
        while same and self._cells[same - 1] != cells[same - 1]:
            same -= 1
        if same == length == self._known:
            return []
        if length > len(self._cells):
            self._cells, self._centres = (np.resize(self._cells, 2 * length), np.resize(self._centres, (2 * length, 2)))
        changed = self._centres[max(0, same - 1) : max(0, self._known - 1)].tolist()
        self._cells[same:length] = cells[same:length]
        self._centres[same:length] = self._grid.centres(cells[same:length])
        self._known = length
        return changed + self._centres[max(0, same - 1) : max(0, length - 1)].tolist()  # type: ignore[no-any-return]

    def curves_in(self, view: Rect, floor: int) -> Floats:
        lying = max(0, self._known - 1)
        (x, y), near = self._centres[:lying].T, view.inset(-1.2)
        places = np.flatnonzero((x > near.x) & (x < near.right) & (y > near.y) & (y < near.bottom))
        places = places[self._cells[places] // self._grid.per_floor == floor].astype(np.int32)
        if not len(places):
            return np.zeros((0, 3, 2))
        return visible_bends(self._grid, self._cells[: self._known], places, _HIDDEN_BY_RAILS)
