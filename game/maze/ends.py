"""Choosing a start and an exit that are a long walk apart."""

import numpy as np

from game.maze.flood import distances_from
from game.maze.graph import NONE
from game.maze.grid import Grid
from game.maze.jit import Bytes, Cells

# Past this many cells, opposite corners are a long walk already, and the search would cost more than the maze.
_LONGEST_ROUTE_UP_TO = 100_000
# Distances are compared in whole hundredths. This keeps a round one from falling either way on different machines.
_NUDGE = 0.37


def far_ends(grid: Grid, passages: Bytes) -> tuple[int, int]:
    """A start on the rim of the lowest floor, and an exit on the rim of the highest."""
    if grid.cells > _LONGEST_ROUTE_UP_TO:
        return 0, grid.cells - 1
    lowest = _rim(grid)
    highest = lowest + np.int32(grid.cells - grid.per_floor)
    # The cell farthest from anywhere is one end of a longest route, or nearly so.
    first_guess = _farthest(grid, passages, highest, int(lowest[0]))
    start = _farthest(grid, passages, lowest, first_guess)
    return start, _farthest(grid, passages, highest, start)


def _rim(grid: Grid) -> Cells:
    """The cells of the lowest floor that have an outer wall."""
    cells = grid.cells_on(0)
    # The quick test comes first. It also passes cells that merely lack a side, as most do in a round maze.
    lacks_a_neighbour = (grid.neighbours[cells, : grid.up] == NONE).any(axis=1)
    cells = cells[lacks_a_neighbour]
    return cells[grid.outer_sides(cells).any(axis=1)]  # type: ignore[no-any-return]


def _farthest(grid: Grid, passages: Bytes, rim: Cells, source: int) -> int:
    """The longest walk from the source. Only the far side of the rim counts, so that the ends look far apart too."""
    across, down = (grid.centres(rim) - grid.centre(source)).T
    apart = (np.hypot(across, down) * 100 + _NUDGE).astype(int)
    is_on_far_side = apart * 5 >= apart.max() * 3
    stair_heads = [foot + grid.per_floor for foot in grid.stairs]
    has_stairs = np.isin(rim, [*grid.stairs, *stair_heads])
    steps = distances_from(grid.graph, passages, source)[rim]
    return int(rim[np.where(is_on_far_side & ~has_stairs, steps, 0).argmax()])
