"""Rows whose signs are set apart: by commas, semicolons, tabs or spaces, or as lists in a program."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.errors import ClewError
from game.formats.importing.options import ReadOptions
from game.formats.maps.sign_conventions import LONG_ENTRIES, LONG_NUMBERS
from game.formats.maps.sign_grid import MAX_LINES, SignGrid, Spot
from game.language import phrase, tr

# The innermost brackets of a program's list, such as [0, 1, 0] or {0,1,0}. The group holds its entries.
_LIST = re.compile(r"[\[{(]([^\[\]{}()]{3,})[\]})]")
_LINE = re.compile(r"([^\n]+)")
# A string in a program, such as '#' or "#S #". The group holds its text.
_QUOTED = re.compile(r"""["']([^"'\n]*)["']""")
# An entry in a row that is set apart by spaces, such as each digit of "0 1 0".
_WORD = re.compile(r"(\S+)")
# For each separator, an entry in a row such as "0, 1,,0". An entry may be empty.
_FIELDS = {mark: re.compile(rf"(?:^|(?<={mark})) *([^{mark}]*)") for mark in ",;\t，"}
# The number that a spreadsheet puts before a row, such as the 12 of "12,0,1,0".
_ROW_NUMBER = re.compile(r"^(\d{1,6})[,;\t]", re.MULTILINE)
# A row of a MATLAB matrix, such as "0 1 0;".
_MATLAB_ROW = re.compile(r"^([^;\n]+);(?= *$)", re.MULTILINE)
# A row of a Markdown table, such as "| 0 | 1 | 0 |".
_MARKDOWN_ROW = re.compile(r"^(?=.*\d)\|( *\w *(?:\| *\w *){2,})\| *$", re.MULTILINE)
# The heading of a Markdown table, such as "| a | b |", or the rule under it, such as "|---|:-:|".
_MARKDOWN_HEADING = re.compile(r"^\|.*(?=\n\|[-: ]*-)|^\|[-:| ]+$", re.MULTILINE)
# A number such as 1, -1.0 or 1.000e+00. "010" is not one, because it is more likely three tiles.
_NUMBER = re.compile(r"[-+]?(0|(?!0)\d+)(\.\d*)?([eE][-+]?\d+)?")
# The start of another variable or JSON field, such as a line "dx = " or the key "path":.
_NEW_NAME = re.compile(r'\n[ \t]*\w[^\n=]{0,80}=|"\w+"\s*:')
_MOST_HEADING_ENTRIES = 6  # a size and two places

ToSign = Callable[[str], str | None]  # gives the one character that an entry stands for


class _TableRow(NamedTuple):
    offset: int  # in the file
    text: str
    entry: re.Pattern[str]
    signs: str
    is_plain: bool  # each entry is one character, which a route can be drawn over


@lru_cache(maxsize=1024)
def sign_of(entry: str) -> str | None:
    """The one character that an entry stands for, such as "1" for 1.0, '1' or TRUE. None if there is none."""
    entry = entry.strip().strip("\"'")
    if _NUMBER.fullmatch(entry):
        entry = f"{float(entry):g}"
    return entry if len(entry) == 1 else LONG_ENTRIES.get(entry.lower())


def _row(offset: int, text: str, to_sign: ToSign) -> _TableRow | None:
    """Split text such as "0, 1, 0" or "'#' ' '" into signs. None unless every entry is a sign."""
    quoted = _QUOTED.findall(text)
    if len(quoted) > 1 and not _QUOTED.sub("", text).strip(" ,;\t\n"):
        entry = _QUOTED
    else:
        entry = next(
            (fields for mark, fields in _FIELDS.items() if mark in text.strip(" \t") or text.count(mark) > 2), _WORD
        )
    entries = entry.findall(text.rstrip("\n\x1a"))
    signs = {each: to_sign(each) or "" for each in set(entries)}
    if not all(signs.values()) or set(signs.values()) <= {" "}:
        return None
    row = "".join(map(signs.__getitem__, entries)).rstrip()
    is_plain = all(len(each) == 1 for each in set(entries[: len(row)]))
    return _TableRow(offset, text, entry, row, is_plain)


def _rows(text: str, pattern: re.Pattern[str], to_sign: ToSign) -> Iterator[_TableRow]:
    for count, found in enumerate(pattern.finditer(text)):
        if count > MAX_LINES:
            raise ClewError(tr("The file has more than the limit of {limit:,} rows.", limit=MAX_LINES))
        if row := _row(found.start(1), found[1], to_sign):
            yield row


def _list_rows(text: str, to_sign: ToSign) -> list[_TableRow]:
    """The rows of a program's list of lists, without its other lists, such as "dx = [0, 0, 1, -1]"."""
    rows = list(_rows(text, _LIST, to_sign))
    variables = [rows[:1]]
    for above, row in pairwise(rows):
        if _NEW_NAME.search(text, above.offset + len(above.text), row.offset):
            variables.append([])
        variables[-1].append(row)
    # A list of pairs is a path or a set of directions.
    grids = [variable for variable in variables if len(variable) > 1 and len(variable[0].signs) > 2]
    if len(grids) > 1:
        line = text.count("\n", 0, grids[1][0].offset) + 1
        raise ClewError(tr("Line {line}: a second grid starts here. A file holds one maze.", line=line))
    return grids[0] if grids else rows


def _strings(text: str) -> list[_TableRow]:
    """The rows of a list of strings, such as ["#S#", "# #"], if such strings make up most of the text."""
    each = re.compile("(.)")
    found = [each_row for each_row in _QUOTED.finditer(text) if len(each_row[1]) > 2]
    rows = [
        _TableRow(row.start(1), row[1], each, row[1], True)
        for row in found[:MAX_LINES]
        if not row[1].isalpha() or row[1].isupper()
    ]
    return rows if 2 * sum(len(row.text) + 6 for row in rows) > len("".join(text.split())) else []


def _is_numbering(signs: str) -> bool:
    """Whether a row is a spreadsheet's heading for its columns, such as 0,1,2,3 or A,B,C,D."""
    return len(signs.strip()) > 3 and any(
        run.startswith(signs.strip()[:9]) for run in ("0123456789", "123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    )


def _maze_rows(rows: list[_TableRow]) -> list[_TableRow]:
    """The rows of the maze itself, without short ones above or below, such as the size "4 6" or the place "0,1"."""
    rows = [row for row in rows if not _is_numbering(row.signs)]
    widths = Counter(len(row.signs) for row in rows)
    usual = max(widths, key=lambda width: width * widths[width], default=0)
    usual_signs = {" ", *"".join(row.signs for row in rows if len(row.signs) == usual)}

    def is_drawn(row: _TableRow) -> bool:
        if len(row.signs) >= usual:
            return True
        if row.signs.isdigit():
            return len(row.signs) > 2 and set(row.signs) <= usual_signs
        return len(row.entry.findall(row.text)) > 2  # its last entries may be blank, and so be floor

    drawn = [place for place, row in enumerate(rows) if is_drawn(row)]
    return rows[drawn[0] : drawn[-1] + 1] if usual > 1 else []


def _spaces_are_floor(text: str, rows: list[_TableRow]) -> bool:
    """Whether this is an ordinary drawing, in which a row such as "# # #" only looks like a row of a table.

    Such a drawing has runs of spaces, or other rows of the same width that have none, such as "#####".
    """
    spaced = {row.text for row in rows if row.entry is _WORD}
    if any("  " in row.strip() for row in spaced) and not all(row.signs.isalnum() for row in rows):
        return True
    widths = {len(row.rstrip()) for row in spaced}
    others = (line for line in text.split("\n") if line not in spaced and len(line.rstrip()) in widths)
    return any(len(set(line) - {" "}) <= 4 and not _row(0, line, sign_of) for line in others)


def _without_row_numbers(text: str) -> str:
    """Blank out a first column that counts 0, 1, 2, 3. Spaces keep the other columns where they were in the file."""
    numbers = [int(number) for number in _ROW_NUMBER.findall(text)]
    if len(numbers) < 4 or numbers[0] > 1 or numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        return text
    return _ROW_NUMBER.sub(lambda found: " " * len(found[0]), text)


def _without_matlab_syntax(text: str) -> str:
    """Blank out the name, brackets and semicolons of a MATLAB matrix, such as "M = [0 1;" over "1 0];"."""
    before, _, rest = text.partition("[")
    rows, closing, after = rest.partition("]")
    if not closing or "[" in rest or not _MATLAB_ROW.search(rows):
        return text
    above, line_end, name = before.rpartition("\n")
    rows = _MATLAB_ROW.sub(r"\1 ", rows)
    return f"{above}{line_end}{' ' * len(name)} {rows} {after.replace(';', ' ', 1)}"


def _without_markdown(text: str) -> str:
    """Turn a Markdown row such as "| 0 | 1 | 0 |" into one with commas, and blank out the table's heading."""
    has_posts = "+-" in text
    if has_posts or len(_MARKDOWN_ROW.findall(text)) < 3:
        return text
    text = _MARKDOWN_ROW.sub(lambda row: f" {row[1].replace('|', ',')} ", text)
    return _MARKDOWN_HEADING.sub(lambda line: " " * len(line[0]), text)


def _entry_count(rows: list[_TableRow]) -> int:
    return sum(len(row.signs) for row in rows)


def find_table(text: str, to_sign: ToSign) -> tuple[SignGrid, int | None] | None:
    """The table, and the first line that is a row of it with a mistake. None if the text is not laid out as a table."""
    text = _without_matlab_syntax(_without_row_numbers(_without_markdown(text)))
    rows = max(_maze_rows(_list_rows(text, to_sign)), _maze_rows(_strings(text)), key=len)
    is_in_lines = False
    # Two or three short lists may be only a heading, as in "start = (0, 1)" and "end = (4, 5)".
    if len(rows) < 2 or _entry_count(rows) <= _MOST_HEADING_ENTRIES:
        line_rows = _maze_rows(list(_rows(text, _LINE, to_sign)))
        if is_in_lines := len(rows) < 2 or _entry_count(line_rows) > _entry_count(rows):
            rows = line_rows
    if len(rows) < 2:
        return None
    if is_in_lines and _spaces_are_floor(text, rows):
        return None
    line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
    lines = [bisect_right(line_starts, row.offset) for row in rows]
    if is_in_lines:
        broken = _broken_lines(text.split("\n"), rows, lines)
    else:
        broken = [bisect_right(line_starts, offset) for offset in _broken_lists(text, rows)]

    @lru_cache(maxsize=4096)
    def offsets(row: int) -> list[int]:
        return [rows[row].offset + found.start(1) for found in rows[row].entry.finditer(rows[row].text)]

    def locate(row: int, column: int) -> Spot:
        offset = offsets(row)[min(column + indent, len(offsets(row)) - 1)]
        line = bisect_right(line_starts, offset)
        return line, offset - line_starts[line - 1] + 1

    picture = SignGrid.of([(line, row.signs) for line, row in zip(lines, rows, strict=True)])
    indent = picture.columns[0] - 1
    return replace(picture, locate=locate, is_redrawn=not all(row.is_plain for row in rows)), min(broken, default=None)


def refuse_broken_line(line: int | None) -> None:
    """Passing over such a row would give a smaller maze that looks whole."""
    if line:
        raise ClewError(
            tr("Line {line}: each entry in a row of this table should be one sign, such as 0 or 1.", line=line)
        )


def read_table(text: str) -> SignGrid | None:
    """A table of tiles. None if the text is not laid out as a table."""
    if not (found := find_table(text, sign_of)):
        return None
    table, broken_line = found
    refuse_broken_line(broken_line)
    return _without_blanks(_with_spellings(table))


def _with_spellings(table: SignGrid) -> SignGrid:
    """In a table of 0 and -1, or of 0 and 255, that number becomes 1. Beside 1 or each other, they stay distinct."""
    counts = table.counts()
    spellings = {sign: number for number, sign in LONG_NUMBERS.items() if sign in counts}
    if len(spellings) == 1 and "1" not in counts:
        [(sign, number)] = spellings.items()
        return replace(table, signs=np.where(table.any_of(sign), "1", table.signs), spellings={"1": number})
    return replace(table, spellings=spellings)


def with_table_signs(table: SignGrid, choices: ReadOptions) -> ReadOptions:
    """The choices with numbers such as the -1 in "--wall 1,-1" replaced by the signs that stand for them."""
    signs = {number: sign for sign, number in table.spellings.items()}
    wall = choices.wall
    for number, sign in signs.items():
        wall = wall and wall.replace(number, sign)
    start, exit_ = (end and signs.get(end, end) for end in (choices.start, choices.exit))
    return replace(choices, wall=wall, start=start, exit=exit_)


def _without_blanks(table: SignGrid) -> SignGrid:
    """Drop wholly empty columns, as in "0,,1", from a table of 0 and 1. Any other empty entry is refused."""
    if not {"0", "1", " "} <= set(table.counts()) or len(set(table.widths)) > 1:
        return table
    is_blank = table.any_of(" ")
    table.refuse_any(is_blank & ~is_blank.all(axis=0), phrase("this entry is empty. Fill it with 0 or 1."))
    kept = np.flatnonzero(~is_blank[0]).tolist()
    return replace(
        table,
        signs=np.ascontiguousarray(table.signs[:, kept]),
        widths=[len(kept)] * len(table.widths),
        locate=lambda row, column: table.source(row, kept[column]),
    )


def _is_damaged_row(text: str, like: _TableRow) -> bool:
    """Whether text has as many entries as a good row, and at least half are signs but not all, as in "S,NaN,1,0"."""
    signs = [sign_of(entry) for entry in like.entry.findall(text)]
    good = [sign for sign in signs if sign and sign != " "]
    return len(signs) == len(like.signs) and None in signs and 2 * len(good) >= len(signs)


def _broken_lines(lines: list[str], rows: list[_TableRow], taken: list[int]) -> list[int]:
    """The numbers of the lines that lie within the table or next to it, and are rows with a mistake in them."""
    broken = [number for number in set(range(taken[0], taken[-1])) - set(taken) if lines[number - 1].strip(" ,;\t")]
    for number, row in ((taken[0] - 1, rows[0]), (taken[-1] + 1, rows[-1])):
        line = lines[number - 1] if 1 <= number <= len(lines) else ""
        entries, usual_signs = row.entry.findall(line), {*row.signs, "0", "1"} - {" "}
        is_mostly_usual = 2 * sum(entry.strip() in usual_signs for entry in entries) > len(entries)
        if (len(entries) == len(row.signs) and is_mostly_usual) or _is_damaged_row(line, row):
            broken.append(number)
    return broken


def _broken_lists(text: str, rows: list[_TableRow]) -> list[int]:
    """The offsets of lists that have the same brackets as the rows, and a mistake in them, as [0, null, 1] has."""
    taken, bracket = {row.offset for row in rows}, text[rows[0].offset - 1]
    # Only the variable that holds the rows is searched.
    start = max((found.end() for found in _NEW_NAME.finditer(text, 0, rows[0].offset)), default=0)
    next_name = _NEW_NAME.search(text, rows[-1].offset)
    lists = _LIST.finditer(text, start, next_name.start() if next_name else len(text))
    others = (found for found in lists if found.start(1) not in taken and found[0][0] == bracket)
    return [found.start(1) for found in others if _is_damaged_row(found[1], rows[0])]
