"""Flood fills: distances along passages, and the separate pieces of a graph."""

import numpy as np

from game.maze.graph import NONE, Graph, cross
from game.maze.jit import Bytes, Cells, frozen, helper, kernel
from game.maze.stand_ins import early_kernel


@early_kernel
def flood(graph: Graph, passages: Bytes, source: int, distances: Cells, queue: Cells) -> int:
    """Give a distance to each cell that has none and that the source reaches. They end up in the queue."""
    distances[source], queue[0] = 0, source
    head, tail = 0, 1
    while head < tail:
        cell = queue[head]
        head += 1
        for side in range(graph.neighbours.shape[1]):
            beyond = cross(graph, passages, cell, side)
            if beyond != NONE and distances[beyond] == NONE:
                distances[beyond], queue[tail] = distances[cell] + 1, beyond
                tail += 1
    return tail


def distances_from(graph: Graph, passages: Bytes, source: int) -> Cells:
    """Steps to each cell, or NONE where there is no route."""
    distances = np.full(len(passages), NONE, np.int32)
    flood(graph, frozen(passages), int(source), distances, np.empty_like(distances))
    return distances


@early_kernel
def distances_in_many(graph: Graph, passages: Bytes, sources: Cells, cells: Cells) -> Cells:
    """[maze, cell]: the steps from each maze's source to these cells. `passages` has a row for each maze."""
    steps = np.empty((len(passages), len(cells)), np.int32)
    distances = np.empty(passages.shape[1], np.int32)
    queue = np.empty_like(distances)
    for maze in range(len(passages)):
        distances[:] = NONE
        flood(graph, passages[maze], int(sources[maze]), distances, queue)
        for place in range(len(cells)):
            steps[maze, place] = distances[cells[place]]
    return steps


@helper
def _open_every_wall(graph: Graph, passages: Bytes, sides: int) -> None:
    for cell in range(len(passages)):
        opened = 0
        for side in range(sides):
            opened |= (graph.neighbours[cell, side] != NONE) << side
        passages[cell] = opened


@kernel
def all_open(graph: Graph) -> Bytes:
    passages = np.empty(len(graph.kinds), np.uint8)
    sides = graph.neighbours.shape[1]
    if sides == 4:  # the usual case. Told the number, the compiler does many cells at once
        _open_every_wall(graph, passages, 4)
    else:
        _open_every_wall(graph, passages, sides)
    return passages


@kernel
def _label(graph: Graph, passages: Bytes, distances: Cells, queue: Cells, labels: Cells) -> None:
    count = 0
    for cell in range(len(passages)):
        if distances[cell] == NONE:
            for place in range(flood(graph, passages, cell, distances, queue)):
                labels[queue[place]] = count
            count += 1


def pieces(graph: Graph) -> Cells:
    """For each cell, the number of the connected piece that it lies in."""
    distances, queue, labels = np.full((3, len(graph.kinds)), NONE, np.int32)
    _label(graph, frozen(all_open(graph)), distances, queue, labels)
    return labels
