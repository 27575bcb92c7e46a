"""The small events that a kernel can record as it works."""

from collections.abc import Callable
from enum import IntEnum
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.errors import ClewError
from game.maze.jit import helper

T = TypeVar("T")

# Rows of (op, cell, value). Row 0 holds the count. With no rows at all, nothing is recorded.
Trace = NDArray[np.int32]
UNTRACED: Trace = np.zeros((0, 3), np.int32)
MAX_EVENTS = 8_000_000


class Op(IntEnum):
    """What one row of a trace does."""

    CARVE = 0  # value: the side that opens
    WALL = 1  # value: the side that closes
    MARK = 2  # value: a Mark
    STEP = 3  # ends a step at the current cell; value: the line of pseudocode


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


def check_blank(trace: object) -> None:
    """Refuse what a kernel can't record into. It goes by the count in row 0, wherever that points."""
    if not (isinstance(trace, np.ndarray) and trace.dtype == np.int32 and trace.shape[1:] == (3,)):
        raise ClewError("A trace must be an int32 array with three columns. `record` makes one.")
    if not trace.flags.carray or trace[:1].any():
        raise ClewError("A trace to record into must be blank, writable and in one piece. `record` makes one.")


def record(run: Callable[[Trace], T]) -> tuple[T, Trace]:
    """Run once to count the events, and again to keep exactly that many."""
    counter = np.zeros((1, 3), np.int32)
    run(counter)
    if counter[0, 0] > MAX_EVENTS:
        raise ClewError(
            f"This run has more than {MAX_EVENTS:,} events, too many to replay. "
            "Try a smaller maze or another algorithm."
        )
    trace = np.zeros((counter[0, 0] + 1, 3), np.int32)
    outcome = run(trace)
    trace.flags.writeable = False
    return outcome, trace[1:]
