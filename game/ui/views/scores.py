"""High scores. Choosing a result plays its replay."""

from functools import partial
from typing import NamedTuple

from game.play.modes.mode import Mode, Row
from game.play.tables import TABLE_LENGTH, Tables
from game.storage.scores import Result, Table
from game.ui.controls import Control
from game.ui.rect import Rect
from game.ui.theme import BODY, GAP, GOLD, INK, MUTED, RAISED, SMALL
from game.ui.views.screen import Screen
from game.ui.words import clock


class _Tab(NamedTuple):
    title: str
    mode: Mode
    is_summary: bool


def _tabs(modes: list[Mode]) -> list[_Tab]:
    tabs = []
    for mode in modes:
        tabs.append(_Tab(mode.tables_title, mode, False))
        if mode.summary_title:
            tabs.append(_Tab(mode.summary_title, mode, True))
    return tabs


def _row(result: Result) -> Row:
    figures = [f"{result.score:,}", f"{result.steps:,}", clock(result.millis, True), str(result.hints), ""]
    return Row(result.player, figures, result)


class ScoresView(Screen):
    _tables: list[Table]

    def __init__(self, parent: Screen, modes: list[Mode], table: Table | None = None) -> None:
        super().__init__(parent.window, parent)
        self._tabs = _tabs(modes)
        self._choose(next((tab for tab in self._tabs if table and tab.mode.name == table.mode), self._tabs[0]))
        if table and table in self._tables:
            self._place = self._tables.index(table)

    def _choose(self, tab: _Tab) -> None:
        self._tab, self._place, self.page = tab, 0, 0
        self._tables = [] if tab.is_summary else tab.mode.tables()
        self._summary = tab.mode.summary() if tab.is_summary else None

    def _change_tab(self, tab: _Tab) -> None:
        self._choose(tab)
        self.ui.focus = 1 if self._tables else 0

    def _change_table(self, place: int) -> None:
        self._place, self.page = place, 0

    def _watch(self, result: Result) -> None:
        if replay := self.store.results.replay(result):
            self.window.go.watch(replay)
        else:
            self.window.tell("That result's replay is missing.")

    def _name(self, place: int) -> str:
        return self._tab.mode.title_of(self._tables[place])

    def compose(self) -> None:
        body, _ = self.frame("High scores", 900, 690)
        pickers, body = body.cut_top(40, GAP)
        tab, level = pickers.cut_left(250, GAP)
        if self._tables:
            self.ui.choice(level, "", self._place, range(len(self._tables)), self._change_table, self._name)
        self.ui.choice(tab, "", self._tab, self._tabs, self._change_tab, lambda tab: tab.title)
        if self._summary:
            headings, rows = self._summary
        else:
            results = Tables.of(self.store).ranked(self._tables[self._place]) if self._tables else []
            headings, rows = ["Score", "Steps", "Time", "Hints", "Stars"], [_row(result) for result in results]
        head, lines = body.cut_top(32)
        if rows:
            self._compose_line(head, "", ["Player", *headings], True)
        else:
            self.remark("No results here yet.", body)
        room_for_pager = 32 + GAP
        height = (lines.height - room_for_pager) // TABLE_LENGTH - GAP / 2
        for (rank, row), line in self.paged(list(enumerate(rows, 1)), lines, height):
            self._compose_row(rank, row, line)
        self.pager()
        self.back_button()

    def _compose_row(self, rank: int, row: Row, line: Rect) -> None:
        if row.result:
            self.ui.add(Control(line, f"Replay {rank}", partial(self._watch, row.result)))
            self.canvas.quads.sprite("play", line.right - 20, line.centre[1], 15, MUTED)
        else:
            self.canvas.quads.box(line, RAISED, 9)
        last = self._compose_line(line, str(rank), [row.player, *row.figures], False)
        if row.result and not self._summary:
            self.ui.stars(last.cut_right(58)[0], row.result.stars, 19)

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
