"""Reading a mask from a picture or a text drawing. The maze fills the dark or drawn part."""

import hashlib
import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from game.errors import ClewError
from game.formats.files import read_text
from game.formats.text_picture import Picture, filled_rows, without_captions
from game.maze.jit import Flags

MAX_PIXELS = 50_000_000
_MAX_TEXT = 4_000_000
_DETAIL = 2000  # pixels a side that are kept
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM")
_TEXT = (".txt", ".text", "")
_BLANKS = " .-_0"
_WORDS = r"([^\W_])(?!\1)(?![01]\b|(?<=[01])[01]|(?<=[xX])[xX])[^\W_]"  # two different letters side by side


def read_drawn_mask(text: str) -> Flags:
    rows = without_captions(filled_rows(text), r"[^\s=]", _WORDS)
    rows = rows[next((place for place, (_, row) in enumerate(rows) if row.strip(" -")), 0) :]
    if not rows:
        raise ClewError("The mask is empty. Draw the part to fill with '#'.")
    picture = Picture.of(rows)
    picture.refuse_any(picture.any_of("\t"), "a tab has no fixed width. Use spaces or dots.")
    return ~picture.any_of(_BLANKS)


def _read_picture(path: Path) -> Flags:
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        try:
            image = Image.open(file, formats=_FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            upright = ImageOps.exif_transpose(image)
            upright.thumbnail((_DETAIL, _DETAIL), Image.Resampling.NEAREST)
            if upright.mode.startswith("I;16"):
                return np.asarray(upright) < 2**15
            grey, opacity = np.moveaxis(np.asarray(upright.convert("RGBA").convert("LA")), 2, 0)
        except Image.DecompressionBombError:
            raise ClewError(f"The picture has more than the limit of {MAX_PIXELS:,} pixels.") from None
        except Exception:  # Pillow's decoders fail in many ways
            raise ClewError("This is not a picture that Clew can read. Use a PNG, a JPEG or a .txt drawing.") from None
    return (grey < 128) & (opacity >= 128)  # type: ignore[no-any-return]


def read_mask(path: Path) -> Flags:
    return read_drawn_mask(read_text(path, _MAX_TEXT)) if path.suffix.lower() in _TEXT else _read_picture(path)


def mask_digest(path: Path) -> bytes:
    """Changes whenever the mask does. A picture is not decoded, which would make listing a pack slow."""
    if path.suffix.lower() in _TEXT:
        return read_mask(path).tobytes()
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()
