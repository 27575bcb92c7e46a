"""A square maze as a table of ones and zeros. Cell (row, column) is at [2 * row + 1, 2 * column + 1]."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from game.errors import ClewError
from game.maze.arguments import numbers, several
from game.maze.ends import far_ends
from game.maze.grid import Grid
from game.maze.jit import Bytes, Flags
from game.maze.places import named_cell
from game.maze.shapes.square import EAST, NORTH, SOUTH, WEST, Square

BorderGap = tuple[int, int]  # a cell, and one of its outer sides
_STEPS = {EAST: (0, 1), SOUTH: (1, 0), WEST: (0, -1), NORTH: (-1, 0)}


def spots(grid: Grid, cells: ArrayLike) -> tuple[Any, Any]:
    """The rows and the columns at which these cells are in the table."""
    rows, columns = np.divmod(grid.slots(cells), grid.shape.width)
    return 2 * rows + 1, 2 * columns + 1


def wall_table(grid: Grid, passages: Bytes, floor: int = 0, gaps: Iterable[BorderGap] = ()) -> Bytes:
    """The table of one maze, or a stack of tables if `passages` has a row for each of several."""
    height, width = 2 * grid.shape.height + 1, 2 * grid.shape.width + 1
    table, cells = np.ones((*passages.shape[:-1], height, width), np.uint8), grid.cells_on(floor)
    rows, columns = spots(grid, cells)
    table[..., rows, columns] = 0
    closed_sides = ~passages[..., cells]
    for side, (down, across) in _STEPS.items():
        table[..., rows + down, columns + across] &= closed_sides >> side & 1
    for cell, side in gaps:
        row, column = np.ravel(spots(grid, [cell])) + _STEPS[side]
        if row in (0, height - 1) or column in (0, width - 1):
            table[..., row, column] = 0
    return table


def open_spots(array: ArrayLike) -> Flags:
    """Where a table is 0, once it is known to be the table of a maze."""
    table = numbers(array, "maze")
    if table.ndim != 2:
        raise ClewError(f"A maze's array has rows and columns, not the shape {table.shape}.")
    if min(table.shape) < 3 or not all(length % 2 for length in table.shape):
        raise ClewError(
            f"A maze of H by W cells is an array of shape (2H+1, 2W+1), with walls between the cells and round them. "
            f"This has the shape {table.shape}."
        )
    is_open: Flags = table == 0
    if (is_other := ~is_open & (table != 1)).any():
        row, column = np.argwhere(is_other)[0]
        raise ClewError(f"An array has 1 for wall and 0 for floor, but [{row}, {column}] is {table[row, column]}.")
    if is_open[::2, ::2].all():
        raise ClewError("An array has 1 for wall and 0 for floor. This seems to be the other way round.")
    _check_lattice(is_open)
    return is_open


def _check_lattice(is_open: Flags) -> None:
    """Refuse an opening that no maze of cells and walls can have, rather than lose it."""
    is_stray = np.zeros_like(is_open)
    beside = np.pad(is_open, 1, constant_values=True)
    joins_across, joins_down = beside[1:-1, :-2] & beside[1:-1, 2:], beside[:-2, 1:-1] & beside[2:, 1:-1]
    is_stray[1::2, ::2] = ~joins_across[1::2, ::2]
    is_stray[::2, 1::2] = ~joins_down[::2, 1::2]
    is_stray[::2, ::2] = ~(joins_across & joins_down)[::2, ::2]
    if (is_stray := is_stray & is_open).any():
        row, column = np.argwhere(is_stray)[0]
        raise ClewError(
            f"The 0 at [{row}, {column}] is neither a cell nor a passage between two. "
            "Cells are where the row and the column are both odd."
        )


def lattice_of(is_open: Flags) -> tuple[Grid, Bytes, list[BorderGap]]:
    """The grid, its passages, and the gaps in the border in reading order."""
    keep = is_open[1::2, 1::2]
    grid = Grid(Square(keep.shape[1], keep.shape[0]), keep=None if keep.all() else keep.ravel())
    rows, columns = spots(grid, grid.cells_on(0))
    passages, gaps = np.zeros(grid.cells, np.uint8), []
    for side, (down, across) in _STEPS.items():
        is_way, is_inner = is_open[rows + down, columns + across], grid.neighbours[:, side] >= 0
        passages[is_way & is_inner] |= 1 << side
        gaps += [(cell, side) for cell in np.flatnonzero(is_way & ~is_inner).tolist()]
    return grid, passages, sorted(gaps)


def ends_of(grid: Grid, passages: Bytes, gaps: list[BorderGap], start: Any, exits: Any) -> tuple[int, tuple[int, ...]]:
    """The start and exits: as given, or else at the border's gaps, or else where `generate` would put them."""
    at_gaps = list(dict.fromkeys(cell for cell, _ in gaps))
    if start is None and exits is None and not gaps:
        at_gaps = list(dict.fromkeys(far_ends(grid, passages)))
    ends = [] if exits is None else [named_cell(grid, place, "exit") for place in several(exits, "exits")]
    starts = [cell for cell in at_gaps if cell not in ends] if start is None else [named_cell(grid, start, "start")]
    if exits is None:
        ends = [cell for cell in at_gaps if cell not in starts[:1]]
    if not starts or not ends:
        raise ClewError("The array doesn't show both ends. Leave two gaps in its border, or give start= and exits=.")
    return starts[0], tuple(ends)
