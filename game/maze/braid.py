"""Braiding: open loops until a share of the dead ends is gone."""

import numpy as np

from game.maze.graph import NONE, Graph, carve, has_one_side_at_most
from game.maze.jit import Bytes, Cells, helper, kernel
from game.maze.rng import Dice, below, shuffle
from game.maze.trace import Trace, step


@helper
def _is_dead_end(passages: Bytes, cell: int) -> bool:
    return has_one_side_at_most(passages[cell])


@kernel
def _open_loops(graph: Graph, passages: Bytes, ends: Cells, wanted: int, dice: Dice, trace: Trace) -> None:
    shuffle(dice, ends)
    for cell in ends:
        if wanted <= 0 or not _is_dead_end(passages, cell):
            continue
        # Joining two dead ends removes both with one opening, unless that would be one too many.
        best, best_rank = NONE, -1
        for side in range(graph.neighbours.shape[1]):
            beyond = graph.neighbours[cell, side]
            if beyond != NONE and not passages[cell] >> side & 1:
                is_preferred = _is_dead_end(passages, beyond) == (wanted > 1)
                rank = below(dice, 100) + (100 if is_preferred else 0)
                if rank > best_rank:
                    best, best_rank = side, rank
        if best != NONE:
            wanted -= 2 if _is_dead_end(passages, graph.neighbours[cell, best]) else 1
            carve(graph, passages, cell, best, trace)
            step(trace, cell, NONE)


def open_loops(graph: Graph, passages: Bytes, percent: int, dice: Dice, trace: Trace) -> None:
    ends = np.flatnonzero(np.bitwise_count(passages) == 1).astype(np.int32)
    _open_loops(graph, passages, ends, (len(ends) * percent + 50) // 100, dice, trace)
