"""Runs a user's own algorithm. Python, the commands and the Lab all come through here.

    def carve(maze, random):   # every wall is up, and `maze` shows each passage once it is opened
        yield cell, neighbour  # opens that passage

    def solve(maze):
        yield cell             # each cell as it is visited
        return path            # a list of cells, or None

`run_carve` and `run_solver` never raise for what the function does. They return an `OwnResult`, with the trace as far
as it got and each `Mistake`. Only the last mistake can have stopped it: that one is `run.failure`. To watch a run:

    Playback(algorithm_for(function, is_solving), run.maze, run.trace)

Each yield is one tick, and so is each cell of a solver's path. A tick's line, `Playback.line`, is a line of the user's
file, counted from 1: the deepest in that file, through any `yield from`. It is NONE for the ticks that braid. A
mistake's `tick` is the `Playback.position` at which to show it.

A function that yields for ever is stopped at `yield_limit`. One that loops without yielding can only be stopped from
outside: raise `TimeUp` in it, and the run ends with an ENDLESS mistake at that line. `run.portable()` can be pickled.

`loading.load_file` gets the functions from a file. Call it only for a file that the user has named.
"""

import linecache
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from pathlib import PurePath

import numpy as np

from game.language import phrase
from game.maze.algorithm import Algorithm
from game.maze.braid import open_loops
from game.maze.ends import Ends, choose_ends
from game.maze.grid import Grid
from game.maze.jit import Bytes, frozen
from game.maze.maze import Maze
from game.maze.own.carving import Carving
from game.maze.own.mistakes import Mistake, MistakeError, TimeUp
from game.maze.own.searching import PathChecker
from game.maze.own.stepping import EventListener, OwnFunction, Stepper, StoppedError, file_of
from game.maze.rng import dice_for
from game.maze.trace import Mark, Trace, copy_events, record

MIN_YIELD_LIMIT, YIELDS_PER_CELL = 1_000_000, 20


@dataclass(frozen=True, eq=False)
class OwnResult:
    maze: Maze  # what was solved, or as much as was carved
    trace: Trace
    mistakes: tuple[Mistake, ...]
    file: str
    path: tuple[int, ...] = ()  # a solver's, as far as it is sound
    visited: int = 0  # how many different cells a solver yielded
    exception: BaseException | None = None  # the user's own, with its traceback

    @property
    def failure(self) -> Mistake | None:
        return next((mistake for mistake in self.mistakes if not mistake.is_lawful), None)

    def portable(self) -> "OwnResult":
        """Without the exception, whose class another process may not have. The mistakes still describe it."""
        return replace(self, exception=None)

    def check(self) -> None:
        """Raise the user's own exception as it was, or a MistakeError if the result is not valid."""
        if self.exception is not None:
            raise self.exception
        if self.failure:
            raise MistakeError(self.failure, PurePath(self.file).name)


Supervisor = Callable[
    [Callable[[], OwnResult]], OwnResult
]  # It is given a run to start, and may report on it or raise.
_supervisor: ContextVar[Supervisor | None] = ContextVar("supervisor", default=None)


@contextmanager
def supervised_by(supervisor: Supervisor) -> Iterator[None]:
    """Inside this block, `generate` and `solve` start every run through the supervisor, however deep their caller."""
    token = _supervisor.set(supervisor)
    try:
        yield
    finally:
        _supervisor.reset(token)


def checked_run(start: Callable[[], OwnResult], trace: Trace) -> OwnResult:
    """For `generate` and `solve`: make the run, record it in the caller's trace, and raise if it failed."""
    supervisor = _supervisor.get()
    run = supervisor(start) if supervisor else start()
    copy_events(run.trace, trace)
    run.check()
    return run


def yield_limit(cells: int) -> int:
    return max(MIN_YIELD_LIMIT, YIELDS_PER_CELL * cells)


def _attempt(stepper: Stepper, follow: Callable[[], None]) -> bool:
    """Whether it got to the end with a valid result."""
    try:
        follow()
    except StoppedError:
        return False
    except (Exception, SystemExit, TimeUp) as error:
        stepper.note_exception(error)
        return False
    return True


def _braid(grid: Grid, passages: Bytes, percent: int, seed: int) -> tuple[Bytes, Trace]:
    def run(trace: Trace) -> Bytes:
        braided = passages.copy()
        open_loops(grid.graph, braided, percent, dice_for(seed, "braid"), trace)
        return braided

    return record(run)


def run_carve(
    function: OwnFunction,
    grid: Grid,
    seed: int,
    braid: int = 0,
    ends: Ends = Ends.RIM,
    max_yields: int | None = None,
    on_event: EventListener | None = None,
) -> OwnResult:
    """Carve a grid that has no crossings. `braid` is a percentage. A maze that fails keeps its stand-in ends."""
    stepper = Stepper(function, grid.cells, max_yields or yield_limit(grid.cells), on_event)
    passages = np.zeros(grid.cells, np.uint8)
    is_whole = _attempt(stepper, lambda: Carving(stepper, grid, passages).follow(seed))
    trace, start, end = stepper.trace(), 0, grid.cells - 1
    if is_whole:
        if braid:
            passages, braiding = _braid(grid, passages, braid, seed)
            trace = frozen(np.concatenate([trace, braiding]))
        start, end = choose_ends(grid, passages, ends)
    maze = Maze(grid, passages, start, (end,))
    return OwnResult(maze, trace, tuple(stepper.mistakes), stepper.file, exception=stepper.exception)


def run_solver(
    function: OwnFunction, maze: Maze, max_yields: int | None = None, on_event: EventListener | None = None
) -> OwnResult:
    maze.check_passages()
    limit = max_yields or yield_limit(maze.cells)
    stepper = Stepper(function, maze.cells, limit, on_event)
    search = PathChecker(stepper, maze, max(limit, maze.cells))
    _attempt(stepper, search.follow)
    mistakes, path = tuple(stepper.mistakes), tuple(search.path)
    return OwnResult(maze, stepper.trace(), mistakes, stepper.file, path, len(search.visited), stepper.exception)


def own_algorithm(name: str, source_lines: tuple[str, ...], is_solving: bool) -> Algorithm:
    """What `Playback` needs, without the function. Its pseudocode is the name and then the source, so lines match."""
    legend = {Mark.VISITED: phrase("Visited")} | ({Mark.PATH: phrase("Path")} if is_solving else {})
    pseudocode = (name, *source_lines)
    return Algorithm(name=name, title=name, good_for="", pseudocode=pseudocode, legend=legend, is_solver=is_solving)


def algorithm_for(function: OwnFunction, is_solving: bool) -> Algorithm:
    file = file_of(function)
    linecache.checkcache(file)
    lines = tuple(line.rstrip() for line in linecache.getlines(file))
    return own_algorithm(getattr(function, "__name__", PurePath(file).name), lines, is_solving)
