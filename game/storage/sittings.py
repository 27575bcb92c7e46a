"""Counts that several windows add to at once. Each sitting has its own figure, which only rises, so copies merge."""

import uuid
from datetime import date
from typing import Literal, Self

from pydantic import Field

from game.formats.records import Count, Line
from game.storage.disk.documents import Document
from game.storage.disk.write_queue import WriteQueue
from game.storage.ledgers import Ledgers
from game.storage.names import folder_for, stem_for
from game.storage.results.records import Table

Sittings = dict[Line, Count]


def new_sitting() -> str:
    return uuid.uuid4().hex[:12]


def merge_sittings(ours: Sittings, theirs: Sittings) -> Sittings:
    return ours | {sitting: max(count, ours.get(sitting, 0)) for sitting, count in theirs.items()}


class MovesFile(Document):
    kind: Literal["moves"] = "moves"
    moves: Sittings
    began_on: date | None = Field(default=None, exclude_if=lambda day: day is None)  # if not on the level's own day

    def merged(self, other: Self) -> Self:
        began_on = min(self.began_on, other.began_on) if self.began_on and other.began_on else None
        return self.model_copy(update={"moves": merge_sittings(self.moves, other.moves), "began_on": began_on})


def _folder(player: str) -> str:
    return f"moves/{folder_for(player)}"


class MovesMade:
    """How many moves each player has ever made in a level, over all their attempts. No deleted save clears them."""

    def __init__(self, pending: WriteQueue) -> None:
        self._pending, self._ledgers = pending, Ledgers(pending, MovesFile)

    def of(self, player: str, fingerprint: str) -> Sittings:
        made = self._ledgers.read(self._name(player, fingerprint))
        return made.moves if made else {}

    def began_on(self, player: str, table: Table) -> date | None:
        """The day of the player's first sitting at a daily level, or None if they have had none."""
        made = self._ledgers.read(self._name(player, table.fingerprint))
        return (made.began_on or table.day) if made else None

    def note(self, player: str, fingerprint: str, sitting: str, moves: int, began_on: date | None = None) -> None:
        """`began_on` is given only if it is not the level's own day."""
        self._ledgers.add(self._name(player, fingerprint), MovesFile(moves={sitting: moves}, began_on=began_on))

    def give_all(self, player: str, heir: str) -> None:
        for name in self._pending.names(_folder(player)):
            if made := self._ledgers.read(name):
                self._ledgers.add(name.replace(_folder(player), _folder(heir)), made)
                self._ledgers.delete(name, is_cleanup=True)

    def forget(self, player: str) -> None:
        for name in self._pending.names(_folder(player)):
            self._ledgers.delete(name)

    @staticmethod
    def _name(player: str, fingerprint: str) -> str:
        return f"{_folder(player)}/{stem_for(fingerprint)}.json"
