"""Whether the best route may be shown. Seeing it before earning three stars counts as a hint in the next run."""

from game.play.tables import Tables
from game.storage.results.records import Result
from game.storage.store import Store


def has_earned_best_route(store: Store, result: Result) -> bool:
    return max(result.stars, Tables.of(store).stars(result.table, result.player)) == 3


def charge_for_best_route(store: Store, result: Result) -> None:
    store.hints.owe(result.player, result.table.fingerprint, 1)
