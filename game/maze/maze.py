"""A grid and its open passages, frozen once built."""

from dataclasses import dataclass

import numpy as np

from game.maze.flood import distances_from
from game.maze.graph import NONE
from game.maze.grid import Grid
from game.maze.jit import Bytes, Cells, Flags

_OPEN_SIDES = tuple(tuple(side for side in range(8) if bits >> side & 1) for bits in range(256))
# Past this many cells, opposite corners are a long walk already, and the search would cost more than the maze.
_LONGEST_ROUTE_UP_TO = 100_000


@dataclass(frozen=True, eq=False)
class Maze:
    grid: Grid
    passages: Bytes  # for each cell, a bit for each open side
    start: int
    exits: tuple[int, ...]
    costs: Bytes | None = None  # to enter each cell; 1 where there are none

    def __post_init__(self) -> None:
        self.passages.flags.writeable = False

    @property
    def cells(self) -> int:
        return self.grid.cells

    def cross(self, cell: int, side: int) -> int:
        """The cell beyond this side if the passage is open, else NONE."""
        return self.grid.neighbours.item(cell, side) if self.passages.item(cell) >> side & 1 else NONE

    def open_sides(self, cell: int) -> tuple[int, ...]:
        return _OPEN_SIDES[self.passages.item(cell)]

    def beyond(self, cell: int) -> list[int]:
        """The cells one step away."""
        return [self.cross(cell, side) for side in self.open_sides(cell)]

    def links(self) -> Cells:
        """[cell, side]: cross() for every cell at once."""
        is_open = np.unpackbits(self.passages[:, None], axis=1, count=self.grid.sides, bitorder="little")
        return np.where(is_open, self.grid.neighbours, np.int32(NONE))

    def edges(self) -> Cells:
        """Each open passage once, as a pair of cells."""
        links = self.links()
        cells, sides = np.nonzero(links > np.arange(self.cells)[:, None])
        return np.stack([cells, links[cells, sides]], axis=1, dtype=np.int32)

    def distances(self, source: int | None = None) -> Cells:
        """Steps to each cell from the source, by default the start. NONE where there is no route."""
        return distances_from(self.grid.graph, self.passages, self.start if source is None else source)

    def reachable(self) -> Flags:
        """The cells that can be walked to. Nobody walks on through an exit."""
        passages = self.passages.copy()
        passages[list(self.exits)] = 0
        return distances_from(self.grid.graph, passages, self.start) != NONE  # type: ignore[no-any-return]

    def stairs(self) -> list[tuple[int, int]]:
        """The foot and the head of each stair that is open."""
        return [(foot, head) for foot in self.grid.stairs if (head := self.cross(foot, self.grid.up)) != NONE]


def with_far_ends(grid: Grid, passages: Bytes) -> Maze:
    """Start on the rim of the lowest floor, and end on the rim of the highest, a long walk away."""
    if grid.cells > _LONGEST_ROUTE_UP_TO:
        return Maze(grid, passages, 0, (grid.cells - 1,))
    lowest = grid.cells_on(0)
    lowest = lowest[(grid.neighbours[lowest, : grid.up] == NONE).any(axis=1)]
    lowest = lowest[grid.outer_sides(lowest).any(axis=1)]
    highest = lowest + np.int32(grid.cells - grid.per_floor)

    points = grid.centres(lowest)
    on_stairs = [cell for foot in grid.stairs for cell in (foot, foot + grid.per_floor)]

    def farthest(rim: Cells, source: int) -> int:
        # Only the far side of the rim counts, so that the two ends look far apart too.
        apart = (np.hypot(*(points - grid.centre(source)).T) * 100 + 0.37).astype(int)
        steps = distances_from(grid.graph, passages, source)[rim]
        return int(rim[(steps * (apart * 5 >= apart.max() * 3) * ~np.isin(rim, on_stairs)).argmax()])

    start = farthest(lowest, farthest(highest, int(lowest[0])))
    return Maze(grid, passages, start, (farthest(highest, start),))
