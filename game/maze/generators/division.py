"""Recursive division: start with one open room, build a wall with one gap across it, and repeat in each half.

Where there are no rows to build along, `regions` splits sets of cells instead.
"""

import numpy as np

from game.language import phrase
from game.maze.flood import all_open
from game.maze.generators.base import Generator
from game.maze.generators.regions import divide_regions
from game.maze.graph import Graph, back, side_towards
from game.maze.jit import Bytes, helper, kernel
from game.maze.rng import Dice, below, chance
from game.maze.trace import Agenda, Mark, Op, Trace, begin_agenda, emit, mark, put, step, take

_SMALL_ROOM = 16  # bias cuts rooms along their length once they are this narrow


@helper
def _mark_room(trace: Trace, corner: int, width: int, height: int, columns: int, role: Mark) -> None:
    if not len(trace):
        return
    for row in range(height):
        for column in range(width):
            mark(trace, corner + row * columns + column, role)


@helper
def _far_corner(corner: int, width: int, height: int, columns: int) -> int:
    return corner + (height - 1) * columns + width - 1


@kernel
def _divide_rooms(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    columns, rows = graph.columns, len(passages) // graph.columns
    along, down = side_towards(graph, 0, 1), side_towards(graph, 0, columns)
    rooms = np.empty((columns + rows, 3), np.int64)  # top left cell, width, height
    rooms[0, 0], rooms[0, 1], rooms[0, 2] = 0, columns, rows
    waiting = 1 if min(columns, rows) > 1 else 0
    begin_agenda(trace, Agenda.ROOM_STACK)
    if waiting:
        put(trace, 0, len(passages) - 1)
    step(trace, 0, 0)
    while waiting:
        waiting -= 1
        corner, width, height = rooms[waiting, 0], rooms[waiting, 1], rooms[waiting, 2]
        take(trace, corner, _far_corner(corner, width, height, columns))
        _mark_room(trace, corner, width, height, columns, Mark.ACTIVE)
        step(trace, corner, 2)

        upright = below(dice, width + height) < width
        if chance(dice, bias) and min(width, height) <= _SMALL_ROOM and width != height:
            upright = width < height
        side, length, depth = (along, height, width) if upright else (down, width, height)
        stride, across = (columns, 1) if upright else (1, columns)
        cut, gap = 1 + below(dice, depth - 1), below(dice, length)
        near, far = 1 << side, 1 << back(graph, 0, side)
        first = corner + (cut - 1) * across
        for place in range(length):
            cell, solid = first + place * stride, place != gap
            # Multiplying spares a branch at the gap, which the processor would guess wrongly.
            passages[cell] ^= near * solid
            passages[cell + across] ^= far * solid
            if len(trace) and solid:
                emit(trace, Op.WALL, cell, side)

        for offset, size in ((cut, depth - cut), (0, cut)):
            rooms[waiting, 0] = corner + offset * across
            rooms[waiting, 1], rooms[waiting, 2] = (size, length) if upright else (length, size)
            if len(trace) and size > 1:
                half = rooms[waiting, 0]
                put(trace, half, _far_corner(half, rooms[waiting, 1], rooms[waiting, 2], columns))
            waiting += size > 1  # a room one cell deep is a finished corridor
        step(trace, first + gap * stride, 3)
        _mark_room(trace, corner, width, height, columns, Mark.VISITED)
    step(trace, 0, 4)


def division(graph: Graph, passages: Bytes, bias: int, dice: Dice, trace: Trace) -> None:
    passages[:] = all_open(graph)
    divide = _divide_rooms if graph.columns else divide_regions
    divide(graph, passages, bias, dice, trace)


GENERATOR = Generator(
    name="division",
    title=phrase("Division"),
    good_for=phrase(
        "Long walls and rooms within rooms. It builds walls where the others carve, and shows divide and conquer."
    ),
    pseudocode=(
        phrase("start with one open region"),
        phrase("while a region can be split:"),
        phrase("  take it"),
        phrase("  wall it in two, leaving one gap"),
        phrase("every region is now a corridor"),
    ),
    legend={Mark.ACTIVE: phrase("Region being divided"), Mark.VISITED: phrase("Divided")},
    starts_open=True,
    run=division,
)
