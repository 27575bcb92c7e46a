"""Turns a name or a number into a silhouette for a maze to fill."""

import unicodedata
from pathlib import Path

import numpy as np

from game.errors import ClewError, plain
from game.language import tr
from game.making.recipes.silhouettes import Silhouette, cropped
from game.maze.ends import Ends
from game.printing.fonts import load_font
from game.resources import packaged_font_file
from game.text.advice import font_advice
from game.text.direction import is_right_to_left
from game.text.fonts import BOLD, Font
from game.text.rasterizing import rasterize_line
from game.text.shaping import shape

MAX_LETTERS = 20
_EM = 140  # pixels
# These are cells per em. With fewer, the holes in letters such as "e" close up. Other scripts have finer strokes.
_FEWEST_FOR_ALPHABETS, _FEWEST_FOR_OTHERS = 14, 20
_LAST_OF_ALPHABETS = "\u05ff"  # Up to here are Latin, Greek, Cyrillic, Armenian and Hebrew, whose letters don't join.
_FEWEST_CELLS = 250
_BETWEEN_LETTERS = 0.05  # This gap, in ems, keeps letters from merging when they are turned into cells.


def _ends_for(words: str) -> Ends:
    if len(words) == 1:
        return Ends.OUTSIDE
    return Ends.LEFTWARD if is_right_to_left(words) else Ends.ACROSS


def text_silhouette(words: str, font: Path | None = None) -> Silhouette:
    words = " ".join(unicodedata.normalize("NFC", plain(words)).split())
    if len(words) > MAX_LETTERS:
        raise ClewError(tr("A maze can spell up to {limit} letters.", limit=MAX_LETTERS))
    first = load_font(font, BOLD) if font else Font(packaged_font_file("Fira Sans", "Bold"), weight=BOLD)
    is_alphabetic = max(words, default="") <= _LAST_OF_ALPHABETS
    line = shape(words, (first,), is_kerned=not is_alphabetic)
    if line.missing:
        raise ClewError(font_advice(line.missing))
    ink = rasterize_line(line, _EM, _BETWEEN_LETTERS if is_alphabetic else 0)
    if not ink or not (picture := np.asarray(ink.mask) >= 128).any():
        raise ClewError(tr("There are no letters to make a maze of."))
    picture = cropped(picture)
    cells_to_an_em = _FEWEST_FOR_ALPHABETS if is_alphabetic else _FEWEST_FOR_OTHERS
    fewest = round(picture.size * (cells_to_an_em / _EM) ** 2)
    return Silhouette(picture, fewest_cells=max(fewest, _FEWEST_CELLS), ends=_ends_for(words))
