"""Finding the subject of a picture: whatever differs from its background, with any outline filled in."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from game.errors import ClewError
from game.language import tr
from game.making.silhouettes import Silhouette, cropped
from game.maze.jit import Cells, Flags
from game.maze.masks import pieces_of
from game.maze.shapes.square import Square

Pixels = NDArray[np.uint8]  # [row, column, (red, green, blue, opacity)]

_HALF = 128
_DIFFERENT = 20  # in any of red, green and blue
_SAME_PAPER = 60  # as far as shade and grain take a background from its usual colour
_WHITE = 235
_MOSTLY = 0.85  # of the border
_DETAIL = 300  # pixels along the subject
_SPECK = 0.002  # of the largest piece
# As shares of a piece's length.
_THIN, _GAP, _THINNEST = 0.07, 0.015, 0.045
_ALIKE = 0.9


def dark_part(pixels: Pixels) -> Flags:
    grey, opacity = np.moveaxis(np.asarray(Image.fromarray(pixels).convert("LA")), 2, 0)
    return (grey < _HALF) & (opacity >= _HALF)  # type: ignore[no-any-return]


def _border(rows: NDArray[np.generic]) -> NDArray[np.generic]:
    return np.concatenate([rows[0], rows[-1], rows[:, 0], rows[:, -1]])


def _differences(colours: NDArray[np.generic], colour: NDArray[np.generic]) -> NDArray[np.int16]:
    return np.abs(colours.astype(np.int16) - colour.astype(np.int16)).max(axis=-1)  # type: ignore[no-any-return]


def _unlike_background(pixels: Pixels) -> Flags:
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


def _labels(picture: Flags) -> Cells:
    height, width = picture.shape
    return pieces_of(Square(width, height), picture.ravel()).reshape(height, width)


def _without_specks(picture: Flags) -> Flags:
    labels = _labels(picture)[picture]
    sizes, kept = np.bincount(labels), picture.copy()
    kept[picture] = sizes[labels] >= _SPECK * sizes.max()
    return kept


def _grown(picture: Flags, reach: int) -> Flags:
    return np.asarray(Image.fromarray(picture).convert("L").filter(ImageFilter.MaxFilter(2 * reach + 1))) > 0


def _at_working_size(picture: Flags) -> Flags:
    """No line is lost, however fine."""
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
    round_it = _labels(~_grown(ink, gap))
    solid = ink | ~_grown(round_it == round_it[0, 0], gap)
    labels, filled = _labels(solid), ink.copy()
    for label in range(labels.max() + 1):
        piece = labels == label
        if _thickness(ink & piece) < _THIN * max(cropped(piece).shape):
            filled |= piece
    lacking = _THINNEST * min(_DETAIL, 3 * min(picture.shape)) - _thickness(filled)
    return cropped(_grown(filled, round(lacking / 2)) if lacking > 1 else filled)


def _is_alike(one: Flags, other: Flags) -> bool:
    return bool((one & other).sum() >= _ALIKE * (one | other).sum())


def silhouette_of(pixels: Pixels) -> Silhouette:
    subject, dark = _unlike_background(pixels), dark_part(pixels)
    if not subject.any() and not dark.any():
        raise ClewError(tr("The picture is blank: nothing in it differs from its background."))
    is_simply_dark = not subject.any() or _is_alike(subject, dark)
    subject = cropped(_without_specks(dark if is_simply_dark else subject))
    lines = _at_working_size(subject)
    filled = _filled_in(lines)
    if filled.shape != lines.shape or not _is_alike(filled, lines):
        return Silhouette(filled)
    return Silhouette(subject, dark if is_simply_dark else None)
