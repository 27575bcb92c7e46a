"""The bridges of a woven maze, seen from above: an arched deck of planks or slabs, between two rails."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.theme import BLACK, WHITE, Colour, Theme, faded, rgb
from game.maze import NONE, Grid
from game.maze.jit import Cells, Floats
from game.maze.shapes.square import NORTH
from game.scene.overhead.maze_texture import MazeTexture

# A bridge is narrower than its cell, so that the floor can be seen to run under it, and longer, for its ramps.
_HALF_WIDTH, _HALF_LENGTH = 0.37, 0.66
_RAIL = 0.085  # a rail's width, in cells
_DETAILED_BELOW = 0.06  # With more of a cell than this in a pixel, planks and posts would only be noise.
_HIDDEN_ABOVE = 0.25


class _Material(NamedTuple):
    deck: Colour
    rail: Colour
    boards: int  # the planks or slabs along the deck


_MATERIALS = {
    "garden": _Material(rgb(0xB9793F), rgb(0xF3E6C8), 9),
    "keep": _Material(rgb(0xB98650), rgb(0xE3BE86), 7),
    "marsh": _Material(rgb(0xA87C4A), rgb(0xE8D9A8), 11),
    "catacombs": _Material(rgb(0xB08A5C), rgb(0xEADFC2), 8),
    "crystal": _Material(rgb(0x74C4DE), rgb(0xE6FAFF), 5),
    "tower": _Material(rgb(0xC08C55), rgb(0xF0CB6A), 8),
    "clockwork": _Material(rgb(0x93A3B5), rgb(0xE0AE4E), 11),
    "labyrinth": _Material(rgb(0xA8703F), rgb(0xE8BC55), 6),
}
_HIGH_CONTRAST = _Material(rgb(0x6A6A6A), WHITE, 7)


def _shaded(colour: Colour, light: float) -> Colour:
    red, green, blue, alpha = colour
    return min(1, red * light), min(1, green * light), min(1, blue * light), alpha


class _Parts:
    """The boxes of one bridge, measured along it and across it from its middle."""

    def __init__(self, runs_north: bool) -> None:
        self._runs_north = runs_north
        self.rows: list[tuple[float, ...]] = []

    def add(
        self,
        along: float,
        across: float,
        length: float,
        width: float,
        colour: Colour,
        radius: float = 0,
        drop: float = 0,
    ) -> None:
        """`drop` moves the box down and to the right, away from the light, whichever way the bridge runs."""
        x, y, wide, high = (across, along, width, length) if self._runs_north else (along, across, length, width)
        self.rows.append((x + drop * 0.6, y + drop, wide, high, radius, *colour))


@cache
def _deck(material: _Material, runs_north: bool, is_detailed: bool) -> Floats:
    parts, length, width = _Parts(runs_north), 2 * _HALF_LENGTH, 2 * _HALF_WIDTH - _RAIL
    if not is_detailed:
        parts.add(0, 0, length, width, material.deck)
        return np.array(parts.rows)
    parts.add(0, 0, length, width, faded(BLACK, 0.25), 0.05, drop=0.035)
    parts.add(0, 0, length, width, _shaded(material.deck, 0.35), 0.02)
    pitch = length / material.boards
    for board in range(material.boards):
        along = (board + 0.5) * pitch - _HALF_LENGTH
        slope = along / _HALF_LENGTH
        # The crown of the arch is brightest, and the ramp that faces away from the light is darkest.
        light = 1.1 - 0.24 * slope**2 - 0.1 * slope + (0.03 if board % 2 else -0.03)
        parts.add(along, 0, pitch - 0.018, width, _shaded(material.deck, light), 0.015)
        parts.add(along - pitch / 2 + 0.022, 0, 0.02, width, _shaded(material.deck, light * 1.16))
    return np.array(parts.rows)


@cache
def _rails(material: _Material, runs_north: bool, is_detailed: bool) -> Floats:
    parts, length, outline = _Parts(runs_north), 2 * _HALF_LENGTH - _RAIL, _shaded(material.rail, 0.25)
    for side in (-1, 1):
        across = side * (_HALF_WIDTH - _RAIL / 2)
        # The shade on the lower path deepens towards the bridge, which is what makes it look like a way under.
        for reach in (0.3, 0.22, 0.15, 0.08) if is_detailed else (0.16,):
            parts.add(0, side * (_HALF_WIDTH + reach / 2), 0.8, reach, faded(BLACK, 0.17 if is_detailed else 0.45))
        if is_detailed:
            parts.add(0, across, length, _RAIL, faded(BLACK, 0.25), drop=0.05)
            parts.add(0, across, length, _RAIL + 0.01, outline)
        parts.add(0, across, length, _RAIL - 0.03 if is_detailed else _RAIL, material.rail)
        for along in np.linspace(-length / 2, length / 2, 4).tolist() if is_detailed else ():
            post = 0.15 if abs(along) > 0.5 else 0.115
            parts.add(along, across, post, post, outline, 0.04)
            parts.add(along, across, post - 0.04, post - 0.04, _shaded(material.rail, 1.15), 0.025, drop=-0.005)
    return np.array(parts.rows)


class Bridges:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._uppers = grid.crossing_cells()[: len(grid.crossings), 0]  # on the lowest floor, in reading order
        self._points = np.asfortranarray(grid.centres(self._uppers))
        # Only squares have crossings, and a triangle has no side with that number.
        self._runs_north = grid.neighbours[self._uppers, np.full(len(self._uppers), NORTH)] != NONE

    def _numbers_in(self, view: Rect, surface: MazeTexture) -> Cells:
        """The bridges in view that are not hidden by fog."""
        near = view.inset(-1)
        numbers = np.arange(*np.searchsorted(self._points[:, 1], (near.y, near.bottom)), dtype=np.int32)
        x = self._points[numbers, 0]
        numbers = numbers[(x > near.x) & (x < near.right)]
        return numbers[np.array(surface.is_shown(self._uppers[numbers].tolist()), bool)]  # type: ignore[no-any-return]

    def draw(self, quads: Quads, view: Rect, pixel: float, surface: MazeTexture, theme: Theme, rails: bool) -> None:
        """Draw the decks or the rails. The thread goes between the two, so that the rails hide where it dips under."""
        if not len(self._uppers) or pixel > _HIDDEN_ABOVE:
            return
        numbers, material = self._numbers_in(view, surface), _HIGH_CONTRAST if theme.flat else _MATERIALS[theme.name]
        for runs_north in (False, True):
            boxes = (_rails if rails else _deck)(material, runs_north, pixel < _DETAILED_BELOW)
            quads.stamp(boxes, self._points[numbers[self._runs_north[numbers] == runs_north]])

    def lower_cells_near(self, cells: Iterable[int]) -> set[int]:
        """The cells under bridges that someone on one of these cells is in, or may be on the way in to or out of."""
        grid = self._grid
        if not grid.crossings:
            return set()
        near = {beside for cell in cells for beside in (cell, *grid.neighbours[cell, : grid.up].tolist())}
        return {cell for cell in near if cell != NONE and grid.is_underneath(cell)}

    def area_over(self, lower: int) -> Rect:
        length, width = 2 * _HALF_LENGTH, 2 * _HALF_WIDTH
        runs_north = self._grid.neighbours[lower, NORTH] == NONE
        return Rect.around(*self._grid.centre(lower), *((width, length) if runs_north else (length, width)))
