"""Which of the system's fonts stands in for a letter that Clew's own lack.

Nothing is looked at until such a letter turns up. The usual fonts are known by their files' names, so a common script
opens only a few files, and only a rare letter opens them all. Every answer is kept.
"""

import logging
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from game.text.fonts import REGULAR, Font, is_embeddable

# How the files' names start, best first. Fonts with Simplified Chinese forms come before Japanese and Korean ones.
_PREFERRED_PREFIXES = (
    *("segoeui", "msyh", "nirmala", "leelaw", "malgun", "seguisym", "simsun"),  # Windows
    *("geezapro", "arialhb", "kohinoor", "thonburi", "hiragino sans gb", "pingfang", "applesdgothic"),  # macOS
    *("notosansarabic", "notosanshebrew", "notosansdevanagari", "notosansthai"),
    *("notosanscjk", "notosanssc", "sourcehansans", "wqy-microhei", "wqy-zenhei"),
    *("notosans", "dejavusans", "arial"),
    "",  # all the rest
)
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
# Wine lists fonts by kernel paths such as \??\Z:\fonts\a.ttf, which pathlib, and so fpdf2, takes to have no drive.
_NT_PREFIX = "\\??\\"
_SIMPLIFIED_NAMES = {"SC", "GB", "CN"}


class _InstalledFont(NamedTuple):
    path: Path
    number: int
    family: str
    weight: int | None  # This is None for a variable font, which has every weight.
    is_plain: bool  # neither slanted, narrow nor wide
    is_embeddable: bool
    shaper: hb.Font

    def rank(self, weight: int) -> tuple[bool, bool, bool, int, int]:
        """A sort key that puts the best first.

        A short family name is the usual cut, such as "Sans" beside "Sans Mono".
        """
        is_simplified = not _SIMPLIFIED_NAMES.isdisjoint(self.family.split())
        weight_gap = abs((self.weight or weight) - weight)
        return not self.is_plain, not is_simplified, "Serif" in self.family, weight_gap, len(self.family)


@cache
def installed_files() -> tuple[Path, ...]:
    import find_system_fonts_filename as finder

    try:
        return tuple(sorted(Path(name.removeprefix(_NT_PREFIX)) for name in finder.get_system_fonts_filename()))
    except (finder.FindSystemFontsFilenameException, OSError):
        logging.getLogger(__name__).info("The system's fonts couldn't be listed.", exc_info=True)
        return ()


@lru_cache(maxsize=20_000)
def font_with(letters: str, weight: int = REGULAR) -> Font | None:
    """The best installed font that has all of these. One that a PDF may not embed is the last resort."""
    for embeddable, start in product((True, False), _PREFERRED_PREFIXES):
        candidates = [
            font
            for font in _fonts_with_prefix(start)
            if font.is_embeddable == embeddable and all(font.shaper.get_nominal_glyph(ord(sign)) for sign in letters)
        ]
        if candidates:
            best = min(candidates, key=lambda font: font.rank(weight))
            return Font(best.path, best.number, best.weight or weight)
    return None


@cache
def _fonts_with_prefix(start: str) -> list[_InstalledFont]:
    return [font for path in installed_files() if path.name.lower().startswith(start) for font in _fonts_in(path)]


def _fonts_in(path: Path) -> Iterator[_InstalledFont]:
    try:
        data = hb.Blob.from_file_path(str(path))
    except hb.HarfBuzzError:  # The file is listed, but it is gone or can't be read.
        return
    for number in range(hb.Face(data).count):
        face = hb.Face(data, number)
        family = face.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or ""
        has_outlines = face.glyph_count and not _OUTLINE_TABLES.isdisjoint(face.table_tags) and not face.has_color_png
        is_placeholder = "lastresort" in family.lower().replace(" ", "")  # This font has a box for every letter.
        if has_outlines and not is_placeholder:
            shaper = hb.Font(face)
            style = shaper.get_style_value
            is_variable = any(axis.tag == "wght" for axis in face.axis_infos)
            is_plain = not style(hb.StyleTag.ITALIC) and style(hb.StyleTag.WIDTH) == 100
            weight = None if is_variable else round(style(hb.StyleTag.WEIGHT))
            yield _InstalledFont(path, number, family, weight, is_plain, is_embeddable(face), shaper)
