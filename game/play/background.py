"""Slow work on a thread of its own, so that the window never waits for it."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

T = TypeVar("T")


class Job(Generic[T]):
    """Unlike an executor's, its thread is a daemon: closing the window doesn't wait for unwanted work."""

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
        """Waits if it must, and raises whatever the work raised."""
        return self._future.result()


class Latest(Generic[T]):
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
