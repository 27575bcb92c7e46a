"""High scores. Choosing a result plays its replay."""

from functools import partial

from game.formats.packs import campaign
from game.formats.stage import Board, Mode
from game.play.tables import TABLE_LENGTH
from game.storage.games import Result
from game.ui.controls import Control
from game.ui.rect import Rect
from game.ui.theme import BODY, GAP, GOLD, INK, MUTED, RAISED, SMALL
from game.ui.views.screen import Screen
from game.ui.window import GameWindow
from game.ui.words import clock

_LEVEL_TABS: dict[str, Mode] = {
    "Campaign levels": "campaign",
    "Daily mazes": "daily",
    "Custom mazes": "custom",
    "Level packs": "pack",
}
_TOTALS, _DEEPEST = "Campaign totals", "Deepest Endless"
_TABS = ["Campaign levels", _TOTALS, _DEEPEST, *list(_LEVEL_TABS)[1:]]

Row = tuple[list[str], Result | None]


class ScoresView(Screen):
    def __init__(self, window: GameWindow, parent: Screen, board: Board | None = None) -> None:
        super().__init__(window, parent)
        tabs = {mode: tab for tab, mode in _LEVEL_TABS.items()}
        self._choose(tabs.get(board.mode, _DEEPEST) if board else _TABS[0])
        self._place = next((n for n, other in enumerate(self._boards) if board and other.key == board.key), 0)

    def _choose(self, tab: str) -> None:
        self._tab, self._place = tab, 0
        self._boards: list[Board] = []
        if mode := _LEVEL_TABS.get(tab):
            self._boards = (
                [entry.board for entry in campaign().entries] if mode == "campaign" else self.store.tables.boards(mode)
            )

    def _table(self) -> tuple[list[str], list[Row]]:
        tables = self.store.tables
        if self._tab == _TOTALS:
            totals = tables.totals([entry.board for entry in campaign().entries])
            return ["Score", "Stars", "Levels"], [
                ([t.player, f"{t.score:,}", str(t.stars), str(t.levels)], None) for t in totals
            ]
        if self._tab == _DEEPEST:
            return ["Depth", "Date"], [
                ([r.player, str(r.board.depth), f"{r.finished:%Y-%m-%d}"], r) for r in tables.deepest()
            ]
        results = tables.ranked(self._boards[self._place])[:TABLE_LENGTH] if self._boards else []
        rows: list[Row] = [
            ([r.player, f"{r.score:,}", f"{r.steps:,}", clock(r.millis, True), str(r.hints), ""], r) for r in results
        ]
        return ["Score", "Steps", "Time", "Hints", "Stars"], rows

    def _watch(self, result: Result) -> None:
        if replay := self.store.replay(result):
            self.window.go.watch(replay)
        else:
            self.window.tell("That result's replay is missing.")

    def _name(self, place: int) -> str:
        return self._boards[place].title

    def compose(self) -> None:
        body, _ = self.frame("High scores", 900, 690)
        pickers, body = body.cut_top(40, GAP)
        tab, level = pickers.cut_left(250, GAP)
        if self._boards:
            self.ui.choice(
                level, "", self._place, range(len(self._boards)), partial(setattr, self, "_place"), self._name
            )
        self.ui.choice(tab, "", self._tab, _TABS, self._change_tab)
        headings, rows = self._table()
        head, *lines = body.rows(TABLE_LENGTH + 1, GAP / 2)
        if rows:
            self._compose_line(head, "", ["Player", *headings], True)
        else:
            self.remark("No results here yet.", body)
        for rank, ((cells, result), line) in enumerate(zip(rows, lines, strict=False), 1):
            if result:
                self.ui.add(Control(line, f"Replay {rank}", partial(self._watch, result)))
                self.canvas.quads.sprite("play", line.right - 20, line.centre[1], 15, MUTED)
            else:
                self.canvas.quads.box(line, RAISED, 9)
            last = self._compose_line(line, str(rank), cells, False)
            if result and not cells[-1]:
                self.ui.stars(last.cut_right(58)[0], result.stars, 19)
        self.back_button()

    def _change_tab(self, tab: str) -> None:
        self._choose(tab)
        self.ui.focus = int(bool(self._boards))

    def _compose_line(self, line: Rect, rank: str, cells: list[str], is_heading: bool) -> Rect:
        size, colour = (SMALL, MUTED) if is_heading else (BODY, GOLD if cells[0] == self.store.player else INK)
        number, rest = line._replace(width=line.width - 48).cut_left(36, 2 * GAP)
        name, figures = rest.cut_left(260)
        self.canvas.text(rank, number, size, MUTED, "right")
        self.canvas.text(cells[0], name, size, colour)
        columns = figures.columns(len(cells) - 1)
        for words, column in zip(cells[1:], columns, strict=True):
            self.canvas.text(words, column, size, MUTED if is_heading else INK, "right")
        return columns[-1]
