"""Choosing, adding, renaming, merging and deleting players."""

from functools import partial

from game.graphics.theme import GAP, SMALL
from game.language import tr
from game.play.players import Players
from game.shell.dialogs.questions import NoticeView, ask_for_text
from game.shell.screen import Screen
from game.storage.names import MAX_NAME, shown_player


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
            words = tr(
                "All of {old}'s results and saved games will become {new}'s. They can't be parted again.",
                old=shown_player(old),
                new=shown_player(new),
            )
            self.show(NoticeView(self, tr("Merge these players?"), words, (tr("Merge"), rename)))
        else:
            rename()

    def _ask_to_delete(self, name: str) -> None:
        words = tr("All of {name}'s results, replays and saved games will be gone for good.", name=shown_player(name))
        self.show(
            NoticeView(self, tr("Delete this player?"), words, (tr("Delete"), partial(self._players.delete, name)))
        )

    def compose(self) -> None:
        body, beside = self.frame(tr("Players"), 640, 520)
        for name, row in self.paged(self._players.names, body):
            bin_spot, row = row.cut_right(row.height, GAP / 2)
            rename_spot, row = row.cut_right(160, GAP / 2)
            shown = shown_player(name)
            self.ui.button(row, shown, partial(self._switch, name), "check" if name == self.store.player else "person")
            rename = ask_for_text(
                self, tr("New name, or another player's"), shown, MAX_NAME, partial(self._rename, name)
            )
            self.ui.button(rename_spot, tr("Rename or merge"), rename, size=SMALL)
            self.ui.icon(bin_spot, "trash", tr("Delete"), partial(self._ask_to_delete, name))
        add = ask_for_text(self, tr("New player"), "", MAX_NAME, self._add)
        self.ui.button(beside.cut_right(170)[0], tr("New player"), add, "plus")
        self.pager()
        self.back_button()
