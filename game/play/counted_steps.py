"""The steps that are shown for a result or a save. As in the top bar, a puzzle's leave out the undone moves.

What is stored is every step taken, so the undone ones are counted in the log.
"""

from collections.abc import Iterable

from game.errors import ClewError
from game.rules.mechanic import Role
from game.storage.journal.saved_attempt import SavedAttempt
from game.storage.results.records import Result, Table
from game.storage.results.replays import ReplayFile
from game.storage.stage_documents import StageDocument
from game.storage.store import Store

_known_puzzles: dict[str, bool] = {}  # whether each level is a puzzle, by its fingerprint


def _is_puzzle(document: StageDocument) -> bool:
    try:
        stage = document.stage()
        may_be_one = stage.level.has(Role.PUZZLE) or stage.level.has(Role.HAZARD)  # Others need no search.
        return may_be_one and stage.proof.is_puzzle
    except ClewError:
        return False


def _counted(steps: int, undos: int, table: Table, document: StageDocument | None) -> int:
    if document is None or not undos:
        return steps
    if table.fingerprint not in _known_puzzles:
        _known_puzzles[table.fingerprint] = _is_puzzle(document)
    return steps - undos if _known_puzzles[table.fingerprint] else steps


# Each of these may search a level, so call them off the drawing thread.


def steps_of_result(result: Result, replay: ReplayFile | None) -> int:
    return _counted(result.steps, replay.log.undos if replay else 0, result.table, replay)


def counted_steps(store: Store, results: Iterable[Result]) -> dict[str, int]:
    """The steps to show, by each result's id."""
    return {result.id: steps_of_result(result, store.results.replay(result)) for result in results}


def steps_of_saves(saves: Iterable[SavedAttempt]) -> dict[str, int]:
    """The steps to show, by each save's id. Saves in which nothing was undone are left out."""
    return {
        save.id: _counted(save.progress.steps, undos, save.table, save.document())
        for save in saves
        if (undos := save.undos)
    }
