"""Playing a trace, forward and back.

There is one copy of the state. Going back plays again from the beginning, which takes
a few milliseconds for each million events, and can't disagree with going forward.
"""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from game.errors import ClewError
from game.maze.algorithm import Algorithm
from game.maze.arguments import numbers, whole
from game.maze.flood import all_open, distances_from
from game.maze.graph import NONE, Graph, back
from game.maze.jit import Bytes, Cells, frozen, kernel
from game.maze.maze import Maze, check_maze
from game.maze.own.driver import algorithm_for
from game.maze.own.stepping import OwnFunction
from game.maze.sets import find, join
from game.maze.stand_ins import early_kernel
from game.maze.trace import Mark, Op, Trace


class Workings(NamedTuple):
    """How far an algorithm has got."""

    passages: Bytes
    marks: Bytes
    first_visits: Cells  # the event that first worked on each cell, or NONE
    sets: Cells


class WallOutcome(Enum):
    """What has become of a wall that is tested."""

    PENDING = auto()
    KNOCKED_DOWN = auto()
    KEPT = auto()
    ALREADY_DOWN = auto()  # with bias, a corridor runs on through walls that are still on the list


class WallTest(NamedTuple):
    cell: int
    side: int
    verdict: WallOutcome


@early_kernel
def _fits(graph: Graph, trace: Trace) -> bool:
    cells, sides = graph.neighbours.shape
    for place in range(len(trace)):
        op, cell, value = trace[place, 0], trace[place, 1], trace[place, 2]
        if not 0 <= cell < cells:
            return False
        if op in (Op.CARVE.value, Op.WALL.value, Op.TEST.value):
            fits = 0 <= value < sides and graph.neighbours[cell, value] != NONE
        elif op == Op.MARK:
            fits = Mark.NONE.value <= value <= Mark.PATH.value
        else:
            fits = Op.STEP.value <= op <= Op.SWAP.value
        if not fits:
            return False
    return True


def _checked(trace: Trace, maze: Maze) -> Trace:
    trace = numbers(trace, "trace")
    if trace.dtype != np.int32 or trace.shape[1:] != (3,):
        raise ClewError("A trace must be an int32 array with three columns. `record` makes one.")
    # One from `record` is read-only already, and may be too large to copy lightly.
    trace = frozen(trace.copy() if trace.flags.writeable else np.ascontiguousarray(trace))
    if not _fits(maze.grid.graph, trace):
        raise ClewError("This trace was not recorded in this maze.")
    return trace


@early_kernel
def _apply(graph: Graph, workings: Workings, trace: Trace, begin: int, end: int) -> None:
    for place in range(begin, end):
        op, cell, value = trace[place, 0], trace[place, 1], trace[place, 2]
        if op >= Op.STEP.value:  # STEP and the later ops leave the cells as they are
            continue
        other = cell
        if op == Op.MARK:
            workings.marks[cell] = value
        else:
            other = graph.neighbours[cell, value]
            workings.passages[cell] ^= 1 << value
            workings.passages[other] ^= 1 << back(graph, cell, value)
            if op == Op.CARVE:
                join(workings.sets, cell, other)
        if not (op == Op.MARK and value == Mark.FRONTIER):
            for touched in (cell, other):
                # Recursive division visits every cell at the start, so its last wall counts as the first visit.
                if workings.first_visits[touched] == NONE or op == Op.WALL:
                    workings.first_visits[touched] = place


@kernel
def _roots(sets: Cells) -> Cells:
    roots = np.empty_like(sets)
    for cell in range(len(sets)):
        roots[cell] = NONE if sets[cell] == -1 else find(sets, cell)
    return roots


class Playback:
    def __init__(self, algorithm: Algorithm | OwnFunction, maze: Maze, trace: Trace) -> None:
        """`maze` is what a generator made, or what a solver was given."""
        check_maze(maze)
        self.maze, self.trace = maze, _checked(trace, maze)
        if callable(algorithm):
            algorithm = algorithm_for(algorithm, is_solving=not (self.trace[:, 0] == Op.CARVE).any())
        self.algorithm = algorithm
        self._step_rows = np.flatnonzero(self.trace[:, 0] == Op.STEP).astype(np.int32)
        self.steps = len(self._step_rows)
        self._blank = np.zeros(maze.cells, np.uint8)
        if algorithm.is_solver:
            self._blank = maze.passages
        elif algorithm.starts_open:
            self._blank = all_open(maze.grid.graph)
        self._rewind()

    def _rewind(self) -> None:
        first_visits, sets = np.full((2, self.maze.cells), NONE, np.int32)
        self.workings = Workings(self._blank.copy(), np.zeros(self.maze.cells, np.uint8), first_visits, sets)
        self.position = self._applied = 0

    def seek(self, step: int) -> None:
        step = max(0, min(self.steps, whole(step, "step")))
        if step < self.position:
            self._rewind()
        end = self._rows_through(step)
        _apply(self.maze.grid.graph, self.workings, self.trace, self._applied, end)
        self.position, self._applied = step, end

    def _rows_through(self, step: int) -> int:
        if step == self.steps:
            return len(self.trace)  # with any rows that follow the last step
        return int(self._step_rows[step - 1]) + 1 if step else 0

    @property
    def is_finished(self) -> bool:
        return self.position == self.steps

    @property
    def line(self) -> int:
        """The line of pseudocode that has just run, or NONE."""
        return int(self.trace[self._step_rows[self.position - 1], 2]) if self.position else NONE

    def trail(self, length: int) -> Cells:
        """The current cell of each of the last few steps, the latest last."""
        return self.trace[self._step_rows[max(0, self.position - length) : self.position], 1]  # type: ignore[no-any-return]

    @property
    def played(self) -> Trace:
        """The events so far."""
        return self.trace[: self._applied]

    def _rows_of(self, step: int) -> Trace:
        return self.trace[self._rows_through(max(0, step - 1)) : self._rows_through(max(0, step))]

    def wall_test(self) -> WallTest | None:
        """The wall that this step puts to the test, or whose test it settles."""
        latest, before = self._rows_of(self.position), self._rows_of(self.position - 1)
        for _, cell, side in latest[latest[:, 0] == Op.TEST].tolist():
            return WallTest(cell, side, WallOutcome.PENDING)
        for _, cell, side in before[before[:, 0] == Op.TEST].tolist():
            if (latest[:, 0] == Op.CARVE).any():
                return WallTest(cell, side, WallOutcome.KNOCKED_DOWN)
            is_open = self.workings.passages[cell] >> side & 1
            return WallTest(cell, side, WallOutcome.ALREADY_DOWN if is_open else WallOutcome.KEPT)
        return None

    def count_sets(self) -> int:
        """A cell on its own counts as one."""
        return int(np.count_nonzero(self.workings.sets < 0))

    def distances(self) -> Cells:
        """Steps from the start, along the passages that are open so far."""
        return distances_from(self.maze.grid.graph, self.workings.passages, self.maze.start)

    def roots(self) -> Cells:
        """The same number for cells that are joined, and NONE for a cell on its own."""
        return _roots(self.workings.sets)
