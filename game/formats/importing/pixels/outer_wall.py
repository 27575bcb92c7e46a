"""Finding the rectangle of a maze's outer wall among a picture's frame, captions and arrows."""

from collections.abc import Iterator

import numpy as np

from game.formats.importing.pixels.pieces import Box, InkPieces
from game.maze.jit import Flags

_MOST_TRIED = 4  # pieces: enough for a double frame, a large drawing and then the maze
_SMALLEST = 5  # pixels a side
_SIDE = 0.3  # a row with this share of the fullest row's ink may be outer wall, and not an arrow that touches it
_MOSTLY = 0.6  # the least share of the rectangle that is wall
_NEARLY_ALL = 0.8  # of the ink of its pieces is inside the rectangle. The rest is arrows and drawings at the ends


def rim_of(pixels: np.ndarray, depth: int = 1) -> np.ndarray:
    """The greatest value within `depth` of the edge, at each place along the four sides."""
    sides = [pixels[:depth], pixels[-depth:], pixels[:, :depth].T, pixels[:, -depth:].T]
    return np.concatenate([side.max(axis=0) for side in sides])


def _long_lines(counts: np.ndarray) -> tuple[int, int]:
    lines = np.flatnonzero(counts >= _SIDE * counts.max())
    return int(lines[0]), int(lines[-1]) + 1


def _rectangle(pieces: InkPieces, chosen: Flags) -> Box | None:
    """The box of these pieces without what sticks out of it, if it has a wall round it."""
    around = pieces.box_round(chosen)
    is_drawn = chosen[pieces.labels[around.slices]]
    (top, bottom), (left, right) = (_long_lines(np.count_nonzero(is_drawn, axis=axis)) for axis in (1, 0))
    if min(bottom - top, right - left) < _SMALLEST or rim_of(is_drawn[top:bottom, left:right], 2).mean() < _MOSTLY:
        return None
    if np.count_nonzero(is_drawn[top:bottom, left:right]) < _NEARLY_ALL * np.count_nonzero(is_drawn):
        return None
    return Box(around.top + top, around.left + left, around.top + bottom, around.left + right)


def _with_overlapping(pieces: InkPieces, chosen: Flags, free: Flags) -> Flags:
    """The route from gap to gap cuts a maze's walls into two pieces, whose boxes nearly always overlap."""
    top, left, bottom, right = pieces.box_round(chosen)
    tops, lefts, bottoms, rights = pieces.boxes.T
    overlaps: Flags = (tops < bottom) & (bottoms > top) & (lefts < right) & (rights > left)
    surrounds: Flags = (tops < top) & (bottoms > bottom) & (lefts < left) & (rights > right)
    is_inside = (tops > top) & (bottoms < bottom) & (lefts > left) & (rights < right)
    if _rectangle(pieces, chosen):
        overlaps &= ~is_inside  # It may be a frame, and the maze inside it gets its own turn.
    return chosen | (free & overlaps & ~surrounds)


def _with_aligned(pieces: InkPieces, chosen: Flags, free: Flags, sides: int) -> Flags:
    """A route that runs straight across leaves pieces side by side, whose boxes have some sides level."""
    is_aligned: Flags = (np.abs(pieces.boxes - pieces.box_round(chosen)) <= 2).sum(axis=1) >= sides
    return chosen | (free & is_aligned)


def outer_walls(pieces: InkPieces, free: Flags | None = None) -> Iterator[Box]:
    """The rectangles that may be a maze's outer wall, from the largest piece down, using only the `free` pieces."""
    free = pieces.sizes > 0 if free is None else free.copy()
    seen: set[Box | None] = {None}
    for _ in range(_MOST_TRIED):
        if not free.any():
            return
        largest = np.arange(len(free)) == np.argmax(pieces.spans * free)
        overlapping = _with_overlapping(pieces, largest, free)
        aligned = [_with_aligned(pieces, overlapping, free, sides) for sides in (1, 2)]
        for chosen in (free, *aligned, overlapping):
            if (box := _rectangle(pieces, chosen)) not in seen and box:
                seen.add(box)
                yield box
        free &= ~overlapping
