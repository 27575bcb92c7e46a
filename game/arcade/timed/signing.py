"""Putting a name to an Arcade run that has just ended."""

from game.play.players import Players
from game.storage.journal.arcade_runs import ArcadeRun
from game.storage.names import NEWCOMER
from game.storage.store import Store


class RunSigning:
    """The player plays on under the name that they give."""

    def __init__(self, store: Store, run: ArcadeRun) -> None:
        self._store, self._players, self.run = store, Players(store), run
        self._is_name_new = False  # If the name was created here, typing another one corrects it.

    def name_for(self, text: str) -> str:
        return self._players.named(text, but=self.run.player if self._is_name_new else "")

    @property
    def _has_more(self) -> bool:
        """Whether the run's player has anything besides it."""
        store, player = self._store, self.run.player
        has_levels = bool(self._players.results_of(player)) or player in store.saves.players()
        return has_levels or len(store.arcade.of(player)) > 1

    def must_ask(self, name: str) -> bool:
        """Whether to ask who owns the progress that was made before anyone gave a name."""
        return self.run.player == NEWCOMER and name != NEWCOMER and self._has_more

    def sign(self, name: str, takes_all: bool = False) -> None:
        old, is_new = self.run.player, not self._players.exists(name)
        if name == old:
            return
        is_correction = self._is_name_new and is_new
        leaves_nobody = (old == NEWCOMER or self._is_name_new) and not self._has_more
        if takes_all or is_correction or leaves_nobody:
            self._players.rename(old, name)
        else:
            self._store.arcade.give(self.run.id, name)
        self._players.switch(name)
        self.run, self._is_name_new = self.run.model_copy(update={"player": name}), is_new
