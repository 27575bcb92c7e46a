"""A maze that is given as four flags for each cell: which flag is which side, and whether it means wall or passage.

Neighbours must agree about the wall between them, which shows the sides. The outer wall shows what a flag means.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations
from typing import Literal, NoReturn

import numpy as np
from numpy.typing import NDArray

from game.errors import ClewError, located
from game.formats.importing.cells.conventions import CLOCKWISE, SIDE_WORDS, WALL_OPTIONS
from game.formats.importing.options import DoubtError, ReadOptions
from game.formats.maps.sign_grid import SignGrid, Spot, place_words
from game.formats.maps.wall_patterns import grid_of_blocks
from game.language import listed, phrase, tr
from game.maze import NONE, Maze
from game.maze.jit import Bytes, Flags

UNREADABLE = 255  # stands for the flags of a cell that the file has damaged
_MOST_GAPS = 2  # a way in and a way out

Notation = Literal["number", "list", "names"]
_WALL_WORDS = {
    "number": phrase("Each number adds up a cell's walls: {sides}."),
    "list": phrase("Each cell lists its walls: {sides}."),
    "names": phrase("Each cell gives its walls by name."),
}
_PASSAGE_WORDS = {
    "number": phrase("Each number adds up a cell's passages: {sides}."),
    "list": phrase("Each cell lists its passages: {sides}."),
    "names": phrase("Each cell gives its passages by name."),
}


@dataclass(frozen=True, eq=False)
class FoundCells:
    """The cells of a file, numbered in the order that it has them."""

    flags: Bytes  # four bits for each cell
    table: NDArray[np.intp]  # the cells' numbers, by the file's own rows and columns
    source: Callable[[int], Spot]  # a cell's line and column in the file
    captions: str  # the rest of the file, which may give the ends
    notation: Notation = "number"  # for "names", the bits go clockwise from north
    flag_is_wall: bool | None = None  # if the file says
    counts_from: int | None = None  # if the cells give their own rows and columns
    start: int | None = None  # if a cell says that it is the start
    exit: int | None = None

    def refuse(self, cell: int, cause: str) -> NoReturn:
        raise ClewError(located(place_words(*self.source(cell)), cause))


@dataclass(frozen=True, eq=False)
class CellLayout:
    """One way to take the cells: where each one lies, and which side each of its bits is."""

    cells: FoundCells
    grid: NDArray[np.intp]  # the cells' numbers, from the north-west
    order: str  # such as "NESW", from the lowest bit
    is_by_columns: bool = False  # the file has a list for each column, as in grid[x][y]

    def side(self, name: str) -> Flags:
        return (self.cells.flags[self.grid] >> self.order.index(name) & 1).astype(bool)

    def disagreements(self) -> tuple[Flags, Flags]:
        """The cells that disagree with their neighbour to the east, and those that do with the one to the south."""
        is_known = self.cells.flags[self.grid] != UNREADABLE
        east = (self.side("E")[:, :-1] != self.side("W")[:, 1:]) & is_known[:, :-1] & is_known[:, 1:]
        south = (self.side("S")[:-1] != self.side("N")[1:]) & is_known[:-1] & is_known[1:]
        return east, south

    @cached_property
    def faults(self) -> int:
        return sum(int(np.count_nonzero(found)) for found in self.disagreements())

    @cached_property
    def rim(self) -> tuple[NDArray[np.intp], Flags]:
        """The cell and the flag for each side that faces outwards."""
        edges = {"N": self.grid[0], "E": self.grid[:, -1], "S": self.grid[-1], "W": self.grid[:, 0]}
        cells = np.concatenate(list(edges.values()))
        bits = np.concatenate([np.full(len(edge), self.order.index(name)) for name, edge in edges.items()])
        flags = self.cells.flags[cells]
        return cells[flags != UNREADABLE], (flags >> bits & 1).astype(bool)[flags != UNREADABLE]

    @property
    def rim_is_set(self) -> bool:
        return bool(2 * self.rim[1].sum() >= len(self.rim[1]))

    @property
    def gaps(self) -> NDArray[np.intp]:
        """The cells whose outward flag differs from most of the rim."""
        cells, flags = self.rim
        gaps: NDArray[np.intp] = cells[flags != self.rim_is_set]
        return gaps

    def walls(self, flag_is_wall: bool) -> Flags:
        """The maze in blocks. A file that leaves out the outer wall gets one."""
        height, width = self.grid.shape
        flags = np.full((2 * height + 1, 2 * width + 1), flag_is_wall)
        flags[1::2, 1::2] = not flag_is_wall
        flags[:-1:2, 1::2], flags[2::2, 1::2] = self.side("N"), self.side("S")
        flags[1::2, :-1:2], flags[1::2, 2::2] = self.side("W"), self.side("E")
        if flag_is_wall != self.rim_is_set:
            flags[[0, -1]] = flags[:, [0, -1]] = flag_is_wall
        return flags if flag_is_wall else ~flags


def best_layouts(cells: FoundCells) -> list[CellLayout]:
    """The layouts with the fewest disagreements and gaps in the outer wall. Any with a disagreement comes first.

    Unless one is flawless, a way in and a way out count against none of them.
    """
    table = cells.table
    if cells.notation == "names":  # then the doubt is whether the lists are rows or columns, and whether y runs up
        grids = ((table, False), (table[::-1], False), (table.T, True), (table.T[::-1], True))
        layouts = [CellLayout(cells, grid, CLOCKWISE, is_by_columns) for grid, is_by_columns in grids]
    else:
        # Cells that give their own places, with their sides in a mirrored order, more likely have other axes.
        mirrors = {"SENW": table[::-1], "WSEN": table.T} if cells.counts_from is not None else {}
        layouts = [
            CellLayout(cells, mirrors[order], CLOCKWISE) if order in mirrors else CellLayout(cells, table, order)
            for order in map("".join, permutations(CLOCKWISE))
        ]
    least = min(layout.faults + len(layout.gaps) for layout in layouts)

    def is_likely(layout: CellLayout) -> bool:
        is_sound = not layout.faults and len(layout.gaps) <= _MOST_GAPS
        return layout.faults + len(layout.gaps) == least or (least > 0 and is_sound)

    return sorted(filter(is_likely, layouts), key=lambda layout: not layout.faults)


def _refuse_disagreement(layout: CellLayout) -> NoReturn:
    """Blame the cell that disagrees with most of its neighbours."""
    grid, (east, south) = layout.grid, layout.disagreements()
    pairs = np.concatenate([[grid[:, :-1][east], grid[:, 1:][east]], [grid[:-1][south], grid[1:][south]]], axis=1).T
    cell = int(np.bincount(pairs.ravel()).argmax())
    pair = pairs[(pairs == cell).any(axis=1)][0]
    line, column = layout.cells.source(int(pair[pair != cell][0]))
    cause = tr(
        "this cell and the one at line {line}, column {column} disagree about the wall between them.",
        line=line,
        column=column,
    )
    layout.cells.refuse(cell, cause)


def only_layout(layouts: list[CellLayout]) -> CellLayout:
    """The one layout that the cells bear out. A file that has none, or has several, is refused."""
    layout, *others = layouts
    if layout.faults:
        _refuse_disagreement(layout)
    if len(layout.gaps) > _MOST_GAPS:
        cause = tr(
            "the outer wall has {count:,} gaps, and this is one. A row or a column may be missing.",
            count=len(layout.gaps),
        )
        layout.cells.refuse(int(layout.gaps[0]), cause)
    walls = layout.walls(layout.rim_is_set)
    if not all(np.array_equal(walls, other.walls(other.rim_is_set)) for other in others):
        layout.cells.refuse(0, tr("the maze is too small to show which side of a cell is which."))
    return layout


def _joins_every_cell(walls: Flags) -> bool:
    grid, passages = grid_of_blocks(walls)
    return bool((Maze(grid, passages, 0, (grid.cells - 1,)).distances() != NONE).all())


def flag_is_wall(layout: CellLayout, choices: ReadOptions) -> bool:
    """Whether a flag that is set means a wall, and not a passage.

    A file that lists passages looks like one that lists walls and leaves out the outer wall. The second is worth
    asking about only if it joins every cell, which a maze that is turned inside out never does.
    """
    if choices.wall:
        if choices.wall.lower() not in WALL_OPTIONS:
            raise ClewError(tr("This file has a flag for each side of each cell, so --wall takes 1 or 0."))
        return WALL_OPTIONS[choices.wall.lower()]
    if layout.cells.flag_is_wall is not None:
        return layout.cells.flag_is_wall
    if _joins_every_cell(layout.walls(not layout.rim_is_set)):
        raise DoubtError(
            tr("Each cell could list its walls or its passages."),
            tr("Give --wall 1 for walls, or --wall 0 for passages."),
            {tr("They are walls"): replace(choices, wall="1"), tr("They are passages"): replace(choices, wall="0")},
        )
    return layout.rim_is_set


def convention_words(layout: CellLayout, is_wall: bool) -> str:
    cells, names = layout.cells, [tr(SIDE_WORDS[name]) for name in layout.order]
    if cells.notation == "number":
        names = [f"{1 << bit} {name}" for bit, name in enumerate(names)]
    words = _WALL_WORDS if is_wall else _PASSAGE_WORDS
    return tr(words[cells.notation], sides=listed(names))


def in_blocks(layout: CellLayout, is_wall: bool, ends: dict[str, int]) -> SignGrid:
    """The maze in Clew's own signs. `ends` has the cell for "S" and for "E", if they are known."""
    grid, signs = layout.grid, np.where(layout.walls(is_wall), "#", " ")
    if len(set(ends.values())) < len(ends):
        layout.cells.refuse(ends["S"], tr("the start and the exit are the same place."))
    for letter, cell in ends.items():
        signs[1::2, 1::2][grid == cell] = letter

    def locate(row: int, column: int) -> Spot:
        return layout.cells.source(int(grid[min(row // 2, len(grid) - 1), min(column // 2, grid.shape[1] - 1)]))

    return SignGrid(signs, [], [], [signs.shape[1]] * len(signs), locate, is_redrawn=True)
