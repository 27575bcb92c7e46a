"""Fitting a picture to a shape, so that a maze fills a heart or a letter."""

from functools import lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.errors import ClewError
from game.language import tr
from game.maze.arguments import numbers
from game.maze.flood import pieces
from game.maze.graph import NONE, part_of
from game.maze.grid import flat_graph
from game.maze.jit import Cells, Flags
from game.maze.outlines import outline
from game.maze.shapes.base import MAX_SIDE, Shape
from game.maze.shapes.square import Square

T = TypeVar("T", bound=np.generic)

_MOST_PIXELS = 100_000_000


def pieces_of(shape: Shape, keep: Flags) -> Cells:
    """For each slot, the number of the piece that it lies in, or NONE."""
    labels = np.full(shape.slots, NONE, np.int32)
    labels[keep] = pieces(part_of(flat_graph(shape), np.flatnonzero(keep).astype(np.int32)))
    return labels


def _picture_of(shape: Shape, mask: Flags | str) -> Flags:
    if isinstance(mask, str):
        return _outline_pieces(mask) != NONE  # type: ignore[no-any-return]
    picture = numbers(mask, "mask")
    if picture.ndim != 2 and picture.shape != (shape.slots,):
        raise ClewError(f"A mask is a 2-D array, or a flag for each of the {shape.slots:,} places at {shape.label}.")
    if picture.ndim == 2 and (picture.size > _MOST_PIXELS or max(picture.shape) > MAX_SIDE):
        raise ClewError(
            tr(
                "A mask can have up to {most_pixels:,} pixels, and {max_side:,} a side.",
                most_pixels=_MOST_PIXELS,
                max_side=MAX_SIDE,
            )
        )
    return picture.astype(bool, copy=False)


def sampled(shape: Shape, picture: NDArray[T]) -> NDArray[T]:
    """For each slot, the pixel under its centre, when the picture is stretched over the shape."""
    height, width = picture.shape
    points = shape.centres(np.arange(shape.slots, dtype=np.int32)) / shape.extent * (width, height)
    # The nudge keeps a centre that lies on a pixel's edge from falling either way by rounding.
    columns, rows = (points + 1e-6).astype(np.int32).T
    return picture[rows, columns]  # type: ignore[no-any-return]


def _picture_pieces(picture: Flags) -> Cells:
    height, width = picture.shape
    return pieces_of(Square(width, height), picture.ravel()).reshape(height, width)


@lru_cache(maxsize=32)
def _outline_pieces(name: str) -> Cells:
    return _picture_pieces(outline(name))


def fit_mask(shape: Shape, mask: Flags | str) -> Flags:
    """Which slots to keep. A mask is an outline's name, a picture in rows, or a flag for each slot."""
    picture = _picture_of(shape, mask)
    if not picture.any():
        raise ClewError(tr("The mask is empty: it has no dark part for the maze to fill."))
    if picture.ndim == 1:
        parts = pieces_of(shape, picture)
    else:
        parts = sampled(shape, _outline_pieces(mask) if isinstance(mask, str) else _picture_pieces(picture))
    keep: Flags = parts != NONE
    if (count := len(np.unique(parts[keep]))) > 1:
        raise ClewError(
            tr("The mask is in {count} separate pieces. Join them, so that one maze can fill it.", count=count)
        )
    if keep.sum() < 2:
        raise ClewError(tr("The mask leaves no room for a maze at {label}. Use a larger size.", label=shape.label))

    # Scaling can leave crumbs at the tips of a picture that is in one piece. Those are swept away.
    labels = pieces_of(shape, keep)
    sizes = np.bincount(labels[keep])
    if sizes.sum() - sizes.max() > max(2, sizes.sum() // 20):
        raise ClewError(
            tr("The mask's thin parts break into separate pieces at {label}. Use a larger size.", label=shape.label)
        )
    return labels == sizes.argmax()  # type: ignore[no-any-return]
