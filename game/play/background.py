"""Slow work on a thread of its own, so that the window never waits for it."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from typing import Generic, TypeVar

from game.rules.work_limit import WorkLimit

T = TypeVar("T")


class Job(Generic[T]):
    """Runs one function on a thread. Unlike an executor's, the thread is a daemon, so closing never waits for it."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._future: Future[T] = Future()
        threading.Thread(target=self._run, args=(work,), daemon=True).start()

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._future.set_result(work())
        except Exception as error:
            self._future.set_exception(error)

    @property
    def is_done(self) -> bool:
        return self._future.done()

    def result(self) -> T:
        """Wait for the work to finish, and return its result or raise what it raised."""
        return self._future.result()


class LatestJob(Generic[T]):
    """Work that is asked for again and again, where only the last answer matters. One job runs at a time."""

    def __init__(self) -> None:
        self._job: Job[T] | None = None
        self._next: Callable[[], T] | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._job or self._next)

    def ask(self, work: Callable[[], T]) -> None:
        self._job, self._next = (self._job, work) if self._job else (Job(work), None)

    def take(self) -> T | None:
        if not self._job or not self._job.is_done:
            return None
        done, work, self._job, self._next = self._job, self._next, None, None
        if work:
            self.ask(work)
            return None
        return done.result()


class _UnwantedError(Exception):
    """Raised inside a search to stop it, when a newer request has replaced it."""


class SearchWorker(Generic[T]):
    """Runs a search that yields better and better answers. A new request cancels it and takes over its thread."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._asked = 0
        self._next: Callable[[], Iterable[T]] | None = None
        self._answer: T | None = None
        self._failure: Exception | None = None
        self._idle = threading.Event()
        self._idle.set()

    @property
    def is_busy(self) -> bool:
        return not self._idle.is_set()

    @property
    def answer(self) -> T | None:
        """The latest answer to the current request, never to an earlier one. It raises what the work raised."""
        if self._failure:
            raise self._failure
        return self._answer

    def ask(self, work: Callable[[], Iterable[T]]) -> None:
        with self._lock:
            self._asked += 1
            self._next, self._answer, self._failure = work, None, None
            if self._idle.is_set():
                self._idle.clear()
                threading.Thread(target=self._serve, daemon=True).start()

    def stop(self) -> None:
        """Cancel the search, and keep its latest answer."""
        with self._lock:
            self._asked += 1
            self._next = None

    def wait(self) -> T | None:
        self._idle.wait()
        return self.answer

    def _serve(self) -> None:
        while True:
            with self._lock:
                work, self._next, asked = self._next, None, self._asked
                if work is None:
                    self._idle.set()
                    return
            with suppress(_UnwantedError):
                self._work_on(work, asked)

    def _work_on(self, work: Callable[[], Iterable[T]], asked: int) -> None:
        def check_wanted() -> None:
            if asked != self._asked:
                raise _UnwantedError

        try:
            with WorkLimit(is_cancelled=lambda: asked != self._asked).applied():
                for answer in work():
                    with self._lock:
                        check_wanted()
                        self._answer = answer
        except Exception as error:
            with self._lock:
                check_wanted()
                self._failure = error
