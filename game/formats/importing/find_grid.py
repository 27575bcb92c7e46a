"""Finding the rectangle of signs in a text file, among its titles, sizes and separators."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from game.errors import ClewError
from game.formats.importing.line_art import halves_as_blocks, lines_as_blocks, underscores_as_blocks
from game.formats.importing.second_drawing import refuse_second_drawing, refuse_words_within
from game.formats.importing.tables import read_table
from game.formats.maps.posts import posts_as_blocks
from game.formats.maps.sign_conventions import NO_MAZE, OWN_FLOORS, OWN_MARKERS, OWN_POSTS, OWN_WALLS, POST_ROW
from game.formats.maps.sign_grid import Rows, SignGrid, filled_rows, without_captions
from game.formats.maps.wall_patterns import is_block_lattice
from game.language import phrase, tr

# A row in Clew's own signs: one with a wall, such as "#S  #", or one with only floor and single marks, such as "S..E".
_BLOCK_ROW = rf"[{OWN_WALLS}]|^(?!.*[{OWN_MARKERS}]{{2}})[{OWN_FLOORS}{OWN_MARKERS}]+$"
# What makes a row a caption although it has a '#', as in "# My maze" or "#12". A run of marks such as "GG" is no word.
_WORDS = r"(?![SsEeGgOo]+\b)\b[^\W_]{2}|#\s*\d"
_OWN_SIGNS = {*OWN_WALLS, *OWN_FLOORS, *OWN_MARKERS, "\xa0"}
# A row of posts and walls, which may have a mark of any kind in a gap, such as "+ A +---+".
_ANY_POST_ROW = r"\s*([+oO])(-+|\s+|[-\s]*[^-+|\s][-\s]*)\1.*-"
# Three different letters in a row, such as the "Maz" of "Maze". Rows in letters, such as "XXOX", rarely have that.
_THREE_LETTERS = re.compile(r"([^\W\d_])(?!\1)([^\W\d_])(?!\1|\2)[^\W\d_]")
_EAST_ASIAN = r"[\u3040-\u9fff\uac00-\ud7af]"
# Two different Chinese, Japanese or Korean letters, such as "迷宫", which can be a whole title.
_SHORT_WORD = re.compile(rf"({_EAST_ASIAN})(?!\1){_EAST_ASIAN}")
# A line of numbers alone, such as "12", "4 x 6" or "(0, 1) (3, 5)".
_NUMBERS = re.compile(r"[\s(]*\d+([\s,;x()]+\d+)*[\s)]*")
# An underline or a Markdown fence, such as "=====" or "```".
_RULER = re.compile(r"\s*([-=~`])\1+")
# A comment in a program or a data file, such as "% a small maze" or "; 12".
_COMMENT = re.compile(r"\s*(//|;|--|#|%) *[a-z]+ [a-z]{2}|\s*(//|;) ")
_LONGEST_CAPTION = 500


@dataclass(frozen=True)
class FoundMaze:
    """The part of a file that is the maze, before its signs have been given meanings."""

    picture: SignGrid
    captions: str = ""  # the lines above and below it
    is_own: bool = False  # it has only Clew's signs
    is_in_lines: bool = False  # its walls were thin, so it has cells whatever its signs
    is_table: bool = False


def _signs_in(rows: Rows) -> set[str]:
    return set().union(*(row.lstrip() for _, row in rows))


def _rows_in_any_signs(rows: Rows) -> Rows:
    """The drawing, whatever its signs: the rows left once captions such as "My maze", "4 6" or "====" are cut off."""
    widths = Counter(len(row) for _, row in rows)
    usual = max(widths, key=lambda width: (widths[width] > 1, widths[width] * width), default=0)
    sample = Counter("".join(row[:_LONGEST_CAPTION] for _, row in rows[:50]))
    commonest = {sign for sign, _ in sample.most_common(2)}

    def is_caption(row: str) -> bool:
        start = row[:_LONGEST_CAPTION]
        if _COMMENT.match(start):
            return True
        if (word := _SHORT_WORD.search(start)) and commonest.isdisjoint(word[0]):
            return len(row) != usual or commonest.isdisjoint(start)
        if len(row) == usual:
            return len(set(filter(str.isalpha, start))) > 4 and bool(_THREE_LETTERS.search(start))
        if _NUMBERS.fullmatch(start):
            return not row.strip().isdigit() or 2 * len(row.strip()) <= usual
        return bool(_THREE_LETTERS.search(start) or _RULER.fullmatch(start))

    drawn = [place for place, (_, row) in enumerate(rows) if not is_caption(row)]
    rows = rows[drawn[0] : drawn[-1] + 1] if drawn else []
    # An underline as wide as the maze, such as "=====", is told from a top wall by its sign being used nowhere else.
    if (
        len(rows) > 2
        and _RULER.fullmatch(rows[0][1])
        and "-" not in rows[0][1]
        and not _signs_in(rows[:1]) & _signs_in(rows[1:])
    ):
        return rows[1:]
    return rows


def _rows_in_own_signs(rows: Rows, any_rows: Rows) -> Rows:
    """The drawing, if it is all in Clew's own signs. Otherwise no rows."""
    own = max((without_captions(rows, signs, _WORDS) for signs in (POST_ROW, _BLOCK_ROW)), key=len)
    if not own:
        return []
    signs = _signs_in(own)
    if re.match(POST_ROW, own[0][1]):
        return own if {"-", "|"} & signs and signs <= {*_OWN_SIGNS, *OWN_POSTS, "-", "|"} else []
    # A row beside these that has floor and a foreign sign, such as "A....", shows that they are only part of a maze.
    others = [row for line, row in any_rows if not own[0][0] <= line <= own[-1][0]]
    as_wide = [row for row in others if len(row) == len(own[0][1])]
    is_part = any(2 * sum(map(row.count, OWN_FLOORS)) > len(row.strip()) > 2 for row in map(str.strip, as_wide))
    is_part |= any("." in row for row in as_wide) and len(others) > 1 and not signs & set(OWN_WALLS)
    return own if signs <= _OWN_SIGNS and not is_part else []


def _with_floor_rows(rows: Rows, text: str) -> Rows:
    """Put back the blank lines that are really rows of floor.

    A blank line is floor if its spaces are as wide as the maze, or if it lies between two solid rows such as "####".
    """
    lines, width = text.split("\n"), max(len(row) for _, row in rows)
    between = [range(above + 1, below) for (above, _), (below, _) in pairwise(rows)]
    if len(rows) == 2 and len(between[0]) == 1 and not _signs_in(rows) & set(OWN_FLOORS):
        return [rows[0], (between[0][0], " " * width), rows[1]]
    blank = [(line, lines[line - 1]) for gap in between for line in gap if lines[line - 1] == " " * width]
    if not blank or (all(between) and len(rows) > 2) or " " not in _signs_in(rows):
        return rows
    return rows if is_block_lattice(SignGrid.of(rows).any_of(OWN_WALLS)) else sorted(rows + blank)


def _without_spacing(picture: SignGrid) -> SignGrid | None:
    """The drawing with rows such as "# S . #" closed up to "#S.#". None unless every second column is blank."""
    is_space = picture.any_of(" ")
    if len(is_space) < 3 or is_space.shape[1] < 5 or not is_space[:, 1::2].all():
        return None
    return every_other_column(picture, picture.signs[:, ::2])


def every_other_column(picture: SignGrid, signs: np.typing.NDArray[np.str_]) -> SignGrid:
    widths = [(width + 1) // 2 for width in picture.widths]
    return replace(picture, signs=np.ascontiguousarray(signs), columns=picture.columns[::2], widths=widths)


def _thin_walls(picture: SignGrid, first_row: str) -> SignGrid | None:
    """A maze drawn in lines, such as "+--+", "|_ |" or "┌─┐", redrawn in blocks. None for any other drawing."""
    has_posts = re.match(POST_ROW, first_row) or re.match(_ANY_POST_ROW, first_row[:_LONGEST_CAPTION])
    if not has_posts or not picture.any_of("-|").any():
        return underscores_as_blocks(picture) or halves_as_blocks(picture) or lines_as_blocks(picture)
    markers = "".join(set(picture.counts()) - {*OWN_POSTS, *OWN_FLOORS, "-", "|"})
    try:
        return posts_as_blocks(picture, markers)
    except ClewError:
        is_post = picture.any_of("+")
        lacks_posts = (is_post.any(axis=0) & picture.any_of("-")[0]).any()  # as in +-------+
        if lacks_posts and (blocks := lines_as_blocks(picture)):
            return blocks
        raise


def _is_caption(table: SignGrid, drawn: Rows) -> bool:
    """A narrow table above a drawing, such as "4 6" over "0 1", gives its size and ends. So do two pairs below it."""
    if len(drawn) < 2:
        return False
    is_above, is_below = table.lines[-1] < drawn[0][0], table.lines[0] > drawn[-1][0]
    return (is_above and table.signs.shape[1] <= 4) or (is_below and table.signs.shape == (2, 2))


def _refuse_pairs(table: SignGrid) -> None:
    """Two columns of numbers, such as "0,0" over "4,3", are places or the edges of a graph."""
    signs = "".join(table.counts())
    if table.signs.shape[1] == 2 and signs.isdigit() and signs.strip("01"):
        raise ClewError(
            tr("These are pairs of numbers, such as places or edges, and Clew reads only mazes that are drawn.")
        )


def _drawing(text: str, rows: Rows, wall: str) -> FoundMaze:
    any_rows = _rows_in_any_signs(rows)
    own = _rows_in_own_signs(rows, any_rows)
    table = None if own else read_table(text)
    if table and not _is_caption(table, any_rows):
        refuse_second_drawing(list(zip(table.lines, map("".join, table.signs.tolist()), strict=True)))
        _refuse_pairs(table)
        return FoundMaze(table, is_table=True)
    drawn = own or any_rows
    if not drawn or (not own and len(drawn) < 2):
        raise ClewError(tr(NO_MAZE))
    refuse_words_within(drawn)
    refuse_second_drawing(drawn)
    picture = SignGrid.of(drawn)
    strokes_are_tiles = "|" in wall
    if not strokes_are_tiles and (blocks := _thin_walls(picture, drawn[0][1])):
        return FoundMaze(blocks, is_own=set(blocks.counts()) <= _OWN_SIGNS, is_in_lines=True)
    picture = SignGrid.of(_with_floor_rows(drawn, text))
    picture.refuse_any(picture.any_of("\t"), phrase("a tab has no fixed width. Use spaces or dots."))
    picture.refuse_any(picture.any_of("\ufffd"), phrase("this character is not UTF-8. Save the file as UTF-8."))
    return FoundMaze(_without_spacing(picture) or picture, is_own=bool(own))


def find_drawing(text: str, wall: str = "") -> FoundMaze:
    """`wall` is the signs that the user has named."""
    text = text.replace("\ufe0f", "")  # it only asks for the emoji before it to be in colour
    rows = filled_rows(text)
    drawing = _drawing(text, rows, wall)
    first, last = drawing.picture.lines[0], drawing.picture.lines[-1]
    captions = [row[:_LONGEST_CAPTION] for line, row in rows if not first <= line <= last]
    if first == last:  # all on one line, as JSON often is
        captions += [text[:_LONGEST_CAPTION], text[-_LONGEST_CAPTION:]]
    return replace(drawing, captions="\n".join(captions[:50]))
