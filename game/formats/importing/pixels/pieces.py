"""The connected pieces of a drawing, found from its runs: the unbroken stretches of ink along each row."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.jit import Flags

Indices = NDArray[np.intp]


class Box(NamedTuple):
    """In pixels. The bottom and the right are just outside it."""

    top: int
    left: int
    bottom: int
    right: int

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    @property
    def span(self) -> int:
        return self.bottom - self.top + self.right - self.left

    def grown(self, by: int) -> "Box":
        return Box(max(0, self.top - by), max(0, self.left - by), self.bottom + by, self.right + by)

    def surrounds(self, box: "Box") -> bool:
        return self.top < box.top and self.left < box.left and box.bottom < self.bottom and box.right < self.right


def runs_of(is_drawn: Flags) -> tuple[Indices, Indices, Indices]:
    """Each run's row, first column and end. The row "-##-#" has runs from 1 to 3 and from 4 to 5."""
    changes = np.flatnonzero(np.diff(is_drawn, axis=1, prepend=False, append=False))
    rows, starts = np.divmod(changes[::2], is_drawn.shape[1] + 1)
    return rows, starts, starts + changes[1::2] - changes[::2]


def _roots(count: int, ones: Indices, others: Indices) -> Indices:
    """For each run, the first run that these links join it to. This is union-find, a whole round at a time."""
    roots = np.arange(count)
    while len(ones):
        roots[np.maximum(ones, others)] = np.minimum(ones, others)
        while not np.array_equal(higher := roots[roots], roots):
            roots = higher
        ones, others = roots[ones], roots[others]
        is_apart = ones != others
        ones, others = ones[is_apart], others[is_apart]
    return roots


@dataclass(frozen=True, eq=False)
class InkPieces:
    labels: NDArray[np.int32]  # for each pixel, the number of its piece. Piece 0 is the paper, and is empty
    sizes: Indices  # for each piece, in pixels
    boxes: Indices  # for each piece, the four sides of a Box

    @property
    def spans(self) -> Indices:
        """For each piece, its height plus its width."""
        spans: Indices = (self.boxes[:, 2:] - self.boxes[:, :2]).clip(0).sum(axis=1)
        return spans

    def box_round(self, chosen: Flags) -> Box:
        sides = self.boxes[chosen]
        return Box(*sides[:, :2].min(axis=0).tolist(), *sides[:, 2:].max(axis=0).tolist())


def pieces_in(is_drawn: Flags) -> InkPieces:
    rows, starts, ends = runs_of(is_drawn)
    # Places are counted through the whole picture, so that one search finds the runs that touch each run from above.
    stride = is_drawn.shape[1] + 2
    firsts = np.searchsorted(rows * stride + ends, (rows - 1) * stride + starts)
    counts = np.searchsorted(rows * stride + starts, (rows - 1) * stride + ends, side="right") - firsts
    below = np.repeat(np.arange(len(rows)), counts)
    above = np.repeat(firsts - counts.cumsum() + counts, counts) + np.arange(len(below))
    roots = _roots(len(rows), below, above)
    numbers = (roots == np.arange(len(roots))).cumsum(dtype=np.int32)[roots]
    sizes = np.bincount(numbers, ends - starts, minlength=1).astype(np.intp)
    boxes = np.tile([*is_drawn.shape, 0, 0], (len(sizes), 1))
    for side, (extreme, places) in enumerate(
        [(np.minimum, rows), (np.minimum, starts), (np.maximum, rows + 1), (np.maximum, ends)]
    ):
        extreme.at(boxes[:, side], numbers, places)
    labels = np.zeros(is_drawn.shape, np.int32)
    labels[is_drawn] = np.repeat(numbers, ends - starts)
    return InkPieces(labels, sizes, boxes)
