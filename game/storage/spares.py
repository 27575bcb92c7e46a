"""A further copy of each save, under a name that nothing else will ever have.

Copying one data folder over another replaces a save and its backup, but leaves its spare. A spare is never written
twice: a new one takes its place. So a save that has two of them has had something copied over it.
"""

import uuid
from collections import Counter
from collections.abc import Callable

from game.storage.pending import Pending
from game.storage.save_file import SaveFile


def _save_of(spare: str) -> str:
    return f"saves/{spare.removeprefix('spares/').partition('-')[0]}.json"


class Spares:
    """A `place` is the name of a save."""

    def __init__(self, pending: Pending) -> None:
        self._pending = pending
        self._own: dict[str, str] = {}  # by place: the last that this copy of the game wrote

    def of(self, place: str) -> list[str]:
        _, folder, file = place.split("/")
        return self._pending.names(f"spares/{folder}", f"{file.removesuffix('.json')}-")

    def crowded(self, folder: str) -> list[str]:
        """The places in a player's folder that have more than one."""
        counts = Counter(map(_save_of, self._pending.names(f"spares/{folder}")))
        return [place for place, count in counts.items() if count > 1]

    def are_own(self, place: str, names: list[str]) -> bool:
        """Whether these hold nothing but what this copy of the game last put there."""
        return all(name == self._own.get(place) for name in names)

    def renew(self, place: str, make: Callable[[], SaveFile], outdated: list[str]) -> str:
        stem = place.removeprefix("saves/").removesuffix(".json")
        self._own[place] = name = f"spares/{stem}-{uuid.uuid4().hex}.json"
        self._pending.put(name, SaveFile, make)
        self.drop(outdated)
        return name

    def drop(self, names: list[str]) -> None:
        for name in names:
            self._pending.delete(name, SaveFile, is_cleanup=True)
