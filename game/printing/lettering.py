"""Turns a name or a number into a silhouette for a maze to fill."""

import unicodedata
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from game.errors import ClewError, plain
from game.language import tr
from game.making.recipes.corridors import joined
from game.making.recipes.silhouettes import Silhouette, cropped
from game.maze import NONE, Grid
from game.maze.ends import Ends
from game.maze.jit import Flags, Floats
from game.maze.shapes.base import Shape
from game.printing.fonts import load_font
from game.printing.line_breaks import best_lines
from game.resources import packaged_font_file
from game.text.advice import font_advice
from game.text.direction import is_right_to_left
from game.text.fonts import BOLD, Font
from game.text.rasterizing import rasterize_line
from game.text.shaping import ShapedLine, shape

MAX_LETTERS = 20
_EM = 140  # pixels
# These are cells per em. With fewer, the holes in letters such as "e" close up. Other scripts have finer strokes.
_FEWEST_FOR_ALPHABETS, _FEWEST_FOR_OTHERS = 14, 20
_LAST_OF_ALPHABETS = "\u05ff"  # Up to here are Latin, Greek, Cyrillic, Armenian and Hebrew, whose letters don't join.
_FEWEST_CELLS = 250
_BETWEEN_LETTERS = 0.07  # This gap, in ems, keeps letters from merging when they are turned into cells.
_BETWEEN_LINES = round(0.26 * _EM)  # A corridor runs back along this gap.
# The first line begins this much before the others, and the last ends this much after, so the ends fall on those.
_STAGGER = round(0.15 * _EM)
_END_OF_A_LINE = 0.3 * _EM  # The corridor between two lines leaves from this much of the last letter.
_WORTH_TURNING = 1.15  # The page is turned if that makes the letters this many times as large.


def _is_alphabetic(words: str) -> bool:
    return max(words, default="") <= _LAST_OF_ALPHABETS


def _shaped(line: str, font: Font) -> tuple[ShapedLine, float]:
    """Return the shaped line, and the space to add between its letters."""
    is_alphabetic = _is_alphabetic(line)
    return shape(line, (font,), is_kerned=not is_alphabetic), _BETWEEN_LETTERS if is_alphabetic else 0


def _line_picture(line: str, font: Font) -> Flags:
    shaped, spacing = _shaped(line, font)
    if shaped.missing:
        raise ClewError(font_advice(shaped.missing))
    ink = rasterize_line(shaped, _EM, spacing)
    if not ink or not (picture := np.asarray(ink.mask) >= 128).any():
        raise ClewError(tr("There are no letters to make a maze of."))
    return cropped(picture)


def _stacked(pictures: list[Flags], is_leftward: bool) -> tuple[Flags, ...]:
    """Put the lines one under another. Each is returned alone, in a picture of the size of the whole."""
    if len(pictures) == 1:
        return (pictures[0],)
    widths = [picture.shape[1] for picture in pictures]
    width = max(widths[0] + _STAGGER, widths[-1] + _STAGGER, *(middle + 2 * _STAGGER for middle in widths[1:-1]))
    height = sum(len(picture) + _BETWEEN_LINES for picture in pictures) - _BETWEEN_LINES
    lines, top = [], 0
    for place, picture in enumerate(pictures):
        spare = width - widths[place]
        before = spare * place // (len(pictures) - 1)
        beside = (spare - before, before) if is_leftward else (before, spare - before)
        lines.append(np.pad(picture, ((top, height - top - len(picture)), beside)))
        top += len(picture) + _BETWEEN_LINES
    return tuple(lines)


@dataclass(frozen=True, eq=False)
class Lettering(Silhouette):
    """Words in one line or several. Corridors join the letters in the order that they are read."""

    words: str = field(kw_only=True)
    font: Font = field(kw_only=True)
    lines: tuple[Flags, ...] = field(kw_only=True)

    def for_room(self, aspect: float, is_cramped: bool = False) -> "Lettering":
        """Return the same words, in the lines that suit a room that is this many times as wide as it is tall."""

        def width_of(line: str) -> float:
            shaped, spacing = _shaped(line, self.font)
            return shaped.width + spacing * len(line)

        lines = best_lines(self.words, aspect, width_of, is_cramped)
        return replace(_lettering(self.words, self.font, lines), detail=self.detail)

    def _scale_in(self, width: float, height: float) -> float:
        rows, columns = self.for_room(width / height).picture.shape
        return float(min(width / columns, height / rows))

    def is_better_turned(self, width: float, height: float) -> bool:
        """Whether a page of this size should be turned on its side."""
        upright, turned = self.for_room(width / height), self.for_room(height / width)
        if len(turned.lines) != len(upright.lines):
            return len(turned.lines) < len(upright.lines)
        return self._scale_in(height, width) > _WORTH_TURNING * self._scale_in(width, height)

    def letter_cells(self, grid: Grid) -> tuple[int, ...]:
        """The cells that are part of a letter, and not of a corridor between two."""
        is_letter = self.covered(grid.shape, self.picture)[grid.slots(np.arange(grid.cells))]
        return tuple(np.flatnonzero(is_letter).tolist())

    def fitted(self, shape: Shape) -> Flags:
        if len(self.lines) == 1:
            return super().fitted(shape)
        lines = [self.covered(shape, line) for line in self.lines]
        lines = [line for line in lines if line.any()]  # A line of nothing but a dot may cover no slot.
        keep: Flags = np.logical_or.reduce([joined(shape, line) for line in lines])
        for upper, lower in pairwise(shape.centres(np.flatnonzero(line).astype(np.int32)) for line in lines):
            keep[self._corridor_between(shape, upper, lower)] = True
        return joined(shape, keep)

    def _corridor_between(self, shape: Shape, upper: Floats, lower: Floats) -> list[int]:
        """The slots down from the end of one line, back along the gap, and down into the start of the next."""
        onward = -1 if self.ends is Ends.LEFTWARD else 1
        reach = _END_OF_A_LINE * shape.extent[0] / self.picture.shape[1]
        last = upper[onward * upper[:, 0] >= (onward * upper[:, 0]).max() - reach]
        first = lower[onward * lower[:, 0] <= (onward * lower[:, 0]).min() + reach]
        leaves, arrives = last[last[:, 1].argmax()], first[first[:, 1].argmin()]
        # The corridor follows the middle of a row, as it would be two cells wide along the edge between two.
        in_the_gap = shape.slot_at(leaves[0], (upper[:, 1].max() + lower[:, 1].min()) / 2)
        between = shape.centres(np.array([in_the_gap], np.int32))[0, 1]
        corners = [leaves, (leaves[0], between), (arrives[0], between), arrives]
        steps = 4 * (shape.width + shape.height)
        points = np.vstack([np.linspace(start, end, steps) for start, end in pairwise(corners)])
        return list({shape.slot_at(x, y) for x, y in points.tolist()} - {NONE})


def _lettering(words: str, font: Font, lines: tuple[str, ...]) -> Lettering:
    is_leftward = is_right_to_left(words)
    stacked = _stacked([_line_picture(line, font) for line in lines], is_leftward)
    picture = np.logical_or.reduce(stacked)
    cells_to_an_em = _FEWEST_FOR_ALPHABETS if _is_alphabetic(words) else _FEWEST_FOR_OTHERS
    fewest = max(_FEWEST_CELLS, round(picture.size * (cells_to_an_em / _EM) ** 2))
    ends = Ends.LEFTWARD if is_leftward else Ends.ACROSS
    if len(words) == 1:
        ends = Ends.OUTSIDE
    return Lettering(picture, fewest_cells=fewest, ends=ends, words=words, font=font, lines=stacked)


def text_silhouette(words: str, font: Path | None = None) -> Lettering:
    words = " ".join(unicodedata.normalize("NFC", plain(words)).split())
    if len(words) > MAX_LETTERS:
        raise ClewError(tr("A maze can spell up to {limit} letters.", limit=MAX_LETTERS))
    chosen = load_font(font, BOLD) if font else Font(packaged_font_file("Fira Sans", "Bold"), weight=BOLD)
    return _lettering(words, chosen, (words,))
