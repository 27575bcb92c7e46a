"""A student's file: its text, which algorithms it defines, and whether it has been saved again. Nothing is run."""

import re
from contextlib import suppress
from pathlib import Path

from game.maze.own.loading import read_source
from game.maze.own.mistakes import MistakeError

# This matches "def solve(maze):" and "solve = my_search". Unlike a parser, it copes with a syntax error elsewhere.
_DEFINITION = re.compile(r"^(?:def\s+)?(solve|carve)\s*(?:\(.*:|\($|=)", re.MULTILINE)
_LOOK_EVERY = 0.06  # seconds

_Stamp = tuple[int, int, int]


class SourceFile:
    def __init__(self, path: Path) -> None:
        """Raise a ClewError if the file can't be read."""
        self.path = path.absolute()
        self._stamp = self._last_seen = self._stamp_now()
        self._since_look = 0.0
        self._functions = {"solve", "carve"}  # Until the text says otherwise, it is for the loader to find them.
        self._take(read_source(path))

    def _take(self, source: str) -> None:
        self.lines = tuple(source.removesuffix("\n").split("\n"))
        self._functions = set(_DEFINITION.findall(source)) or self._functions

    def defines(self, is_solving: bool) -> bool:
        return ("solve" if is_solving else "carve") in self._functions

    def _stamp_now(self) -> _Stamp | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino

    def poll(self, seconds: float) -> bool:
        """Call this every frame. It returns True once for each save.

        An editor may empty the file or move it away as it saves, so a change counts once two looks agree on it.
        """
        self._since_look += seconds
        if self._since_look < _LOOK_EVERY:
            return False
        self._since_look = 0
        before, self._last_seen = self._last_seen, self._stamp_now()
        if self._last_seen in (None, self._stamp) or self._last_seen != before:
            return False
        self._stamp = self._last_seen
        with suppress(MistakeError):  # The run meets the same error, and shows it.
            self._take(read_source(self.path))
        return True
