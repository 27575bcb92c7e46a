"""One level in the editor: its board and words, undo and redo, its draft and its file. It needs no window."""

import hashlib
import time
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import ValidationError

from game.drawing.history import History, Version
from game.drawing.tools import Tool
from game.errors import ClewError, about, plain
from game.formats.files import read_up_to
from game.formats.level_saving import save_stage
from game.formats.levels.board_data import BoardData
from game.formats.move_letters import MAX_LETTERS, as_letters, played_solution
from game.formats.stage import Stage
from game.formats.toml_reading import MAX_TOML_BYTES
from game.language import tr
from game.making.boards.board import Board
from game.making.boards.places import Place
from game.resources import LEVELS
from game.rules.run import Run
from game.storage.drafts import MAX_NAME, UNNAMED, Draft, Drafts, LevelWords
from game.storage.store import Store

__all__ = ["FileChangedError", "LevelWords", "EditorDocument"]

_MAX_LINE = 300


class FileChangedError(ClewError):
    """Saving would replace work that this workbench has never seen. Ask, and save again with `overwrite`."""


class _Stroke(NamedTuple):
    tool: Tool
    places: list[Place]
    board: Board  # as it would be if the stroke ended now


def _is_campaign_file(path: Path) -> bool:
    return path.resolve().is_relative_to(LEVELS.resolve())


def _is_level_file(path: Path) -> bool:
    return path.suffix.lower() == ".toml"


def _digest(path: Path) -> str:
    """Empty if there is no such file."""
    with about(path):
        return hashlib.sha256(read_up_to(path, MAX_TOML_BYTES)).hexdigest() if path.exists() else ""


def _tidy(field: str, text: str) -> str:
    if field == "name":
        return plain(text).strip()[:MAX_NAME].strip() or UNNAMED
    return plain(text)[:_MAX_LINE]


def _stage_of(version: Version) -> Stage:
    level = version.board.level()
    solution = version.solution if played_solution(level, version.solution) else ""
    return Stage(level, solution=solution, **version.words.model_dump())


class EditorDocument:
    """With no store, it keeps no draft. A file is written only by `save`."""

    def __init__(
        self,
        board: Board,
        words: LevelWords | None = None,
        store: Store | None = None,
        path: Path | None = None,
        solution: str = "",
    ) -> None:
        self._history = History(Version(board, words or LevelWords(), solution))
        self._stroke: _Stroke | None = None
        self.refusal = ""  # why the latest stroke did nothing
        is_own_file = path is not None and _is_level_file(path) and not _is_campaign_file(path)
        self.path = path.resolve() if path and is_own_file else None
        self.digest = _digest(self.path) if self.path else ""
        self._saved = self._now if self.digest else None
        self._drafts = store.drafts if store else None
        self.draft_id = Drafts.new_id()  # nothing is stored under it until something changes
        self._taken_over: tuple[str, int] | None = None  # the draft that it was reopened from, and when that changed

    @classmethod
    def copy_of(cls, stage: Stage, store: Store | None = None, path: Path | None = None) -> Self:
        """`path` is where the stage came from. It is saved there only if that is a level file of the author's own."""
        texts = {field: _tidy(field, getattr(stage, field)) for field in ("name", "story", "prompt", "hint")}
        return cls(Board.of(stage.level), LevelWords(theme=stage.theme, **texts), store, path, stage.solution)

    @classmethod
    def reopen(cls, store: Store, draft_id: str) -> Self:
        draft = store.drafts.read(draft_id)
        if draft is None:
            raise ClewError(tr("That draft can't be read, or another window has taken it up."))
        bench = cls(draft.board.board(), draft.words, store, solution=draft.solution)
        bench._taken_over = draft_id, draft.changed
        if draft.path:
            bench.path, bench.digest = Path(draft.path), draft.digest
            bench._saved = bench._now if draft.is_saved else None
        return bench

    @property
    def _now(self) -> Version:
        return self._history.now

    @property
    def board(self) -> Board:
        return self._stroke.board if self._stroke else self._now.board

    @property
    def words(self) -> LevelWords:
        return self._now.words

    @property
    def solution(self) -> str:
        return self._now.solution

    def stage(self) -> Stage:
        """MisdrawnError if the board is unfinished."""
        return _stage_of(self._now._replace(board=self.board))

    # Strokes. The board shows one as it is made, and it is one step to undo.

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
        self._go_on_to(self._now._replace(board=board))

    def cancel(self) -> None:
        self._stroke = None

    def use(self, tool: Tool, first: Place, *others: Place) -> None:
        """A whole stroke."""
        self.press(tool, first)
        self.drag(*others)
        self.release()

    # Other changes

    def change(self, board: Board, series: object = None) -> None:
        """Changes that follow one another in the same series, such as the steps of a slider, are undone together."""
        self.release()
        self._go_on_to(self._now._replace(board=board), series)

    def reword(self, series: object = None, **changes: str) -> None:
        """Text that is too long is cut short, and an empty name becomes the usual one."""
        self.release()
        tidied = {field: _tidy(field, text) for field, text in changes.items()}
        try:
            words = LevelWords.model_validate(self.words.model_dump() | tidied)
        except ValidationError:
            raise ClewError(tr("A level has a name, a story, a prompt, a hint and one of the game's themes.")) from None
        self._go_on_to(self._now._replace(words=words), series)

    def keep_win(self, run: Run) -> bool:
        """Keep a won trial of this board as its solution. False if it has one as good, or this is too long to store."""
        letters, kept = as_letters(run.level.maze, run.route_moves), played_solution(run.level, self.solution)
        if len(letters) > MAX_LETTERS or (kept and kept.cost <= run.route_cost):
            return False
        self._go_on_to(self._now._replace(solution=letters))
        return True

    def _go_on_to(self, version: Version, series: object = None) -> None:
        if not version.is_same(self._now):
            self._history.add(version, series)
            self._keep_draft()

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
            self._keep_draft()

    def redo(self) -> None:
        self.release()
        if self.can_redo:
            self._history.redo()
            self._keep_draft()

    # Keeping it

    @property
    def is_saved(self) -> bool:
        """Whether its file holds all of it. Its draft always does."""
        return self._saved is not None and self._saved.is_same(self._now)

    def _keep_draft(self) -> None:
        if self._drafts is None:
            return
        version, changed, is_saved = self._now, time.time_ns(), self.is_saved
        path, digest = plain(str(self.path or "")), self.digest

        def draft() -> Draft:
            board = BoardData.of(version.board)
            return Draft(
                words=version.words,
                board=board,
                solution=version.solution,
                changed=changed,
                path=path,
                digest=digest,
                is_saved=is_saved,
            )

        self._drafts.keep(self.draft_id, draft)
        if self._taken_over:
            self._drafts.retire(*self._taken_over)
            self._taken_over = None

    def save(self, path: Path | None = None, overwrite: bool = False) -> Path:
        """Write its level file, or another, which is its file from then on. It is too slow for the drawing thread."""
        if (path := path or self.path) is None:
            raise ClewError(tr("This level has no file yet. Choose where to save it."))
        if not _is_level_file(path):
            raise ClewError(tr("A level file's name ends in .toml."))
        if _is_campaign_file(path):
            raise ClewError(tr("The campaign's own files can't be changed. Save your copy somewhere else."))
        path, version = path.resolve(), self._now
        stage = _stage_of(version)
        if not overwrite and _digest(path) not in ("", self.digest):
            if path == self.path:
                raise FileChangedError(tr("{name} has been changed since you opened it.", name=path.name))
            raise FileChangedError(tr("There is already a file called {name}.", name=path.name))
        with about(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        save_stage(path, stage)
        self.path, self.digest, self._saved = path, _digest(path), version
        self._keep_draft()
        return path
