"""The end of a descent: how it went, depth by depth, and where it stands among everyone's."""

from itertools import accumulate

from game.arcade.descent.mode import DescentMode
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, GOLD, INK, LARGE, MUTED, NIGHT, RAISED, ROW, SMALL, THREAD
from game.language import tr, tr_count
from game.shell.screen import Screen
from game.shell.window import GameWindow
from game.storage.journal.descents import Descent
from game.storage.names import shown_player

_ROWS = 8


class DescentEndView(Screen):
    def __init__(self, window: GameWindow, descent: Descent) -> None:
        super().__init__(window)
        self._descent, self._mode = descent, DescentMode(self.store)
        ranked = list(enumerate(self._mode.ranking(), 1))
        ours = [(rank, one) for rank, one in ranked if one.seed == descent.seed]
        self._rows = ranked[:_ROWS] if not ours or ours[0][0] <= _ROWS else ranked[: _ROWS - 1] + ours
        others = [one.cleared for _, one in ranked if one.player == descent.player and one.seed != descent.seed]
        self._is_record = bool(others) and descent.cleared > max(others)
        changes = (leg.won_back - leg.used for leg in descent.legs if leg.haul)
        self._thread_at_depth = list(accumulate(changes, initial=descent.ball))

    def compose(self) -> None:
        title = tr("You climb back out") if self._descent.is_given_up else tr("The thread ran out")
        body, _ = self.frame(title, 900, 540)
        buttons, body = body.cut_bottom(ROW + GAP / 2, 2 * GAP)
        again, menu = buttons.columns(2, 3 * GAP)
        self.ui.button(
            again, tr("Descend again"), lambda: self.window.go.play(self._mode.begin), "play", is_primary=True
        )
        self.ui.button(menu, tr("Main menu"), self.window.go.home, "exit-door")
        summary, table = body.columns(2, 3 * GAP)
        self._compose_summary(summary)
        self._compose_table(table)
        self.back_button()

    def _compose_summary(self, rect: Rect) -> None:
        canvas, descent = self.canvas, self._descent
        headline, rect = rect.cut_top(34, GAP / 2)
        figures, chart = rect.cut_top(4 * 27, GAP)
        if self._is_record:
            cleared = tr_count(
                "{count:,} depth cleared, your deepest", "{count:,} depths cleared, your deepest", descent.cleared
            )
        else:
            cleared = tr_count("{count:,} depth cleared", "{count:,} depths cleared", descent.cleared)
        stars = sum(haul.stars for haul in descent.hauls)
        canvas.text(cleared, headline, LARGE, GOLD, face="bold")
        lines = [
            (tr("Thread used"), f"{sum(leg.used for leg in descent.legs):,}"),
            (tr("Won back"), f"{sum(leg.won_back for leg in descent.legs):,}"),
            (tr("Stars"), tr("{number} of {total}", number=stars, total=3 * descent.cleared)),
            (tr("Gems"), f"{descent.gems:,}"),
        ]
        for (label, figure), row in zip(lines, figures.rows(len(lines)), strict=True):
            canvas.text(label, row, BODY, MUTED)
            canvas.text(figure, row, BODY, INK, "right")
        self._compose_chart(chart)

    def _compose_chart(self, rect: Rect) -> None:
        self.canvas.quads.box(rect, NIGHT, 9)
        label, plot = rect.inset(1.5 * GAP, GAP).cut_top(22, GAP / 2)
        most = max(self._thread_at_depth)
        self.canvas.text(tr("Your thread at each depth, at most {most:,}", most=most), label, SMALL, MUTED)
        for ball, column in zip(
            self._thread_at_depth, plot.columns(max(10, len(self._thread_at_depth)), 2), strict=False
        ):
            self.canvas.quads.box(column.cut_bottom(max(2, plot.height * ball / most))[0], THREAD, 2)

    def _compose_table(self, rect: Rect) -> None:
        head, rect = rect.cut_top(34, GAP / 2)
        self._compose_line(head, ("", tr("Deepest descents"), tr("Depth"), tr("Gems")), is_heading=True)
        if not self._rows:
            self.empty_message(tr("Clear a depth to join the table."), rect)
        for (rank, one), row in zip(self._rows, rect.rows(_ROWS, GAP / 2), strict=False):
            self.canvas.quads.box(row, RAISED, 9)
            if one.seed == self._descent.seed:
                self.canvas.quads.box(row, THREAD, 9, 2)
            self._compose_line(row, (str(rank), shown_player(one.player), str(one.cleared), str(one.gems)))

    def _compose_line(self, row: Rect, cells: tuple[str, str, str, str], is_heading: bool = False) -> None:
        size, colour = (SMALL, MUTED) if is_heading else (BODY, INK)
        rank, rest = row.inset(1.5 * GAP, 0).cut_left(28, 1.5 * GAP)
        figures, name = rest.cut_right(130, GAP)
        self.canvas.text(cells[0], rank, size, MUTED, "right")
        self.canvas.text(cells[1], name, size, colour)
        for words, column in zip(cells[2:], figures.columns(2), strict=True):
            self.canvas.text(words, column, size, colour, "right")
