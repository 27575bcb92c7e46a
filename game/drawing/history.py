"""The undo and redo history of a level that is being drawn."""

from dataclasses import replace
from typing import NamedTuple

from game.making.boards.board import Board
from game.rules.sketch import Gap
from game.storage.drafts import LevelDetails


class Version(NamedTuple):
    board: Board
    words: LevelDetails
    solution: str = ""  # This is the author's latest win, as letters. Later edits may have broken it.

    def is_same(self, other: "Version") -> bool:
        return (self.words, self.solution) == (other.words, other.solution) and self.board.is_same(other.board)


class _StoredVersion(NamedTuple):
    """A version without its caches or its drawn gaps, which on a large board would cost megabytes for each step."""

    bare: Version
    differences: frozenset[Gap]  # These drawn gaps differ from those of the next version toward the present.


def _stored(version: Version, neighbour: Version) -> _StoredVersion:
    board = version.board
    return _StoredVersion(
        version._replace(board=replace(board, drawn=frozenset())), board.drawn ^ neighbour.board.drawn
    )


def _restored(stored: _StoredVersion, neighbour: Version) -> Version:
    board = replace(stored.bare.board, drawn=neighbour.board.drawn ^ stored.differences)
    return stored.bare._replace(board=board)


class History:
    def __init__(self, first: Version) -> None:
        self.now = first
        self._earlier: list[_StoredVersion] = []
        self._undone: list[_StoredVersion] = []
        self._undo_group: object = None

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def add(self, version: Version, undo_group: object = None) -> None:
        """Consecutive versions with the same `undo_group` become one undo step."""
        is_same_group = undo_group is not None and undo_group == self._undo_group
        before = _restored(self._earlier.pop(), self.now) if is_same_group else self.now
        self._earlier.append(_stored(before, version))
        self._undone.clear()
        self.now, self._undo_group = version, undo_group

    def undo(self) -> None:
        self._step(self._earlier, self._undone)

    def redo(self) -> None:
        self._step(self._undone, self._earlier)

    def _step(self, source: list[_StoredVersion], destination: list[_StoredVersion]) -> None:
        version = _restored(source.pop(), self.now)
        destination.append(_stored(self.now, version))
        self.now, self._undo_group = version, None
