"""One level in the editor, with its board, its words, its draft and its file. It needs no window."""

import hashlib
import time
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from game.drawing.history import Version
from game.drawing.session import DrawingSession
from game.errors import ClewError, about, plain
from game.formats.files import read_up_to
from game.formats.levels.board_data import BoardData
from game.formats.levels.saving import save_stage
from game.formats.move_letters import MAX_LETTERS, as_letters, played_solution
from game.formats.packs.pack import inherited_theme
from game.formats.stage import Stage
from game.formats.titles import stock_title
from game.formats.toml_reading import MAX_TOML_BYTES
from game.language import tr
from game.making.boards.board import Board
from game.resources import LEVELS
from game.rules.run import Run
from game.storage.drafts import MAX_NAME, UNNAMED, Draft, Drafts, LevelDetails
from game.storage.store import Store

_MAX_LINE = 300


class FileChangedError(ClewError):
    """Saving would replace work that this document has never seen. Ask, and save again with `overwrite`."""


def _is_campaign_file(path: Path) -> bool:
    return path.resolve().is_relative_to(LEVELS.resolve())


def _is_level_file(path: Path) -> bool:
    return path.suffix.lower() == ".toml"


def _digest(path: Path) -> str:
    """Return the hash of a file's contents, or "" if there is no such file."""
    with about(path):
        return hashlib.sha256(read_up_to(path, MAX_TOML_BYTES)).hexdigest() if path.exists() else ""


def _tidy(field: str, text: str) -> str:
    if field == "name":
        return plain(text).strip()[:MAX_NAME].strip() or UNNAMED
    return plain(text)[:_MAX_LINE]


def _stage_of(version: Version) -> Stage:
    level = version.board.level()
    solution = version.solution if played_solution(level, version.solution) else ""
    return Stage(level, solution=solution, title=stock_title(version.words.name), **version.words.model_dump())


class EditorDocument(DrawingSession):
    """A level being edited.

    Each change goes into a draft if there is a store, but only `save` writes the level's file.
    """

    def __init__(
        self,
        board: Board,
        words: LevelDetails | None = None,
        store: Store | None = None,
        path: Path | None = None,
        solution: str = "",
    ) -> None:
        super().__init__(board, words, solution)
        is_own_file = path is not None and _is_level_file(path) and not _is_campaign_file(path)
        self.path = path.resolve() if path and is_own_file else None
        self.digest = _digest(self.path) if self.path else ""
        self._saved = self._now if self.digest else None
        self._drafts = store.drafts if store else None
        self.draft_id = Drafts.new_id()  # Nothing is stored under this id until something changes.
        # This is the id and change time of the draft that was reopened, which the new draft replaces.
        self._replaced_draft: tuple[str, int] | None = None

    @classmethod
    def copy_of(cls, stage: Stage, store: Store | None = None, path: Path | None = None) -> Self:
        """`path` is where the stage came from. `save` writes there only if it is a level file outside the campaign."""
        texts = {field: _tidy(field, getattr(stage, field)) for field in ("name", "story", "prompt", "hint")}
        details = LevelDetails(theme=stage.theme, view=stage.view, **texts)
        return cls(Board.of(stage.level), details, store, path, stage.solution)

    @classmethod
    def reopen(cls, store: Store, draft_id: str) -> Self:
        draft = store.drafts.read(draft_id)
        if draft is None:
            raise ClewError(tr("That draft can't be read, or another window has taken it up."))
        document = cls(draft.board.board(), draft.words, store, solution=draft.solution)
        document._replaced_draft = draft_id, draft.changed
        if draft.path:
            document.path, document.digest = Path(draft.path), draft.digest
            document._saved = document._now if draft.is_saved else None
        return document

    @property
    def words(self) -> LevelDetails:
        return self._now.words

    @property
    def solution(self) -> str:
        return self._now.solution

    def stage(self) -> Stage:
        """Build the stage. It raises a MisdrawnError if the board is unfinished."""
        return _stage_of(self._now._replace(board=self.board))

    def set_details(self, undo_group: object = None, **changes: str) -> None:
        """Change the name, story, prompt, hint or theme.

        Long text is cut short, and an empty name becomes the default.
        """
        self.release()
        tidied = {field: _tidy(field, text) for field, text in changes.items()}
        try:
            words = LevelDetails.model_validate(self.words.model_dump() | tidied)
        except ValidationError:
            raise ClewError(tr("A level has a name, a story, a prompt, a hint and one of the game's themes.")) from None
        self._add_version(self._now._replace(words=words), undo_group)

    def record_win(self, run: Run) -> bool:
        """Record a won playtest as the solution.

        Return False if there is already one as good, or this is too long to store.
        """
        letters, kept = as_letters(run.level.maze, run.route_moves), played_solution(run.level, self.solution)
        if len(letters) > MAX_LETTERS or (kept and kept.cost <= run.route_cost):
            return False
        self._add_version(self._now._replace(solution=letters))
        return True

    # Drafts and saving

    @property
    def is_saved(self) -> bool:
        """Whether the level's file has every change. The draft always does."""
        return self._saved is not None and self._saved.is_same(self._now)

    def _on_change(self) -> None:
        self._store_draft()

    def _store_draft(self) -> None:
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
        if self._replaced_draft:
            self._drafts.retire(*self._replaced_draft)
            self._replaced_draft = None

    def save(self, path: Path | None = None, overwrite: bool = False) -> Path:
        """Write the level to its file, or to `path`, which becomes its file.

        This is too slow for the drawing thread.
        """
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
        save_stage(path, stage, inherited_theme(path))
        self.path, self.digest, self._saved = path, _digest(path), version
        self._store_draft()
        return path
