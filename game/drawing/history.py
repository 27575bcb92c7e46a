"""The undo and redo history of a level that is being drawn."""

from dataclasses import replace
from typing import NamedTuple

from game.making.boards.board import Board
from game.rules.sketch import Gap
from game.storage.drafts import LevelWords


class Version(NamedTuple):
    board: Board
    words: LevelWords
    solution: str = ""  # This is the author's latest win, as letters. Later edits may have broken it.

    def is_same(self, other: "Version") -> bool:
        return (self.words, self.solution) == (other.words, other.solution) and self.board.is_same(other.board)


class _Shelved(NamedTuple):
    """A version without its caches or its drawn gaps, which on a large board would cost megabytes for each step."""

    bare: Version
    differences: frozenset[Gap]  # These drawn gaps differ from those of the next version toward the present.


def _shelved(version: Version, neighbour: Version) -> _Shelved:
    board = version.board
    return _Shelved(version._replace(board=replace(board, drawn=frozenset())), board.drawn ^ neighbour.board.drawn)


def _taken_down(shelved: _Shelved, neighbour: Version) -> Version:
    board = replace(shelved.bare.board, drawn=neighbour.board.drawn ^ shelved.differences)
    return shelved.bare._replace(board=board)


class History:
    def __init__(self, first: Version) -> None:
        self.now = first
        self._earlier: list[_Shelved] = []
        self._undone: list[_Shelved] = []
        self._series: object = None

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def add(self, version: Version, series: object = None) -> None:
        """Consecutive versions with the same `series` become one undo step."""
        goes_on = series is not None and series == self._series
        before = _taken_down(self._earlier.pop(), self.now) if goes_on else self.now
        self._earlier.append(_shelved(before, version))
        self._undone.clear()
        self.now, self._series = version, series

    def undo(self) -> None:
        self._step(self._earlier, self._undone)

    def redo(self) -> None:
        self._step(self._undone, self._earlier)

    def _step(self, source: list[_Shelved], sink: list[_Shelved]) -> None:
        version = _taken_down(source.pop(), self.now)
        sink.append(_shelved(self.now, version))
        self.now, self._series = version, None
