"""Starting an Endless run, or going on with one."""

from functools import partial

from game.play.modes.endless import Endless, Rung
from game.ui.theme import BODY, GAP, GOLD, MUTED, ROW
from game.ui.views.screen import Screen


class EndlessView(Screen):
    def on_show_view(self) -> None:
        super().on_show_view()
        self._endless = Endless(self.store)
        self._onward, self._record = self._endless.ways_on(), self._endless.record(self.store.player)

    def _descend(self, rung: Rung | None = None) -> None:
        self.window.go.play(partial(self._endless.play, rung or Rung.first()))

    def compose(self) -> None:
        body, _ = self.frame("Endless", 560, 268 + (ROW + 2 * GAP) * len(self._onward))
        words = "Each maze is a little harder than the last, and new shapes and rules arrive as you go down."
        record, body = self.canvas.paragraph(words, body, BODY, MUTED).cut_top(ROW + GAP, GAP)
        self.canvas.text(
            f"Your deepest: {self._record}" if self._record else "How deep can you go?", record, BODY, GOLD, face="bold"
        )
        *rows, last = body.rows(len(self._onward) + 1, GAP, ROW + GAP)
        for place, (rung, row) in enumerate(zip(self._onward, rows, strict=True)):
            self.ui.button(row, f"Go on from depth {rung.depth}", partial(self._descend, rung), "play", place == 0)
        self.ui.button(last, "Start a new run", self._descend, "infinity", not self._onward)
        self.back_button()
