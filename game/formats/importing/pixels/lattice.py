"""Finding the even spacing of a maze's walls. Rows and columns are found apart, so a stretched picture is no harder.

Each function measures along the rows of the array that it is given, and is given the array turned for the other way.
"""

from dataclasses import dataclass
from enum import Enum

import numpy as np

from game.formats.importing.pixels.pieces import Box
from game.maze.jit import Bytes, Flags, Floats

_IN_STEP = 0.5  # how well places must keep to a spacing for it to be tried, where 1 is perfectly
_AS_WELL = 0.88  # half of the true spacing fits too, so a wider one is preferred if it fits this nearly as well
_NEARLY_ALL = 0.85  # the share of the places that must then lie on it
_FEW = 3  # cells or tiles
_MOST_STRETCH = 2.6  # a cell or a tile is at most this many times as long as it is wide


PictureSide = Enum("PictureSide", "TOP LEFT BOTTOM RIGHT")


@dataclass(frozen=True, eq=False)
class Lattice:
    """Where each row and column of signs begins, in pixels, and where the last one ends.

    Walls of 2 pixels round cells of 14 give 0, 2, 16, 18, 32, 34. Tiles of 7.5 give 0, 7.5, 15, 22.5.
    """

    rows: Floats
    columns: Floats
    has_cells: bool  # it has walls and cells in turn, and not tiles
    shade: float = 0  # the darkness of a wall
    is_thin: bool = False  # its walls are thinner than its corridors
    is_exact: bool = False  # its walls are sharp, and a whole number of pixels apart
    may_lose_lines: bool = False  # its walls are hairlines that were scaled without smoothing

    @property
    def box(self) -> Box:
        return Box(*(round(edge) for edge in (self.rows[0], self.columns[0], self.rows[-1], self.columns[-1])))

    @property
    def spacing(self) -> float:
        """From one cell or tile to the next, along the axis where that is shorter."""
        step = 2 if self.has_cells else 1
        return min(float(np.median(edges[step:] - edges[:-step])) for edges in (self.rows, self.columns))

    def beyond(self, pixels: Flags, side: PictureSide) -> tuple[Flags, Floats]:
        """The pixels outside one side, turned so that their rows lead away from it, and the edges along that side."""
        rows, columns = self.rows, self.columns
        if side in (PictureSide.LEFT, PictureSide.RIGHT):
            pixels, rows, columns = pixels.T, columns, rows
        is_before = side in (PictureSide.TOP, PictureSide.LEFT)
        return pixels[: round(rows[0])][::-1] if is_before else pixels[round(rows[-1]) :], columns

    def middles(self) -> tuple[list[int], list[int]]:
        """The pixel in the middle of each row and of each column of signs, counted from 1."""
        rows, columns = (((edges[:-1] + edges[1:]) // 2 + 1).astype(int) for edges in (self.rows, self.columns))
        return rows.tolist(), columns.tolist()


def count_of_parts(weights: Floats, most: int) -> int | None:
    """The fewest equal parts, of at least 2, into which a length can be cut so that these weights lie at the cuts.

    That is what the Fourier transform measures: at n, it adds each weight times the cosine of n turns over the length.
    """
    if most < 2 or not weights.any():
        return None
    in_step = np.fft.rfft(weights).real[2 : most + 1] / weights.sum()
    return 2 + int(np.argmax(in_step >= _AS_WELL * in_step.max())) if in_step.max() > _IN_STEP else None


def lie_on(offsets: Floats, weights: np.ndarray, tolerance: float) -> bool:
    return bool(np.average(np.abs(offsets) <= tolerance, weights=weights) >= _NEARLY_ALL)


def matched_counts(lengths: tuple[float, float], counts: tuple[int, int]) -> tuple[int, int] | None:
    """The counts of both axes. A small maze may have no wall on some line, and then the other axis has the spacing."""
    finer = min(length / count for length, count in zip(lengths, counts, strict=True))
    matched = []
    for length, count in zip(lengths, counts, strict=True):
        stretch = length / count / finer
        is_multiple = abs(stretch - round(stretch)) < 0.06 * stretch
        if count == 1 or (count <= _FEW and is_multiple):
            count *= round(stretch)
        elif stretch > _MOST_STRETCH:
            return None
        matched.append(count)
    return (matched[0], matched[1]) if min(matched) > 1 else None


def _count_of_tiles(is_wall: Flags) -> int | None:
    """Every edge between wall and floor lies between two tiles."""
    length = is_wall.shape[1]
    weights = np.concatenate([[0.0], np.count_nonzero(is_wall[:, 1:] != is_wall[:, :-1], axis=0)])
    if not (count := count_of_parts(weights, length // 2)):
        return None
    size = length / count
    offsets = (np.arange(length) + size / 2) % size - size / 2
    return count if lie_on(offsets, weights, min(0.36 * size, 1.3 + 0.06 * size)) else None


def even_tiles(is_wall: Flags, box: Box, shade: float) -> Lattice | None:
    """The tiles that fill this box, which `is_wall` covers."""
    down, across = _count_of_tiles(is_wall.T), _count_of_tiles(is_wall)
    if not (down and across and (counts := matched_counts((len(is_wall), is_wall.shape[1]), (down, across)))):
        return None
    rows, columns = np.linspace(box.top, box.bottom, counts[0] + 1), np.linspace(box.left, box.right, counts[1] + 1)
    return Lattice(rows, columns, has_cells=False, shade=shade)


def tile_lattice(darkness: Bytes, is_wall: Flags, box: Box) -> Lattice | None:
    """The tiles of a maze whose outer wall is round this box, which `is_wall` covers."""
    shade = float(np.percentile(darkness[box.slices][is_wall][:: 1 + is_wall.size // 100_000], 75))
    # A blurred edge is where the darkness is half of the wall's, which may be a pixel inside the box.
    is_wall = is_wall & (darkness[box.slices] >= shade / 2)
    rows, columns = (np.flatnonzero(is_wall.mean(axis=axis) > 0.1 * is_wall.mean()).tolist() for axis in (1, 0))
    sharp = Box(box.top + rows[0], box.left + columns[0], box.top + rows[-1] + 1, box.left + columns[-1] + 1)
    return even_tiles(is_wall[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1], sharp, shade)
