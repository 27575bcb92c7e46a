"""Finding a number from 0 to 15 for each cell, whose bits are its walls: in rows such as "D553B", or in a table."""

import re
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from itertools import dropwhile, groupby
from string import hexdigits

import numpy as np

from game.errors import ClewError
from game.formats.importing.cells.layouts import UNREADABLE, CellLayout, FoundCells, best_layouts
from game.formats.importing.second_drawing import refuse_as_second_drawing
from game.formats.importing.tables import find_table, refuse_broken_line, sign_of
from game.formats.maps.sign_grid import Rows, SignGrid, filled_rows
from game.language import phrase, tr

# A row of digits, such as "9A3C", which may have a mistake in it.
_DIGIT_ROW = re.compile(r"\s*[^\s,;]{2,}")
# A hexadecimal digit with a prefix, such as "0xC" or "0C". The group holds the digit.
_PADDED_DIGIT = re.compile(r"(?i)(?:0x0?|0)([0-9a-f])")
_BINARY = re.compile(r"(?:0b)?[01]{4}")  # such as "1001"
_BINARY_PAIR = re.compile(r"\b[01]{4}[ ,;\t]+[01]{4}\b")
# A whole number, such as "12", "12.0" or "1.2e+01".
_WHOLE_NUMBER = re.compile(r"-?\d{1,9}(\.\d*)?([eE][-+]?\d{1,2})?")
_NOT_A_DIGIT = "X"
_SAMPLE_CHARACTERS = 10_000
_FEWEST_KINDS = 3  # of digit, in any maze
_KINDS_IN_TILES = 4  # wall, floor and two ends
_TOO_MANY_FOR_CHANCE = 25  # cells; fewer could agree about their walls by accident
_FAULTS_OF_ONE_CELL = 4
_MOST_DAMAGED_ROWS = 2
_LEAST_DAMAGED_SIDE = 3  # cells; narrower tables with disagreements are sizes and places
_LONGEST_SIZE = 2  # digits in a width or a height on a line of its own


@lru_cache(maxsize=1024)
def _digit_of(entry: str) -> str | None:
    """The hexadecimal digit for an entry of a table, such as "C" for 12."""
    entry = entry.strip().strip("\"'")
    if padded := _PADDED_DIGIT.fullmatch(entry):
        return padded[1]
    if _BINARY.fullmatch(entry):
        return f"{int(entry, 2):X}"
    if _WHOLE_NUMBER.fullmatch(entry):
        return f"{int(float(entry)):X}" if float(entry) in range(16) else _NOT_A_DIGIT
    return sign_of(entry)


def _digit_runs(rows: Rows) -> list[Rows]:
    """Each run of rows that are mostly hexadecimal digits, without a title or a size such as "20" above it."""

    def is_digit_row(numbered: tuple[int, str]) -> bool:
        row = numbered[1].strip()
        return bool(_DIGIT_ROW.fullmatch(row)) and 2 * sum(map(row.count, hexdigits)) > len(row)

    def without_heading(run: Rows) -> Rows:
        [(usual, _)] = Counter(len(row) for _, row in run).most_common(1)
        return list(dropwhile(lambda numbered: len(numbered[1]) < usual - 1, run))

    runs = ([(line, row.strip()) for line, row in run] for are_digits, run in groupby(rows, is_digit_row) if are_digits)
    return [run for run in map(without_heading, runs) if len(run) > 1]


def _text_around(digits: SignGrid, text: str) -> str:
    """What comes before the first digit and after the last, which in JSON may be on the same line."""
    lines = text.split("\n")
    (top, left), (bottom, right) = digits.source(0, 0), digits.source(len(digits.widths) - 1, digits.widths[-1] - 1)
    rest_of_line = lines[bottom - 1][right:].lstrip(hexdigits + "x.+")
    around = [*lines[: top - 1], lines[top - 1][: left - 1], rest_of_line, *lines[bottom:]]
    return "\n".join(line for line in around if any(map(str.isalnum, line)))


def _cells_in(digits: SignGrid, text: str) -> FoundCells:
    """A row of the wrong length is all unreadable, since there is no telling where its digits belong."""
    width = Counter(digits.widths).most_common(1)[0][0]
    flags = np.full(digits.signs.shape, UNREADABLE, np.uint8)
    for digit in set(hexdigits) & set(digits.counts()):
        flags[digits.any_of(digit)] = int(digit, 16)
    flags[np.array(digits.widths) != width] = UNREADABLE
    table = np.arange(len(flags) * width).reshape(-1, width)
    return FoundCells(
        flags[:, :width].ravel(), table, lambda cell: digits.source(*divmod(cell, width)), _text_around(digits, text)
    )


def _are_walls(layout: CellLayout) -> bool:
    """Whether the digits are walls, perhaps with a mistake. The digits of a map of tiles practically never agree."""
    flags = layout.cells.flags[layout.cells.flags != UNREADABLE]
    counts = np.bincount(flags)
    kinds = np.flatnonzero(counts)
    if len(kinds) < _FEWEST_KINDS or np.bitwise_or.reduce(kinds) != 0b1111:
        return False
    if len(flags) < layout.grid.size - _MOST_DAMAGED_ROWS * layout.grid.shape[1]:
        return False
    is_walled_in = 4 * len(layout.gaps) <= len(layout.rim[1])
    if not layout.faults and len(flags) == layout.grid.size:
        return is_walled_in or len(flags) >= _TOO_MANY_FOR_CHANCE
    if not is_walled_in or len(kinds) <= _KINDS_IN_TILES or min(layout.grid.shape) < _LEAST_DAMAGED_SIDE:
        return False
    # A map that is nearly all one digit has few disagreements too, so those must be few beside its walls and passages.
    inner = np.concatenate([layout.side("E")[:, :-1].ravel(), layout.side("S")[:-1].ravel()])
    rarer = min(int(inner.sum()), int((~inner).sum()))
    is_varied = 2 * int(counts.max()) < len(flags)
    return (is_varied and layout.faults <= _FAULTS_OF_ONE_CELL) or 4 * layout.faults < rarer


def _refuse_damage(digits: SignGrid, layout: CellLayout) -> None:
    width = layout.grid.shape[1]
    for row, length in enumerate(digits.widths):
        if length != width:
            cause = tr("this row has {count} cells, but the others have {usual}.", count=length, usual=width)
            digits.refuse(row, min(length, width) - 1, cause)
    digits.refuse_any(~digits.any_of(hexdigits), phrase("a cell's walls are a number from 0 to 15, or from 0 to F."))
    is_wall_across = (layout.side("N") == layout.rim_is_set).sum(axis=1) >= width
    for row in np.flatnonzero(np.diff(digits.lines) > np.diff(digits.lines).min()).tolist():
        if is_wall_across[row + 1]:
            refuse_as_second_drawing(digits.lines[row + 1])


def find_cell_numbers(text: str) -> list[CellLayout]:
    """The likeliest layouts of the cells, or none if the text doesn't give a number for each cell's walls."""
    kinds = sum(digit in text for digit in hexdigits)
    if kinds < _FEWEST_KINDS and not _BINARY_PAIR.search(text, 0, _SAMPLE_CHARACTERS):
        return []  # This spares a large drawing, or a table of 0 and 1, from being split up twice.
    runs = _digit_runs(filled_rows(text))
    found: list[tuple[SignGrid, int | None]] = [(SignGrid.of(max(runs, key=len)), None)] if runs else []
    with suppress(ClewError):  # What is wrong with a table of tiles is said when it is read as one.
        if table := find_table(text, _digit_of):
            found.append(table)
    for digits, broken_line in sorted(found, key=lambda each: -each[0].signs.size):
        layouts = best_layouts(_cells_in(digits, text)) if len(digits.counts()) >= _FEWEST_KINDS else []
        if layouts and _are_walls(layouts[0]):
            refuse_broken_line(broken_line)
            if len(grids := [run for run in runs if len(run[0][1]) > _LONGEST_SIZE]) > 1:
                refuse_as_second_drawing(grids[1][0][0])
            _refuse_damage(digits, layouts[0])
            return layouts
    return []
