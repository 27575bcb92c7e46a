"""The small events that a kernel can record as it works."""

from collections.abc import Callable
from enum import IntEnum
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.errors import ClewError
from game.language import tr
from game.maze.jit import helper

T = TypeVar("T")

# Rows of (op, cell, value). Row 0 holds the count. With no rows at all, nothing is recorded.
Trace = NDArray[np.int32]
UNTRACED: Trace = np.zeros((0, 3), np.int32)
MAX_EVENTS = 8_000_000
MAX_DETAIL = 2**31 - 1  # the most that a row can hold


class Op(IntEnum):
    """What one row of a trace does."""

    CARVE = 0  # value: the side that opens
    WALL = 1  # value: the side that closes
    MARK = 2  # value: a Mark
    STEP = 3  # ends a step of the animation, which the Lab calls a tick; value: the line of pseudocode
    TEST = 4  # value: the side whose wall the next step keeps or knocks down
    # The rest follow the algorithm's agenda. An entry is a cell and a detail, which is the value.
    AGENDA = 5  # begins an empty one; value: an Agenda
    PUT = 6  # the entry joins the end
    TAKE = 7  # the entry leaves
    SWAP = 8  # the entry changes places with the last


class Agenda(IntEnum):
    """Where an algorithm keeps the work that it has yet to do."""

    NONE = 0
    STACK = 1
    QUEUE = 2
    TWO_QUEUES = 3  # detail: 0 for the start's, 1 for the exits'
    PRIORITY_QUEUE = 4  # detail: the cost so far. TAKE gives none: it is the cell's best entry that leaves
    SHUFFLED_CELLS = 5
    SHUFFLED_WALLS = 6  # detail: the side
    LIST = 7
    ROOM_STACK = 8  # detail: the cell in the opposite corner
    REGION_STACK = 9  # detail: how many cells the region has


class Mark(IntEnum):
    """What a cell is to the algorithm. Each algorithm's legend gives these its own words."""

    NONE = 0
    FRONTIER = 1
    ACTIVE = 2
    VISITED = 3
    RETREATED = 4
    PATH = 5


@helper
def emit(trace: Trace, op: Op, cell: int, value: int) -> None:
    if len(trace):
        # Counting goes on past the end, which tells the caller how much room a full trace needs.
        row = trace[0, 0] = min(trace[0, 0], MAX_EVENTS) + 1
        if row < len(trace):
            trace[row, 0], trace[row, 1], trace[row, 2] = op.value, cell, value


@helper
def mark(trace: Trace, cell: int, role: Mark) -> None:
    emit(trace, Op.MARK, cell, role.value)


@helper
def step(trace: Trace, cell: int, line: int) -> None:
    emit(trace, Op.STEP, cell, line)


@helper
def begin_agenda(trace: Trace, agenda: Agenda) -> None:
    emit(trace, Op.AGENDA, 0, agenda.value)


@helper
def put(trace: Trace, cell: int, detail: int) -> None:
    emit(trace, Op.PUT, cell, detail)


@helper
def take(trace: Trace, cell: int, detail: int) -> None:
    emit(trace, Op.TAKE, cell, detail)


@helper
def swap(trace: Trace, cell: int, detail: int) -> None:
    emit(trace, Op.SWAP, cell, detail)


def check_blank(trace: object) -> None:
    """Refuse what a kernel can't record into. A kernel trusts the count in row 0, and checks no bounds."""
    if not (isinstance(trace, np.ndarray) and trace.dtype == np.int32 and trace.shape[1:] == (3,)):
        raise ClewError("A trace must be an int32 array with three columns. `record` makes one.")
    if not trace.flags.carray or trace[:1].any():
        raise ClewError("A trace to record into must be blank, writable and in one piece. `record` makes one.")


def copy_events(events: Trace, trace: Trace) -> None:
    """Record into a blank trace what was recorded elsewhere, just as `emit` would have."""
    if len(trace):
        trace[0, 0] = min(len(events), MAX_EVENTS + 1)
        kept = events[: len(trace) - 1]
        trace[1 : len(kept) + 1] = kept


def record(run: Callable[[Trace], T]) -> tuple[T, Trace]:
    """Run once to count the events, and again to keep them.

    A user's own function may do something different each time, so a run that outgrows its room is given more.
    """
    room = 0
    while True:
        trace = np.zeros((room + 1, 3), np.int32)
        outcome = run(trace)
        count = int(trace[0, 0])
        if count > MAX_EVENTS:
            raise ClewError(
                tr(
                    "This run has more than {max_events:,} events, too many to replay. Try a smaller maze or another "
                    "algorithm.",
                    max_events=MAX_EVENTS,
                )
            )
        if count <= room:
            trace.flags.writeable = False
            return outcome, trace[1 : count + 1]
        room = max(count, 2 * room)
