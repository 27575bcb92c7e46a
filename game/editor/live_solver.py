"""Solves the level again after each edit, off the drawing thread."""

from collections.abc import Callable
from functools import partial

from game.formats.move_letters import played_solution
from game.making.checks.verdict import BoardVerdict, verdicts
from game.play.background import SearchWorker
from game.rules.level import Level


class LiveSolver:
    def __init__(self) -> None:
        self._worker = SearchWorker[BoardVerdict]()

    def consider(self, make_level: Callable[[], Level], solution: str = "") -> None:
        """Call this after each edit. `make_level` runs on the solver's thread, so it must read nothing that changes."""
        self._worker.ask(partial(verdicts, make_level, partial(played_solution, letters=solution)))

    @property
    def verdict(self) -> BoardVerdict | None:
        """The verdict on the level as it is now, or None if there is none yet."""
        return self._worker.answer

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy

    def wait(self) -> BoardVerdict | None:
        return self._worker.wait()

    def stop(self) -> None:
        self._worker.stop()
