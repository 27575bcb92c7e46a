"""Starting an Endless run, or going on with one."""

import random
from functools import partial

from game.storage.stage import Board
from game.storage.targets import endless_board, endless_stage
from game.ui.theme import BODY, GAP, GOLD, MUTED, ROW
from game.ui.views.screen import Screen


class EndlessView(Screen):
    def on_show_view(self) -> None:
        super().on_show_view()
        saves = filter(None, map(self.store.read_save, self.store.saves()[:20]))
        saved = next((save.card.board for save in saves if save.card.board.depth), None)
        reached = self.store.tables.endless_reached(self.store.player)
        self._next = saved or (reached and endless_board(reached.edition, reached.depth + 1))
        self._record = max(
            (r.board.depth for r in self.store.tables.deepest() if r.player == self.store.player), default=0
        )

    def _descend(self, board: Board | None = None) -> None:
        board = board or endless_board(str(random.randrange(10**9)), 1)
        self.window.go.open(partial(endless_stage, board), board)

    def compose(self) -> None:
        body, _ = self.frame("Endless", 560, 340 if self._next else 290)
        words = "Each maze is a little harder than the last, and new shapes and rules arrive as you go down."
        record, body = self.canvas.paragraph(words, body, BODY, MUTED).cut_top(ROW + GAP, GAP)
        self.canvas.text(
            f"Your deepest: {self._record}" if self._record else "How deep can you go?", record, BODY, GOLD, face="bold"
        )
        rows = body.rows(2, GAP, ROW + GAP) if self._next else [body.cut_top(ROW + GAP)[0]]
        if self._next:
            self.ui.button(
                rows[0], f"Go on from depth {self._next.depth}", partial(self._descend, self._next), "play", True
            )
        self.ui.button(rows[-1], "Start a new run", self._descend, "infinity", not self._next)
        self.back_button()
