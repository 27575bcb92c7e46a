"""Finding the lattice of a maze that has walls between its cells, from where rows and columns of pixels cross them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.formats.importing.pixels.failures import Failure, UnreadablePictureError
from game.formats.importing.pixels.lattice import Lattice, count_of_parts, lie_on, matched_counts
from game.formats.importing.pixels.pieces import Box, runs_of
from game.maze.jit import Bytes, Flags, Floats

_SAMPLES = 2000  # crossings that are enough to measure the walls' thickness and shade
_SOLID = 4  # pixels. The middle of a wall this thick has the ink's own shade, however it is blurred
_SMALL_COUNTS = (2, 3, 4, 5)  # cells a side, in a maze that may have too few walls to show its spacing


@dataclass(frozen=True, eq=False)
class Crossings:
    """The places where rows of pixels cross upright walls."""

    first: float  # the inner face of the left outer wall
    last: float  # and of the right
    length: int
    middles: Floats  # of the inner walls
    width: float  # of a wall as it is seen, with its blur
    profiles: Bytes  # the darkness across some of the walls, a row for each, from the pixel before the wall

    @property
    def span(self) -> tuple[float, float]:
        """The middles of the two outer walls, if they are as thick as the others."""
        return self.first - self.width / 2, self.last + self.width / 2

    @property
    def extent(self) -> float:
        return self.last - self.first + self.width

    @property
    def shade_in_middle(self) -> float:
        return float(np.median(self.profiles[:, int(self.width / 2) + 1]))


def _crossings(darkness: Bytes, is_wall: Flags, of_outer_wall: bool = False) -> Crossings | None:
    length = is_wall.shape[1]
    rows, starts, ends = runs_of(is_wall)
    is_left, is_right = (starts <= 1) & (ends < length - 1), (ends >= length - 1) & (starts > 1)
    if not (is_left.any() and is_right.any()):
        return None
    first, last = np.percentile(ends[is_left], 30), np.percentile(starts[is_right], 70)
    if first >= last:
        return None
    widths = ends - starts
    # A run that is much longer than most, or than the outer wall is thick, goes along a wall and not across it.
    is_inner = (starts > 1) & (ends < length - 1) & (widths <= 4 * max(first, length - last) + 2)
    has_inner = is_inner.any() and not of_outer_wall
    is_across = is_inner if has_inner else is_left | is_right
    is_across &= widths <= 1.3 * np.percentile(widths[is_across], 25) + 1
    rows, starts, ends = rows[is_across], starts[is_across], ends[is_across]
    some = slice(None, None, 1 + len(rows) // _SAMPLES)
    columns = starts[some, None] - 1 + np.arange((ends - starts).max() + 2)
    is_counted = (columns >= 0) & (columns <= np.minimum(ends[some, None], length - 1))
    profiles = darkness[rows[some, None], columns.clip(0, length - 1)] * is_counted
    middles = (starts + ends) / 2 if has_inner else np.empty(0)
    return Crossings(float(first), float(last), length, middles, float(np.median(ends - starts)), profiles)


def _count_of_cells(found: Crossings) -> int | None:
    if not len(found.middles):
        return 1
    weights = np.histogram(found.middles, 4 * found.length, found.span)[0].astype(float)
    return count_of_parts(weights, int(found.length / max(2.5, 1.15 * found.width)))


def _lines(found: Crossings, count: int) -> Floats | None:
    """The middles of `count` + 1 evenly spaced walls, if the inner walls lie on them."""
    lines = np.linspace(*found.span, count + 1)
    if not len(found.middles):
        return lines
    spacing = lines[1] - lines[0]
    numbers = np.rint((found.middles - lines[0]) / spacing)
    # The outer wall may be thicker than the rest, so the inner walls have the last word on where the lines are.
    is_near = np.abs(found.middles - lines[0] - numbers * spacing) < spacing / 4
    if is_near.any() and np.ptp(numbers[is_near]) > 0:
        fitted = np.polyval(np.polyfit(numbers[is_near], found.middles[is_near], 1), np.arange(count + 1))
        if np.abs(fitted - lines).max() > 0.5 + 0.18 * spacing:
            return None
        lines = fitted.astype(float)
    offsets = found.middles - lines[0] - numbers * (lines[1] - lines[0])
    return lines if lie_on(offsets, np.ones(len(offsets)), 1 + 0.05 * spacing) else None


def _edges(found: Crossings, lines: Floats, thickness: float) -> Floats:
    edges = np.add.outer(lines, [-thickness / 2, thickness / 2]).ravel()
    edges[[0, 1, -2, -1]] = found.first - found.width, found.first, found.last, found.last + found.width
    return np.clip(edges, 0, found.length)


def _lattice(box: Box, down: Crossings, across: Crossings, counts: tuple[int, int]) -> Lattice | None:
    row_lines, column_lines = _lines(down, counts[0]), _lines(across, counts[1])
    if row_lines is None or column_lines is None:
        return None
    peaks = np.concatenate([down.profiles.max(axis=1), across.profiles.max(axis=1)])
    is_solid = min(down.width, across.width) >= _SOLID
    full = (down.shade_in_middle + across.shade_in_middle) / 2 if is_solid else np.percentile(peaks, 85)
    if np.median(peaks) > 1.5 * full:
        raise UnreadablePictureError(Failure.OUTLINED_WALLS)
    # Blur spreads a wall's ink but keeps its sum, which gives the thickness to a fraction of a pixel.
    sums = [found.profiles.sum(axis=1) / full for found in (down, across)]
    thicknesses = np.array([np.median(sum_) for sum_ in sums])
    spacings = np.array([row_lines[1] - row_lines[0], column_lines[1] - column_lines[0]])
    shares = thicknesses / spacings
    rows, columns = _edges(down, row_lines, thicknesses[0]), _edges(across, column_lines, thicknesses[1])
    if min(np.diff(rows).min(), np.diff(columns).min()) <= 0 or np.ptp(shares) > 0.1 + 1 / spacings.min():
        return None
    greys = [(found.profiles > 0.2 * full) & (found.profiles < 0.75 * full) for found in (down, across)]
    is_sharp = all(is_grey.mean() < 0.03 for is_grey in greys)
    is_whole = np.allclose(spacings.round() * counts, [down.extent, across.extent], rtol=0, atol=0.6)
    is_exact = bool(is_sharp and is_whole)
    # Walls as wide as the corridors are tiles. A sharp picture tells 9 pixels from 10, but a blurred one can't.
    is_surely_thinner = is_exact and (2 * thicknesses.round() < spacings.round()).all()
    has_cells = is_surely_thinner or abs(shares.mean() - 0.5) > np.clip(0.7 / spacings.mean(), 0.04, 0.065)
    return Lattice(
        box.top + rows,
        box.left + columns,
        has_cells=bool(has_cells),
        shade=float(np.percentile(peaks, 25)),
        is_thin=bool(has_cells and shares.mean() < 0.5),
        is_exact=is_exact,
        may_lose_lines=is_sharp and not is_exact and min(sum_.mean() for sum_ in sums) < 1.15,
    )


def cell_lattice(darkness: Bytes, is_wall: Flags, box: Box) -> Lattice | None:
    """`is_wall` covers the box."""
    inside = darkness[box.slices]
    down, across = _crossings(inside.T, is_wall.T), _crossings(inside, is_wall)
    if not (down and across and (height := _count_of_cells(down)) and (width := _count_of_cells(across))):
        return None
    counts = matched_counts((down.extent, across.extent), (height, width))
    return _lattice(box, down, across, counts) if counts else None


def small_lattices(darkness: Bytes, is_wall: Flags, box: Box) -> Iterator[Lattice]:
    """Each lattice of a few square cells that the outer wall allows, with the largest cells first."""
    inside = darkness[box.slices]
    down, across = _crossings(inside.T, is_wall.T, of_outer_wall=True), _crossings(inside, is_wall, of_outer_wall=True)
    if not (down and across):
        return
    extents = np.array([down.extent, across.extent])
    for count in _SMALL_COUNTS:
        counts = extents * count / extents.min()
        lattice = _lattice(box, down, across, (round(counts[0]), round(counts[1])))
        if lattice and lattice.is_thin and np.allclose(counts, counts.round(), rtol=0.02):
            yield lattice
