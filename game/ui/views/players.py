"""Choosing, adding and deleting players."""

from functools import partial

from game.storage.games import MAX_NAME
from game.ui.theme import GAP
from game.ui.views.dialogs import NoticeView, asking
from game.ui.views.screen import Screen


class PlayersView(Screen):
    def _switch(self, text: str) -> None:
        self.store.switch_player(self.store.known_name(text))
        self.back()

    def _ask_to_delete(self, name: str) -> None:
        words = f"All of {name}'s results, replays and saved games will be gone for good."
        self.show(NoticeView(self, "Delete this player?", words, ("Delete", partial(self.store.delete_player, name))))

    def compose(self) -> None:
        body, beside = self.frame("Players", 600, 520)
        for name, row in self.paged(self.store.players, body):
            bin_spot, row = row.cut_right(row.height, GAP / 2)
            self.ui.button(row, name, partial(self._switch, name), "check" if name == self.store.player else "person")
            self.ui.icon(bin_spot, "trash", "Delete", partial(self._ask_to_delete, name))
        add = asking(self, "New player", "", MAX_NAME, self._switch)
        self.ui.button(beside.cut_right(170)[0], "New player", add, "plus")
        self.pager()
        self.back_button()
