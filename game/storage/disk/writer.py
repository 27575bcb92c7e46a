"""Writing off the drawing thread. A write that fails is kept, and tried again until it works."""

import logging
import threading
from collections.abc import Callable
from typing import NamedTuple

from game.language import tr

_RETRY = 1.0  # seconds


class _Job(NamedTuple):
    work: Callable[[], object]
    is_cleanup: bool  # it removes something that other jobs replace, so it waits for them


class Writer:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._jobs: dict[str, _Job] = {}
        self._changed = threading.Condition()
        self._working = threading.Lock()
        self.is_failing = self._is_closed = False
        self._thread = threading.Thread(target=self._serve, name="writer", daemon=True)
        self._thread.start()

    def submit(self, key: str, work: Callable[[], object], is_cleanup: bool = False) -> None:
        """Queue work, in place of any that still waits under the same key."""
        with self._changed:
            self._jobs.pop(key, None)
            self._jobs[key] = _Job(work, is_cleanup)
            self._changed.notify()

    def flush(self) -> bool:
        """Run every queued job now. True if they all succeeded."""
        with self._working:
            with self._changed:
                jobs = sorted(self._jobs.items(), key=lambda pair: pair[1].is_cleanup)
            failure = None
            for key, job in jobs:
                if failure and job.is_cleanup:
                    continue
                try:
                    job.work()
                except Exception as error:  # whatever went wrong, this thread must live to try again
                    failure = error
                    continue
                with self._changed:
                    if self._jobs.get(key) is job:
                        del self._jobs[key]
            self._report(failure)
            return failure is None

    def close(self) -> bool:
        with self._changed:
            self._is_closed = True
            self._changed.notify()
        self._thread.join()
        return self.flush()

    def _report(self, failure: Exception | None) -> None:
        if failure and not self.is_failing:
            logging.getLogger(__name__).error("A write failed", exc_info=failure)
            cause = getattr(failure, "strerror", None) or failure
            self._tell(tr("Clew can't save just now ({cause}). Play on: it will save as soon as it can.", cause=cause))
        elif self.is_failing and not failure:
            self._tell(tr("Saving works again."))
        self.is_failing = failure is not None

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._jobs or self._is_closed)
                if self._is_closed:
                    return
            if not self.flush():
                with self._changed:
                    self._changed.wait_for(lambda: self._is_closed, _RETRY)
