"""A board that is being drawn on, with the stroke in progress, undo and redo."""

from typing import NamedTuple

from game.drawing.history import History, Version
from game.drawing.tools import Tool
from game.errors import ClewError
from game.making.boards.board import Board
from game.making.boards.places import Place
from game.storage.drafts import LevelDetails


class _Stroke(NamedTuple):
    tool: Tool
    places: list[Place]
    board: Board  # This is the board as it would be if the stroke ended now.


class DrawingSession:
    def __init__(self, board: Board, words: LevelDetails | None = None, solution: str = "") -> None:
        self._history = History(Version(board, words or LevelDetails(), solution))
        self._stroke: _Stroke | None = None
        self.refusal = ""  # This says why the latest stroke did nothing.

    @property
    def _now(self) -> Version:
        return self._history.now

    @property
    def board(self) -> Board:
        return self._stroke.board if self._stroke else self._now.board

    # Strokes. The board shows a stroke while it is being made, and the whole stroke is one undo step.

    @property
    def is_pressed(self) -> bool:
        return self._stroke is not None

    def press(self, tool: Tool, place: Place) -> None:
        self.release()
        self._stroke = _Stroke(tool, [], self.board)
        self.drag(place)

    def drag(self, *places: Place) -> None:
        if self._stroke is None:
            return
        tool, passed, _ = self._stroke
        count = len(passed)
        for place in places:
            if passed[-1:] != [place]:
                passed.append(place)
        if len(passed) == count:
            return
        try:
            board, self.refusal = tool.apply(self._now.board, passed), ""
        except ClewError as error:
            board, self.refusal = self._now.board, str(error)
        self._stroke = _Stroke(tool, passed, board)

    def release(self) -> None:
        board, self._stroke = self.board, None
        self._add_version(self._now._replace(board=board))

    def cancel(self) -> None:
        self._stroke = None

    def use(self, tool: Tool, first: Place, *others: Place) -> None:
        """Make a whole stroke at once."""
        self.press(tool, first)
        self.drag(*others)
        self.release()

    # Other changes

    def change(self, board: Board, undo_group: object = None) -> None:
        """Consecutive changes in the same `undo_group`, such as the steps of a slider, are undone together."""
        self.release()
        self._add_version(self._now._replace(board=board), undo_group)

    def _add_version(self, version: Version, undo_group: object = None) -> None:
        if not version.is_same(self._now):
            self._history.add(version, undo_group)
            self._on_change()

    # Undo

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def undo(self) -> None:
        self.release()
        if self.can_undo:
            self._history.undo()
            self._on_change()

    def redo(self) -> None:
        self.release()
        if self.can_redo:
            self._history.redo()
            self._on_change()

    def _on_change(self) -> None:
        """Called after each change, undo and redo, so that a subclass can store the new version."""
