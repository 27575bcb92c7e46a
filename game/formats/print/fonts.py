"""Measuring print. Liberation Sans has Latin, Greek and Cyrillic, and the widths of Arial."""

from functools import cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from game.resources import font_file


@cache
def font(bold: bool) -> TTFont:
    style = "Sans_Bold" if bold else "Sans_Regular"
    loaded = TTFont(style, str(font_file(style)))
    pdfmetrics.registerFont(loaded)
    return loaded


def width_of(words: str, size: float, bold: bool = False) -> float:
    return float(font(bold).stringWidth(words, size))


def unprintable(words: str) -> str:
    """The first character that the font lacks, if any."""
    return next((letter for letter in words if ord(letter) not in font(True).face.charToGlyph), "")
