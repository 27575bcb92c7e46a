"""The far side of `runner`: the process in which a student's code runs, once for each request.

Code that overruns is stopped in two ways. First TimeUp is raised in it, which ends any ordinary loop. If it sleeps,
catches that, or is stuck in C, faulthandler's watchdog writes its line to the log and ends the process. The watchdog
needs no help from Python or from Clew, so even stuck code can't go on after Clew has been killed.
"""

import _thread
import faulthandler
import io
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NoReturn, TextIO

import numpy as np

from game.errors import plain
from game.formats.catalogues import translations
from game.language import set_language, tr
from game.making.recipes.recipe import Recipe
from game.maze import Maze, generate, solve
from game.maze.own.driver import OwnResult, run_carve, run_solver
from game.maze.own.loading import load_file
from game.maze.own.mistakes import Mistake, MistakeError, MistakeKind, TimeUp
from game.maze.trace import UNTRACED, Op, Trace

GRACE = 1.0  # This many seconds pass between the two ways of stopping.
MAX_PRINTED_LINES, _LONGEST_PRINTED_LINE = 1000, 1000
_SHARED_EVENTS = 500_000


@dataclass(frozen=True)
class Request:
    path: Path
    maze: Maze  # the maze to solve, or one with every wall up to carve
    recipe: Recipe | None  # Only a request to carve has one.
    language: str
    seconds: float


class SharedTrace:
    """The beginning of the current trace, in memory that outlasts a crash of the worker."""

    def __init__(self) -> None:
        self._numbers = multiprocessing.RawArray("i", 1 + 3 * _SHARED_EVENTS)  # a count of events, and then the events

    def clear(self) -> None:
        self._numbers[0] = 0

    def add(self, op: Op, cell: int, value: int) -> None:
        numbers = self._numbers
        if (count := numbers[0]) < _SHARED_EVENTS:
            at = 3 * count
            numbers[at + 1], numbers[at + 2], numbers[at + 3] = op, cell, value
            numbers[0] = count + 1

    def read(self) -> Trace:
        numbers = np.ctypeslib.as_array(self._numbers)
        return numbers[1 : 1 + 3 * numbers[0]].reshape(-1, 3).astype(np.int32)


def packed(message: object) -> bytes:
    """Protocol 5 keeps an array read-only. Otherwise, each kernel would be compiled again for writable ones."""
    return pickle.dumps(message, protocol=5)


class _Console(io.TextIOBase):
    """Stands in for the standard streams. It passes on whole lines of plain text, up to a limit."""

    def __init__(self, send: Callable[[str], None]) -> None:
        self._send, self._unfinished, self._lines = send, "", 0

    def write(self, text: str) -> int:
        if self._lines <= MAX_PRINTED_LINES:
            *whole, unfinished = (self._unfinished + text).split("\n", MAX_PRINTED_LINES + 1)
            self._unfinished = unfinished[:_LONGEST_PRINTED_LINE]
            for line in whole:
                self._pass_on(line)
        return len(text)

    def _pass_on(self, line: str) -> None:
        self._lines += 1
        if self._lines <= MAX_PRINTED_LINES:
            self._send(plain(line[:_LONGEST_PRINTED_LINE].expandtabs()))
        elif self._lines == MAX_PRINTED_LINES + 1:
            self._send(tr("Only the first {limit:,} lines are shown.", limit=MAX_PRINTED_LINES))

    def finish(self) -> None:
        if self._unfinished:
            self.write("\n")

    def readline(self, size: int = -1) -> NoReturn:  # type: ignore[override]
        raise EOFError(tr("Nobody can type an answer in the Lab. Put the value in the code."))


@contextmanager
def _time_limit(seconds: float, log: TextIO) -> Iterator[None]:
    def interrupt(*_: object) -> None:
        raise TimeUp

    timer = threading.Timer(seconds, _thread.interrupt_main, [signal.SIGTERM])
    faulthandler.dump_traceback_later(seconds + GRACE, exit=True, file=log)
    signal.signal(signal.SIGTERM, interrupt)
    timer.start()
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        timer.cancel()
        faulthandler.cancel_dump_traceback_later()


def _forget_modules_in(folder: Path, known: set[str]) -> None:
    """The student's other files may have been changed too by the next run."""
    for name in sys.modules.keys() - known:
        if Path(getattr(sys.modules[name], "__file__", None) or "").parent == folder:
            del sys.modules[name]


def _run(request: Request, shared: SharedTrace) -> OwnResult:
    maze, recipe = request.maze, request.recipe
    try:
        file = load_file(request.path)
    except MistakeError as error:
        return OwnResult(maze, UNTRACED, (error.mistake,), "")
    if recipe and file.carve:
        return run_carve(file.carve, maze.grid, recipe.seed, recipe.braid, recipe.ends, on_event=shared.add)
    if not recipe and file.solve:
        return run_solver(file.solve, maze, on_event=shared.add)
    words = tr("The file has no function called {name}.", name="carve(maze, random)" if recipe else "solve(maze)")
    return OwnResult(maze, UNTRACED, (Mistake(MistakeKind.BAD_FILE, words),), "")


def _warm_up() -> None:
    """Load the kernels that check a student's work now, so that compiling them is never held against the student."""
    maze = generate(size=3, braid=1)
    maze.distances()
    solve(maze)
    solve(replace(maze, costs=np.full(maze.cells, 2)), "dijkstra")


def _end_with_parent(log_path: Path) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        with suppress(OSError):
            log_path.unlink()
        os._exit(0)


def serve(connection: Any, shared: SharedTrace, log_path: Path) -> None:
    """Answer each Request with None as it begins, a string for each line that is printed, and then the OwnResult."""

    def send(message: object) -> None:
        connection.send_bytes(packed(message))

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in the terminal is for Clew, which then ends this process.
    watcher = threading.Thread(target=_end_with_parent, args=(log_path,), daemon=True)
    watcher.start()
    with log_path.open("a", encoding="ascii") as log, suppress(EOFError, ConnectionError):
        faulthandler.enable(log)
        _warm_up()
        while True:
            request: Request = connection.recv()
            set_language(translations(request.language))
            known, console = set(sys.modules), _Console(send)
            sys.stdin = sys.stdout = sys.stderr = console
            send(None)
            with _time_limit(request.seconds, log):
                run = _run(request, shared)
            console.finish()
            _forget_modules_in(request.path.resolve().parent, known)
            send(run.portable())
    watcher.join(GRACE)
