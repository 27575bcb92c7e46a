"""Levels that are being made in the editor, saved as they change. All players share them.

Each editing session writes its own file, so two windows never write over each other. One that reopens an older draft
removes that file only once its own is written, and only if nobody has changed it meanwhile.
"""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Literal, Self
from uuid import uuid4

from pydantic import Field

from game.formats.levels.board_data import BoardData
from game.formats.move_letters import Letters
from game.formats.records import Count, Line, StoredRecord
from game.formats.stage import ThemeName, ViewName
from game.storage.disk.documents import Document
from game.storage.disk.write_queue import WriteQueue

MAX_NAME = 60
UNNAMED = "My level"


class LevelDetails(StoredRecord):
    """All that a level has besides its board."""

    name: Annotated[Line, Field(min_length=1, max_length=MAX_NAME)] = UNNAMED
    story: Line = ""
    prompt: Line = ""
    hint: Line = ""
    theme: ThemeName = "garden"
    view: ViewName = "above"


class Draft(Document):
    max_bytes = 200_000_000  # room for the values of the largest board, with all its walls cut off

    kind: Literal["draft"] = "draft"
    words: LevelDetails
    board: BoardData
    solution: Letters = Field(default="", exclude_if=lambda letters: not letters)  # its author's win, if it needs one
    changed: Count  # nanoseconds since 1970
    path: str = ""  # the level file that it came from, or was last saved to
    digest: str = ""  # of that file, as it was then
    is_saved: bool = False  # that file holds all of this
    is_deleted: bool = False

    @property
    def when(self) -> float:
        """When it was last changed, in seconds since 1970."""
        return self.changed / 1e9

    def merged(self, other: Self) -> Self:
        return other if other.changed > self.changed else self


def _file(draft_id: str) -> str:
    return f"drafts/{draft_id}.json"


class Drafts:
    def __init__(self, queue: WriteQueue) -> None:
        self._queue = queue

    @staticmethod
    def new_id() -> str:
        return uuid4().hex[:24]

    def read(self, draft_id: str) -> Draft | None:
        return self._queue.read(_file(draft_id), Draft)

    def all(self, deleted: bool = False) -> dict[str, Draft]:
        """The drafts by id, the latest first. A damaged one is left out, and the player is told."""
        ids = [name.removeprefix("drafts/").removesuffix(".json") for name in self._queue.names("drafts")]
        found = [(draft_id, draft) for draft_id in ids if (draft := self.read(draft_id))]
        found.sort(key=lambda pair: -pair[1].changed)
        return {draft_id: draft for draft_id, draft in found if draft.is_deleted == deleted}

    def keep(self, draft_id: str, make: Callable[[], Draft]) -> None:
        """Store a draft. `make` is called only when the draft is needed, which is usually on the writer's thread."""
        made = cache(make)
        self._queue.change(_file(draft_id), Draft, lambda _stored: made(), series="keep", is_vital=True)

    def retire(self, draft_id: str, changed: int) -> None:
        """Remove a draft that another has replaced, unless it has been changed since the time `changed`."""

        def unless_changed(stored: Draft | None) -> Draft | None:
            return None if stored is None or stored.changed == changed else stored

        self._queue.change(_file(draft_id), Draft, unless_changed, is_cleanup=True)

    def delete(self, draft_id: str) -> None:
        """Hide a draft. Its file stays, so `restore` can bring it back."""
        self._mark(draft_id, is_deleted=True)

    def restore(self, draft_id: str) -> None:
        self._mark(draft_id, is_deleted=False)

    def _mark(self, draft_id: str, is_deleted: bool) -> None:
        def marked(stored: Draft | None) -> Draft | None:
            return stored and stored.model_copy(update={"is_deleted": is_deleted})

        self._queue.change(_file(draft_id), Draft, marked)
