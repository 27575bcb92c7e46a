"""The hints that each player has had in levels that they have yet to finish. No restart or deleted save clears them.

Each count has a file of its own, with a name that nothing else will ever have, so no older copy can replace it.
"""

import uuid
from datetime import datetime, timedelta
from typing import Literal

from pydantic import AwareDatetime

from game.formats.records import Count, Line
from game.storage.disk.documents import Document
from game.storage.disk.write_queue import WriteQueue
from game.storage.names import folder_for, stem_for
from game.storage.results.result_store import ResultStore


class HintsFile(Document):
    kind: Literal["hints"] = "hints"
    fingerprint: Line  # of the level
    hints: Count
    taken: AwareDatetime


class HintsOwed:
    def __init__(self, pending: WriteQueue, results: ResultStore) -> None:
        self._pending, self._results = pending, results

    def of(self, player: str, fingerprint: str) -> int:
        debts = [self._pending.read(name, HintsFile) for name in self._names(player, fingerprint)]
        return max((debt.hints for debt in debts if debt and not self._is_paid(player, debt)), default=0)

    def owe(self, player: str, fingerprint: str, hints: int) -> None:
        if hints and hints > self.of(player, fingerprint):
            fewer = self._names(player, fingerprint)
            self._add(player, HintsFile(fingerprint=fingerprint, hints=hints, taken=self._now(player, fingerprint)))
            self._drop(fewer)

    def settle(self, player: str, fingerprint: str) -> None:
        """Once the result that paid for them is safe."""
        self._drop(self._names(player, fingerprint))

    def give_all(self, player: str, heir: str) -> None:
        for name in self._names(player):
            if debt := self._pending.read(name, HintsFile):
                self._add(heir, debt)
                self._drop([name])

    def forget(self, player: str) -> None:
        self._drop(self._names(player))

    def _now(self, player: str, fingerprint: str) -> datetime:
        """Never before a result that exists, even if the clock was set back, or that would seem to pay for the hint."""
        theirs = (r for r in self._results.all if r.player == player and r.table.fingerprint == fingerprint)
        return max([datetime.now().astimezone(), *(result.finished + timedelta(microseconds=1) for result in theirs)])

    def _is_paid(self, player: str, debt: HintsFile) -> bool:
        """An older copy can bring a file back after it was settled."""
        theirs = (r for r in self._results.all if r.player == player and r.table.fingerprint == debt.fingerprint)
        return any(result.finished > debt.taken and result.hints >= debt.hints for result in theirs)

    def _names(self, player: str, fingerprint: str | None = None) -> list[str]:
        folder = f"hints/{folder_for(player)}"
        prefix = f"{folder}/{stem_for(fingerprint)}" if fingerprint else folder
        return [name for name in self._pending.names(folder) if name.startswith(prefix)]

    def _add(self, player: str, debt: HintsFile) -> None:
        name = f"hints/{folder_for(player)}/{stem_for(debt.fingerprint)}-{uuid.uuid4().hex}.json"
        self._pending.put(name, HintsFile, lambda: debt)

    def _drop(self, names: list[str]) -> None:
        for name in names:
            self._pending.delete(name, HintsFile, is_cleanup=True)
