"""Choosing, adding, renaming, merging and deleting players."""

from functools import partial

from game.play.players import Players
from game.storage.names import MAX_NAME
from game.ui.theme import GAP, SMALL
from game.ui.views.dialogs import NoticeView, asking
from game.ui.views.screen import Screen


class PlayersView(Screen):
    @property
    def _players(self) -> Players:
        return Players(self.store)

    def _switch(self, name: str) -> None:
        self._players.switch(name)
        self.back()

    def _add(self, text: str) -> None:
        self._switch(self._players.named(text))

    def _rename(self, old: str, text: str) -> None:
        new = self._players.named(text, but=old)
        rename = partial(self._players.rename, old, new)
        if new != old and self._players.exists(new):
            words = f"All of {old}'s results and saved games will become {new}'s. They can't be parted again."
            self.show(NoticeView(self, "Merge these players?", words, ("Merge", rename)))
        else:
            rename()

    def _ask_to_delete(self, name: str) -> None:
        words = f"All of {name}'s results, replays and saved games will be gone for good."
        self.show(NoticeView(self, "Delete this player?", words, ("Delete", partial(self._players.delete, name))))

    def compose(self) -> None:
        body, beside = self.frame("Players", 640, 520)
        for name, row in self.paged(self._players.names, body):
            bin_spot, row = row.cut_right(row.height, GAP / 2)
            rename_spot, row = row.cut_right(160, GAP / 2)
            self.ui.button(row, name, partial(self._switch, name), "check" if name == self.store.player else "person")
            rename = asking(self, "New name, or another player's", name, MAX_NAME, partial(self._rename, name))
            self.ui.button(rename_spot, "Rename or merge", rename, size=SMALL)
            self.ui.icon(bin_spot, "trash", "Delete", partial(self._ask_to_delete, name))
        add = asking(self, "New player", "", MAX_NAME, self._add)
        self.ui.button(beside.cut_right(170)[0], "New player", add, "plus")
        self.pager()
        self.back_button()
