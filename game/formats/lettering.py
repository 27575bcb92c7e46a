"""A name or a number as a silhouette."""

import unicodedata
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from game.errors import ClewError, about, plain
from game.language import tr
from game.making.silhouettes import Silhouette, cropped
from game.maze.ends import Ends
from game.maze.jit import Flags
from game.resources import packaged_font_file

MOST_LETTERS = 20
_EM = 140  # pixels
_FEWEST_TO_AN_EM = 14  # cells. With fewer, the holes in letters such as e close up
_FEWEST_CELLS = 250
_BETWEEN_LETTERS, _SPACE = 0.1, 0.15  # ems
_NO_LETTER = "\uffff"  # which every font draws with its sign for a letter that it lacks


def _load(font: Path | None) -> ImageFont.FreeTypeFont:
    path = font or packaged_font_file("Fira Sans", "Bold")
    with about(path), path.open("rb") as file:
        try:
            return ImageFont.truetype(file, _EM)
        except OSError:
            raise ClewError(tr("This is not a font. Use a .ttf or an .otf file.")) from None


def _drawn(letter: str, font: ImageFont.FreeTypeFont) -> Flags:
    image = Image.new("1", (4 * _EM, 3 * _EM))
    ImageDraw.Draw(image).text((_EM, 2 * _EM), letter, 1, font, "ls")
    return np.asarray(image)


def _picture(words: str, font: ImageFont.FreeTypeFont) -> Flags:
    """The letters stand apart, so that none runs into the next when it is made of cells."""
    parts, lacking = [], _drawn(_NO_LETTER, font)
    for letter in words:
        drawn = _drawn(letter, font)
        columns = np.flatnonzero(drawn.any(axis=0))
        if letter != " " and (drawn == lacking).all():
            raise ClewError(
                tr("The font has no {letter!r}. On the command line, --font chooses another.", letter=letter)
            )
        parts.append(drawn[:, columns[0] : columns[-1] + 1] if len(columns) else drawn[:, : round(_SPACE * _EM)])
        parts.append(np.zeros((len(drawn), round(_BETWEEN_LETTERS * _EM)), bool))
    return np.hstack(parts)


def lettering(words: str, font: Path | None = None) -> Silhouette:
    words = " ".join(unicodedata.normalize("NFC", plain(words)).split())
    if len(words) > MOST_LETTERS:
        raise ClewError(tr("A maze can spell up to {limit} letters.", limit=MOST_LETTERS))
    if not words or not (picture := _picture(words, _load(font))).any():
        raise ClewError(tr("There are no letters to make a maze of."))
    picture = cropped(picture)
    fewest = round(picture.size * (_FEWEST_TO_AN_EM / _EM) ** 2)
    ends = Ends.ACROSS if len(words) > 1 else Ends.OUTSIDE
    return Silhouette(picture, fewest_cells=max(fewest, _FEWEST_CELLS), ends=ends)
