"""Rows whose signs are set apart: by commas, semicolons, tabs or spaces, or as lists in a program."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.errors import ClewError
from game.formats.reading.choices import Choices
from game.formats.sign_conventions import LONG_ENTRIES, LONG_NUMBERS
from game.formats.text_picture import MAX_LINES, Picture, Spot
from game.language import phrase, tr

_LIST = re.compile(r"[\[{(]([^\[\]{}()]{3,})[\]})]")
_LINE = re.compile(r"([^\n]+)")
_QUOTED = re.compile(r"""["']([^"'\n]*)["']""")
_WORD = re.compile(r"(\S+)")
_FIELDS = {mark: re.compile(rf"(?:^|(?<={mark})) *([^{mark}]*)") for mark in ",;\t，"}
_ROW_NUMBER = re.compile(r"^(\d{1,6})[,;\t]", re.MULTILINE)
_ROW_END = re.compile(r"^([^;\n]+);(?= *$)", re.MULTILINE)
_BARRED_ROW = re.compile(r"^(?=.*\d)\|( *\w *(?:\| *\w *){2,})\| *$", re.MULTILINE)
_BARRED_REST = re.compile(r"^\|.*(?=\n\|[-: ]*-)|^\|[-:| ]+$", re.MULTILINE)
_NUMBER = re.compile(r"[-+]?(0|(?!0)\d+)(\.\d*)?([eE][-+]?\d+)?")
_MOST_HEADING_ENTRIES = 6  # a size and two places


class _Row(NamedTuple):
    offset: int  # in the file
    text: str
    entry: re.Pattern[str]
    signs: str
    is_plain: bool  # each entry is one character, which a route can be drawn over


@lru_cache(maxsize=1024)
def _sign(entry: str) -> str | None:
    entry = entry.strip().strip("\"'")
    if _NUMBER.fullmatch(entry):
        entry = f"{float(entry):g}"
    return entry if len(entry) == 1 else LONG_ENTRIES.get(entry.lower())


def _row(offset: int, text: str) -> _Row | None:
    quoted = _QUOTED.findall(text)
    if len(quoted) > 1 and not _QUOTED.sub("", text).strip(" ,;\t\n"):
        entry = _QUOTED
    else:
        entry = next(
            (fields for mark, fields in _FIELDS.items() if mark in text.strip(" \t") or text.count(mark) > 2), _WORD
        )
    entries = entry.findall(text.rstrip("\n\x1a"))
    signs = {each: _sign(each) or "" for each in set(entries)}
    if not all(signs.values()) or set(signs.values()) <= {" "}:
        return None
    row = "".join(map(signs.__getitem__, entries)).rstrip()
    is_plain = all(len(each) == 1 for each in set(entries[: len(row)]))
    return _Row(offset, text, entry, row, is_plain)


def _rows(text: str, pattern: re.Pattern[str]) -> Iterator[_Row]:
    for count, found in enumerate(pattern.finditer(text)):
        if count > MAX_LINES:
            raise ClewError(tr("The file has more than the limit of {limit:,} rows.", limit=MAX_LINES))
        if row := _row(found.start(1), found[1]):
            yield row


def _strings(text: str) -> list[_Row]:
    """A list of strings, each a row of the drawing."""
    each = re.compile("(.)")
    found = [each_row for each_row in _QUOTED.finditer(text) if len(each_row[1]) > 2]
    rows = [
        _Row(row.start(1), row[1], each, row[1], True)
        for row in found[:MAX_LINES]
        if not row[1].isalpha() or row[1].isupper()
    ]
    return rows if 2 * sum(len(row.text) + 6 for row in rows) > len("".join(text.split())) else []


def _is_numbering(signs: str) -> bool:
    """A spreadsheet's own heading for its columns or rows."""
    return len(signs.strip()) > 3 and any(
        run.startswith(signs.strip()) for run in ("0123456789", "123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    )


def _body(rows: list[_Row]) -> list[_Row]:
    """Without a size above, or places below."""
    rows = [row for row in rows if not _is_numbering(row.signs)]
    widths = Counter(len(row.signs) for row in rows)
    usual = max(widths, key=lambda width: width * widths[width], default=0)
    usual_signs = {" ", *"".join(row.signs for row in rows if len(row.signs) == usual)}

    def is_drawn(row: _Row) -> bool:
        if len(row.signs) >= usual:
            return True
        if row.signs.isdigit():
            return len(row.signs) > 2 and set(row.signs) <= usual_signs
        return len(row.entry.findall(row.text)) > 2  # its last entries may be blank, and so be floor

    drawn = [place for place, row in enumerate(rows) if is_drawn(row)]
    return rows[drawn[0] : drawn[-1] + 1] if usual > 1 else []


def _spaces_are_floor(text: str, rows: list[_Row]) -> bool:
    """Some rows of an ordinary drawing have a space after every sign, but its other rows don't."""
    spaced = {row.text for row in rows if row.entry is _WORD}
    if any("  " in row.strip() for row in spaced) and not all(row.signs.isalnum() for row in rows):
        return True
    widths = {len(row.rstrip()) for row in spaced}
    others = (line for line in text.split("\n") if line not in spaced and len(line.rstrip()) in widths)
    return any(len(set(line) - {" "}) <= 4 and not _row(0, line) for line in others)


def _without_row_numbers(text: str) -> str:
    """Spaces take their place, so that columns stay where they were."""
    numbers = [int(number) for number in _ROW_NUMBER.findall(text)]
    if len(numbers) < 4 or numbers[0] > 1 or numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        return text
    return _ROW_NUMBER.sub(lambda found: " " * len(found[0]), text)


def _without_matrix_marks(text: str) -> str:
    """MATLAB has one pair of brackets round all the rows, and a semicolon after each. Spaces take their place."""
    before, _, rest = text.partition("[")
    rows, closing, after = rest.partition("]")
    if not closing or "[" in rest or not _ROW_END.search(rows):
        return text
    above, line_end, name = before.rpartition("\n")
    rows = _ROW_END.sub(r"\1 ", rows)
    return f"{above}{line_end}{' ' * len(name)} {rows} {after.replace(';', ' ', 1)}"


def _without_bars(text: str) -> str:
    """A Markdown table. Commas take the place of its bars, and spaces of its heading and the rule under that."""
    has_posts = "+-" in text
    if has_posts or len(_BARRED_ROW.findall(text)) < 3:
        return text
    text = _BARRED_ROW.sub(lambda row: f" {row[1].replace('|', ',')} ", text)
    return _BARRED_REST.sub(lambda line: " " * len(line[0]), text)


def _entry_count(rows: list[_Row]) -> int:
    return sum(len(row.signs) for row in rows)


def read_table(text: str) -> Picture | None:
    """None if the text is not laid out as a table."""
    text = _without_matrix_marks(_without_row_numbers(_without_bars(text)))
    rows = max(_body(list(_rows(text, _LIST))), _body(_strings(text)), key=len)
    is_in_lines = False
    # Two or three short lists may be only a heading, as in "start = (0, 1)" and "end = (4, 5)".
    if len(rows) < 2 or _entry_count(rows) <= _MOST_HEADING_ENTRIES:
        line_rows = _body(list(_rows(text, _LINE)))
        if is_in_lines := len(rows) < 2 or _entry_count(line_rows) > _entry_count(rows):
            rows = line_rows
    if len(rows) < 2:
        return None
    if is_in_lines and _spaces_are_floor(text, rows):
        return None
    line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
    lines = [bisect_right(line_starts, row.offset) for row in rows]
    if is_in_lines:
        _refuse_broken_rows(text.split("\n"), rows, lines)

    @lru_cache(maxsize=4096)
    def offsets(row: int) -> list[int]:
        return [rows[row].offset + found.start(1) for found in rows[row].entry.finditer(rows[row].text)]

    def locate(row: int, column: int) -> Spot:
        offset = offsets(row)[min(column + indent, len(offsets(row)) - 1)]
        line = bisect_right(line_starts, offset)
        return line, offset - line_starts[line - 1] + 1

    picture = Picture.of([(line, row.signs) for line, row in zip(lines, rows, strict=True)])
    indent = picture.columns[0] - 1
    table = replace(picture, locate=locate, is_redrawn=not all(row.is_plain for row in rows))
    return _without_blanks(_with_spellings(table))


def _with_spellings(table: Picture) -> Picture:
    """In a table of 0 and -1, or of 0 and 255, that number becomes 1. Beside 1 or each other, they stay distinct."""
    counts = table.counts()
    spellings = {sign: number for number, sign in LONG_NUMBERS.items() if sign in counts}
    if len(spellings) == 1 and "1" not in counts:
        [(sign, number)] = spellings.items()
        return replace(table, signs=np.where(table.any_of(sign), "1", table.signs), spellings={"1": number})
    return replace(table, spellings=spellings)


def with_table_signs(table: Picture, choices: Choices) -> Choices:
    """The choices with numbers such as the -1 in "--wall 1,-1" replaced by the signs that stand for them."""
    signs = {number: sign for sign, number in table.spellings.items()}
    wall = choices.wall
    for number, sign in signs.items():
        wall = wall and wall.replace(number, sign)
    start, exit_ = (end and signs.get(end, end) for end in (choices.start, choices.exit))
    return replace(choices, wall=wall, start=start, exit=exit_)


def _without_blanks(table: Picture) -> Picture:
    """Where floor and wall both have a digit, a blank is neither. A whole column of them only sets others apart."""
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


def _refuse_broken_rows(lines: list[str], rows: list[_Row], taken: list[int]) -> None:
    """A row with a slip in it must not be passed over, nor taken for a caption if it is the first or the last."""
    broken = [number for number in set(range(taken[0], taken[-1])) - set(taken) if lines[number - 1].strip(" ,;\t")]
    for number, row in ((taken[0] - 1, rows[0]), (taken[-1] + 1, rows[-1])):
        entries = row.entry.findall(lines[number - 1]) if 1 <= number <= len(lines) else []
        signs = {*row.signs, "0", "1"} - {" "}
        are_signs = [entry.strip() in signs for entry in entries]
        if len(entries) == len(row.signs) and 2 * sum(are_signs) > len(entries):
            broken.append(number)
    if broken:
        raise ClewError(
            tr("Line {line}: each entry in a row of this table should be one sign, such as 0 or 1.", line=min(broken))
        )
