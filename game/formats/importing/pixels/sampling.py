"""Looking at each place of a lattice, to learn whether it is wall, floor, or floor with something drawn on it.

This is also the check on the lattice: a wall that is only partly there means that the picture is not understood.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from game.formats.importing.pixels.failures import Failure, UnreadablePictureError
from game.formats.importing.pixels.ink import PLAIN, Ink
from game.formats.importing.pixels.lattice import Lattice
from game.formats.importing.pixels.pieces import Indices
from game.formats.maps.sign_grid import Spot
from game.formats.maps.wall_patterns import openings
from game.maze.jit import Bytes, Flags, Floats

_NARROWEST = 1.7  # pixels of corridor; in less, one wall blurs into the next
_CLEARLY_LIGHTER = 0.45  # the darkest opening has less than this share of the darkness of the faintest wall
_BLACK = 200  # darker than the fringe of any colour
# Parts of a corridor's width.
_WHOLE, _MIDDLE, _FIRST_END, _LAST_END = (0.0, 1.0), (0.25, 0.75), (0.0, 0.2), (0.8, 1.0)


@dataclass(frozen=True, eq=False)
class Sampled:
    lattice: Lattice
    walls: Flags  # for each sign
    marks: Flags  # the signs of floor that have something drawn on them, other than a route or a colour
    colours: Bytes  # the picture's, without those of its walls and paper

    @cached_property
    def gaps(self) -> list[list[Spot]]:
        return openings(self.walls)

    @property
    def stray_marks(self) -> Flags:
        """Those that are not in a gap or just inside one, where they are a letter or a drawing for that end."""
        marks, (height, width) = self.marks.copy(), self.marks.shape
        for row, column in (spot for gap in self.gaps for spot in gap):
            marks[row, column] = marks[min(max(row, 1), height - 2), min(max(column, 1), width - 2)] = False
        return marks


def has_narrow_corridors(walls: Flags) -> bool:
    """Whether, both across and down, a good share of the stretches of floor after a wall are one tile long."""
    for rows in (walls, walls.T):
        starts = rows[:, :-2] & ~rows[:, 1:-1]
        if np.count_nonzero(starts & rows[:, 2:]) <= np.count_nonzero(starts) / 5:
            return False
    return True


def _spans(lows: Floats, highs: Floats, part: tuple[float, float] = _WHOLE) -> Indices:
    """The first pixel and the end of this part of each band, keeping clear of the blur at the band's edges."""
    margin = np.minimum(1.2 + 0.1 * (highs - lows), (highs - lows) / 2 - 0.01)
    start, width = lows + margin, highs - lows - 2 * margin
    return np.stack([start + part[0] * width, start + part[1] * width + 1], axis=1).astype(np.intp)


def _over(extreme: np.ufunc, pixels: np.ndarray, spans: Indices) -> np.ndarray:
    """The least or the greatest value in each span of rows."""
    return np.stack([extreme.reduce(pixels[start:end]) for start, end in spans.tolist()])


def _in_areas(extreme: np.ufunc, pixels: np.ndarray, rows: Indices, columns: Indices) -> np.ndarray:
    return _over(extreme, np.ascontiguousarray(_over(extreme, pixels, rows).T), columns).T


def _refuse_unclear(lattice: Lattice, is_unclear: Flags) -> None:
    if is_unclear.any():
        row, column = np.argwhere(is_unclear)[0]
        rows, columns = lattice.middles()
        is_small = lattice.spacing < (6 if lattice.has_cells else 3)
        raise UnreadablePictureError(
            Failure.TOO_SMALL if is_small else Failure.UNCLEAR_WALL, rows[row], columns[column]
        )


def _tiles(edges: Floats, part: tuple[float, float] = _WHOLE) -> Indices:
    return _spans(edges[:-1], edges[1:], part)


def sample_tiles(ink: Ink, lattice: Lattice) -> Sampled:
    if lattice.spacing < _NARROWEST:
        raise UnreadablePictureError(Failure.TOO_SMALL)
    rows, columns, half = _tiles(lattice.rows), _tiles(lattice.columns), lattice.shade / 2
    lightest, darkest = (_in_areas(extreme, ink.darkness, rows, columns) for extreme in (np.minimum, np.maximum))
    is_coloured = _in_areas(np.minimum, ink.colours, rows, columns) != PLAIN
    walls = lightest >= half
    is_mixed = ~walls & (darkest >= half)
    dark_corners = np.zeros(walls.shape, np.uint8)
    for down, along in product((_FIRST_END, _LAST_END), repeat=2):
        corner = _tiles(lattice.rows, down), _tiles(lattice.columns, along)
        dark_corners += _in_areas(np.minimum, ink.darkness, *corner) >= half
    is_broken_wall = is_mixed & (dark_corners >= 2)  # A letter or a route leaves the corners of its tile clear.
    is_middling = (lightest > 0.75 * half) & (darkest < 1.25 * half)
    _refuse_unclear(lattice, is_broken_wall | is_middling)
    return Sampled(lattice, walls, is_mixed & ~is_coloured, ink.colours)


def _corridors(edges: Floats, part: tuple[float, float] = _WHOLE) -> Indices:
    return _spans(edges[1:-1:2], edges[2::2], part)


def _lines(edges: Floats, length: int) -> Indices:
    """The pixels across the middle of each line of walls. A hairline may be in either of two."""
    lows, highs = edges[::2], edges[1::2]
    reach = np.maximum((highs - lows) / 4, min(0.9, 0.24 * np.median(lows[1:] - highs[:-1])))
    middles = (lows + highs) / 2
    return np.clip(np.stack([middles - reach, middles + reach + 1], axis=1), 0, length).astype(np.intp)


class _Seen(NamedTuple):
    """What the picture has at some places. All but the last are darknesses."""

    lightest: Bytes
    in_middle: Bytes  # the darkest
    at_an_end: Bytes  # for a side, the darker of its two ends
    alongside: Bytes  # for a side, the lightest along it, looking as far out as the cells
    is_coloured: Bytes  # all along a side, or anywhere in a cell


def _level_sides(darkness: Bytes, colours: Bytes, rows: Floats, columns: Floats) -> _Seen:
    lines, whole = _lines(rows, len(darkness)), _corridors(columns)
    wide_lines = lines.copy()
    wide_lines[:-1, 1], wide_lines[1:, 0] = _corridors(rows).T
    wide_lines[:, 1] = np.maximum(wide_lines[:, 1], wide_lines[:, 0] + 1)
    along, wide = (np.ascontiguousarray(_over(np.maximum, darkness, spans).T) for spans in (lines, wide_lines))
    is_coloured = np.ascontiguousarray(_over(np.minimum, colours, lines).T) != PLAIN
    return _Seen(
        _over(np.minimum, along, whole).T,
        _over(np.maximum, along, _corridors(columns, _MIDDLE)).T,
        np.maximum(*(_over(np.minimum, along, _corridors(columns, end)).T for end in (_FIRST_END, _LAST_END))),
        _over(np.minimum, wide, whole).T,
        _over(np.minimum, is_coloured, whole).T,
    )


def _look_at_signs(ink: Ink, rows: Floats, columns: Floats) -> _Seen:
    signs = np.zeros((len(_Seen._fields), len(rows) - 1, len(columns) - 1), np.uint8)
    signs[:, ::2, 1::2] = _level_sides(ink.darkness, ink.colours, rows, columns)
    signs[:, 1::2, ::2] = [seen.T for seen in _level_sides(ink.darkness.T, ink.colours.T, columns, rows)]
    cells, down, across = _Seen(*signs[:, 1::2, 1::2]), _corridors(rows), _corridors(columns)
    cells.lightest[:] = _in_areas(np.minimum, ink.darkness, down, across)
    # The corners of a cell are left out, since a pillar may be wider than the walls.
    cross = (down, _corridors(columns, _MIDDLE)), (_corridors(rows, _MIDDLE), across)
    cells.in_middle[:] = np.maximum(*(_in_areas(np.maximum, ink.darkness, *arm) for arm in cross))
    cells.is_coloured[:] = _in_areas(np.minimum, ink.colours, down, across) != PLAIN
    return _Seen(*signs)


def beside(flags: Flags) -> Bytes:
    """For each sign, how many of the four signs beside it have the flag."""
    padded = np.pad(flags, 1).view(np.uint8)
    return padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]


def _refuse_lost_lines(walls: Flags) -> None:
    """Shrinking a picture without smoothing it can drop a whole line of hairlines."""
    if any(len(line) > 3 and not line.any() for line in (*walls[2:-1:2, 1::2], *walls[1::2, 2:-1:2].T)):
        raise UnreadablePictureError(Failure.LOST_LINES)


def sample_cells(ink: Ink, lattice: Lattice, may_have_route: bool = True) -> Sampled:
    """With `may_have_route`, a dark line that enters and leaves a cell is a drawn solution, and not a mark."""
    if min(np.median(np.diff(edges)[1::2]) for edges in (lattice.rows, lattice.columns)) < _NARROWEST:
        raise UnreadablePictureError(Failure.TOO_SMALL)
    seen = _look_at_signs(ink, lattice.rows, lattice.columns)
    is_cell, is_side = np.zeros((2, *seen.lightest.shape), bool)
    is_cell[1::2, 1::2] = is_side[::2, 1::2] = is_side[1::2, ::2] = True
    half = lattice.shade / 2
    walls = is_side & (seen.lightest >= half)
    if walls[1:-1, 1:-1].sum() > 0.8 * is_side[1:-1, 1:-1].sum() + 2:
        # No maze has so many walls, so the fainter lines are squared paper.
        half = (lattice.shade + float(np.percentile(seen.lightest[walls], 90))) / 2
        walls &= seen.lightest >= half
    if not walls.any():
        raise UnreadablePictureError(Failure.NO_LATTICE)

    is_open, is_inked, is_coloured = is_side & ~walls, seen.in_middle >= half, seen.is_coloured.view(bool)
    is_broken_wall = seen.at_an_end >= half  # A route crosses an opening only in the middle.
    is_faint_wall = seen.lightest > _CLEARLY_LIGHTER * seen.lightest[walls].min()
    is_wall_off_line = (seen.alongside >= half) & (beside(is_inked & is_cell) == 0)
    is_coloured_wall = np.pad((is_coloured & (beside(is_coloured) == 0))[1:-1, 1:-1], 1)
    _refuse_unclear(lattice, is_open & (is_broken_wall | is_faint_wall | is_wall_off_line | is_coloured_wall))
    if lattice.may_lose_lines:
        _refuse_lost_lines(walls)

    walls |= is_cell & (seen.lightest >= half) & (beside(walls) == 4)  # a solid cell
    crossings = beside(is_inked & is_open)
    is_on_route = is_inked & (crossings == 2) & may_have_route
    is_only_colour = is_coloured & (seen.in_middle < _BLACK)
    marks = is_cell & ~walls & (is_inked | (crossings > 0)) & ~is_on_route & ~is_only_colour
    walls[::2, ::2] = True  # where no wall meets a corner, nothing is drawn
    return Sampled(lattice, walls, marks, ink.colours)
