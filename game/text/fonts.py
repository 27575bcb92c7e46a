"""A font file, as HarfBuzz reads it."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

REGULAR, BOLD = 400, 700


class Font(NamedTuple):
    path: Path
    number: int = 0  # The font's index, in a file that holds several.
    weight: int = REGULAR  # A variable font is set to this weight, and a fallback font is chosen by it.

    @property
    def shaper(self) -> hb.Font:
        """HarfBuzz's font. It measures in the font's own units, of which `shaper.face.upem` make an em."""
        return _opened(self)

    def has(self, letters: str) -> bool:
        shaper = self.shaper
        return all(shaper.get_nominal_glyph(ord(letter)) for letter in letters)


@cache
def _opened(font: Font) -> hb.Font:
    face = hb.Face(hb.Blob.from_file_path(str(font.path)), font.number)
    if not face.glyph_count:  # HarfBuzz takes a damaged file for a font with no letters.
        raise ValueError(f"{font.path} is not a font.")
    shaper = hb.Font(face)
    shaper.set_variations({"wght": font.weight})
    return shaper
