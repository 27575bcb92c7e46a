"""Choosing the levels for a puzzle book."""

from collections.abc import Callable
from functools import partial

from game.graphics.theme import GAP, MUTED, SMALL
from game.language import tr, tr_count
from game.printing.form.book_sources import BookSource, sources
from game.shell.screen import Screen
from game.shell.widgets.controls import Control


class SourceChoiceView(Screen):
    def __init__(self, parent: Screen, accept: Callable[[BookSource], object]) -> None:
        super().__init__(parent.window, parent)
        self._accept, self._sources = accept, sources(self.store.folder)

    def _choose(self, source: BookSource) -> None:
        self._accept(source)
        self.back()

    def compose(self) -> None:
        body, _ = self.frame(tr("Print which levels?"), 640, 660)
        for source, row in self.paged(self._sources, body, 40):
            self.ui.add(Control(row, source.title, partial(self._choose, source)))
            details, words = row.inset(2 * GAP, 0).cut_right(100, GAP)
            self.canvas.text(source.title, words)
            self.canvas.text(
                tr_count("{count:,} level", "{count:,} levels", len(source.files)), details, SMALL, MUTED, "right"
            )
        self.pager()
        self.back_button()
