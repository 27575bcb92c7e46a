"""From a line of text to glyphs: in which fonts, in what order, and joined how."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from game.text import system_fonts
from game.text.clusters import clusters, without_invisible
from game.text.direction import levels, visual_order
from game.text.fonts import Font

_LATIN = "Latn"
# These are the scripts of digits, signs and marks, which go with the letters beside them.
_SHARED_SCRIPTS = ("Zyyy", "Zinh", "Zzzz")
_UNKERNED = dict.fromkeys(("kern", "liga", "clig", "calt"), False)


class Glyph(NamedTuple):
    """One glyph of a shaped line. Its measures are in ems, and `dy` is upward."""

    id: int  # in its font; 0 is the box that stands for a missing letter
    cluster: int  # where the characters that it shows start in the line
    advance: float
    dx: float
    dy: float


class GlyphRun(NamedTuple):
    """A stretch in one font, script and direction. Its glyphs go from left to right."""

    font: Font
    start: int
    end: int
    is_right_to_left: bool
    glyphs: tuple[Glyph, ...]

    @property
    def width(self) -> float:
        return sum(glyph.advance for glyph in self.glyphs)


class ShapedLine(NamedTuple):
    runs: tuple[GlyphRun, ...]  # from left to right
    width: float  # in ems
    missing: str  # the letters that no font has


class _RunStyle(NamedTuple):
    font: Font
    script: str
    level: int


@lru_cache(maxsize=4096)
def shape(text: str, fonts: tuple[Font, ...], is_kerned: bool = True) -> ShapedLine:
    """Shape a line.

    Each letter comes from the first of `fonts` that has it, or else from the system's fonts, in the first one's weight.

    Without `is_kerned`, the letters of `fonts` keep their own widths, which suits a screen's whole pixels.
    """
    stretches = list(_style_runs(text, fonts))
    runs, missing = [], ""
    for place in visual_order([style.level for style, _, _ in stretches]):
        style, start, end = stretches[place]
        features = _UNKERNED if style.font in fonts and not is_kerned else {}
        glyphs = _glyphs(text, start, end, style, features)
        runs.append(GlyphRun(style.font, start, end, style.level % 2 == 1, glyphs))
        if not all(glyph.id for glyph in glyphs):
            missing += "".join(letter for letter in without_invisible(text[start:end]) if not style.font.has(letter))
    return ShapedLine(tuple(runs), sum(run.width for run in runs), "".join(dict.fromkeys(missing)))


def _style_runs(text: str, fonts: tuple[Font, ...]) -> Iterator[tuple[_RunStyle, int, int]]:
    if text.isascii() and fonts[0].has(text):
        yield _RunStyle(fonts[0], _LATIN, 0), 0, len(text)
        return
    styles: list[_RunStyle] = []  # one for each character
    text_levels, script = levels(text), _LATIN
    for cluster in clusters(text):
        script = _script(cluster[0]) or script
        letters = without_invisible(cluster)
        font = _font_for(letters, fonts) if letters or not styles else styles[-1].font
        styles += [_RunStyle(font, script, text_levels[len(styles)])] * len(cluster)
    start = 0
    for style, alike in groupby(styles):
        end = start + len(list(alike))
        yield style, start, end
        start = end


@lru_cache(maxsize=4096)
def _script(letter: str) -> str | None:
    if not letter.isalpha():
        return None
    from fontTools.unicodedata import script

    found: str = script(letter)
    return None if found in _SHARED_SCRIPTS else found


@lru_cache(maxsize=20_000)
def _font_for(letters: str, fonts: tuple[Font, ...]) -> Font:
    """Choose one font for a whole cluster, so that its marks sit rightly, or else a font that has its base."""
    for wanted in (unicodedata.normalize("NFC", letters), letters, letters[:1]):
        own = next((font for font in fonts if font.has(wanted)), None)
        if font := own or system_fonts.font_with(wanted, fonts[0].weight):
            return font
    return fonts[0]


def _glyphs(text: str, start: int, end: int, style: _RunStyle, features: dict[str, bool]) -> tuple[Glyph, ...]:
    if start == end:
        return ()
    buffer, shaper = hb.Buffer(), style.font.shaper
    # The whole text is given, since letters join to those beyond the run too.
    buffer.add_codepoints(list(map(ord, text)), start, end - start)
    buffer.direction = "rtl" if style.level % 2 else "ltr"
    buffer.script = style.script
    buffer.language = "und"  # Otherwise the system's language would choose the letters' forms.
    hb.shape(shaper, buffer, features)
    em = shaper.face.upem
    return tuple(
        Glyph(info.codepoint, info.cluster, place.x_advance / em, place.x_offset / em, place.y_offset / em)
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    )
