"""Finding the subject of a picture: whatever differs from its background, with any outline filled in."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from game.errors import ClewError
from game.language import tr
from game.making.recipes.silhouettes import Silhouette, cropped
from game.maze.jit import Cells, Flags
from game.maze.masks import pieces_of
from game.maze.shapes.square import Square

Pixels = NDArray[np.uint8]  # [row, column, (red, green, blue, opacity)]

_HALF = 128
_DIFFERENT = 20  # colours differ if their red, green or blue is further apart than this
_SAME_PAPER = 60  # shade and grain can move a background this far from its usual colour
_WHITE = 235
_MOSTLY = 0.85  # the share of a border or a row that counts as all of it
_DETAIL = 300  # pixels along the subject's longer side while it is worked on
_SOFT_EDGE = 3  # pixels over which a line may fade into its ground
_SPECK = 0.002  # a piece smaller than this share of the largest is dirt
# As shares of a piece's length: the thickest stroke that is an outline, the widest gap that is closed in one, and
# the width to which a lone stroke is widened.
_THIN, _GAP, _THINNEST = 0.07, 0.015, 0.045
_ALIKE = 0.9  # two shapes are alike if they share this much of their joint area


def dark_part(pixels: Pixels) -> Flags:
    grey, opacity = np.moveaxis(np.asarray(Image.fromarray(pixels).convert("LA")), 2, 0)
    return (grey < _HALF) & (opacity >= _HALF)  # type: ignore[no-any-return]


def _border(rows: NDArray[np.generic]) -> NDArray[np.generic]:
    return np.concatenate([rows[0], rows[-1], rows[:, 0], rows[:, -1]])


def _differences(colours: NDArray[np.generic], colour: NDArray[np.generic]) -> NDArray[np.int16]:
    return np.abs(colours.astype(np.int16) - colour.astype(np.int16)).max(axis=-1)  # type: ignore[no-any-return]


def _foreground(pixels: Pixels) -> Flags:
    is_opaque = pixels[..., 3] >= _HALF
    if not _border(is_opaque).all():
        return is_opaque
    colours = pixels[..., :3]
    border = _border(colours).astype(np.int16)
    background = np.median(border, axis=0)
    is_white = (border >= _WHITE).all(axis=1)
    if (_differences(border, background) < _SAME_PAPER).mean() < _MOSTLY and is_white.any():
        background = np.median(border[is_white], axis=0)  # the subject runs along the edges
    on_border = _differences(border, background)
    paper = on_border[on_border < _SAME_PAPER]
    grain = np.percentile(paper, 90) if len(paper) else 0
    return is_opaque & (_differences(colours, background) > _DIFFERENT + grain)


def _within_lines(shares: NDArray[np.float64], thickest: int) -> slice | None:
    """The rows between a thin line at each end. `shares` says how much of each row has the lines' colour."""
    lines = np.flatnonzero(shares > _MOSTLY)
    first, last = lines[lines < thickest], lines[lines >= len(shares) - thickest]
    if not first.size or not last.size or max(first.size, last.size) == thickest:
        return None
    blur = 1 + len(shares) // _DETAIL
    return slice(first[-1] + 1 + blur, last[0] - blur)


def _is_clear_of_frame(pixels: Pixels) -> bool:
    """Whether the subject keeps clear of the frame. Lines that join it, as in an envelope, are one drawing with it."""
    subject = _foreground(pixels)
    return bool(subject.any() and not _border(_without_specks(subject)).any())


def _within_frame(pixels: Pixels) -> Pixels | None:
    """What a thin line round the very edge holds, if that is a picture."""
    height, width = pixels.shape[:2]
    thickest = round(_THIN * min(height, width))
    if thickest < 2:
        return None
    for depth in range(min(thickest, _SOFT_EDGE)):
        ring = _border(pixels[depth : height - depth, depth : width - depth])
        colour = np.median(ring.astype(np.int16), axis=0)
        if colour[3] < _HALF or (colour >= _WHITE).all():
            continue  # a margin
        is_line = _differences(pixels, colour) < _DIFFERENT * 2
        rows, columns = (_within_lines(is_line.mean(axis=axis), thickest) for axis in (1, 0))
        if rows and columns and _is_clear_of_frame(pixels[rows, columns]):
            return pixels[rows, columns]
    return None


def _unframed(pixels: Pixels) -> Pixels:
    """Cut off a frame, which would make the subject a rectangle. It may be at the edge, or have a margin round it."""
    if (inside := _within_frame(pixels)) is not None:
        return inside
    rows, columns = np.nonzero(_foreground(pixels))
    if rows.size:
        inside = _within_frame(pixels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1])
    return pixels if inside is None else inside


def _labels(picture: Flags) -> Cells:
    height, width = picture.shape
    return pieces_of(Square(width, height), picture.ravel()).reshape(height, width)


def _without_specks(picture: Flags) -> Flags:
    labels = _labels(picture)[picture]
    sizes, kept = np.bincount(labels), picture.copy()
    kept[picture] = sizes[labels] >= _SPECK * sizes.max()
    return kept


def _dilated(picture: Flags, reach: int) -> Flags:
    return np.asarray(Image.fromarray(picture).convert("L").filter(ImageFilter.MaxFilter(2 * reach + 1))) > 0


def _at_working_size(picture: Flags) -> Flags:
    """Scale to `_DETAIL` pixels. A pixel is set if any part of it was, so that no fine line is lost."""
    scale = _DETAIL / max(picture.shape)
    size = max(1, round(picture.shape[1] * scale)), max(1, round(picture.shape[0] * scale))
    return np.asarray(Image.fromarray(picture).convert("L").resize(size, Image.Resampling.BOX)) > 0


def _thickness(ink: Flags) -> float:
    """The mean width of its strokes, which is twice their area over their edge."""
    padded = np.pad(ink, 1)
    edge = (padded[1:] != padded[:-1]).sum() + (padded[:, 1:] != padded[:, :-1]).sum()
    return float(2 * ink.sum() / max(1, edge))


def _filled_in(picture: Flags) -> Flags:
    """Line drawings are filled, across small gaps. A solid shape keeps its holes, and a lone stroke is widened."""
    gap = round(_GAP * _DETAIL)
    ink = np.pad(picture, 4 * gap)
    outside = _labels(~_dilated(ink, gap))
    solid = ink | ~_dilated(outside == outside[0, 0], gap)
    labels, filled = _labels(solid), ink.copy()
    for label in range(labels.max() + 1):
        piece = labels == label
        if _thickness(ink & piece) < _THIN * max(cropped(piece).shape):
            filled |= piece
    lacking = _THINNEST * min(_DETAIL, 3 * min(picture.shape)) - _thickness(filled)
    return cropped(_dilated(filled, round(lacking / 2)) if lacking > 1 else filled)


def _is_alike(one: Flags, other: Flags) -> bool:
    return bool((one & other).sum() >= _ALIKE * (one | other).sum())


def silhouette_of(pixels: Pixels) -> Silhouette:
    inside = _unframed(pixels)
    subject, dark = _foreground(inside), dark_part(inside)
    if not subject.any() and not dark.any():
        raise ClewError(tr("The picture is blank: nothing in it differs from its background."))
    is_simply_dark = not subject.any() or _is_alike(subject, dark)
    subject = cropped(_without_specks(dark if is_simply_dark else subject))
    lines = _at_working_size(subject)
    filled = _filled_in(lines)
    as_drawn = dark_part(pixels) if is_simply_dark else None
    if filled.shape != lines.shape or not _is_alike(filled, lines):
        return Silhouette(filled, as_drawn, line_width=_thickness(subject) / math.sqrt(pixels[..., 0].size))
    return Silhouette(subject, as_drawn)
