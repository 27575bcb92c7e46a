"""Who plays on this computer: choosing, renaming, merging and deleting players, and naming a result."""

import unicodedata

from game.errors import ClewError
from game.language import tr
from game.play.tables import Tables
from game.storage.names import NEWCOMER, STOCK_NAMES, shown_player, tidy_name
from game.storage.results.records import Result
from game.storage.store import Store

_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"  # letters and signs that are drawn as nothing


def _is_visible(character: str) -> bool:
    is_letter_digit_or_sign = unicodedata.category(character)[0] in "LNPS"
    return is_letter_digit_or_sign and character not in _BLANKS


class Players:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def names(self) -> list[str]:
        store = self._store
        known = {store.player, *store.settings.players, *Tables.of(store).players}
        return sorted(known | store.saves.players() | store.arcade.players(), key=str.casefold)

    def named(self, text: str, but: str = "") -> str:
        """The player that typed text means. A name that differs from a player's only in letter case means them."""
        name = tidy_name(text)
        if not any(map(_is_visible, name)):
            raise ClewError(tr("A name needs a letter, a digit or a sign that can be seen."))
        if name not in self.names:  # A stock name may have been typed in translation.
            name = next((stock for stock in STOCK_NAMES if shown_player(stock) == name), name)
        return next((other for other in self.names if other != but and other.casefold() == name.casefold()), name)

    def exists(self, name: str) -> bool:
        return name in self.names

    def results_of(self, name: str) -> list[Result]:
        return [result for result in self._store.results.all if result.player == name]

    def switch(self, name: str) -> None:
        store = self._store
        if not self.exists(name):
            store.preferences.start_settings(name)
        if store.player in store.saves.players():
            store.preferences.add_player(store.player)
        store.preferences.add_player(name)
        store.configure(player=name)

    def rename(self, old: str, new: str) -> None:
        """If the new name is a player's, the two become one, with all that either had and that player's settings."""
        if new == old:
            return
        store = self._store
        if not self.exists(new):
            store.preferences.copy_settings(old, new)
        store.results.give(self.results_of(old), new)
        store.saves.give_all(old, new)
        store.hints.give_all(old, new)
        store.moves.give_all(old, new)
        store.journal.give_all(old, new)
        store.preferences.meet_rules(new, store.settings.rules_met.get(old, ()))
        store.preferences.give_races(old, new)
        store.preferences.add_player(new)
        if store.player == old:
            store.configure(player=new)
        store.preferences.forget_player(old)

    def delete(self, name: str) -> None:
        store = self._store
        store.results.delete(self.results_of(name))
        store.saves.delete_all(name)
        if store.player == name:
            others = [other for other in self.names if other != name]
            if not others:
                store.preferences.start_settings(NEWCOMER)
            store.configure(player=others[0] if others else NEWCOMER)
        store.hints.forget(name)
        store.moves.forget(name)
        store.journal.forget(name)
        store.preferences.forget_player(name)


class Naming:
    """Lets the player put a name to what they have just finished, and play on under that name."""

    def __init__(self, store: Store, player: str) -> None:
        self._store, self._players, self.player = store, Players(store), player
        self._is_name_new = False  # If the name was created here, typing another one corrects it.

    def _give(self, name: str) -> None:
        """Pass what was just finished, and nothing else, to another player."""
        raise NotImplementedError

    def name_for(self, text: str) -> str:
        return self._players.named(text, but=self.player if self._is_name_new else "")

    @property
    def _has_more(self) -> bool:
        """Whether the player has anything besides what they have just finished."""
        store, player = self._store, self.player
        finished = len(self._players.results_of(player)) + len(store.arcade.of(player))
        return finished > 1 or player in store.saves.players()

    def must_ask(self, name: str) -> bool:
        """Whether to ask who owns the progress that was made before anyone gave a name."""
        return self.player == NEWCOMER and name != NEWCOMER and self._has_more

    def sign(self, name: str, takes_all: bool = False) -> None:
        old, is_new = self.player, not self._players.exists(name)
        if name == old:
            return
        is_correction = self._is_name_new and is_new
        leaves_nobody = (old == NEWCOMER or self._is_name_new) and not self._has_more
        if takes_all or is_correction or leaves_nobody:
            self._players.rename(old, name)
        else:
            if is_new:  # It is the same person who goes on playing, so their keys and speed must not change.
                self._store.preferences.copy_settings(old, name)
            self._give(name)
        self._players.switch(name)
        self.player, self._is_name_new = name, is_new


class ResultNaming(Naming):
    def __init__(self, store: Store, result: Result) -> None:
        super().__init__(store, result.player)
        self.result = result

    def _give(self, name: str) -> None:
        self._store.results.give([self.result], name)

    def sign(self, name: str, takes_all: bool = False) -> None:
        if name == self.player:
            return
        super().sign(name, takes_all)
        fingerprint = self.result.table.fingerprint
        if self.result.hints >= self._store.hints.of(name, fingerprint):
            self._store.hints.settle(name, fingerprint)  # They have now finished the level, with those hints counted.
        self.result = self.result.model_copy(update={"player": name})
