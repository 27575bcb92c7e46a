"""Measuring print. Liberation Sans has Latin, Greek and Cyrillic, and the widths of Arial."""

from collections.abc import Iterable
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


def fitted_size(words: str, size: float, room: float, bold: bool = False) -> float:
    """This size, or a smaller one at which the words take no more than the room."""
    width = width_of(words, size, bold)
    return size if width <= room else size * room / width


def lines_of(pieces: Iterable[str], size: float, room: float, bold: bool = False) -> list[str]:
    """As many pieces on each line as fit, with spaces between them. No piece is broken."""
    lines: list[str] = []
    for piece in pieces:
        if lines and width_of(f"{lines[-1]} {piece}", size, bold) <= room:
            lines[-1] += f" {piece}"
        else:
            lines.append(piece)
    return lines


def wrapped(words: str, size: float, room: float, bold: bool = False) -> list[str]:
    return lines_of(words.split(), size, room, bold)
