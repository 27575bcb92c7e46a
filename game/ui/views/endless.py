"""Starting an Endless run, or going on with one."""

import random
from functools import partial
from itertools import islice

from game.formats.stage import Board
from game.play.targets import endless_board, endless_stage
from game.ui.theme import BODY, GAP, GOLD, MUTED, ROW
from game.ui.views.screen import Screen


class EndlessView(Screen):
    def on_show_view(self) -> None:
        super().on_show_view()
        saves = filter(None, map(self.store.read_save, self.store.saves()[:20]))
        saved = islice((save.card.board for save in saves if save.card.board.depth), 1)
        reached = self.store.tables.endless_reached(self.store.player)
        boards = [*saved, *(endless_board(board.edition, board.depth + 1) for board in reached)]
        by_run = {board.edition: board for board in sorted(boards, key=lambda board: board.depth)}
        self._onward = sorted(by_run.values(), key=lambda board: -board.depth)
        self._record = reached[0].depth if reached else 0

    def _descend(self, board: Board | None = None) -> None:
        board = board or endless_board(str(random.randrange(10**9)), 1)
        self.window.go.open(partial(endless_stage, board), board)

    def compose(self) -> None:
        body, _ = self.frame("Endless", 560, 268 + (ROW + 2 * GAP) * len(self._onward))
        words = "Each maze is a little harder than the last, and new shapes and rules arrive as you go down."
        record, body = self.canvas.paragraph(words, body, BODY, MUTED).cut_top(ROW + GAP, GAP)
        self.canvas.text(
            f"Your deepest: {self._record}" if self._record else "How deep can you go?", record, BODY, GOLD, face="bold"
        )
        *rows, last = body.rows(len(self._onward) + 1, GAP, ROW + GAP)
        for place, (board, row) in enumerate(zip(self._onward, rows, strict=True)):
            self.ui.button(row, f"Go on from depth {board.depth}", partial(self._descend, board), "play", place == 0)
        self.ui.button(last, "Start a new run", self._descend, "infinity", not self._onward)
        self.back_button()
