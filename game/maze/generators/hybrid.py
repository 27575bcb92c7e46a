"""Hybrid: divide the grid into regions, fill each with another algorithm, and join them with doors."""

import numpy as np

from game.language import phrase
from game.maze.generators.backtracker import backtracker
from game.maze.generators.base import Generator
from game.maze.generators.kruskal import kruskal
from game.maze.generators.prim import prim
from game.maze.graph import NONE, Graph, carve, pack_wall, unpack_wall
from game.maze.jit import Bytes, Cells, kernel
from game.maze.rng import Dice, below, shuffle
from game.maze.sets import join
from game.maze.trace import Agenda, Mark, Op, Trace, begin_agenda, mark, step

_MOST_REGIONS = 12
_CELLS_PER_REGION = 50
_DIVIDE, _FILL, _JOIN = 0, 2, 4  # lines of pseudocode


@kernel
def _divide(graph: Graph, count: int, dice: Dice, trace: Trace) -> Cells:
    """Give each cell to the nearest of `count` random seeds."""
    regions = np.full(len(graph.kinds), NONE, np.int32)
    queue = np.empty_like(regions)
    tail = 0
    while tail < count:
        cell = below(dice, len(regions))
        if regions[cell] == NONE:
            regions[cell], queue[tail] = tail, cell
            tail += 1
            mark(trace, cell, Mark.FRONTIER)
            step(trace, cell, _DIVIDE)
    for head in range(len(queue)):
        cell = queue[head]
        for beyond in graph.neighbours[cell]:
            if beyond != NONE and regions[beyond] == NONE:
                regions[beyond], queue[tail] = regions[cell], beyond
                tail += 1
    return regions


@kernel
def _open_doors(graph: Graph, passages: Bytes, regions: Cells, dice: Dice, trace: Trace) -> None:
    borders = np.array(
        [
            pack_wall(cell, side)
            for cell in range(len(regions))
            for side in range(graph.neighbours.shape[1])
            if graph.neighbours[cell, side] > cell and regions[graph.neighbours[cell, side]] != regions[cell]
        ]
    )
    shuffle(dice, borders)
    begin_agenda(trace, Agenda.NONE)  # the last region's is done with
    sets = np.full(_MOST_REGIONS, -1, np.int32)
    for wall in borders:
        cell, side = unpack_wall(wall)
        if join(sets, regions[cell], regions[graph.neighbours[cell, side]]):
            step(trace, carve(graph, passages, cell, side, trace), _JOIN)


@kernel
def _graph_of_region(graph: Graph, regions: Cells, cells: Cells, renumbered: Cells) -> Graph:
    """Like `part_of`, for a kernel. `renumbered` is room to work in, with an entry for each cell of the whole graph."""
    for place, cell in enumerate(cells):
        renumbered[cell] = place
    neighbours = np.empty((len(cells), graph.neighbours.shape[1]), np.int32)
    kinds = np.empty(len(cells), np.uint8)
    for place, cell in enumerate(cells):
        kinds[place] = graph.kinds[cell]
        for side in range(neighbours.shape[1]):
            beyond = graph.neighbours[cell, side]
            is_inside = beyond != NONE and regions[beyond] == regions[cell]
            neighbours[place, side] = renumbered[beyond] if is_inside else NONE
    return Graph(neighbours, kinds, graph.back, graph.opposite, 0)


@kernel
def hybrid(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    count = min(_MOST_REGIONS, len(passages), 2 + len(passages) // _CELLS_PER_REGION)
    regions = _divide(graph, count, dice, trace)
    renumbered = np.empty_like(regions)
    for region in range(count):
        cells = np.nonzero(regions == region)[0].astype(np.int32)
        part, filled = _graph_of_region(graph, regions, cells, renumbered), np.zeros(len(cells), np.uint8)
        before = trace[0, 0] if len(trace) else 0
        if region % 3 == 0:
            backtracker(part, filled, bias, dice, trace)
        elif region % 3 == 1:
            prim(part, filled, bias, dice, trace)
        else:
            kruskal(part, filled, bias, dice, trace)
        for place, cell in enumerate(cells):
            passages[cell] = filled[place]
        if len(trace):
            # The region's generator traced its own cell numbers and pseudocode lines, so translate those into ours.
            for row in range(before + 1, min(trace[0, 0] + 1, len(trace))):
                trace[row, 1] = cells[trace[row, 1]]
                if trace[row, 0] == Op.STEP.value:
                    trace[row, 2] = _FILL
    _open_doors(graph, passages, regions, dice, trace)


GENERATOR = Generator(
    name="hybrid",
    title=phrase("Hybrid"),
    good_for=phrase("Districts with different characters, so that one maze has places that you can tell apart."),
    pseudocode=(
        phrase("divide the grid into regions"),
        phrase("for each region:"),
        phrase("  fill it with the next algorithm"),
        phrase("while regions are apart:"),
        phrase("  open a door between two"),
    ),
    legend={Mark.ACTIVE: phrase("On the stack"), Mark.FRONTIER: phrase("Frontier")},
    shows_sets=True,
    run=hybrid,
)
