"""Finding cells in JSON that has an object or a list of four flags for each, such as {"north": true, "east": ...}."""

import json
import re
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.formats.importing.cells import conventions as names
from game.formats.importing.cells.json_file import JsonFile
from game.formats.importing.cells.layouts import FoundCells, Notation
from game.formats.maps.sign_conventions import AXES, EXIT_NAMES, START_NAMES
from game.language import phrase, tr

_SAMPLE_CHARACTERS = 200_000
_FOUR_SIDES = phrase("the maze must be a list of cells, each with true or false for all four of its sides.")

_FLAG = r"\s*(?:true|false|[01])\s*"
_NORTH = "|".join(sides[0] for sides in names.SIDE_NAMES)
_SOUTH = "|".join(sides[2] for sides in names.SIDE_NAMES if len(sides[2]) > 1)
_BIT_OF_SIDE = {name: 1 << bit for sides in names.SIDE_NAMES for bit, name in enumerate(sides)}
_FOUR_FLAGS = rf"\[(?:{_FLAG},){{3}}{_FLAG}\]"
_CELL = re.compile(
    # A side, such as "north": true or "topWall": 0. The group holds the key.
    rf"""["']((?:has)?_?(?:wall)?_?(?:{_NORTH}|{_SOUTH})_?(?:wall)?)["']\s*:{_FLAG}[,}}]"""
    # All four sides, such as "walls": [1, 0, 0, 1] or "walls": 9. The group holds the key.
    r"""|["'](walls|passages)["']\s*:\s*[\[{\d]"""
    # The first cell of a row of lists, as in [[[1, 0, 0, 1] or ]], [[1, 0, 0, 1].
    rf"|(?:\[|\]\s*,)\s*\[\s*{_FOUR_FLAGS}",
    re.IGNORECASE,
)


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
        first_of(list(map(list, AXES))),
        end(START_NAMES),
        end(EXIT_NAMES),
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
            if isinstance(inner, list) and all(str(name).lower() in _BIT_OF_SIDE for name in inner):  # ["N", "W"]
                return _Sides(sum({_BIT_OF_SIDE[name.lower()] for name in inner}), "names", flag_is_wall)
            return _sides_of(inner, flag_is_wall)
        cell, notation, flag_is_wall = [cell[key] for key in keys.sides], "names", keys.say_wall or flag_is_wall
    if not isinstance(cell, list) or len(cell) != 4 or cell.count(0) + cell.count(1) != 4:
        return None
    return _Sides(int(cell[0] + 2 * cell[1] + 4 * cell[2] + 8 * cell[3]), notation, flag_is_wall)


def _find_rows(file: JsonFile) -> tuple[list[Any], list[Any]]:
    """The outermost list that holds cells, and its rows. A flat list is one row."""

    def holds_cells(row: Any) -> bool:
        return isinstance(row, list) and any(map(_sides_of, row[:2]))

    for found in file.containers:
        if isinstance(found, list) and any(map(holds_cells, found[:2])):
            return found, found
        if holds_cells(found):
            return found, [found]
    file.refuse(file.document, tr(_FOUR_SIDES))


def _table_by_axes(file: JsonFile, cells: list[Any]) -> tuple[NDArray[np.intp], int]:
    """The cells by the rows and columns that they give, and the number that those count from."""
    axes = _keys_among(tuple(cells[0])).axes
    numbers: dict[tuple[Any, ...], int] = {}
    for number, cell in enumerate(cells):
        spot = tuple(cell.get(axis) if isinstance(cell, dict) else None for axis in axes)
        if not all(type(index) is int for index in spot) or numbers.setdefault(spot, number) != number:
            file.refuse(cell, tr("each cell needs a row and a column of its own, in whole numbers."))
    spots = np.array(list(numbers))
    first = int(spots.min())
    height, width = (int(last) - first + 1 for last in spots.max(axis=0))
    if height * width != len(cells):
        size = f"{width}x{height}"
        cause = tr("these {count:,} cells don't fill their {size} grid.", count=len(cells), size=size)
        file.refuse(cells[0], cause)
    table = np.empty((height, width), np.intp)
    table[tuple((spots - first).T)] = np.arange(len(cells))
    return table, first


def _width_of_rows(file: JsonFile, holder: list[Any], rows: list[Any]) -> int:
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


def _cells_and_flags(file: JsonFile, holder: list[Any], rows: list[Any]) -> tuple[list[Any], bytearray, _Sides]:
    """Every cell in the file's order, its flags, and the first one's sides. All must be written in the same way."""
    first = next(filter(None, (_sides_of(cell) for row in rows if isinstance(row, list) for cell in row)))
    cells, flags = list[Any](), bytearray()
    for row in rows:
        for cell in row if isinstance(row, list) else [None]:
            sides = _sides_of(cell)
            if not sides or (sides.notation, sides.flag_is_wall) != (first.notation, first.flag_is_wall):
                nearest = next(each for each in (cell, row, holder) if isinstance(each, (list, dict)))
                file.refuse(nearest, tr(_FOUR_SIDES))
            cells.append(cell)
            flags.append(sides.flags)
    return cells, flags, first


def _marked_ends(cells: list[Any]) -> dict[str, int]:
    """The cells that say that they are an end, as with "isStart": true."""
    ends: dict[str, int] = {}
    for number, cell in enumerate(cells):
        if isinstance(cell, dict):
            keys = _keys_among(tuple(cell))
            ends |= {end: number for end, key in (("start", keys.start), ("exit", keys.exit)) if cell.get(key) == 1}
    return ends


def find_cell_objects(text: str) -> FoundCells:
    file = JsonFile(text)
    holder, rows = _find_rows(file)
    cells, flags, first = _cells_and_flags(file, holder, rows)
    ends = _marked_ends(cells)
    counts_from = None
    if isinstance(cells[0], dict) and _keys_among(tuple(cells[0])).axes:
        table, counts_from = _table_by_axes(file, cells)
    else:
        table = np.arange(len(cells)).reshape(-1, _width_of_rows(file, holder, rows))
    holder.clear()  # What is left of the document may name the ends.
    return FoundCells(
        np.frombuffer(flags, np.uint8),
        table,
        lambda cell: file.source(cells[cell]),
        json.dumps(file.document),
        first.notation,
        first.flag_is_wall,
        counts_from,
        ends.get("start"),
        ends.get("exit"),
    )
