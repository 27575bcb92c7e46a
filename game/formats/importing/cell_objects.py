"""Finding cells in JSON that has an object or a list of four flags for each, such as {"north": true, "east": ...}."""

import json
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple, NoReturn

import numpy as np
from numpy.typing import NDArray

from game.errors import ClewError, located
from game.formats.importing import cell_conventions as names
from game.formats.importing.cell_walls import FoundCells, Notation
from game.formats.maps.sign_grid import Spot, place_words
from game.language import tr

MAX_DEPTH = 200
MAX_CONTAINERS = 2_000_000  # lists and objects
_SAMPLE_CHARACTERS = 200_000

_FLAG = r"\s*(?:true|false|[01])\s*"
_NORTH = "|".join(sides[0] for sides in names.SIDE_NAMES)
_FOUR_FLAGS = rf"\[(?:{_FLAG},){{3}}{_FLAG}\]"
_CELL = re.compile(
    # A side, such as "north": true or "topWall": 0. The group holds the key.
    rf"""["']((?:has)?_?(?:wall)?_?(?:{_NORTH})_?(?:wall)?)["']\s*:{_FLAG}[,}}]"""
    # All four sides, such as "walls": [1, 0, 0, 1] or "walls": 9.
    rf"""|["'](?:walls|passages)["']\s*:\s*(?:\d+\s*[,}}]|{_FOUR_FLAGS})"""
    # The first cell of a row of lists, as in [[[1, 0, 0, 1] or ]], [[1, 0, 0, 1].
    rf"|(?:\[|\]\s*,)\s*\[\s*{_FOUR_FLAGS}",
    re.IGNORECASE,
)
# Where JSON begins, below any title, or after a name such as "const maze = ".
_OPENING = re.compile(r"(?m)(?:^|=)[ \t]*([\[{])")
# JSON up to and including the next bracket that opens a list or an object, passing over strings.
_TO_NEXT_CONTAINER = re.compile(r'(?:[^"\[{]++|"(?:[^"\\]++|\\.)*+")*+(?:[\[{]|\Z)')


class _Keys(NamedTuple):
    """The keys that a cell's object has for each purpose, as the file spells them."""

    sides: list[str]  # clockwise from north
    say_wall: bool  # as "topWall" does
    group: str | None
    group_is_walls: bool
    axes: list[str]
    start: str | None
    exit: str | None


class _Sides(NamedTuple):
    flags: int
    notation: Notation
    flag_is_wall: bool | None


def has_cell_objects(text: str) -> bool:
    """A key that occurs only once, as "n" does in {"n": 1, "maze": ...}, is not a cell's."""
    keys = _CELL.findall(text, 0, _SAMPLE_CHARACTERS)
    return len(set(keys)) < len(keys)


def _plain_name(key: str) -> str:
    return re.sub(r"[-_ ]", "", key.lower())


@lru_cache(maxsize=256)
def _keys_among(keys: tuple[str, ...]) -> _Keys:
    spelt = {_plain_name(key): key for key in keys}

    def first_of(sets: list[list[str]]) -> list[str]:
        return next(([spelt[name] for name in wanted] for wanted in sets if set(wanted) <= spelt.keys()), [])

    def end(ends: tuple[str, ...]) -> str | None:
        return next((key for name, key in spelt.items() if name.removeprefix("is") in ends), None)

    walls = first_of([list(map(form.format, sides)) for form in names.WALL_SIDE_KEYS for sides in names.SIDE_NAMES])
    group = next((name for name in names.SIDE_GROUPS if name in spelt), "")
    return _Keys(
        walls or first_of(list(map(list, names.SIDE_NAMES))),
        bool(walls),
        spelt.get(group) if group else None,
        names.SIDE_GROUPS.get(group, True),
        first_of(list(map(list, names.AXES))),
        end(names.START_NAMES),
        end(names.EXIT_NAMES),
    )


def _sides_of(cell: Any, flag_is_wall: bool | None = None) -> _Sides | None:
    """None unless this is a cell with four flags."""
    notation: Notation = "list"
    if isinstance(cell, dict):
        keys = _keys_among(tuple(cell))
        if keys.group and not keys.sides:
            inner, flag_is_wall = cell[keys.group], keys.group_is_walls
            if type(inner) is int and inner in range(16):
                return _Sides(inner, "number", flag_is_wall)
            return _sides_of(inner, flag_is_wall)
        cell, notation, flag_is_wall = [cell[key] for key in keys.sides], "names", keys.say_wall or flag_is_wall
    if not isinstance(cell, list) or len(cell) != 4 or cell.count(0) + cell.count(1) != 4:
        return None
    return _Sides(int(cell[0] + 2 * cell[1] + 4 * cell[2] + 8 * cell[3]), notation, flag_is_wall)


def _containers(document: Any) -> Iterator[Any]:
    """Every list and object, in the order of their opening brackets."""
    open_ones = [iter([document])]
    while open_ones:
        for value in open_ones[-1]:
            if isinstance(value, (list, dict)):
                if len(open_ones) > MAX_DEPTH:
                    raise RecursionError
                yield value
                open_ones.append(iter(value.values() if isinstance(value, dict) else value))
                break
        else:
            open_ones.pop()


class _JsonFile:
    """Parsed JSON that can say where each of its lists and objects is in the text."""

    def __init__(self, text: str) -> None:
        if text.count("[") + text.count("{") > MAX_CONTAINERS:
            raise ClewError(
                tr("The file has more than the limit of {limit:,} lists and objects.", limit=MAX_CONTAINERS)
            )
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
        start = opening.start(1) if (opening := _OPENING.search(text)) else 0
        try:
            self.document, end = json.JSONDecoder(parse_int=_whole_number).raw_decode(text, start)
            if _CELL.search(text, end):
                raise json.JSONDecodeError("", text, end)
            self.containers = list(_containers(self.document))
        except json.JSONDecodeError as error:
            cause = tr("this file lists the walls of each cell, but it stops being JSON here.")
            raise ClewError(located(place_words(error.lineno, error.colno), cause)) from None
        except RecursionError:
            raise ClewError(tr("The file is nested more deeply than the limit of {limit}.", limit=MAX_DEPTH)) from None
        brackets = (found.end() - 1 for found in _TO_NEXT_CONTAINER.finditer(text, start, end))
        self._offsets = dict(zip(map(id, self.containers), brackets, strict=False))

    def source(self, container: Any) -> Spot:
        offset = self._offsets[id(container)]
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def refuse(self, container: Any, cause: str) -> NoReturn:
        raise ClewError(located(place_words(*self.source(container)), cause))


def _whole_number(digits: str) -> int:
    """No number that matters here is long, and Python refuses to convert one of thousands of digits."""
    return int(digits[:18])


def _find_rows(file: _JsonFile) -> tuple[list[Any], list[Any]]:
    """The outermost list that holds cells, and its rows. A flat list is one row."""

    def holds_cells(row: Any) -> bool:
        return isinstance(row, list) and any(map(_sides_of, row[:2]))

    for found in file.containers:
        if isinstance(found, list) and any(map(holds_cells, found[:2])):
            return found, found
        if holds_cells(found):
            return found, [found]
    file.refuse(file.document, tr("Clew needs a list of cells, each with true or false for all four of its sides."))


def _table_by_axes(cells: list[Any], refuse: Callable[[Any, str], NoReturn]) -> tuple[NDArray[np.intp], int]:
    """The cells by the rows and columns that they give, and the number that those count from."""
    axes = _keys_among(tuple(cells[0])).axes
    numbers: dict[tuple[int, ...], int] = {}
    for number, cell in enumerate(cells):
        spot = tuple(cell.get(axis) for axis in axes)
        if not all(type(index) is int for index in spot) or numbers.setdefault(spot, number) != number:
            refuse(cell, tr("each cell needs a row and a column of its own, in whole numbers."))
    spots = np.array(list(numbers))
    first = int(spots.min())
    height, width = (int(last) - first + 1 for last in spots.max(axis=0))
    if height * width != len(cells):
        cause = tr("these {count:,} cells don't fill their {size} grid.", count=len(cells), size=f"{width}x{height}")
        refuse(cells[0], cause)
    table = np.empty((height, width), np.intp)
    table[tuple((spots - first).T)] = np.arange(len(cells))
    return table, first


def _width_of_rows(file: _JsonFile, holder: list[Any], rows: list[Any]) -> int:
    """The length of the rows, or for a flat list, the width that is given beside it."""
    if rows is holder:
        lengths = sorted(map(len, rows))
        usual = lengths[len(rows) // 2]
        for row in rows:
            if len(row) != usual:
                file.refuse(
                    row, tr("this row has {count} cells, but the others have {usual}.", count=len(row), usual=usual)
                )
        return usual
    fields = (
        {_plain_name(key): value for key, value in file.document.items()} if isinstance(file.document, dict) else {}
    )
    width = next((fields[name] for name in names.WIDTHS if type(fields.get(name)) is int), 0)
    if width < 1 or len(holder) % width:
        file.refuse(holder, tr("a flat list of cells needs a row and a column for each, or a width that fits it."))
    return int(width)


def find_cell_objects(text: str) -> FoundCells:
    file = _JsonFile(text)
    holder, rows = _find_rows(file)
    cells, flags, ends = [], bytearray(), dict[str, int]()
    style = None
    for row in rows:
        for cell in row if isinstance(row, list) else [row]:
            sides = _sides_of(cell) if isinstance(row, list) else None
            style = style or sides
            if not sides or not style or sides[1:] != style[1:] or (cells and type(cell) is not type(cells[0])):
                nearest = next(each for each in (cell, row, holder) if isinstance(each, (list, dict)))
                file.refuse(nearest, tr("each cell needs true or false for all four of its sides."))
            if isinstance(cell, dict):
                keys = _keys_among(tuple(cell))
                ends |= {end: len(cells) for end, key in (("S", keys.start), ("E", keys.exit)) if cell.get(key) is True}
            cells.append(cell)
            flags.append(sides.flags)
    assert style
    counts_from = None
    if isinstance(cells[0], dict) and _keys_among(tuple(cells[0])).axes:
        table, counts_from = _table_by_axes(cells, file.refuse)
    else:
        table = np.arange(len(cells)).reshape(-1, _width_of_rows(file, holder, rows))
    holder.clear()  # What is left of the document may name the ends.
    return FoundCells(
        np.frombuffer(flags, np.uint8),
        table,
        lambda cell: file.source(cells[cell]),
        json.dumps(file.document),
        style.notation,
        style.flag_is_wall,
        counts_from,
        ends.get("S"),
        ends.get("E"),
    )
