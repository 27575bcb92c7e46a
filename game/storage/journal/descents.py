"""Descents. They are kept apart from the saves, so that thread which is spent stays spent."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count, takewhile
from typing import Literal, Self

from pydantic import AwareDatetime, Field

from game.formats.records import Count, Line, StoredRecord
from game.storage.journal.journal import Journal
from game.storage.journal.records import PlayerRecord, Timestamp
from game.storage.journal.session_counts import SessionCounts, merge_counts


class Haul(StoredRecord):
    """What a depth cost and won back when it was cleared."""

    route: Count  # thread that is paid only at the exit, as in a puzzle
    stars: Count
    gems: Count
    for_play: Count  # thread won back for the stars
    for_gems: Count  # thread won back for the gems


class Leg(StoredRecord):
    """One depth of a descent."""

    stair: Line
    entered: Timestamp = 0
    walked: SessionCounts = Field(default_factory=dict)  # thread spent on walking
    on_hints: Count = 0  # thread spent on hints
    haul: Haul | None = None

    @property
    def used(self) -> int:
        return sum(self.walked.values()) + self.on_hints + (self.haul.route if self.haul else 0)

    @property
    def won_back(self) -> int:
        return self.haul.for_play + self.haul.for_gems if self.haul else 0


def _combine_legs(copies: list[Leg]) -> Leg:
    """If two windows took different stairs, the one that was taken first stands."""
    if all(leg is copies[0] for leg in copies):
        return copies[0]
    first = min(copies, key=lambda leg: (leg.entered, leg.stair))
    copies = [leg for leg in copies if leg.stair == first.stair]
    return first.model_copy(
        update={
            "walked": merge_counts(leg.walked for leg in copies),
            "on_hints": max(leg.on_hints for leg in copies),
            "haul": max((leg.haul for leg in copies if leg.haul), key=Haul.model_dump_json, default=None),
        }
    )


class Descent(PlayerRecord):
    kind: Literal["descent"] = "descent"
    seed: Line
    began: AwareDatetime
    ball: Count  # the thread that it began with
    depths: dict[Count, Leg] = Field(default_factory=dict)  # from 1. A line of the journal holds only what changed.
    is_given_up: bool = False

    @property
    def key(self) -> str:
        return self.seed

    @classmethod
    def combine(cls, records: Sequence[Self]) -> Self:
        latest, copies = super().combine(records), defaultdict(list)
        for record in () if latest.is_deleted else records:
            for depth, leg in record.depths.items():
                copies[depth].append(leg)
        depths = {depth: _combine_legs(legs) for depth, legs in copies.items()}
        is_given_up = any(record.is_given_up for record in records)
        return latest.model_copy(update={"depths": depths, "is_given_up": is_given_up})

    @property
    def legs(self) -> list[Leg]:
        return [self.depths[depth] for depth in takewhile(self.depths.__contains__, count(1))]

    @property
    def left(self) -> int:
        return max(0, self.ball + sum(leg.won_back - leg.used for leg in self.legs))

    @property
    def hauls(self) -> list[Haul]:
        return [leg.haul for leg in self.legs if leg.haul]

    @property
    def cleared(self) -> int:
        return len(self.hauls)

    @property
    def gems(self) -> int:
        return sum(haul.gems for haul in self.hauls)

    @property
    def is_over(self) -> bool:
        return self.is_given_up or not self.left

    @property
    def open_leg(self) -> Leg | None:
        """The depth that has been entered and not cleared."""
        legs = self.legs
        return legs[-1] if legs and not legs[-1].haul else None


class Descents:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def read(self, seed: str) -> Descent | None:
        descent = self._journal.get(Descent, seed)
        return descent if descent and not descent.is_deleted else None

    def all(self) -> list[Descent]:
        """Everyone's, in the order in which they were begun."""
        descents = (descent for descent in self._journal.all(Descent) if not descent.is_deleted)
        return sorted(descents, key=lambda descent: descent.began)

    def of(self, player: str) -> list[Descent]:
        return [descent for descent in self.all() if descent.player == player]

    def add(self, descent: Descent) -> None:
        self._journal.add(descent.model_copy(update={"at": self._journal.now()}))

    def note(self, seed: str, depth: int, leg: Leg) -> None:
        """Add to what is known of a depth."""
        if descent := self.read(seed):
            # The descent's own timestamp stays, so that this can't undo a rename made in another window.
            entered = leg.model_copy(update={"entered": self._journal.now()})
            self._journal.add(descent.model_copy(update={"depths": {depth: entered}}))

    def give_up(self, seed: str) -> None:
        if descent := self.read(seed):
            self._journal.add(descent.model_copy(update={"depths": {}, "is_given_up": True}))

    def give(self, seed: str, heir: str) -> None:
        descent = self.read(seed)
        if descent and descent.player != heir:
            self.add(descent.model_copy(update={"depths": {}, "player": heir}))
