"""A grid and its open passages, frozen once built."""

import reprlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game import display
from game.errors import ClewError
from game.maze import arrays, places
from game.maze.arguments import cell_among, instance, row_of, several, whole, whole_numbers
from game.maze.flood import distances_from
from game.maze.graph import NONE, first_unsound
from game.maze.grid import Grid
from game.maze.jit import Bytes, Cells, Flags
from game.maze.lettering import floor_text

MAX_COST = 100_000_000  # a route through the largest maze at this cost still adds up exactly in a float
MAX_SHOWN_CELLS = 40_000  # by `print`, or in a notebook
_OPEN_SIDES = tuple(tuple(side for side in range(8) if bits >> side & 1) for bits in range(256))


@dataclass(frozen=True, eq=False)
class Maze:
    """It keeps its own copy of each array. All but `check_passages` is checked as it is built."""

    grid: Grid
    passages: Bytes  # for each cell, a bit for each open side
    start: int
    exits: tuple[int, ...]
    costs: NDArray[np.integer[Any]] | None = None  # to enter each cell; 1 where there are none
    # How a maze from elsewhere was drawn. These bear only on its pictures, so they are no part of its identity.
    gaps: tuple[arrays.BorderGap, ...] | None = None  # the outer walls left open. With None, each end gets a gap
    solid: tuple[int, ...] = ()  # the slots that are filled with ink

    def __post_init__(self) -> None:
        if not isinstance(self.grid, Grid):
            raise ClewError(f"A maze is built on a Grid, not on a {type(self.grid).__name__}.")
        cells = self.grid.cells
        checked = {
            "passages": row_of(cells, self.passages, np.uint8, 255, "passages"),
            "start": cell_among(cells, self.start, "start"),
            "exits": tuple(cell_among(cells, cell, "exit") for cell in several(self.exits, "exits")),
            "costs": None if self.costs is None else row_of(cells, self.costs, np.int32, MAX_COST, "costs"),
            "gaps": None if self.gaps is None else tuple(map(self._gap, several(self.gaps, "gaps"))),
            "solid": self._solid_slots(),
        }
        vars(self).update(checked)  # the way to set the fields of a frozen class

    def _gap(self, pair: Any) -> arrays.BorderGap:
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise ClewError("A gap is a cell and one of its sides.")
        cell, side = cell_among(self.cells, pair[0], "cell of a gap"), whole(pair[1], "side of a gap")
        if not 0 <= side < self.grid.up or self.grid.neighbours[cell, side] != NONE:
            raise ClewError(f"A gap is in an outer wall, and that side of cell {cell:,} is not one.")
        return cell, side

    def _solid_slots(self) -> tuple[int, ...]:
        slots = whole_numbers(several(self.solid, "solid slots"), self.grid.shape.slots - 1, "solid slots")
        return tuple(slots.astype(int).ravel().tolist())

    @cached_property
    def _content(self) -> tuple[object, ...]:
        grid = self.grid
        keep = b"" if grid.keep is None or grid.keep.all() else grid.keep.tobytes()
        costs = b"" if self.costs is None or (self.costs == 1).all() else self.costs.tobytes()
        crossings = grid.neighbours.tobytes() if grid.crossings else b""  # either end of a tunnel can name it
        layout = grid.shape, grid.floors, frozenset(grid.stairs), keep, crossings
        return self.start, frozenset(self.exits), layout, self.passages.tobytes(), costs

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Maze):
            return NotImplemented
        return self is other or self._content == other._content

    def __hash__(self) -> int:
        return hash(self._content)

    def __repr__(self) -> str:
        grid = self.grid
        floors = f", {grid.floors} floors" if grid.floors > 1 else ""
        ends = f"start {self.start}, exits {reprlib.repr(list(self.exits))}"
        return f"<Maze: {grid.shape.name} {grid.shape.label}{floors}, {self.cells:,} cells, {ends}>"

    def __str__(self) -> str:
        is_small = self.grid.shape.slots * self.grid.floors <= MAX_SHOWN_CELLS
        return self.to_text() if is_small and not self.grid.crossings else repr(self)

    def _repr_svg_(self) -> str | None:
        return display.painter(self)

    def with_ends(self, start: int, exits: Iterable[int]) -> Self:
        """The gaps that it was drawn with served the old ends, so moving an end gives them up."""
        moved = replace(self, start=start, exits=tuple(several(exits, "exits")))
        return self if (moved.start, moved.exits) == (self.start, self.exits) else replace(moved, gaps=None)

    def to_text(self) -> str:
        """S is the start and E an exit. U and D are stairs, up and down."""
        if self.grid.crossings:
            raise ClewError("Text can't show a maze with crossings. Use edges() for this one.")
        letters = {cell: letter for stair in self.stairs() for cell, letter in zip(stair, "UD", strict=True)}
        letters |= {self.start: "S", **dict.fromkeys(self.exits, "E")}
        gaps = self.gaps if self.gaps and self.grid.floors == 1 else ()
        floors = [floor_text(self.grid, self.passages, floor, letters, gaps) for floor in range(self.grid.floors)]
        if len(floors) == 1:
            return floors[0]
        return "\n\n".join(f"Floor {number}\n{text}" for number, text in enumerate(floors, 1))

    def to_array(self) -> Bytes:
        """Of shape (2H+1, 2W+1), with 1 for wall. The border is shut, but for gaps that the maze was read with."""
        if self.grid.crossings:
            raise ClewError("An array can't show a maze with crossings. Use edges() for this one.")
        if not self.grid.shape.has_rows or self.grid.floors > 1:
            raise ClewError("An array can show only a square maze with one floor. Use edges() for this one.")
        return arrays.wall_table(self.grid, self.passages, gaps=self.gaps or ())

    @classmethod
    def from_array(cls, array: ArrayLike, start: Any = None, exits: Any = None) -> Self:
        """The reverse of `to_array`. The first gap in the border is the start, and the others are exits."""
        grid, passages, gaps = arrays.lattice_of(arrays.open_spots(array))
        start, exits = arrays.ends_of(grid, passages, gaps, start, exits)
        solid = () if grid.keep is None else tuple(np.flatnonzero(~grid.keep).tolist())
        return cls(grid, passages, start, exits, gaps=tuple(gaps) or None, solid=solid)

    def cell(self, row: int, column: int, floor: int = 0) -> int:
        return places.cell_in(self.grid, row, column, floor)

    def row_and_column(self, cell: int) -> tuple[int, int]:
        return places.row_and_column(self.grid, cell)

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

    def neighbours(self, cell: int) -> list[int]:
        """The cells next to this one, wall or no wall."""
        cell = cell_among(self.grid.cells, cell, "cell")
        return [beyond for beyond in self.grid.neighbours[cell].tolist() if beyond != NONE]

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
    instance(maze, Maze).check_passages()
