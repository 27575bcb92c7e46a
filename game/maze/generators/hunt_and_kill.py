"""Hunt and kill: walk into unvisited cells until stuck, then scan for the first one that touches the maze."""

import numpy as np

from game.language import phrase
from game.maze.generators.base import Generator
from game.maze.graph import NONE, Graph, ahead, carve, pick_side, steer
from game.maze.jit import Bytes, kernel
from game.maze.rng import Dice, below
from game.maze.trace import Mark, Trace, mark, step


@kernel
def hunt_and_kill(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    visited = np.zeros(len(passages), np.uint8)
    cell = below(dice, len(passages))
    scan = len(passages)  # no cell before this one touches the maze, so a hunt may begin here
    onward, line = NONE, 0
    while True:
        visited[cell] = 1
        mark(trace, cell, Mark.VISITED)
        step(trace, cell, line)
        for beyond in graph.neighbours[cell]:
            if beyond != NONE and not visited[beyond]:
                scan = min(scan, beyond)
        side = steer(graph, visited, cell, onward, bias, dice)
        if side != NONE:
            onward = ahead(graph, cell, side) if bias else NONE
            cell, line = carve(graph, passages, cell, side, trace), 2
            continue
        while side == NONE:
            if scan == len(passages):
                return
            side = NONE if visited[scan] else pick_side(graph, visited, 1, scan, dice)
            scan += 1
        cell, onward, line = scan - 1, NONE, 4
        carve(graph, passages, cell, side, trace)


GENERATOR = Generator(
    name="hunt-and-kill",
    title=phrase("Hunt and kill"),
    good_for=phrase("Winding corridors like the backtracker's, with a scan in place of its stack."),
    pseudocode=(
        phrase("stand on a random cell"),
        phrase("while cells are left:"),
        phrase("  carve to a new neighbour"),
        phrase("  if there is none: scan for a new"),
        phrase("    cell by the maze, and join it"),
    ),
    legend={Mark.VISITED: phrase("In the maze")},
    run=hunt_and_kill,
)
