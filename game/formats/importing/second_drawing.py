"""Telling a file that holds two mazes from one maze with a stray blank line in it."""

import re
from itertools import pairwise
from typing import NoReturn

from game.errors import ClewError
from game.formats.maps.sign_grid import Rows
from game.language import tr

# A word with a vowel, followed by another word, such as "second one".
_SENTENCE = re.compile(r"[A-Za-z][a-z]*[aeiu][a-z]+ \w")
_LONGEST_SAMPLE = 500  # characters of a row
_FEWEST_ROWS = 3  # in a maze with an outer wall
_FLOOR_SIGNS = " .0"


def refuse_words_within(rows: Rows) -> None:
    """A line such as "The second one" between rows usually means that the file holds two mazes."""
    for line, row in rows:
        start = row[:_LONGEST_SAMPLE]
        if len(row) != len(rows[0][1]) and _SENTENCE.search(start) and not re.search(r"[#|█%]", start):
            raise ClewError(
                tr("Line {line}: there are words in the middle of the drawing. A file holds one maze.", line=line)
            )


def _signs(row: str) -> str:
    """The row without its indent, and closed up if it is spaced out like "# # # #"."""
    signs = row.strip()[:_LONGEST_SAMPLE]
    return signs if signs[1::2].strip() else signs[::2]


def _is_outer_wall(row: str) -> bool:
    """Whether less than a third of the row is floor, as in "# #####" or "+--+  +--+"."""
    signs = _signs(row)
    return 3 * sum(map(signs.count, _FLOOR_SIGNS)) < len(signs)


def _are_alike_tables(rows: Rows, after_blanks: list[int]) -> bool:
    """Whether blank lines cut a table into parts of one size, each nearer to a square than the whole is.

    With no outer wall, that is all that tells two 5x5 tables from one of 10x5. A mark that occurs once, such as the
    start, shows that the parts are one maze.
    """
    height, width = after_blanks[0], len(rows[0][1])
    are_equal = [*after_blanks, len(rows)] == list(range(height, len(rows) + 1, height))
    is_unmarked = len(set().union(*(row for _, row in rows))) <= 2
    return are_equal and is_unmarked and height >= _FEWEST_ROWS and height * len(rows) > width * width


def refuse_as_second_drawing(line: int) -> NoReturn:
    raise ClewError(
        tr(
            "Line {line}: a second drawing seems to begin here, and a file holds one maze. "
            "If it is all one, remove the blank line above.",
            line=line,
        )
    )


def refuse_second_drawing(rows: Rows) -> None:
    """Refuse a blank line that has the bottom wall of one maze above it, and a wall like the top one below."""
    after_blanks = [place for place, (above, below) in enumerate(pairwise(rows), 1) if below[0] - above[0] > 1]
    is_double_spaced = 2 * len(after_blanks) >= len(rows) - 1
    if is_double_spaced or not after_blanks:
        return
    if _are_alike_tables(rows, after_blanks):
        refuse_as_second_drawing(rows[after_blanks[0]][0])
    if not _is_outer_wall(rows[0][1]):
        return
    top_signs = {*rows[0][1], *_FLOOR_SIGNS}
    for place in after_blanks:
        (_, above), (line, below) = rows[place - 1], rows[place]
        has_room = _FEWEST_ROWS <= place <= len(rows) - _FEWEST_ROWS
        if has_room and _is_outer_wall(above) and _is_outer_wall(below) and set(below) <= top_signs:
            refuse_as_second_drawing(line)
