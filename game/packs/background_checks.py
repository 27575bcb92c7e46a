"""Builds the listed levels in the background, because a level's table and some of its faults are known only then."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from game.formats.levels.level_files import LevelFile
from game.packs.mode import problem_with
from game.play.background import Job

_FileVersion = tuple[Path, str]


def _file_version(file: LevelFile) -> _FileVersion:
    return file.path, file.digest


class BackgroundChecks:
    def __init__(self) -> None:
        self._problems: dict[_FileVersion, str] = {}
        self._current: tuple[_FileVersion, Job[str]] | None = None

    def problem(self, file: LevelFile) -> str:
        """Return why the level can't be played, or "" if it can be or has not been checked yet."""
        return self._problems.get(_file_version(file), "")

    def advance(self, files: Iterable[LevelFile]) -> bool:
        """Check these files one at a time. Return True if there is something new to show."""
        has_news = False
        if self._current and self._current[1].is_done:
            version, job = self._current
            self._problems[version], self._current, has_news = job.result(), None, True
        untried = (file for file in files if _file_version(file) not in self._problems)
        if not self._current and (file := next(untried, None)):
            self._current = _file_version(file), Job(partial(problem_with, file))
        return has_news
