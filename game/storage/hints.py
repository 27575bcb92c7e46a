"""The hints that each player has had in levels that they have yet to finish. No restart or deleted save clears them."""

from collections.abc import Callable
from typing import Literal

from pydantic import Field

from game.formats.records import Count, Line
from game.storage.documents import Document
from game.storage.names import Name, folder_for
from game.storage.pending import Pending

Owed = dict[str, int]  # by the level's fingerprint


class HintsFile(Document):
    kind: Literal["hints"] = "hints"
    player: Name
    owed: dict[Line, Count] = Field(default_factory=dict)


def _name(player: str) -> str:
    return f"hints/{folder_for(player)}.json"


class HintsOwed:
    def __init__(self, pending: Pending) -> None:
        self._pending = pending

    def of(self, player: str) -> Owed:
        stored = self._pending.read(_name(player), HintsFile)
        return stored.owed if stored else {}

    def owe(self, player: str, fingerprint: str, hints: int) -> None:
        if hints:
            self._change(player, lambda owed: {**owed, fingerprint: max(hints, owed.get(fingerprint, 0))})

    def settle(self, player: str, fingerprint: str) -> None:
        """Once the result that paid for them is safe."""
        self._change(player, lambda owed: {key: owed[key] for key in owed if key != fingerprint}, is_cleanup=True)

    def forget(self, player: str) -> None:
        self._pending.delete(_name(player), HintsFile, is_cleanup=True)

    def _change(self, player: str, change: Callable[[Owed], Owed], is_cleanup: bool = False) -> None:
        def apply(stored: HintsFile | None) -> HintsFile | None:
            owed = change(stored.owed if stored else {})
            return HintsFile(player=player, owed=owed) if owed else None

        self._pending.change(_name(player), HintsFile, apply, is_cleanup=is_cleanup)
