"""Steps through a user's generator function, keeping the trace and the mistakes. It knows nothing of the algorithm."""

import inspect
import operator
import reprlib
from array import array
from collections.abc import Callable, Iterator
from types import GeneratorType
from typing import Any, NoReturn

import numpy as np

from game.errors import plain
from game.language import tr
from game.maze.graph import NONE
from game.maze.own.mistakes import Mistake, MistakeKind, mistake_from
from game.maze.trace import Op, Trace

OwnFunction = Callable[..., Any]
EventListener = Callable[[Op, int, int], None]  # It hears of each row of the trace as it is recorded.


class StoppedError(Exception):
    """The run can't go on. The stepper's last mistake says why."""


def file_of(function: OwnFunction) -> str:
    """The file that a function was written in, seen through decorators and `functools.partial`."""
    function = inspect.unwrap(getattr(function, "func", function))
    code = getattr(function, "__code__", None) or getattr(type(function).__call__, "__code__", None)
    return code.co_filename if code else ""


def shown(value: object) -> str:
    return plain(reprlib.repr(value))


class Stepper:
    def __init__(self, function: OwnFunction, cells: int, max_yields: int, on_event: EventListener | None) -> None:
        self._function, self._cells, self._max_yields = function, cells, max_yields
        self._events, self._on_event = array("i"), on_event
        self.file = file_of(function)
        self.line: int | None = None
        self.ticks = 0
        self.last_cells: tuple[int, ...] = ()
        self.returned: Any = None
        self.mistakes: list[Mistake] = []
        self.exception: BaseException | None = None

    def emit(self, op: Op, cell: int, value: int) -> None:
        self._events.extend((op, cell, value))
        if self._on_event:
            self._on_event(op, cell, value)

    def step(self, cell: int) -> None:
        self.emit(Op.STEP, cell, NONE if self.line is None else self.line)
        self.ticks += 1
        self.last_cells = (cell,)

    def trace(self) -> Trace:
        return np.frombuffer(self._events.tobytes(), np.int32).reshape(-1, 3)

    def note(self, kind: MistakeKind, message: str, cells: tuple[int, ...] | None = None) -> None:
        self.mistakes.append(Mistake(kind, message, self.last_cells if cells is None else cells, self.line, self.ticks))

    def stop(self, kind: MistakeKind, message: str, cells: tuple[int, ...] | None = None) -> NoReturn:
        self.note(kind, message, cells)
        raise StoppedError

    def note_exception(self, error: BaseException) -> None:
        self.exception = error
        self.mistakes.append(mistake_from(error, self.file, self.last_cells, self.ticks))

    def cell(self, value: Any, near: tuple[int, ...] | None = None) -> int:
        """Check that the user's value is a cell. If it isn't, point at `near`, or else at the last cell."""
        if isinstance(value, bool) or not isinstance(value, int | np.integer):
            message = tr("{value} is not a cell. A cell is a whole number, such as maze.start.", value=shown(value))
            self.stop(MistakeKind.NOT_A_CELL, message, near)
        if not 0 <= value < self._cells:
            message = tr(
                "Cell {cell} is outside the maze, whose cells are 0 to {last}.", cell=shown(value), last=self._cells - 1
            )
            self.stop(MistakeKind.OUTSIDE, message, near)
        return operator.index(value)

    def yields(self, **arguments: object) -> Iterator[Any]:
        """Call the function, and pass on what it yields. `line` follows it, and `returned` is set at the end."""
        generator = self._start(arguments)
        outermost = generator.gi_frame
        for _ in range(self._max_yields + 1):
            try:
                value = next(generator)
            except StopIteration as finish:
                self.returned = finish.value
                if outermost and outermost.f_code.co_filename == self.file:
                    self.line = outermost.f_lineno  # A finished frame still knows the line that it returned from.
                return
            self._follow(generator)
            yield value
        message = tr(
            "It was stopped after {limit:,} yields. Look for a loop that never ends, or for cells that are visited "
            "again and again.",
            limit=self._max_yields,
        )
        self.stop(MistakeKind.ENDLESS, message)

    def _start(self, arguments: dict[str, object]) -> "GeneratorType[Any, Any, Any]":
        if code := getattr(inspect.unwrap(self._function), "__code__", None):
            self.line = code.co_firstlineno
        try:
            inspect.signature(self._function, follow_wrapped=False).bind(*arguments.values())
        except (TypeError, ValueError):
            message = tr("The function must take ({parameters}).", parameters=", ".join(arguments))
            self.stop(MistakeKind.WRONG_PARAMETERS, message)
        generator = self._function(*arguments.values())
        if not isinstance(generator, GeneratorType):
            message = tr(
                "The function returned without yielding. A solver must `yield cell` for each cell that it visits, "
                "and a generator must `yield cell, neighbour` for each passage."
            )
            self.stop(MistakeKind.NO_YIELD, message)
        return generator

    def _follow(self, generator: object) -> None:
        """Find the deepest line of the user's own file, down through each `yield from`."""
        while isinstance(generator, GeneratorType):
            if generator.gi_frame and generator.gi_code.co_filename == self.file:
                self.line = generator.gi_frame.f_lineno
            generator = generator.gi_yieldfrom
