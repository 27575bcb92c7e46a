"""Growing tree: grow from a list of live cells. Always the newest is a backtracker; any at random is like Prim."""

import numpy as np

from game.language import phrase
from game.maze.generators.base import Generator
from game.maze.graph import NONE, Graph, ahead, carve, expect, steer
from game.maze.jit import Bytes, kernel, prefetch
from game.maze.rng import Dice, below, chance
from game.maze.trace import Agenda, Mark, Trace, begin_agenda, mark, put, step, swap, take

_NEWEST = 750  # in 1,000


@kernel
def growing_tree(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    live = np.empty(len(passages), np.int32)
    live[0], count, onward = below(dice, len(passages)), 1, NONE
    sooner = later = 0
    begin_agenda(trace, Agenda.LIST)
    put(trace, live[0], 0)
    mark(trace, live[0], Mark.ACTIVE)
    step(trace, live[0], 0)
    while count:
        place = count - 1
        if not chance(dice, _NEWEST):
            # Drawn a few turns before it is needed, so that its memory is at hand by then.
            place, sooner, later = min(sooner, count - 1), min(later, count - 1), below(dice, count)
            prefetch(live, later)
            expect(graph, passages, live[sooner], live[place])
        cell = live[place]
        side = steer(graph, passages, cell, onward if place == count - 1 else NONE, bias, dice)
        if side != NONE:
            onward = ahead(graph, cell, side) if bias else NONE
            live[count] = carve(graph, passages, cell, side, trace)
            put(trace, live[count], 0)
            mark(trace, live[count], Mark.ACTIVE)
            step(trace, live[count], 3)
            count += 1
        else:
            count -= 1
            live[place], onward = live[count], NONE
            swap(trace, cell, 0)
            take(trace, cell, 0)
            mark(trace, cell, Mark.VISITED)
            step(trace, cell, 4)


GENERATOR = Generator(
    name="growing-tree",
    title=phrase("Growing tree"),
    good_for=phrase("A blend of the backtracker's corridors and Prim's branches, set by how the next cell is picked."),
    pseudocode=(
        phrase("list a random cell"),
        phrase("while the list has cells:"),
        phrase("  pick the newest, or 1 in 4 any"),
        phrase("  carve to a new cell and list it"),
        phrase("  if there is none: unlist the pick"),
    ),
    legend={Mark.ACTIVE: phrase("On the list"), Mark.VISITED: phrase("Finished")},
    run=growing_tree,
)
