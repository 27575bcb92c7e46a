"""Keeping the mazes of one batch distinct, which means that no two have the same walls."""

import hashlib

import numpy as np

from game.errors import ClewError
from game.language import sentences, tr
from game.maze.graph import NONE
from game.maze.grid import Grid
from game.maze.jit import Bytes

# A batch may throw away this many repeats, so its time stays linear. Collecting every one of n equally likely mazes
# takes about ln(n) tries for each, which is far fewer.
_SPARE_REPEATS, _REPEATS_PER_MAZE = 200, 30
_MOST_CELLS_COUNTED = 36  # A 6×6 grid has 3 × 10¹³ perfect mazes, which a float still counts exactly enough.


def _advice() -> str:
    return tr("Ask for fewer, or choose a larger size.")


def check_enough_perfect_mazes(grid: Grid, count: int) -> None:
    """Refuse at once if a small grid has too few perfect mazes, counted by Kirchhoff's matrix tree theorem."""
    if grid.cells > _MOST_CELLS_COUNTED:
        return
    cells, sides = np.nonzero(grid.neighbours != NONE)
    laplacian = np.zeros((grid.cells, grid.cells))
    np.add.at(laplacian, (cells, cells), 1)
    np.add.at(laplacian, (cells, grid.neighbours[cells, sides]), -1)
    most = round(np.linalg.det(laplacian[1:, 1:]))
    if count > most:
        words = tr(
            "There aren't {count:,} different mazes of this size and shape. Without loops, there are only {most:,}.",
            count=count,
            most=most,
        )
        raise ClewError(sentences(words, _advice()))


def _layout(grid: Grid) -> bytes:
    keep = b"" if grid.keep is None else grid.keep.tobytes()
    return f"{grid.shape.name} {grid.shape.label} {grid.crossings}".encode() + keep


class DistinctMazes:
    """Remembers the walls at each place in a batch of `count` mazes."""

    def __init__(self, count: int) -> None:
        self._count, self._repeats = count, 0
        self._places: dict[bytes, int] = {}
        self._grid: Grid | None = None  # Most batches have one grid, so its layout is worked out only once.
        self._layout = b""

    def claim(self, place: int, grid: Grid, passages: Bytes) -> bool:
        """Give these walls to a place, unless another place has them. It raises once new mazes have dried up."""
        if grid is not self._grid:
            self._grid, self._layout = grid, _layout(grid)
        digest = hashlib.sha256(self._layout + passages.tobytes()).digest()
        if self._places.setdefault(digest, place) == place:
            return True
        self._repeats += 1
        found = len(self._places)
        if self._repeats > _SPARE_REPEATS + _REPEATS_PER_MAZE * found:
            words = tr(
                "There don't seem to be {count:,} different mazes with these choices: {tries:,} tries gave only "
                "{found:,}.",
                count=self._count,
                tries=found + self._repeats,
                found=found,
            )
            raise ClewError(sentences(words, _advice()))
        return False
