"""Clew's typefaces, and lines set in them on whole pixels. Results are cached, as views ask in every frame."""

import math
import re
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from game.errors import plain
from game.resources import font_file, packaged_font_file
from game.text import breaking
from game.text.clusters import shortened
from game.text.direction import CLOSE_ISOLATE, OPEN_ISOLATE
from game.text.fonts import BOLD, Font
from game.text.shaping import ShapedLine, shape

Face = Literal["plain", "bold", "title", "code"]

_LONGEST_LINE = 200  # characters
_SMALLEST = 0.75  # of its size: how far text may shrink before it is cut short
_PLAIN = Font(packaged_font_file("Fira Sans", "Regular"))
_BOLD = Font(packaged_font_file("Fira Sans", "Bold"), weight=BOLD)
_FONTS: dict[Face, tuple[Font, ...]] = {
    "plain": (_PLAIN,),
    "bold": (_BOLD,),
    "title": (Font(packaged_font_file("Alegreya Sans", "Bold"), weight=BOLD), _BOLD),
    "code": (Font(font_file("Mono_Regular")), _PLAIN),
}
TITLE_GROWTH = 1.12  # the title font is enlarged, as its letters are smaller than other fonts' at one size
# Matches the text between Unicode's isolate marks, such as "Racing " and "Ada" in "Racing <open>Ada<close>".
_BETWEEN_ISOLATES = re.compile(f"[^{OPEN_ISOLATE}{CLOSE_ISOLATE}]+")


class PlacedGlyph(NamedTuple):
    """A glyph, and its place from the start of the baseline. Here `y` is upward."""

    font: Font
    pixels: int
    glyph: int
    x: int
    y: int


class Span(NamedTuple):
    """The room taken by some characters that are drawn as one."""

    start: int
    end: int
    left: int
    right: int
    is_right_to_left: bool


class SetLine(NamedTuple):
    glyphs: list[PlacedGlyph]
    spans: list[Span]  # from left to right
    width: int
    missing: str


def shaped(words: str, face: Face = "plain") -> ShapedLine:
    return shape(_clean(words), _FONTS[face], is_kerned=False)


@lru_cache(maxsize=1024)
def set_line(words: str, face: Face, pixels: int) -> SetLine:
    line, glyphs, spans, x = shaped(words, face), [], [], 0
    for run in line.runs:
        size = _size_of(run.font, face, pixels)
        starts = sorted({glyph.cluster for glyph in run.glyphs})
        ends = dict(zip(starts, [*starts[1:], run.end], strict=False))
        lefts: dict[int, int] = {}
        rights: dict[int, int] = {}
        for glyph in run.glyphs:
            glyphs.append(PlacedGlyph(run.font, size, glyph.id, x + round(glyph.dx * size), round(glyph.dy * size)))
            lefts.setdefault(glyph.cluster, x)
            x += _whole(glyph.advance * size)
            rights[glyph.cluster] = x
        spans += [Span(start, ends[start], left, rights[start], run.is_right_to_left) for start, left in lefts.items()]
    return SetLine(glyphs, spans, x, line.missing)


@lru_cache(maxsize=4096)
def width(words: str, face: Face, pixels: int) -> int:
    total = 0
    for run in shaped(words, face).runs:
        size = _size_of(run.font, face, pixels)
        total += sum(_whole(glyph.advance * size) for glyph in run.glyphs)
    return total


def smaller_sizes(pixels: int) -> range:
    """Return the sizes to try, from this one down to the smallest that text may shrink to."""
    return range(pixels, math.ceil(pixels * _SMALLEST) - 1, -1)


@lru_cache(maxsize=2048)
def fitted(words: str, face: Face, pixels: int, room: int) -> tuple[str, int, bool]:
    """Return the part of a line that can be shown, its size, and whether that is all of it."""
    whole = _clean(shortened(words, _LONGEST_LINE))
    for size in smaller_sizes(pixels):
        if width(whole, face, size) <= room:
            return whole, size, len(words) <= _LONGEST_LINE
    shown = breaking.cut_short(whole, room, partial(width, face=face, pixels=pixels))
    return shown, pixels, shown == whole


@lru_cache(maxsize=512)
def wrapped(words: str, pixels: int, room: int) -> tuple[str, ...]:
    return tuple(breaking.wrap(_clean(words), room, partial(width, face="plain", pixels=pixels)))


def _clean(words: str) -> str:
    return _BETWEEN_ISOLATES.sub(lambda between: plain(between[0]), words)


def _size_of(font: Font, face: Face, pixels: int) -> int:
    return round(pixels / TITLE_GROWTH) if face == "title" and font != _FONTS[face][0] else pixels


def _whole(advance: float) -> int:
    """Round an advance as FreeType does: to a 64th of a pixel, and then halves upward."""
    return (int(advance * 64 + 0.5) + 32) // 64
