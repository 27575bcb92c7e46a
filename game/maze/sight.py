"""What can be seen from a cell: straight down each passage, and one cell into each opening off it."""

import numpy as np

from game.maze.graph import NONE, Graph, ahead, cross
from game.maze.jit import Bytes, Cells, helper
from game.maze.stand_ins import early_kernel


@helper
def _note(seen: Cells, first: int, count: int, cell: int) -> int:
    """Add a cell, unless it is there already from `first` on."""
    if cell == NONE:
        return count
    for place in range(first, count):
        if seen[place] == cell:
            return count
    seen[count] = cell
    return count + 1


@early_kernel
def sights(graph: Graph, passages: Bytes, flat_sides: int, reach: int, origins: Cells) -> tuple[Cells, Cells]:
    """The cells seen from each origin in turn, and how many each has. Nothing is seen up or down stairs."""
    most_from_one = 1 + flat_sides * reach * flat_sides
    seen, counts = np.empty(most_from_one, np.int32), np.empty(len(origins), np.int32)
    count = 0
    for number in range(len(origins)):
        if count + most_from_one > len(seen):
            seen = np.concatenate((seen, seen))
        first = count
        count = _note(seen, first, count, origins[number])
        for heading in range(flat_sides):
            cell, side = int(origins[number]), heading
            for _ in range(reach):
                if side == NONE or side >= flat_sides or cross(graph, passages, cell, side) == NONE:
                    break
                cell, side = int(graph.neighbours[cell, side]), int(ahead(graph, cell, side))
                count = _note(seen, first, count, cell)
                for way in range(flat_sides):
                    count = _note(seen, first, count, cross(graph, passages, cell, way))
        counts[number] = count - first
    return seen[:count], counts
