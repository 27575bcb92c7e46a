"""The steps that a table shows for a result. As in the top bar, a puzzle's leave out the moves that were undone.

A result records every step taken, so the undone ones are counted in its replay.
"""

from collections.abc import Iterable

from game.errors import ClewError
from game.rules.mechanic import Role
from game.storage.results.records import Result
from game.storage.results.replays import ReplayFile
from game.storage.store import Store

_known_puzzles: dict[str, bool] = {}  # whether each level is a puzzle, by its fingerprint


def _is_puzzle(replay: ReplayFile) -> bool:
    try:
        stage = replay.stage()
        may_be_one = stage.level.has(Role.PUZZLE) or stage.level.has(Role.HAZARD)  # Others need no search.
        return may_be_one and stage.proof.is_puzzle
    except ClewError:
        return False


def _counted(result: Result, replay: ReplayFile | None) -> int:
    if replay is None or not replay.log.undos:
        return result.steps
    fingerprint = result.table.fingerprint
    if fingerprint not in _known_puzzles:
        _known_puzzles[fingerprint] = _is_puzzle(replay)
    return result.steps - replay.log.undos if _known_puzzles[fingerprint] else result.steps


def counted_steps(store: Store, results: Iterable[Result]) -> dict[str, int]:
    """The steps to show, by each result's id. This may search a level, so call it off the drawing thread."""
    return {result.id: _counted(result, store.results.replay(result)) for result in results}
