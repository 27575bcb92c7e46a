"""Whether the best route may be shown. Seeing it before three stars is a hint, paid for in the next run to finish."""

from game.play.playthrough import Playthrough
from game.play.tables import Tables
from game.storage.results.records import Result
from game.storage.store import Store


def has_earned_best_route(store: Store, result: Result) -> bool:
    return max(result.stars, Tables.of(store).stars(result.table, result.player)) == 3


def charge_for_best_route(store: Store, result: Result) -> None:
    store.hints.owe(result.player, result.table.fingerprint, 1)


def is_copy_a_hint(store: Store, playthrough: Playthrough) -> bool:
    """The editor shows a level whole, with its best route. That is free after three stars, or after another hint."""
    player, table = store.player, playthrough.table
    if playthrough.result and playthrough.result.stars == 3:
        return False
    return Tables.of(store).stars(table, player) < 3 and not store.hints.of(player, table.fingerprint)


def charge_for_copy(store: Store, playthrough: Playthrough) -> None:
    """A run that is under way pays as it is won."""
    store.hints.owe(store.player, playthrough.table.fingerprint, 1)
