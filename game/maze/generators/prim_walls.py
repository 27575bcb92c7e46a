"""Prim on walls: keep a frontier of the walls round the maze, and break a random one."""

import numpy as np

from game.language import phrase
from game.maze.generators.base import Generator
from game.maze.graph import NONE, Graph, ahead, carve, expect, pack_wall, unpack_wall
from game.maze.jit import Bytes, kernel, prefetch
from game.maze.rng import Dice, below, chance, shuffle_in
from game.maze.trace import Agenda, Mark, Trace, begin_agenda, mark, put, step, swap, take


@kernel
def prim_walls(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    walls = np.empty(graph.neighbours.size // 2 + 1, np.int32)
    cell = below(dice, len(passages))
    head, tail, onward = 0, 0, NONE
    begin_agenda(trace, Agenda.SHUFFLED_WALLS)
    for joined in range(len(passages)):
        if joined:
            side = onward if onward != NONE and chance(dice, bias) else NONE
            while side == NONE or passages[graph.neighbours[cell, side]]:
                cell, side = unpack_wall(walls[head])
                if head + 12 < tail:
                    later, _ = unpack_wall(walls[head + 12])
                    sooner, sooner_side = unpack_wall(walls[head + 6])
                    expect(graph, passages, later, sooner)
                    prefetch(graph.neighbours, graph.neighbours[sooner, sooner_side])
                head += 1
                take(trace, cell, side)
            onward = ahead(graph, cell, side) if bias else NONE
            cell = carve(graph, passages, cell, side, trace)
            step(trace, cell, 3)
        mark(trace, cell, Mark.VISITED)
        for side in range(graph.neighbours.shape[1]):
            beyond = graph.neighbours[cell, side]
            if beyond != NONE and not passages[beyond]:
                tail = shuffle_in(dice, walls, head, tail, pack_wall(cell, side))
                if len(trace):
                    put(trace, cell, side)
                    displaced, displaced_side = unpack_wall(walls[tail - 1])
                    swap(trace, displaced, displaced_side)
                    mark(trace, beyond, Mark.FRONTIER)
        step(trace, cell, 4 if joined else 0)


GENERATOR = Generator(
    name="prim-walls",
    title=phrase("Prim (walls)"),
    good_for=phrase(
        "Like Prim, but hollows fill sooner, because a cell with more walls on the frontier has more chances."
    ),
    pseudocode=(
        phrase("list the walls of a random cell"),
        phrase("while cells are left:"),
        phrase("  take a listed wall at random"),
        phrase("  if a new cell is behind it: carve"),
        phrase("    and list that cell's walls"),
    ),
    legend={Mark.FRONTIER: phrase("Behind a listed wall"), Mark.VISITED: phrase("In the maze")},
    run=prim_walls,
)
