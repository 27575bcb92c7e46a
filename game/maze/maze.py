"""A grid and its open passages, frozen once built."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.errors import ClewError
from game.maze.arguments import cell_among, row_of, several, whole
from game.maze.flood import distances_from
from game.maze.graph import NONE, first_unsound
from game.maze.grid import Grid
from game.maze.jit import Bytes, Cells, Flags

MAX_COST = 100_000_000  # a route through the largest maze at this cost still adds up exactly in a float
_OPEN_SIDES = tuple(tuple(side for side in range(8) if bits >> side & 1) for bits in range(256))


@dataclass(frozen=True, eq=False)
class Maze:
    """It keeps its own copy of each array. All but `check_passages` is checked as it is built."""

    grid: Grid
    passages: Bytes  # for each cell, a bit for each open side
    start: int
    exits: tuple[int, ...]
    costs: NDArray[np.integer[Any]] | None = None  # to enter each cell; 1 where there are none

    def __post_init__(self) -> None:
        if not isinstance(self.grid, Grid):
            raise ClewError(f"A maze is built on a Grid, not on a {type(self.grid).__name__}.")
        cells = self.grid.cells
        checked = {
            "passages": row_of(cells, self.passages, np.uint8, 255, "passages"),
            "start": cell_among(cells, self.start, "start"),
            "exits": tuple(cell_among(cells, cell, "exit") for cell in several(self.exits, "exits")),
            "costs": None if self.costs is None else row_of(cells, self.costs, np.int32, MAX_COST, "costs"),
        }
        vars(self).update(checked)  # the way to set the fields of a frozen class

    def check_passages(self) -> None:
        """Call this before a kernel is given them. It reads every cell, so it is put off until then, and done once."""
        if (cell := self._unsound_cell) != NONE:
            raise ClewError(f"A passage from cell {cell:,} leads nowhere, or is open from one side only.")

    @cached_property
    def _unsound_cell(self) -> int:
        return first_unsound(self.grid.graph, self.passages)

    @property
    def cells(self) -> int:
        return self.grid.cells

    def cross(self, cell: int, side: int) -> int:
        """The cell beyond this side if the passage is open, else NONE."""
        cell, side = cell_among(self.grid.cells, cell, "cell"), whole(side, "side")
        if 0 <= side < self.grid.sides and self.passages.item(cell) >> side & 1:
            return self.grid.neighbours.item(cell, side)
        return NONE

    def open_sides(self, cell: int) -> tuple[int, ...]:
        return _OPEN_SIDES[self.passages.item(cell_among(self.grid.cells, cell, "cell"))]

    def beyond(self, cell: int) -> list[int]:
        """The cells one step away."""
        cell = cell_among(self.grid.cells, cell, "cell")
        sides = self.passages.item(cell)
        neighbours = self.grid.neighbours[cell].tolist()
        return [beyond for side, beyond in enumerate(neighbours) if sides >> side & 1 and beyond != NONE]

    def links(self) -> Cells:
        """[cell, side]: cross() for every cell at once."""
        self.check_passages()
        is_open = np.unpackbits(self.passages[:, None], axis=1, count=self.grid.sides, bitorder="little")
        return np.where(is_open, self.grid.neighbours, np.int32(NONE))

    def edges(self) -> Cells:
        """Each open passage once, as a pair of cells."""
        links = self.links()
        cells, sides = np.nonzero(links > np.arange(self.cells)[:, None])
        return np.stack([cells, links[cells, sides]], axis=1, dtype=np.int32)

    def distances(self, source: int | None = None) -> Cells:
        """Steps to each cell from the source, by default the start. NONE where there is no route."""
        source = self.start if source is None else cell_among(self.cells, source, "source")
        self.check_passages()
        return distances_from(self.grid.graph, self.passages, source)

    def reachable(self) -> Flags:
        """The cells that can be walked to. Nobody walks on through an exit."""
        self.check_passages()
        passages = self.passages.copy()
        passages[list(self.exits)] = 0
        return distances_from(self.grid.graph, passages, self.start) != NONE  # type: ignore[no-any-return]

    def stairs(self) -> list[tuple[int, int]]:
        """The foot and the head of each stair that is open."""
        return [(foot, head) for foot in self.grid.stairs if (head := self.cross(foot, self.grid.up)) != NONE]


def check_maze(maze: object) -> None:
    if not isinstance(maze, Maze):
        raise ClewError(f"This needs a Maze, not a {type(maze).__name__}.")
    maze.check_passages()
