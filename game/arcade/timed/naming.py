"""Putting a name to an Arcade run that has just ended."""

from game.play.players import Naming
from game.storage.journal.arcade_runs import ArcadeRun
from game.storage.store import Store


class RunNaming(Naming):
    def __init__(self, store: Store, run: ArcadeRun) -> None:
        super().__init__(store, run.player)
        self._run_id = run.id

    def _give(self, name: str) -> None:
        self._store.arcade.give(self._run_id, name)
