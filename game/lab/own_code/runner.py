"""Runs a student's code in a process of its own, so that nothing that the code does can stop the window.

The process is kept between runs, because starting one takes about a second. It protects against mistakes, not against
malice: the code has all the rights of the player.
"""

import multiprocessing
import os
import re
import tempfile
import threading
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path

from game.lab.own_code.worker import GRACE, Request, SharedTrace, packed, serve
from game.language import tr
from game.maze.own.driver import OwnResult
from game.maze.own.mistakes import Mistake, MistakeKind, TimeUp, mistake_from
from game.maze.trace import Op

_SPAWN = multiprocessing.get_context("spawn")  # Every system has this, and a fork would share the window.
_STARTING_SECONDS = 120  # The first start may have to compile kernels.


def _end(process: BaseProcess, log_path: Path) -> None:
    process.kill()
    process.join()
    with suppress(OSError):
        log_path.unlink()


class _WorkerProcess:
    def __init__(self, shared: SharedTrace) -> None:
        descriptor, name = tempfile.mkstemp(prefix="clew-lab-", suffix=".log")
        os.close(descriptor)
        self.log_path = Path(name)
        self.connection, far_end = _SPAWN.Pipe()
        self.process = _SPAWN.Process(target=serve, args=(far_end, shared, self.log_path), daemon=True)
        self.process.start()
        far_end.close()
        self.end = weakref.finalize(self, _end, self.process, self.log_path)  # This is also called as Clew exits.

    def ask(self, request: Request, printed: Callable[[str], None]) -> OwnResult | None:
        """Return None if the process ends or falls silent before it answers."""
        deadline = time.monotonic() + _STARTING_SECONDS
        with suppress(EOFError, OSError):
            self.connection.send_bytes(packed(request))
            while self.connection.poll(max(0, deadline - time.monotonic())):
                message = self.connection.recv()
                if isinstance(message, OwnResult):
                    return message
                if message is None:
                    deadline = time.monotonic() + request.seconds + 3 * GRACE
                else:
                    printed(message)
        return None

    def last_words(self) -> str:
        with suppress(OSError):
            return self.log_path.read_text("ascii", "replace")
        return ""


def _deepest_line(log: str, path: Path) -> int | None:
    """faulthandler lists frames from the deepest, in ASCII, such as `File "/home/mine.py", line 7 in solve`."""
    name = str(path.resolve()).encode("ascii", "backslashreplace").decode()
    found = re.search(rf'File "{re.escape(name)}", line (\d+)', log)
    return int(found[1]) if found else None


class CodeRunner:
    def __init__(self) -> None:
        self._shared = SharedTrace()
        self._worker: _WorkerProcess | None = _WorkerProcess(self._shared)
        self._lock = threading.Lock()  # The window's thread closes the runner while another may be waiting on it.
        self._is_closed = False

    def _living_worker(self) -> _WorkerProcess | None:
        with self._lock:
            if self._worker and not self._worker.process.is_alive():
                self._worker.end()
                self._worker = None if self._is_closed else _WorkerProcess(self._shared)
            return self._worker

    def run(self, request: Request, printed: Callable[[str], None]) -> OwnResult:
        """Wait for the run, however it ends. Call this off the drawing thread, for one request at a time."""
        self._shared.clear()
        log = ""
        if worker := self._living_worker():
            if run := worker.ask(request, printed):
                return run
            log = worker.last_words()
            worker.end()
            self._living_worker()  # Its successor warms up while the student reads what went wrong.
        return self._run_so_far(request, log)

    def _run_so_far(self, request: Request, log: str) -> OwnResult:
        trace = self._shared.read()
        cells = trace[trace[:, 0] == Op.STEP, 1]
        if log.startswith("Timeout"):
            kind, words = MistakeKind.ENDLESS, mistake_from(TimeUp(), "").message
        else:
            kind, words = MistakeKind.EXCEPTION, tr("Python crashed or was shut down while it ran this code.")
        mistake = Mistake(kind, words, tuple(cells[-1:].tolist()), _deepest_line(log, request.path), len(cells))
        return OwnResult(request.maze, trace, (mistake,), "")

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            if self._worker:
                self._worker.end()
