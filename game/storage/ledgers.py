"""Documents that only add up. Each has a spare, so an older copy of the data folder can't take anything off them."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.storage.disk.documents import Document
from game.storage.disk.write_queue import WriteQueue
from game.storage.spares import Spares

D = TypeVar("D", bound=Document)


class Ledgers(Generic[D]):
    def __init__(self, pending: WriteQueue, kind: type[D]) -> None:
        self._pending, self._kind, self._spares = pending, kind, Spares(pending, kind)

    def read(self, place: str) -> D | None:
        return self._with_spares(place)[0]

    def _with_spares(self, place: str) -> tuple[D | None, list[str]]:
        """The ledger, and the names of the spares that went into it."""
        ledger, merged = self._pending.read(place, self._kind), []
        if ledger is None:
            return None, []  # a copy removes no file, so any spare is of one that was deleted
        for name in self._spares.of(place):
            if spare := self._pending.read(name, self._kind):
                ledger = ledger.merged(spare)
                merged.append(name)
        return ledger, merged

    def add(self, place: str, more: D) -> None:
        known, outdated = self._with_spares(place)
        total = known.merged(more) if known else more
        self._pending.change(place, self._kind, lambda stored: stored.merged(total) if stored else total)
        self._spares.renew(place, lambda: total, outdated)

    def change(self, place: str, change: Callable[[D], D], series: str | None = None) -> None:
        """If it is there. A change that is not yet written gives way to the next of its series."""
        known, outdated = self._with_spares(place)

        def apply(stored: D | None) -> D | None:
            if stored is None:
                return None
            return change(stored.merged(known) if known else stored)

        self._pending.change(place, self._kind, apply, series=series)
        if known:
            changed = change(known)
            self._spares.renew(place, lambda: changed, outdated)

    def delete(self, place: str, is_cleanup: bool = False) -> None:
        self._pending.delete(place, self._kind, is_cleanup)
        self._spares.drop(self._spares.of(place))
