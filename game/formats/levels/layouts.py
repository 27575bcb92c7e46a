"""Layouts, which spell out a level of any shape: a sign for each cell, and a list of walls and gates."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby

import numpy as np

from game.errors import ClewError, about, located
from game.language import tr
from game.making.sketch_edits import gaps_of
from game.making.sketching import CELL_LETTERS, GAP_LETTERS, START_LETTERS, level_of
from game.maze import Grid, Maze
from game.maze.crossings import Crossing
from game.maze.flood import all_open
from game.maze.jit import Bytes
from game.maze.shapes.base import Shape
from game.rules.level import Level
from game.rules.size_limits import check_playable
from game.rules.sketch import Gap, MisdrawnError, Sketch, gap_between

_ABSENT, _FLOOR, _START, _EXIT, _WALL = "#", ".", "S", "E", "-"
_WALL_OR_GATE = re.compile(
    r"(\d{1,9})(\D)(\d{1,9})"
)  # This matches "3-4", or the same with a gate's letter for the dash.
_WALLS_PER_LINE = 14
_BYTES_PER_LINE = 50


def _read_signs(
    layout: str, shape: Shape, floors: int, stairs: tuple[int, ...], crossings: Sequence[Crossing]
) -> tuple[Grid, list[str]]:
    """The grid, and the sign on each of its cells. Each floor ends with a sign for the cell under each crossing."""
    check_playable(shape, floors)
    signs = [sign.upper() if sign in "se" else sign for sign in "".join(layout.split())]
    needed = (shape.slots + len(crossings)) * floors
    if len(signs) != needed:
        raise ClewError(
            tr("It has {signs:,} signs, but this shape and size need {needed:,}.", signs=len(signs), needed=needed)
        )
    if unknown := set(signs) - {_ABSENT, _FLOOR, _START, _EXIT, *CELL_LETTERS, *START_LETTERS}:
        raise ClewError(
            tr(
                "{sign!r} can't stand on a cell. Use '.' for floor, '#' for no cell, S, E or an item.",
                sign=min(unknown),
            )
        )
    keep = (np.array(signs) != _ABSENT).reshape(floors, -1)
    if not keep[:, shape.slots :].all():
        raise ClewError(tr("The cell under a crossing can't be '#'."))
    keep = keep[:, : shape.slots]
    if (keep != keep[0]).any():
        raise ClewError(tr("Every floor must have its '#' in the same places."))
    grid = Grid(shape, floors, None if keep.all() else keep[0], stairs, crossings)
    return grid, [sign for sign in signs if sign != _ABSENT]


def _read_walls(walls: str, grid: Grid) -> dict[Gap, str]:
    signs: dict[Gap, str] = {}
    for word in walls.replace(",", " ").split():
        match = _WALL_OR_GATE.fullmatch(word)
        if not match or match[2] not in (_WALL, *GAP_LETTERS):
            raise ClewError(
                tr("{word!r} is not two cells with '-' or a gate's letter between them, such as 3-4.", word=word[:40])
            )
        cell, other = gap_between(int(match[1]), int(match[3]))
        if other >= grid.cells or other not in grid.neighbours[cell]:
            raise ClewError(
                tr("{word}: cells {cell} and {other} are not neighbours.", word=word, cell=cell, other=other)
            )
        if signs.setdefault((cell, other), match[2]) != match[2]:
            raise ClewError(tr("{word}: there is already something else between those cells.", word=word))
    return signs


def _read_passages(digits: str, grid: Grid) -> Bytes:
    try:
        passages = np.frombuffer(bytearray.fromhex(digits), np.uint8)
    except ValueError:
        raise ClewError(tr("Write two hexadecimal digits for each cell.")) from None
    Maze(grid, passages, 0, ()).check_passages()
    return passages


def read_layout(
    layout: str,
    walls: str,
    shape: Shape,
    floors: int = 1,
    stairs: tuple[int, ...] = (),
    open_sides: str = "",
    crossings: Sequence[Crossing] = (),
) -> Level:
    with about("layout"):
        grid, signs = _read_signs(layout, shape, floors, stairs, crossings)
        starts = [cell for cell, sign in enumerate(signs) if sign == _START or sign in START_LETTERS]
        exits = tuple(cell for cell, sign in enumerate(signs) if sign == _EXIT)
        if len(starts) != 1 or not exits:
            raise ClewError(tr("It needs one S and at least one E."))
    with about("walls"):
        between = _read_walls(walls, grid)
    with about("passages"):
        passages = _read_passages(open_sides, grid) if open_sides else all_open(grid.graph)
    for (cell, other), sign in between.items():
        if sign == _WALL:
            passages[cell] &= 255 - (1 << grid.side_towards(cell, other))
            passages[other] &= 255 - (1 << grid.side_towards(other, cell))
    letters = {cell: sign for cell, sign in enumerate(signs) if sign not in (_FLOOR, _START, _EXIT)}
    gap_letters = {gap: sign for gap, sign in between.items() if sign != _WALL}
    try:
        return level_of(Sketch(Maze(grid, passages, starts[0], exits), letters, gap_letters))
    except MisdrawnError as error:
        raise ClewError(located("layout", located(tr("Cell {cell}", cell=error.cell), error))) from None


def _row_of(shape: Shape, slots: np.typing.NDArray[np.int32]) -> list[int]:
    """For each slot, its row, or its ring."""
    if not shape.in_rings:
        return [slot // shape.width for slot in slots.tolist()]
    from_middle = shape.centres(slots) - np.array(shape.extent) / 2
    return [int(radius) for radius in np.hypot(*from_middle.T)]


def _arranged(grid: Grid, marked: Mapping[int, str], width: int = 1) -> str:
    """Arrange the cells' signs, each `width` characters wide.

    There is a line for each row or ring, then one for any cells under crossings, and an empty line between floors.
    """
    shape = grid.shape
    slots = np.arange(shape.slots, dtype=np.int32)
    rows, lefts = _row_of(shape, slots), shape.centres(slots)[:, 0].tolist()
    floors = []
    for floor in range(grid.floors):
        cells, underneath = np.split(grid.cells_on(floor), [grid.per_floor - len(grid.crossings)])
        cell_in = dict(zip(grid.slots(cells).tolist(), cells.tolist(), strict=True))
        lines = []
        for _, row in groupby(range(shape.slots), rows.__getitem__):
            in_row = list(row)
            is_shifted = not shape.in_rings and lefts[in_row[0]] > lefts[0] + 0.25
            signs = [marked.get(cell_in[slot], _FLOOR) if slot in cell_in else _ABSENT for slot in in_row]
            indent = " " * ((width + 1) // 2) if is_shifted else ""
            lines.append(indent + " ".join(sign.rjust(width) for sign in signs) + "\n")
        if grid.crossings:
            lines.append(" ".join(marked.get(cell, _FLOOR).rjust(width) for cell in underneath.tolist()) + "\n")
        floors.append("".join(lines))
    return "\n".join(floors)


def write_layout(sketch: Sketch) -> str:
    maze = sketch.maze
    return _arranged(maze.grid, {maze.start: _START} | dict.fromkeys(maze.exits, _EXIT) | dict(sketch.letters))


def write_numbers(grid: Grid) -> str:
    """Each cell's number, where a layout has its sign."""
    return _arranged(grid, {cell: str(cell) for cell in range(grid.cells)}, len(str(grid.cells - 1)))


def _wall_words(sketch: Sketch) -> list[str]:
    maze, grid = sketch.maze, sketch.maze.grid
    gaps = gaps_of(grid) + [(foot, foot + grid.per_floor) for foot in grid.stairs]
    is_open = {(cell, other) for cell, other in maze.edges().tolist()}
    signs = {gap: _WALL for gap in gaps if gap not in is_open} | dict(sketch.gap_letters)
    return [f"{cell}{sign}{other}" for (cell, other), sign in sorted(signs.items())]


def write_walls(sketch: Sketch) -> str:
    words = _wall_words(sketch)
    return "".join(
        " ".join(words[first : first + _WALLS_PER_LINE]) + "\n" for first in range(0, len(words), _WALLS_PER_LINE)
    )


def write_passages(maze: Maze) -> str:
    """The open sides of each cell in hexadecimal, which is a tenth as long as a list of the walls."""
    return maze.passages.tobytes().hex("\n", -_BYTES_PER_LINE) + "\n"
