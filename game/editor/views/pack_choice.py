"""Choosing one of the player's packs, or making one, to put a level in."""

from collections.abc import Callable
from functools import partial

from game.errors import ClewError
from game.formats.packs.editing import LONGEST_NAME, new_pack
from game.formats.packs.pack import Pack
from game.graphics.theme import GAP, MUTED, ROW, SMALL
from game.language import tr, tr_count
from game.shell.dialogs.questions import NoticeView, ask_for_text
from game.shell.screen import Screen
from game.shell.widgets.controls import Control
from game.storage.installed_packs import installed_packs


class PackChoiceView(Screen):
    """After a choice it goes back, and then passes the pack to `accept`, which may refuse it with a ClewError."""

    def __init__(self, parent: Screen, accept: Callable[[Pack], object]) -> None:
        super().__init__(parent.window, parent)
        self._accept, self._packs = accept, installed_packs(self.store.folder)

    def _choose(self, pack: Pack) -> None:
        assert self.parent
        self.back()
        try:
            self._accept(pack)
        except ClewError as error:
            self.show(NoticeView(self.parent, tr("That didn't work"), str(error)))

    def _make(self, name: str) -> None:
        self._choose(new_pack(self.store.folder, name))

    def compose(self) -> None:
        body, _ = self.frame(tr("Add to which pack?"), 620, 480)
        new, body = body.cut_bottom(ROW, GAP)
        for pack, row in self.paged(self._packs, body):
            self.ui.add(Control(row, pack.name, partial(self._choose, pack)))
            details, words = row.inset(2 * GAP, 0).cut_right(100, GAP)
            self.canvas.text(pack.name, words)
            self.canvas.text(
                tr_count("{count:,} level", "{count:,} levels", len(pack.paths)), details, SMALL, MUTED, "right"
            )
        if not self._packs:
            self.empty_message(tr("You have no packs yet. Make your first."), body)
        self.pager()
        self.ui.button(
            new, tr("New pack"), ask_for_text(self, tr("Name the pack"), "", LONGEST_NAME, self._make), "plus"
        )
        self.back_button()
