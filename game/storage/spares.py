"""A further copy of a save or a ledger, under a name that nothing else will ever have.

Copying one data folder over another replaces a save and its backup, but leaves its spare. A spare is never written
twice: a new one takes its place. So a save that has two of them has had something copied over it.
"""

import uuid
from collections import Counter
from collections.abc import Callable
from typing import Generic, TypeVar

from game.storage.disk.documents import Document
from game.storage.disk.write_queue import WriteQueue, replacement

D = TypeVar("D", bound=Document)


def _save_of(spare: str) -> str:
    return f"saves/{spare.removeprefix('spares/').partition('-')[0]}.json"


def _stem(place: str) -> str:
    """How the names of its spares begin."""
    return f"spares/{place.removeprefix('saves/').removesuffix('.json')}-"


class Spares(Generic[D]):
    """A `place` is the name of the document that is copied."""

    def __init__(self, pending: WriteQueue, kind: type[D]) -> None:
        self._pending, self._kind = pending, kind
        self._own: dict[str, str] = {}  # by place: the last that this copy of the game wrote

    def of(self, place: str) -> list[str]:
        folder, _, stem = _stem(place).rpartition("/")
        return self._pending.names(folder, stem)

    def crowded(self, folder: str) -> list[str]:
        """The saves in a player's folder that have more than one."""
        counts = Counter(map(_save_of, self._pending.names(f"spares/{folder}")))
        return [place for place, count in counts.items() if count > 1]

    def are_own(self, place: str, names: list[str]) -> bool:
        """Whether these hold nothing but what this copy of the game last put there."""
        return all(name == self._own.get(place) for name in names)

    def renew(self, place: str, make: Callable[[], D], outdated: list[str]) -> str:
        name = self._own.get(place, "")
        # One that still waits for the disk is in no copy yet. Using it again keeps the queue short while writes fail.
        if not self._pending.holds(name):
            self._own[place] = name = f"{_stem(place)}{uuid.uuid4().hex}.json"
        self._pending.change(name, self._kind, replacement(make), series=name)
        self.drop([other for other in outdated if other != name])
        return name

    def drop(self, names: list[str]) -> None:
        for name in names:
            self._pending.delete(name, self._kind, is_cleanup=True)
