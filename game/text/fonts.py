"""A font file, as HarfBuzz reads it."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

REGULAR, BOLD = 400, 700
# The OS/2 table's fsType field states a font's licence in these bits.
_FS_TYPE_BYTES = slice(8, 10)
_RESTRICTED, _PRINTABLE, _EDITABLE, _NO_SUBSETTING, _BITMAP_ONLY = 0x2, 0x4, 0x8, 0x100, 0x200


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


def is_embeddable(face: hb.Face) -> bool:
    """Whether the font's licence lets a document carry some of its outlines, as Clew's PDFs do."""
    fs_type = int.from_bytes(face.reference_table("OS/2").data[_FS_TYPE_BYTES], "big")  # It is 0 with no table.
    # An old font may set several permissions, and then the most generous one holds.
    is_restricted = fs_type & _RESTRICTED and not fs_type & (_PRINTABLE | _EDITABLE)
    return not is_restricted and not fs_type & (_NO_SUBSETTING | _BITMAP_ONLY)


@cache
def _opened(font: Font) -> hb.Font:
    face = hb.Face(hb.Blob.from_file_path(str(font.path)), font.number)
    if not face.glyph_count:  # HarfBuzz takes a damaged file for a font with no letters.
        raise ValueError(f"{font.path} is not a font.")
    shaper = hb.Font(face)
    shaper.set_variations({"wght": font.weight})
    return shaper
