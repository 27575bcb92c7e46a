"""The solid thread, as a heavy rope. It is drawn in each frame, so that it can move and lie on top of floor pieces."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from game.geometry import Point
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.theme import BLACK, THREAD, THREAD_EDGE, faded, rgb
from game.maze import Grid
from game.maze.jit import Floats
from game.scene.explorer import Explorer
from game.scene.overhead.thread import HIDDEN_BY_RAILS, bends_along, curve_weights, draw_curves, held_by, visible_bends
from game.scene.shown_thread import ShownThread

_WIDTH = 0.15  # cells
_WEIGHTS = curve_weights(7)
_SHADOW_OFFSET = np.array([0.035, 0.065])
_GROOVE, _SHINE = rgb(0x8A1A2C), rgb(0xFF9A80)
_WOOD, _WOOD_TOP, _WOOD_EDGE = rgb(0x96603A), rgb(0xE0B27A), rgb(0x2F1C28)
_SLACK = 0.045  # cells by which it strays from the middle of its way
_PLUCK_SECONDS, _PLUCK_HERTZ, _MOST_PLUCKS = 0.9, 4.0, 8
_ZIP_PER_CELL, _LONGEST_ZIP = 0.1, 0.36  # seconds
_COARSE = 0.06  # cells to a pixel, beyond which the strands are too small to see


@dataclass
class _Pluck:
    """A push on the rope, after which it swings to and fro and settles."""

    point: Point
    floor: int
    direction: Point  # of length 1
    strength: float  # cells
    age: float = 0.0  # seconds

    def offsets(self, points: Floats) -> Floats:
        """It spreads further across the push than along it, so that a rope in the next row stays still."""
        (dx, dy), gaps = self.direction, points - self.point
        nearness = np.exp(-((gaps @ (dx, dy) / 0.6) ** 2) - (gaps @ (-dy, dx) / 0.95) ** 2)
        swing = math.sin(self.age * _PLUCK_HERTZ * math.tau) * (1 - self.age / _PLUCK_SECONDS) ** 2
        offsets: Floats = nearness[..., None] * np.array(self.direction) * self.strength * swing
        return offsets


class _Length:
    """The curves of one length of rope, from which those in view are picked."""

    def __init__(self, grid: Grid, cells: Sequence[int], floor: int, stop: int) -> None:
        """Only the cells on this floor, and before the place `stop`, have curves."""
        places = np.flatnonzero(np.array(cells[:stop], np.int32) // grid.per_floor == floor).astype(np.int32)
        self.curves: Floats = np.zeros((0, 3, 2))
        if len(places):
            self.curves = visible_bends(grid, cells, places, HIDDEN_BY_RAILS)

    def curves_in(self, view: Rect) -> Floats:
        (x, y), near = self.curves[:, 1].T, view.inset(-1.2)
        return self.curves.compress((x > near.x) & (x < near.right) & (y > near.y) & (y < near.bottom), axis=0)


class Rope:
    def __init__(self, grid: Grid, thread: ShownThread) -> None:
        self._grid, self._thread = grid, thread
        self.is_still = False  # for reduced motion
        self._known: list[Sequence[int]] = []  # every length, as it was when last followed
        self._lengths: dict[int, list[_Length]] = {}  # by floor
        self._plucks: list[_Pluck] = []
        self._zipping: list[Sequence[int]] = []  # lengths that have gone, and are still being drawn in
        self._zipped = 1.0  # the share of them that has been
        self.follow()

    @property
    def is_moving(self) -> bool:
        return bool(self._plucks or self._zipping)

    def follow(self) -> None:
        """Catch up with the shown thread. Whatever has gone from the far end of a length zips in."""
        lengths: list[Sequence[int]] = [tuple(self._thread.cells), *self._thread.loose]
        remaining = {cell for length in lengths for cell in length}
        gone = []
        for number, old in enumerate(self._known):
            if number == 0 and remaining.isdisjoint(old):  # All that the explorer held runs in after them.
                old = (*old, lengths[0][0])
            first_kept = next((place for place, cell in enumerate(old) if cell in remaining), len(old))
            if first_kept and len(old) > 1:
                gone.append(old[: first_kept + 1])
        if gone and not self.is_still:
            self._zipping, self._zipped = gone, 0.0
        self._known, self._lengths = lengths, {}

    def pluck(self, point: Point, floor: int, direction: Point, strength: float, delay: float = 0) -> None:
        size = math.hypot(*direction)
        if size and not self.is_still:
            pluck = _Pluck(point, floor, (direction[0] / size, direction[1] / size), strength, -delay)
            self._plucks = [*self._plucks[1 - _MOST_PLUCKS :], pluck]

    def update(self, seconds: float) -> None:
        for pluck in self._plucks:
            pluck.age += seconds
        self._plucks = [pluck for pluck in self._plucks if pluck.age < _PLUCK_SECONDS]
        self._zipped += seconds / min(_LONGEST_ZIP, _ZIP_PER_CELL * max(map(len, self._zipping), default=1))
        if self._zipped >= 1:
            self._zipping = []

    def _bent(self, points: Floats, floor: int) -> Floats:
        """Slack depends on the place alone, so the rope doesn't shift when it is cut or wound."""
        x, y = points[..., 0], points[..., 1]
        bent: Floats = points + _SLACK * np.stack([np.sin(3.3 * y + 1.3 * x), np.sin(2.9 * x - 1.1 * y + 1)], axis=-1)
        for pluck in self._plucks:
            if pluck.age > 0 and pluck.floor == floor:
                bent += pluck.offsets(points)
        return bent

    def _held_cells(self) -> list[int]:
        thread = self._thread
        return thread.cells if thread.winding_from is None else [*thread.cells, thread.winding_from]

    def _lying_curves(self, view: Rect, floor: int) -> list[Floats]:
        if floor not in self._lengths:
            held = self._held_cells()
            self._lengths[floor] = [_Length(self._grid, held, floor, max(0, len(held) - 2))]
            self._lengths[floor] += [_Length(self._grid, cells, floor, len(cells)) for cells in self._thread.loose]
        return [length.curves_in(view) for length in self._lengths[floor]]

    def _hand_curves(self, floor: int, explorer: Explorer) -> Floats:
        """The last two cells follow the explorer."""
        tail = self._held_cells()[-3:]
        places = [place for place in range(len(tail))[-2:] if self._grid.floor_of(tail[place]) == floor]
        if not places or len(tail) == 1:
            return np.zeros((0, 3, 2))
        curves = bends_along(self._grid, tail, np.array(places, np.int32))
        if self._grid.floor_of(explorer.cell) != floor:
            return curves
        return held_by(explorer, curves, is_winding=self._thread.winding_from is not None)

    def _zipping_curves(self, floor: int) -> list[Floats]:
        found = []
        for cells in self._zipping:
            whole, part = divmod(self._zipped**2 * len(cells), 1)
            curves = _Length(self._grid, cells, floor, len(cells)).curves[int(whole) :]
            curves[:1, :2] += (curves[:1, 2:] - curves[:1, :2]) * part
            found.append(curves)
        return found

    def draw(
        self, quads: Quads, view: Rect, pixel: float, floor: int, explorer: Explorer, anchors: Collection[int]
    ) -> None:
        """`anchors` are the cells with something that the rope can be tied to. Anywhere else, it gets a stake."""
        parts = [*self._lying_curves(view, floor), *self._zipping_curves(floor)]
        curves = np.concatenate([*parts, self._hand_curves(floor, explorer)])
        if pixel > _COARSE:
            draw_curves(quads, curves, pixel, THREAD, _WIDTH * 1.3)
            return
        # A curve that ends in the middle of its cell would bunch its strands there.
        stops = (curves[:, 1:2] == curves[:, ::2]).all(axis=2).any(axis=1)
        curves[stops, 1] = curves[stops][:, ::2].mean(axis=1)
        _draw_strands(quads, self._bent(_WEIGHTS @ curves, floor), pixel)
        for cells in self._thread.loose:
            self._draw_loose_ends(quads, cells, floor, anchors)
        far_end = self._thread.cells[0]
        if far_end not in anchors and self._grid.floor_of(far_end) == floor:
            _draw_stake(quads, self._end_in(far_end))

    def _end_in(self, cell: int) -> Point:
        x, y = self._bent(np.array(self._grid.centre(cell)), self._grid.floor_of(cell)).tolist()
        return x, y

    def _draw_loose_ends(self, quads: Quads, cells: Sequence[int], floor: int, anchors: Collection[int]) -> None:
        ends = (cells[0], cells[:2][-1]), (cells[-1], cells[-2:][0])
        for number, (end, inner) in enumerate(ends):
            if self._grid.floor_of(end) != floor:
                continue
            point, (inner_x, inner_y) = self._end_in(end), self._grid.centre(inner)
            if end == inner:  # A length of one cell is a scrap, frayed both ways.
                _draw_fray(quads, point, number * math.pi)
            elif number == 0 and end == self._thread.start:
                _draw_stake(quads, point)
            elif number or end not in anchors:
                _draw_fray(quads, point, math.atan2(point[1] - inner_y, point[0] - inner_x))


def _draw_strands(quads: Quads, points: Floats, pixel: float) -> None:
    """`points` is indexed [curve, place along it, (x, y)]. Each part of a curve gets one slanting strand."""
    starts, ends = points[:, :-1].reshape(-1, 2), points[:, 1:].reshape(-1, 2)
    quads.lines(starts + _SHADOW_OFFSET, ends + _SHADOW_OFFSET, _WIDTH * 1.15, faded(BLACK, 0.13))
    quads.lines(starts, ends, _WIDTH + max(0.04, 1.5 * pixel), THREAD_EDGE)
    quads.lines(starts, ends, _WIDTH, _GROOVE)
    along = (ends - starts) / np.maximum(np.hypot(*(ends - starts).T), 1e-6)[:, None]
    slant = (along[:, ::-1] * (1, -1) * 0.27 + along * 0.33) * _WIDTH
    middles = (starts + ends) / 2
    quads.lines(middles - slant, middles + slant, _WIDTH * 0.43, THREAD)
    lit = middles - _WIDTH * 0.1
    quads.lines(lit - slant * 0.5, lit + slant * 0.5, _WIDTH * 0.14, faded(_SHINE, 0.85))


def _draw_stake(quads: Quads, point: Point) -> None:
    """A wooden stake, with two turns of the rope knotted round it."""
    x, y = point
    quads.line((x, y + 0.1), (x + 0.1, y + 0.13), 0.22, faded(BLACK, 0.25))
    quads.line((x, y + 0.07), (x, y - 0.17), 0.2, _WOOD_EDGE)
    quads.line((x, y + 0.07), (x, y - 0.17), 0.15, _WOOD)
    quads.disc(x, y - 0.18, 0.062, _WOOD_TOP)
    for drop in (0.045, -0.035):
        turn = (x - 0.085, y + drop + 0.012), (x + 0.085, y + drop - 0.012)
        quads.line(*turn, 0.115, THREAD_EDGE)
        quads.line(*turn, 0.075, THREAD)
        quads.line((x - 0.08, y + drop - 0.005), (x - 0.02, y + drop - 0.013), 0.02, _SHINE)


def _draw_fray(quads: Quads, point: Point, angle: float) -> None:
    fibres = (-0.85, 0.19), (0.8, 0.2), (-0.3, 0.26), (0.27, 0.24)  # the angle and the length of each
    tips = [(point[0] + math.cos(angle + by) * size, point[1] + math.sin(angle + by) * size) for by, size in fibres]
    for width, colour in ((0.075, THREAD_EDGE), (0.04, THREAD), (0.012, _SHINE)):
        for tip in tips:
            quads.line(point, tip, width, colour)
