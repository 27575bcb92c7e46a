"""Measures text for printing.

Liberation Sans has the widths of Arial, and the system's fonts fill in missing letters.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from game.errors import ClewError, about, located
from game.language import tr
from game.looks.figures import Text
from game.resources import font_file
from game.text.advice import font_advice
from game.text.breaking import wrap
from game.text.fonts import BOLD, REGULAR, Font, is_embeddable
from game.text.shaping import ShapedLine, shape

_OWN = {REGULAR: Font(font_file("Sans_Regular")), BOLD: Font(font_file("Sans_Bold"), weight=BOLD)}
_chosen: ContextVar[Path | None] = ContextVar("font", default=None)


def load_font(path: Path, weight: int = REGULAR) -> Font:
    with about(path):
        path.stat()
        font = Font(path, weight=weight)
        try:
            has_letters = path.is_file() and bool(font.shaper.face.unicodes)
        except ValueError:
            has_letters = False
        if not has_letters:
            raise ClewError(tr("This is not a font. Use a .ttf or an .otf file."))
    return font


@contextmanager
def using_font(path: Path | None) -> Iterator[None]:
    """Within this block, text is laid out and written in this font, for every letter that the font has."""
    token = _chosen.set(load_font(path).path if path else None)
    try:
        yield
    finally:
        _chosen.reset(token)


def check_embeddable(font: Font) -> None:
    if not is_embeddable(font.shaper.face):
        refusal = tr("This font's licence doesn't let Clew embed it in a PDF. Choose or install another font.")
        raise ClewError(located(font.path, refusal))


def check_chosen_font_embeddable() -> None:
    """Refuse the font of `using_font` before the long work of a PDF that couldn't hold it."""
    if chosen := _chosen.get():
        check_embeddable(Font(chosen))


def shaped_line(words: str, bold: bool = False) -> ShapedLine:
    weight, chosen = BOLD if bold else REGULAR, _chosen.get()
    return shape(words, (Font(chosen, weight=weight), _OWN[weight]) if chosen else (_OWN[weight],))


def width_of(words: str, size: float, bold: bool = False) -> float:
    return shaped_line(words, bold).width * size


def check_printable(words: str) -> None:
    if missing := shaped_line(words).missing:
        raise ClewError(font_advice(missing))


def placed_line(text: Text) -> tuple[ShapedLine, float]:
    """Return the shaped line and the x of its left end. It raises a ClewError if no font has one of its letters."""
    check_printable(text.words)
    line = shaped_line(text.words, text.bold)
    return line, text.x - line.width * text.size / 2 if text.centred else text.x


def fitted_size(words: str, size: float, room: float, bold: bool = False) -> float:
    """Return this size, or a smaller one if the words would otherwise be wider than `room`."""
    width = width_of(words, size, bold)
    return size if width <= room else size * room / width


def wrapped(words: str, size: float, room: float, bold: bool = False) -> list[str]:
    return wrap(words, room, lambda line: width_of(line, size, bold))
