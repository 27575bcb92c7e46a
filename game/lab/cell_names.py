"""Gives cells names that a class can say aloud, such as C4."""

import string
from functools import lru_cache

import numpy as np

from game.maze import Grid


def _letters(number: int) -> str:
    """Name a column as a spreadsheet does: A to Z, and then AA."""
    before, last = divmod(number, len(string.ascii_uppercase))
    return (_letters(before - 1) if before else "") + string.ascii_uppercase[last]


@lru_cache(maxsize=8)
def cell_names(grid: Grid) -> list[str]:
    """Name each cell by its column or ring, its row or place in the ring, and any floor, such as C4 or C4/2."""
    shape = grid.shape
    if shape.in_rings:
        from_middle = shape.centres(np.arange(shape.slots, dtype=np.int32)) - np.divide(shape.extent, 2)
        letters = np.linalg.norm(from_middle, axis=1).astype(int)
        numbers = np.arange(shape.slots) - np.searchsorted(letters, letters)
    else:
        numbers, letters = np.divmod(np.arange(shape.slots), shape.width)
    names = [f"{_letters(letters[slot])}{numbers[slot] + 1}" for slot in grid.slots(grid.cells_on(0))]
    for _, lower in grid.crossing_cells()[: len(grid.crossings)].tolist():
        names[lower] = names[lower].lower()  # The cell under the bridge at C4 is c4.
    if grid.floors == 1:
        return names
    return [f"{name}/{floor + 1}" for floor in range(grid.floors) for name in names]
