"""Adds text to a drawing, which grows downward to hold it."""

from collections.abc import Iterable

from game.looks.figures import BLACK, Drawing, Text
from game.printing.fonts import fitted_size, width_of, wrapped
from game.printing.pages.ink import SMALLEST_TYPE
from game.text.clusters import clusters

LEADING = 1.35  # This is the height of a line, as a multiple of the font size.


def _cut_short(line: str, room: float, bold: bool) -> str:
    """Shorten a line that is too wide even in the smallest type."""
    letters = list(clusters(line))
    while letters and width_of(line, SMALLEST_TYPE, bold) > room:
        letters.pop()
        line = "".join(letters).rstrip() + "…"
    return line


def add_lines(
    block: Drawing, lines: Iterable[str], size: float, *, centred: bool = True, bold: bool = False, colour: str = BLACK
) -> None:
    """A line that is wider than the block is set smaller, and if need be cut short."""
    x = block.width / 2 if centred else 0
    for whole in lines:
        line = _cut_short(whole, block.width, bold)
        shrunk = fitted_size(line, size, block.width, bold)
        block.add([Text(x, block.height + size, line, shrunk, centred, bold, colour)])
        block.height += size * LEADING


def add_paragraph(
    block: Drawing, words: str, size: float, *, centred: bool = True, bold: bool = False, colour: str = BLACK
) -> None:
    add_lines(block, wrapped(words, size, block.width, bold), size, centred=centred, bold=bold, colour=colour)


def add_block(block: Drawing, below: Drawing) -> None:
    block.add(below.figures, (block.width - below.width) / 2, block.height)
    block.height += below.height


def fitted_paragraph(
    words: str, size: float, width: float, height: float, *, bold: bool = False, colour: str = BLACK
) -> Drawing:
    """Set centred words in the largest type, from `size` down to the smallest that prints well, that fits the room."""
    while True:
        block = Drawing(width, 0)
        add_paragraph(block, words, size, bold=bold, colour=colour)
        if block.height <= height or size <= SMALLEST_TYPE:
            return block
        size = max(SMALLEST_TYPE, size * 0.94)
