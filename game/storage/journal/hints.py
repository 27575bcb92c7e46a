"""The hints that each player has had in levels that they have yet to finish. No restart or deleted save clears them."""

from collections.abc import Sequence
from typing import Literal, Self

from pydantic import Field

from game.formats.records import Count, Line
from game.storage.journal.journal import Journal
from game.storage.journal.records import JournalRecord, RecordSet, Timestamp
from game.storage.names import player_hash, subject_hash


class HintRecord(JournalRecord):
    """One player's hints in one level. The player is a hash, because format 2's files said no more than that."""

    kind: Literal["hints"] = "hints"
    player_hash: Line
    level_hash: Line
    taken: dict[Count, Timestamp] = Field(default_factory=dict)  # when the first, the second and so on were last taken
    settled: Timestamp = 0  # Hints that were taken before this are no longer owed.

    @property
    def key(self) -> str:
        return f"{self.player_hash}/{self.level_hash}"

    @property
    def owed(self) -> int:
        return max(self.taken, default=0)

    @classmethod
    def combine(cls, records: Sequence[Self]) -> Self:
        settled = max(record.settled for record in records)
        earliest_first = sorted((when, count) for record in records for count, when in record.taken.items())
        taken = {count: when for when, count in earliest_first if when > settled}
        return super().combine(records).model_copy(update={"taken": taken, "settled": settled})

    def is_needed(self, records: RecordSet) -> bool:
        return bool(self.taken) or self.is_recent


class HintsOwed:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def _record(self, player: str, level_hash: str) -> HintRecord:
        blank = HintRecord(player_hash=player_hash(player), level_hash=level_hash)
        return self._journal.get(HintRecord, blank.key) or blank

    def _owed_by(self, player: str) -> list[HintRecord]:
        theirs = player_hash(player)
        return [record for record in self._journal.all(HintRecord) if record.player_hash == theirs and record.owed]

    def _raise_to(self, record: HintRecord, hints: int) -> None:
        if hints > record.owed:
            now = self._journal.now()
            self._journal.add(record.model_copy(update={"at": now, "taken": {hints: now}}))

    def _settled(self, record: HintRecord) -> HintRecord:
        now = self._journal.now()
        return record.model_copy(update={"at": now, "taken": {}, "settled": now})

    def of(self, player: str, fingerprint: str) -> int:
        return self._record(player, subject_hash(fingerprint)).owed

    def owe(self, player: str, fingerprint: str, hints: int) -> None:
        self._raise_to(self._record(player, subject_hash(fingerprint)), hints)

    def settle(self, player: str, fingerprint: str) -> None:
        """Clear them, once the result that paid for them is safe."""
        record = self._record(player, subject_hash(fingerprint))
        if record.owed:
            self._journal.add_last(self._settled(record))

    def give_all(self, player: str, heir: str) -> None:
        for record in self._owed_by(player):
            self._raise_to(self._record(heir, record.level_hash), record.owed)
        self.forget(player)

    def forget(self, player: str) -> None:
        self._journal.add(*map(self._settled, self._owed_by(player)))
