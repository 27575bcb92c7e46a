"""Checks a path that a caller wants drawn. It may go through walls, because showing where it does so is useful."""

from itertools import groupby, islice, pairwise
from typing import Any

from game.errors import ClewError, about
from game.maze import NONE
from game.maze.arguments import several
from game.maze.places import named_cell
from game.rules.level import Level

MAX_PATH = 1_000_000


def _cells(level: Level, places: Any, name: str) -> list[int]:
    if isinstance(places, str | bytes | set | frozenset | dict):
        raise ClewError(
            f"A path is a list of cells or of (row, column) pairs, in order, not a {type(places).__name__}."
        )
    grid, cells = level.maze.grid, []
    listed = several(islice(places, MAX_PATH + 1) if hasattr(places, "__next__") else places, name)
    if len(listed) > MAX_PATH:
        raise ClewError(f"A path can have up to {MAX_PATH:,} cells.")
    for index, place in enumerate(listed):
        with about(f"{name}[{index}]"):
            cells.append(named_cell(grid, place, "cell"))
    return cells


def checked_visits(level: Level, places: Any) -> tuple[int, ...]:
    """Return each cell once, in the order of its first visit."""
    return tuple(dict.fromkeys(_cells(level, places, "visits")))


def checked_path(level: Level, places: Any) -> tuple[int, ...]:
    """Return the path's cells, without the repeats that come from standing still."""
    grid, cells = level.maze.grid, _cells(level, places, "path")
    if not level.mechanics:  # With mechanics, one move can carry the player more than one cell.
        for index, (cell, beyond) in enumerate(pairwise(cells)):
            if cell != beyond and grid.side_towards(cell, beyond) == NONE:
                raise ClewError(f"path[{index}] and path[{index + 1}] are not next to each other. Give every cell.")
    return tuple(cell for cell, _ in groupby(cells))
