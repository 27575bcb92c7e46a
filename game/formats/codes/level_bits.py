"""A small level as few bits, for a share code. Codes are printed and kept, so this format never changes.

In order: shape, size, floors, outline, stairs, a bit for each place where a wall could be, start, exits, and each
mechanic's number and fields. A field says what kind of value it is, so a mechanic needs no code of its own here.
A mechanic may gain fields, but only at the end and with defaults.
"""

from dataclasses import fields
from typing import Any

import numpy as np

from game.errors import ClewError
from game.formats.level_data import fields_of, mechanic_from, stored_fields
from game.language import tr
from game.maze import SHAPES, Grid, Maze
from game.maze.grid import check_size
from game.maze.shapes import make_shape
from game.rules.level import Level
from game.rules.mechanic import Mechanic
from game.rules.mechanics import MECHANICS

MAX_CELLS = 400  # counting every floor, and what an outline leaves out
_KINDS = {kind.code_number: kind for kind in MECHANICS.values()}
# These tags say what kind of value follows. No tag is the start of another.
_NUMBER, _LIST, _COLUMNS, _CELLS, _ROWS = "00", "01", "10", "110", "111"
_DEEPEST = 3  # lists within lists


def _fixed(number: int, width: int) -> str:
    return f"{number:0{width}b}"


def _count(number: int) -> str:
    """Write a number from 0 up in Elias's gamma code, which is short for a small number."""
    digits = f"{number + 1:b}"
    return "0" * (len(digits) - 1) + digits


def _flags(flags: Any) -> str:
    return "".join("1" if flag else "0" for flag in flags)


def _numbers(numbers: list[int]) -> str:
    """Write each number in as many bits as the largest needs, after a sign bit if any is below 0."""
    if not numbers:
        return ""
    width, is_signed = max(1, *(abs(number).bit_length() for number in numbers)), min(numbers) < 0
    each = [(_flags([number < 0]) if is_signed else "") + _fixed(abs(number), width) for number in numbers]
    return _count(width - 1) + _flags([is_signed]) + "".join(each)


def _value(value: Any, cells: int) -> str:
    """Write a number or a list, in the shortest of the ways that suit it."""
    if isinstance(value, int):
        return _NUMBER + _numbers([value])
    ways = [_ROWS + _count(len(value)) + "".join(_value(row, cells) for row in value)]
    if all(isinstance(number, int) for number in value):
        ways.append(_LIST + _count(len(value)) + _numbers(value))
        if value == [cell for cell in range(cells) if cell in value]:
            ways.append(_CELLS + _flags(cell in value for cell in range(cells)))
    elif all(isinstance(row, list) and row and len(row) == len(value[0]) for row in value):
        columns = [list(column) for column in zip(*value, strict=True)]
        if all(isinstance(number, int) for column in columns for number in column):
            ways.append(_COLUMNS + _count(len(value)) + _count(len(columns) - 1) + "".join(map(_numbers, columns)))
    return min(ways, key=len)


def _gaps(grid: Grid) -> list[tuple[int, int]]:
    """The lower cell and its side, for each two neighbours. Stairs count too."""
    return [(cell, side) for cell, side in np.argwhere(grid.neighbours > np.arange(grid.cells)[:, None]).tolist()]


def _field_values(mechanic: Mechanic) -> list[Any]:
    """The values to write.

    A code knows fields by their order, so it can leave out only those after the last that has to be stored.
    """
    values, needed = fields_of(mechanic), stored_fields(mechanic)
    count = max((place for place, name in enumerate(values, 1) if name in needed), default=0)
    return list(values.values())[:count]


def write(level: Level) -> str:
    maze, grid, shape = level.maze, level.maze.grid, level.maze.grid.shape
    if shape.slots * grid.floors > MAX_CELLS:
        raise ClewError(
            tr("A drawn level has a share code only up to {limit} cells. Share this one as a file.", limit=MAX_CELLS)
        )
    if not maze.exits or maze.start in maze.exits:
        raise ClewError(tr("A level needs a start and an exit before it can be shared."))
    bits = [_count(list(SHAPES).index(shape.name)), _numbers([shape.width, shape.height]), _count(grid.floors - 1)]
    bits.append("0" if grid.keep is None or grid.keep.all() else "1" + _flags(grid.keep))
    if grid.floors > 1:
        bits += [_count(len(grid.stairs)), _numbers(sorted(grid.stairs))]
    bits.append(_flags(maze.passages[cell] >> side & 1 for cell, side in _gaps(grid)))
    bits += [_count(len(maze.exits) - 1), _numbers([maze.start, *sorted(maze.exits)]), _count(len(level.mechanics))]
    for mechanic in level.mechanics:
        values = _field_values(mechanic)
        bits += [_count(mechanic.code_number), _count(len(values)), *(_value(value, maze.cells) for value in values)]
    return "".join(bits)


class _Reader:
    """Reads values from a string of bits. Each uses up a bit or more, so the code's length bounds the work."""

    def __init__(self, bits: str) -> None:
        self.rest = bits

    def take(self, length: int) -> str:
        if length > len(self.rest):
            raise ValueError
        taken, self.rest = self.rest[:length], self.rest[length:]
        return taken

    def flags(self, length: int) -> list[bool]:
        return [bit == "1" for bit in self.take(length)]

    def count(self) -> int:
        return int(self.take(2 * self.rest.index("1") + 1), 2) - 1

    def numbers(self, count: int) -> list[int]:
        if not count:
            return []
        width, is_signed = self.count() + 1, self.take(1) == "1"
        if width > 62:  # NumPy can't hold a wider number.
            raise ValueError
        return [(-1 if is_signed and self.take(1) == "1" else 1) * int(self.take(width), 2) for _ in range(count)]

    def value(self, cells: int, depth: int = 0) -> Any:
        tag = self.take(3 if self.rest.startswith("11") else 2)
        if depth > _DEEPEST:
            raise ValueError
        if tag == _NUMBER:
            return self.numbers(1)[0]
        if tag == _CELLS:
            return [cell for cell, is_in in enumerate(self.flags(cells)) if is_in]
        count = self.count()
        if tag == _LIST:
            return self.numbers(count)
        if tag == _ROWS:
            return [self.value(cells, depth + 1) for _ in range(count)]
        if not count:
            raise ValueError
        return list(zip(*[self.numbers(count) for _ in range(self.count() + 1)], strict=True))


def _read_maze(reader: _Reader) -> Maze:
    name, (width, height), floors = list(SHAPES)[reader.count()], reader.numbers(2), reader.count() + 1
    shape = make_shape(name, (width, height))
    check_size(shape, floors)
    if shape.slots * floors > MAX_CELLS:
        raise ValueError
    keep = np.array(reader.flags(shape.slots)) if reader.take(1) == "1" else None
    grid = Grid(shape, floors, keep, reader.numbers(reader.count()) if floors > 1 else ())
    passages, gaps = np.zeros(grid.cells, np.uint8), _gaps(grid)
    for (cell, side), is_open in zip(gaps, reader.flags(len(gaps)), strict=True):
        if is_open:
            other = grid.neighbours.item(cell, side)
            passages[cell] |= 1 << side
            passages[other] |= 1 << grid.side_towards(other, cell)
    start, *exits = reader.numbers(reader.count() + 2)
    if start in exits:
        raise ValueError
    return Maze(grid, passages, start, tuple(exits))


def read(bits: str) -> Level:
    """Raises ValueError or LookupError if these are not the bits of a level."""
    reader = _Reader(bits)
    level = Level(_read_maze(reader))
    kinds_read = set()  # The level may hold one more, as a mechanic can bring the thread with it.
    for _ in range(reader.count()):
        kind = _KINDS[reader.count()]
        names = [field.name for field in fields(kind)]
        values = {names[place]: reader.value(level.maze.cells) for place in range(reader.count())}
        mechanic = mechanic_from(kind, values, level.maze)
        if not mechanic or kind in kinds_read:
            raise ValueError
        kinds_read.add(kind)
        level = level.plus(mechanic)
    if "1" in reader.rest:  # Only zeros, as padding, may be left.
        raise ValueError
    return level
