"""The records that make up a saved attempt. All but the level are filed under the attempt's id.

An attempt's moves are written by only one run of the program. Resuming a save starts a new attempt with a copy of the
log, and ends the old one. So two windows can never write conflicting moves, and each journal is whole by itself.
"""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from game.formats.level_data import LevelData
from game.formats.records import Count, Line
from game.formats.stage import ViewName
from game.storage.attempt import FEW_MOVES, HintShowing
from game.storage.journal.records import JournalRecord, RecordSet, Timestamp
from game.storage.names import Name
from game.storage.results.records import Table
from game.storage.run_log import ActionText, Snapshot
from game.storage.stage_documents import StageDocument

Status = Literal["current", "earlier", "ended"]


class AttemptRecord(JournalRecord):
    id: Line

    @property
    def key(self) -> str:
        return self.id

    def is_needed(self, records: RecordSet) -> bool:
        progress = records.get(AttemptProgress, self.id)
        return progress is None or progress.status != "ended"


class AttemptHeader(AttemptRecord):
    """Who is playing what. It is written again only when the attempt passes to another player."""

    kind: Literal["attempt"] = "attempt"
    began: Timestamp
    player: Name
    table: Table
    words: dict[str, Any]  # the fields of its `StageDocument`, apart from the level
    origin: Snapshot | None = None  # where its log begins, if that is not the level's start


def words_in(document: StageDocument) -> dict[str, Any]:
    wanted = {*StageDocument.model_fields, *(document.model_extra or ())} - {"version", "level"}
    return document.model_dump(mode="json", include=wanted)


class StoredLevel(JournalRecord):
    kind: Literal["level"] = "level"
    fingerprint: Line
    level: LevelData

    @property
    def key(self) -> str:
        return self.fingerprint

    def is_needed(self, records: RecordSet) -> bool:
        return self.fingerprint in records.derived(_fingerprints_in_use)


def _fingerprints_in_use(records: RecordSet) -> set[str]:
    return {header.table.fingerprint for header in records.all(AttemptHeader) if header.is_needed(records)}


class LogPiece(AttemptRecord):
    """Some of an attempt's actions, from number `start` on. The pieces combine into the whole log."""

    is_combined_lazily: ClassVar[bool] = True

    kind: Literal["log"] = "log"
    start: Count = 0
    actions: ActionText
    delays: list[Annotated[int, Field(ge=0, lt=2**32)]]  # milliseconds before each action

    @model_validator(mode="after")
    def _has_a_delay_for_each_action(self) -> Self:
        if len(self.actions) != len(self.delays):
            raise ValueError("each action needs a delay")
        return self

    @classmethod
    def combine(cls, records: Sequence[Self]) -> Self:
        pieces = sorted(records, key=lambda piece: piece.start)
        actions, delays, end = [], [], pieces[0].start
        for piece in pieces:
            if piece.start > end:
                break  # A piece has been lost from every copy, and the moves after it can't be played.
            overlap = end - piece.start
            actions.append(piece.actions[overlap:])
            delays += piece.delays[overlap:]
            end += len(actions[-1])
        return pieces[0].model_copy(update={"actions": "".join(actions), "delays": delays})


class Checkpoint(AttemptRecord):
    """Where an attempt stood after `length` actions, in case a later release's rules can't repeat its log."""

    kind: Literal["checkpoint"] = "checkpoint"
    length: Count
    state: Snapshot


class AttemptProgress(AttemptRecord):
    """How far an attempt has got, and whether it is the player's save, an earlier attempt, or finished or deleted."""

    kind: Literal["progress"] = "progress"
    status: Status = "current"
    length: Count  # of its log
    steps: Count
    millis: Count
    flags: tuple[Count, ...] = ()
    hint_showing: HintShowing = ""
    hint_moves: PositiveInt = FEW_MOVES
    # A progress record is written with every move, so these are left out where they say nothing.
    view: ViewName = Field(default="above", exclude_if=lambda view: view == "above")
    facing: Count | None = Field(default=None, exclude_if=lambda side: side is None)
    was_seen_above: bool = Field(default=True, exclude_if=bool)

    @classmethod
    def combine(cls, records: Sequence[Self]) -> Self:
        """More moves beat a later time, so ending an attempt here never loses moves made in another window."""
        return max(records, key=lambda progress: (progress.length, progress.at))

    def is_needed(self, records: RecordSet) -> bool:
        return self.status != "ended" or self.is_recent or records.get(AttemptHeader, self.id) is not None
