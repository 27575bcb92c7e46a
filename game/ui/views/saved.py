"""Games in progress, and mazes kept to play again."""

from functools import cache, partial

from game.storage.games import MazeFile, SaveFile
from game.ui.controls import Control
from game.ui.rect import Rect
from game.ui.theme import BODY, GAP, MUTED, SMALL
from game.ui.views.dialogs import NoticeView
from game.ui.views.screen import Screen
from game.ui.words import clock, counted

_TABS = ("In progress", "Kept mazes")


class SavedView(Screen):
    _tab = _TABS[0]

    def on_show_view(self) -> None:
        super().on_show_view()
        self._choose(self._tab)

    def _choose(self, tab: str) -> None:
        self._tab, is_saves = tab, tab == _TABS[0]
        # Only the rows on the page are ever opened, however many there are.
        self._names = self.store.saves() if is_saves else self.store.kept()
        self._read = cache(self.store.read_save) if is_saves else cache(self.store.read_kept)

    def compose(self) -> None:
        body, beside = self.frame("Saved games")
        self.ui.choice(beside.cut_right(240)[0], "", self._tab, _TABS, self._choose)
        for name, row in self.paged(self._names, body, 52):
            if document := self._read(name):
                self._compose_row(document, row)
            else:
                self.canvas.text(
                    "This one can't be opened by this version of Clew.", row.inset(2 * GAP, 0), BODY, MUTED
                )
        if not self._names:
            is_saves = self._tab == _TABS[0]
            self.remark(
                "A game that you leave unfinished waits here."
                if is_saves
                else "Keep a maze from Custom, the pause menu or the Lab.",
                body,
            )
        self.pager()
        self.back_button()

    def _compose_row(self, document: SaveFile | MazeFile, row: Rect) -> None:
        board, go, level = document.card.board, self.window.go, document.level
        bin_spot, row = row.cut_right(row.height, GAP / 2)
        if isinstance(document, SaveFile):
            play, delete = partial(go.resume, board), partial(self.store.delete_save, board)
            facts = counted(document.state.steps, "step") + f", {clock(document.millis)}" * (
                not self.window.settings.relaxed
            )
        else:
            play, delete = partial(go.open, document.stage, board), partial(self.store.delete_kept, board)
            facts = ", ".join(level.mechanics) or level.shape
        self.ui.add(Control(row, board.name, play))
        icon, words = row.inset(GAP, 0).cut_left(40, 1.5 * GAP)
        self.canvas.quads.sprite(f"chapter-{document.card.theme}", *icon.centre, 40)
        details, words = words.cut_right(270, GAP)
        self.canvas.text(board.title, words)
        self.canvas.text(f"{board.mode.title()}  ·  {facts}", details.inset(GAP, 0), SMALL, MUTED, "right")
        question = f"{board.name} will be gone for good."
        self.ui.icon(
            bin_spot,
            "trash",
            "Delete",
            lambda: self.show(NoticeView(self, "Delete this?", question, ("Delete", delete))),
        )
