"""Choosing a start and an exit that are a long walk apart."""

import re
from enum import StrEnum

import numpy as np

from game.errors import look_up
from game.maze.flood import distances_in_many
from game.maze.graph import NONE
from game.maze.grid import Grid
from game.maze.jit import Bytes, Cells, Flags, Floats, frozen
from game.maze.outside import outward_sides

# Past this many cells, opposite corners are a long walk already, and the search would cost more than the maze.
_LONGEST_ROUTE_UP_TO = 100_000
# Distances are compared in whole hundredths. This keeps a round one from falling either way on different machines.
_NUDGE = 0.37
_EDGE = 60  # hundredths: how far from a side the cells along it may lie


class Ends(StrEnum):
    """Where the start and the exit go. Share codes store a place in this list, so add to the end only."""

    RIM = "rim"  # far apart on any outer wall, even one round a hole
    OUTSIDE = "outside"
    ACROSS = "across"
    DOWN = "down"
    CENTRE = "centre"
    LEFTWARD = "leftward"


_OTHER_NAMES = {
    "left-to-right": "across",
    "right-to-left": "leftward",
    "top-to-bottom": "down",
    "top-bottom": "down",
    "center": "centre",
}


def ends_called(name: str) -> Ends:
    if isinstance(name, str):
        name = re.sub(r"[\s_]+", "-", name.strip().lower()).removeprefix("into-").removeprefix("the-")
        name = _OTHER_NAMES.get(name, name)
    return look_up({ends.value: ends for ends in Ends}, name, "choice of ends")


def choose_ends(grid: Grid, passages: Bytes, ends: Ends) -> tuple[int, int]:
    """A start on the lowest floor, and an exit on the highest."""
    starts, exits = choose_ends_of_many(grid, passages[np.newaxis], ends)
    return int(starts[0]), int(exits[0])


def far_ends(grid: Grid, passages: Bytes) -> tuple[int, int]:
    """A start on the rim of the lowest floor, and an exit on the rim of the highest."""
    return choose_ends(grid, passages, Ends.RIM)


def choose_ends_of_many(grid: Grid, passages: Bytes, ends: Ends) -> tuple[Cells, Cells]:
    """The starts and the exits of mazes on one grid. Here and below, `passages` has a row for each maze."""
    if ends is Ends.RIM and grid.cells > _LONGEST_ROUTE_UP_TO:
        last_corner = grid.cells - len(grid.crossings) - 1  # The cells under crossings come after it.
        return _for_each(passages, 0), _for_each(passages, last_corner)
    rim = _rim(grid)
    if ends is Ends.RIM:
        return _far_apart(grid, passages, rim)
    outside = rim[outward_sides(grid, rim).any(axis=1)]
    if ends is Ends.OUTSIDE:
        return _far_apart(grid, passages, outside)
    to_the_top = np.int32(grid.cells - grid.per_floor)
    if ends is Ends.CENTRE:
        starts, exits = outside, _middle(grid) + to_the_top
    else:
        starts, exits = _opposite_edges(grid, outside, axis=1 if ends is Ends.DOWN else 0)
        if ends is Ends.LEFTWARD:
            starts, exits = exits, starts
        exits = exits + to_the_top
    start = _longest_walk(grid, passages, starts, _for_each(passages, exits[0]))
    end = _longest_walk(grid, passages, exits, start)
    if (is_same := start == end).any():  # Too small or too thin a maze has no two sides.
        start[is_same], end[is_same] = _far_apart(grid, passages[is_same], outside)
    return start, end


def _for_each(passages: Bytes, cell: int) -> Cells:
    return np.full(len(passages), cell, np.int32)


def _hundredths(lengths: Floats) -> Cells:
    return (lengths * 100 + _NUDGE).astype(np.int32)


def _opposite_edges(grid: Grid, rim: Cells, axis: int) -> tuple[Cells, Cells]:
    places = _hundredths(grid.centres(rim)[:, axis])
    first, last = rim[places <= places.min() + _EDGE], rim[places >= places.max() - _EDGE]
    return _without_corners(grid, first), _without_corners(grid, last)


def _without_corners(grid: Grid, edge: Cells) -> Cells:
    """Leave out the corner cells, because on paper a corner's gap might be drawn in its other outer wall."""
    outer_walls = grid.outer_sides(edge).sum(axis=1)
    return edge[outer_walls == outer_walls.min()]  # type: ignore[no-any-return]


def _middle(grid: Grid) -> Cells:
    cells = grid.cells_on(0)
    if grid.crossings:  # On a bridge or under one, it would be unclear which passage the exit is in.
        cells = np.setdiff1d(cells, grid.crossing_cells())
    away = _hundredths(np.hypot(*(grid.centres(cells) - np.array(grid.shape.extent) / 2).T))
    return cells[away <= away.min() + _EDGE // 2]  # type: ignore[no-any-return]


def _far_apart(grid: Grid, passages: Bytes, lowest: Cells) -> tuple[Cells, Cells]:
    highest = lowest + np.int32(grid.cells - grid.per_floor)
    # The cell farthest from anywhere is one end of a longest route, or nearly so.
    first_guess = _farthest(grid, passages, highest, _for_each(passages, lowest[0]))
    start = _farthest(grid, passages, lowest, first_guess)
    return start, _farthest(grid, passages, highest, start)


def _rim(grid: Grid) -> Cells:
    """The cells of the lowest floor that have an outer wall."""
    cells = grid.cells_on(0)
    # The quick test comes first. It also passes cells that merely lack a side, as most do in a round maze.
    lacks_a_neighbour = (grid.neighbours[cells, : grid.up] == NONE).any(axis=1)
    cells = cells[lacks_a_neighbour]
    return cells[grid.outer_sides(cells).any(axis=1)]  # type: ignore[no-any-return]


def _farthest(grid: Grid, passages: Bytes, rim: Cells, sources: Cells) -> Cells:
    """The longest walk from each source. Only the far side of the rim counts, so that the ends look far apart too."""
    different_sources, source_of_maze = np.unique(sources, return_inverse=True)
    offsets = grid.centres(rim) - grid.centres(different_sources)[:, np.newaxis]
    apart = _hundredths(np.hypot(offsets[..., 0], offsets[..., 1])).astype(int)
    is_on_far_side = apart * 5 >= apart.max(axis=1, keepdims=True) * 3
    return _longest_walk(grid, passages, rim, sources, is_on_far_side[source_of_maze])


def _longest_walk(grid: Grid, passages: Bytes, cells: Cells, sources: Cells, counts: Flags | bool = True) -> Cells:
    stair_heads = [foot + grid.per_floor for foot in grid.stairs]
    has_stairs = np.isin(cells, [*grid.stairs, *stair_heads])
    steps = distances_in_many(grid.graph, frozen(passages), sources, cells)
    return cells[np.where(counts & ~has_stairs, steps, 0).argmax(axis=1)]  # type: ignore[no-any-return]
