"""How many moves each player has ever made in a daily level, which tells a first attempt from practice."""

from collections.abc import Sequence
from datetime import date
from typing import Any, Literal, Self

from pydantic import Field

from game.formats.records import Line
from game.storage.journal.journal import Journal
from game.storage.journal.records import JournalRecord, RecordSet, Timestamp
from game.storage.journal.session_counts import SessionCounts, merge_counts
from game.storage.names import player_hash, subject_hash
from game.storage.results.records import Table


class MoveCount(JournalRecord):
    """One player's moves in one level. Both are hashes, because format 2's files said no more than that."""

    kind: Literal["moves"] = "moves"
    player_hash: Line
    level_hash: Line
    moves: SessionCounts = Field(default_factory=dict)
    began_on: date | None = None  # given only if that was not the level's own day
    cleared: Timestamp = 0  # when the player was last renamed or deleted. Records from before then don't count.

    @property
    def key(self) -> str:
        return f"{self.player_hash}/{self.level_hash}"

    @classmethod
    def combine(cls, records: Sequence[Self]) -> Self:
        cleared = max(record.cleared for record in records)
        records = [record for record in records if record.cleared == cleared]
        days = [record.began_on for record in records if record.moves]
        began_on = None if None in days else min(filter(None, days), default=None)
        moves = merge_counts(record.moves for record in records)
        return super().combine(records).model_copy(update={"moves": moves, "began_on": began_on})

    def is_needed(self, records: RecordSet) -> bool:
        return bool(self.moves) or self.is_recent


class MovesMade:
    """The counts cover all of a player's attempts, and deleting a save doesn't clear them."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def _record(self, player: str, level_hash: str) -> MoveCount:
        blank = MoveCount(player_hash=player_hash(player), level_hash=level_hash)
        return self._journal.get(MoveCount, blank.key) or blank

    def _made_by(self, player: str) -> list[MoveCount]:
        theirs = player_hash(player)
        return [record for record in self._journal.all(MoveCount) if record.player_hash == theirs and record.moves]

    def _add(self, record: MoveCount, **changes: Any) -> None:
        self._journal.add(record.model_copy(update={"at": self._journal.now(), **changes}))

    def of(self, player: str, fingerprint: str) -> SessionCounts:
        return self._record(player, subject_hash(fingerprint)).moves

    def began_on(self, player: str, table: Table) -> date | None:
        """The day of the player's first move in a daily level, or None if they have made none."""
        record = self._record(player, subject_hash(table.fingerprint))
        return (record.began_on or table.day) if record.moves else None

    def note(self, player: str, fingerprint: str, session: str, moves: int, began_on: date | None = None) -> None:
        """`began_on` is given only if it is not the level's own day."""
        self._add(self._record(player, subject_hash(fingerprint)), moves={session: moves}, began_on=began_on)

    def give_all(self, player: str, heir: str) -> None:
        for record in self._made_by(player):
            self._add(self._record(heir, record.level_hash), moves=record.moves, began_on=record.began_on)
        self.forget(player)

    def forget(self, player: str) -> None:
        for record in self._made_by(player):
            self._add(record, moves={}, began_on=None, cleared=self._journal.now())
