"""Opening a picture that a user has brought."""

import io
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import numpy as np
from PIL import Image, ImageOps

from game.errors import ClewError
from game.formats.svg.drawing import png_of_svg
from game.language import tr

T = TypeVar("T")

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM")


def with_8_bit_greys(image: Image.Image) -> Image.Image:
    """Scale 16-bit greys down to 8 bits.

    Pillow opens them as "I;16" from a PNG or "I" from a PGM, and its own conversion clips them to white.
    """
    if not image.mode.startswith("I"):
        return image
    return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))


def read_picture(path: Path, most_pixels: int, decode: Callable[[Image.Image], T]) -> T:
    """Call `decode` on the upright image. Pillow reads lazily, so errors raised in `decode` also mean damage."""
    is_svg = path.suffix.lower() == ".svg"
    file = io.BytesIO(png_of_svg(path, most_pixels)) if is_svg else path.open("rb")
    with file, warnings.catch_warnings(action="ignore"):
        try:
            image = Image.open(file, formats=_FORMATS)
            if image.width * image.height > most_pixels:
                raise Image.DecompressionBombError
            if not (is_svg and image.getbbox() is None):
                return decode(ImageOps.exif_transpose(image))
        except Image.DecompressionBombError:
            raise ClewError(tr("The picture has more than the limit of {limit:,} pixels.", limit=most_pixels)) from None
        except Exception:  # Pillow's decoders fail in many ways
            raise ClewError(tr("This is not a picture that Clew can read. It may be damaged.")) from None
    raise ClewError(
        tr("This SVG draws no shapes. Clew leaves out its text, and any picture that it holds or links to.")
    )
