"""The red thread: in each cell, a curve from the doorway that it comes in by to the one that it leaves by."""

from collections.abc import Sequence

import numpy as np

from game.geometry import Point
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.theme import THREAD, THREAD_EDGE, Colour
from game.maze import NONE, Grid
from game.maze.jit import Cells, Floats
from game.scene.explorer import Explorer
from game.scene.shown_thread import ShownThread

_WIDTH = 0.085  # cells
_HIDDEN_ON_A_PLAN, HIDDEN_BY_RAILS = 0.44, 0.36  # cells from the middle of a bridge, for a line that goes under it


def curve_weights(parts: int) -> Floats:
    """The matrix that turns a curve's three control points into the ends of this many straight parts."""
    along = np.linspace(0, 1, parts + 1)[:, None]
    return np.hstack([(1 - along) ** 2, 2 * along * (1 - along), along**2])


_WEIGHTS = curve_weights(6)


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


def draw_thread(quads: Quads, curves: Floats, pixel: float, joint: int = 0) -> None:
    """Draw the thread with a dark edge, so that it shows on any floor. The first `joint` curves have theirs."""
    if pixel < 0.1:
        draw_curves(quads, curves[joint:], pixel, THREAD_EDGE, _WIDTH + max(0.035, 1.5 * pixel))
    draw_curves(quads, curves, pixel)


def held_by(explorer: Explorer, curves: Floats, is_winding: bool) -> Floats:
    """The last curves of a thread, changed so that they end at the explorer, who may be between two cells."""
    curves = curves.copy()
    is_in_last_cell = (explorer.progress >= 0.5) != is_winding
    if not is_in_last_cell and len(curves) > 1:
        curves = curves[:-1]
        curves[-1, 2] = explorer.point
    elif len(curves):
        curves[-1, 1:] = explorer.point
    return curves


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
        return visible_bends(self._grid, self._cells[: self._known], places, HIDDEN_BY_RAILS)


class SlackThread:
    """The thin thread of a maze. It is painted with the floor, apart from its end, which follows the explorer."""

    def __init__(self, grid: Grid, thread: ShownThread) -> None:
        self._grid, self._thread = grid, thread
        self._laid, self._end = LaidThread(grid), np.zeros((0, 3, 2))

    def follow(self, floor: int) -> list[Point]:
        """Catch up with the shown thread. Returns the places that must be painted again."""
        cells, winding_from = self._thread.cells, self._thread.winding_from
        extra = [] if winding_from is None else [winding_from]
        tail = cells[-4:] + extra
        on_floor = [place for place in range(len(tail))[-3:] if self._grid.floor_of(tail[place]) == floor]
        self._end = bends_along(self._grid, tail, np.array(on_floor, np.int32))
        return self._laid.follow(cells, len(cells) + len(extra) - 1)

    def paint(self, quads: Quads, view: Rect, pixel: float, floor: int) -> None:
        if len(curves := self._laid.curves_in(view, floor)):
            draw_thread(quads, curves, pixel)

    def draw_end(self, quads: Quads, pixel: float, explorer: Explorer) -> None:
        curves = held_by(explorer, self._end, is_winding=self._thread.winding_from is not None)
        draw_thread(quads, curves, pixel, joint=int(len(self._end) == 3))
