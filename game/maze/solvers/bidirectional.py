"""Bidirectional search: spread from the start and from the exits, a layer at a time, until they meet."""

import numpy as np

from game.language import phrase
from game.maze.graph import NONE, Graph, cross
from game.maze.jit import Cells, kernel
from game.maze.solvers.base import Solver, Task, path_to
from game.maze.trace import Agenda, Mark, Trace, begin_agenda, mark, put, step, take


@kernel
def bidirectional(graph: Graph, task: Task, trace: Trace) -> tuple[Cells, int]:
    came_from = np.full(len(task.passages), NONE, np.int32)
    team = np.zeros(len(task.passages), np.uint8)  # 0 from the start, 1 from the exits
    layers = [[task.start], [cell for cell in range(len(team)) if task.is_exit[cell]]]
    begin_agenda(trace, Agenda.TWO_QUEUES)
    for turn in range(2):
        for cell in layers[turn]:
            came_from[cell], team[cell] = cell, turn
            put(trace, cell, turn)
            mark(trace, cell, Mark.FRONTIER)
    step(trace, task.start, 0)
    if task.is_exit[task.start]:
        return path_to(task.start, came_from, trace, 4), 1
    visited = turn = 0
    while layers[turn]:
        next_layer = layers[turn][:0]
        for cell in layers[turn]:
            visited += 1
            take(trace, cell, turn)
            mark(trace, cell, Mark.ACTIVE if turn else Mark.VISITED)
            for side in range(graph.neighbours.shape[1]):
                beyond = cross(graph, task.passages, cell, side)
                if beyond != NONE and came_from[beyond] == NONE:
                    came_from[beyond], team[beyond] = cell, turn
                    next_layer.append(beyond)
                    put(trace, beyond, turn)
                    mark(trace, beyond, Mark.FRONTIER)
                elif beyond != NONE and team[beyond] != turn:
                    ours, theirs = (beyond, cell) if turn else (cell, beyond)
                    halves = path_to(ours, came_from, trace, 4), path_to(theirs, came_from, trace, 4)
                    return np.concatenate((halves[0], halves[1][::-1])), visited
            step(trace, cell, 2 + turn)
        layers[turn] = next_layer
        turn = 1 - turn
    return path_to(NONE, came_from, trace, 4), visited


SOLVER = Solver(
    name="bidirectional",
    title=phrase("Bidirectional"),
    good_for=phrase("The shortest path, from two small searches in place of one large one."),
    pseudocode=(
        phrase("search from both ends"),
        phrase("until the searches touch:"),
        phrase("  grow the start's by one layer"),
        phrase("  grow the exit's by one layer"),
        phrase("join the two ways back"),
    ),
    legend={
        Mark.FRONTIER: phrase("Frontier"),
        Mark.VISITED: phrase("From the start"),
        Mark.ACTIVE: phrase("From the exit"),
        Mark.PATH: phrase("Path"),
    },
    run=bidirectional,
)
