"""Descents. Each is a ledger that only adds up, kept apart from the saves, so that nothing spent can be had back."""

from itertools import zip_longest
from typing import ClassVar, Literal, Self

from pydantic import AwareDatetime, Field

from game.formats.records import Count, Line, StoredRecord
from game.storage.disk.documents import Document
from game.storage.disk.write_queue import WriteQueue
from game.storage.ledgers import Ledgers
from game.storage.names import Name, stem_for
from game.storage.sittings import Sittings, merge_sittings


class Haul(StoredRecord):
    """What a depth came to when it was cleared."""

    route: Count  # thread that is paid only at the exit, as in a puzzle
    stars: Count
    gems: Count
    for_play: Count  # thread won back
    for_gems: Count  # likewise


class Leg(StoredRecord):
    """One depth of a descent."""

    stair: Line
    walked: Sittings = Field(default_factory=dict)  # thread
    on_hints: Count = 0  # thread
    haul: Haul | None = None

    @property
    def used(self) -> int:
        return sum(self.walked.values()) + self.on_hints + (self.haul.route if self.haul else 0)

    @property
    def won_back(self) -> int:
        return self.haul.for_play + self.haul.for_gems if self.haul else 0

    def merged(self, other: "Leg") -> "Leg":
        """The stair that was taken first stands, and so does the first haul."""
        if other.stair != self.stair:
            return self
        walked, on_hints = merge_sittings(self.walked, other.walked), max(self.on_hints, other.on_hints)
        return self.model_copy(update={"walked": walked, "on_hints": on_hints, "haul": self.haul or other.haul})


class DescentFile(Document):
    is_cached: ClassVar[bool] = True

    kind: Literal["descent"] = "descent"
    seed: Line
    player: Name
    began: AwareDatetime
    ball: Count  # the thread that it began with
    legs: tuple[Leg, ...] = ()
    is_given_up: bool = False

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
        return self.legs[-1] if self.legs and not self.legs[-1].haul else None

    def with_leg(self, depth: int, leg: Leg) -> Self:
        return self.merged(self.model_copy(update={"legs": (*self.legs[: depth - 1], leg)}))

    def merged(self, other: Self) -> Self:
        legs = tuple(
            ours.merged(theirs) if ours and theirs and ours is not theirs else ours or theirs
            for ours, theirs in zip_longest(self.legs, other.legs)
        )
        return self.model_copy(update={"legs": legs, "is_given_up": self.is_given_up or other.is_given_up})


def _name(seed: str) -> str:
    return f"descents/{stem_for(seed)}.json"


class Descents:
    def __init__(self, pending: WriteQueue) -> None:
        self._pending, self._ledgers = pending, Ledgers(pending, DescentFile)

    def read(self, seed: str) -> DescentFile | None:
        return self._ledgers.read(_name(seed))

    def all(self) -> list[DescentFile]:
        """Everyone's, in the order begun. A sync tool's copy of one is merged into it."""
        for name in self._pending.names("descents"):
            if (copy := self._pending.read(name, DescentFile)) and name != _name(copy.seed):
                self.add(copy)
                self._pending.delete(name, DescentFile, is_cleanup=True)
        found = map(self._ledgers.read, self._pending.names("descents"))
        return sorted(filter(None, found), key=lambda descent: descent.began)

    def of(self, player: str) -> list[DescentFile]:
        return [descent for descent in self.all() if descent.player == player]

    def add(self, descent: DescentFile) -> None:
        self._ledgers.add(_name(descent.seed), descent)

    def note(self, seed: str, depth: int, leg: Leg, series: str | None = None) -> None:
        """Add to what is known of a depth. A note that is not yet written gives way to the next of its series."""
        self._ledgers.change(_name(seed), lambda descent: descent.with_leg(depth, leg), series)

    def give_up(self, seed: str) -> None:
        self._ledgers.change(_name(seed), lambda descent: descent.model_copy(update={"is_given_up": True}))

    def give(self, seed: str, heir: str) -> None:
        self._ledgers.change(_name(seed), lambda descent: descent.model_copy(update={"player": heir}))

    def give_all(self, player: str, heir: str) -> None:
        for descent in self.of(player):
            self.give(descent.seed, heir)

    def forget(self, player: str) -> None:
        for descent in self.of(player):
            self._ledgers.delete(_name(descent.seed))
