"""Trying the levels on show in the background, as a level's table, and some faults, are known only once it is built."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from game.formats.levels.level_files import LevelFile
from game.packs.mode import problem_with
from game.play.background import Job

_Edition = tuple[Path, str]


def _edition(file: LevelFile) -> _Edition:
    return file.path, file.digest


class BackgroundChecks:
    def __init__(self) -> None:
        self._problems: dict[_Edition, str] = {}
        self._current: tuple[_Edition, Job[str]] | None = None

    def problem(self, file: LevelFile) -> str:
        """Empty if the level can be played, or has not been tried yet."""
        return self._problems.get(_edition(file), "")

    def advance(self, files: Iterable[LevelFile]) -> bool:
        """One is tried at a time. True if there is something new to show."""
        has_news = False
        if self._current and self._current[1].is_done:
            edition, job = self._current
            self._problems[edition], self._current, has_news = job.result(), None, True
        untried = (file for file in files if _edition(file) not in self._problems)
        if not self._current and (file := next(untried, None)):
            self._current = _edition(file), Job(partial(problem_with, file))
        return has_news
