"""Reading a mask from a picture or a text drawing."""

import hashlib
from pathlib import Path

import numpy as np
from PIL import Image

from game.errors import ClewError
from game.formats.files import read_text
from game.formats.maps.sign_grid import SignGrid, filled_rows, without_captions
from game.formats.masks.clip_art import Pixels, dark_part, silhouette_of
from game.formats.pictures import read_picture, with_8_bit_greys
from game.language import phrase, tr
from game.making.recipes.silhouettes import Silhouette, cropped
from game.maze.jit import Flags

MAX_PIXELS = 50_000_000
_MAX_TEXT = 4_000_000
_DETAIL = 2000  # pixels a side that are kept
_TEXT = (".txt", ".text", "")
_BLANKS = " .-_0"
# Two different letters side by side, as in the title "Heart". Rows such as "0110" and "xXx" are not words.
_WORDS = r"([^\W_])(?!\1)(?![01]\b|(?<=[01])[01]|(?<=[xX])[xX])[^\W_]"


def read_drawn_mask(text: str) -> Flags:
    rows = without_captions(filled_rows(text), r"[^\s=]", _WORDS)
    rows = rows[next((place for place, (_, row) in enumerate(rows) if row.strip(" -")), 0) :]
    if not rows:
        raise ClewError(tr("The mask is empty. Draw the part to fill with '#'."))
    picture = SignGrid.of(rows)
    picture.refuse_any(picture.any_of("\t"), phrase("a tab has no fixed width. Use spaces or dots."))
    return ~picture.any_of(_BLANKS)


def _pixels_of(image: Image.Image) -> Pixels:
    image.thumbnail((_DETAIL, _DETAIL), Image.Resampling.NEAREST)
    return np.asarray(with_8_bit_greys(image).convert("RGBA"))


def read_mask(path: Path) -> Flags:
    """The drawn or dark part, just as it is."""
    if path.suffix.lower() in _TEXT:
        return read_drawn_mask(read_text(path, _MAX_TEXT))
    return dark_part(read_picture(path, MAX_PIXELS, _pixels_of))


def drawn_silhouette(drawing: Flags) -> Silhouette:
    if not drawing.any():
        raise ClewError(tr("The mask is empty. Draw the part to fill with '#'."))
    return Silhouette(cropped(drawing), drawing)


def read_silhouette(path: Path) -> Silhouette:
    return (
        drawn_silhouette(read_mask(path))
        if path.suffix.lower() in _TEXT
        else silhouette_of(read_picture(path, MAX_PIXELS, _pixels_of))
    )


def mask_digest(path: Path) -> bytes:
    """Changes whenever the mask does. A picture is not decoded, which would make listing a pack slow."""
    if path.suffix.lower() in _TEXT:
        return read_mask(path).tobytes()
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()
