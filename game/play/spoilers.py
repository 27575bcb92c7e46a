"""Whether par and the best route may be shown. Seeing the route before three stars is a hint in the next run."""

from game.formats.stage import Stage
from game.play.tables import Tables
from game.storage.results.records import Result
from game.storage.store import Store


def may_show_par(store: Store, stage: Stage) -> bool:
    """A puzzle's par is a clue to its answer, so it waits until the player has won the level, in any mode."""
    if not stage.proof.is_puzzle:
        return True
    fingerprint, player = stage.fingerprint, store.player
    return any(result.table.fingerprint == fingerprint and result.player == player for result in store.results.all)


def has_earned_best_route(store: Store, result: Result) -> bool:
    return max(result.stars, Tables.of(store).stars(result.table, result.player)) == 3


def charge_for_best_route(store: Store, result: Result) -> None:
    store.hints.owe(result.player, result.table.fingerprint, 1)
