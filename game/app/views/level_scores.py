"""The overview of high scores, with each level's leader and the player's own best. Choosing a level opens its table."""

from functools import partial
from typing import NamedTuple

from game.app.score_overview import Standing, StandingGroup, overview
from game.app.views.score_table import NO_RESULTS, ROOM_FOR_PAGER, SIZE, TableView, compose_ranking
from game.graphics.canvas import Align
from game.graphics.rect import Rect
from game.graphics.theme import BODY, FOCUSED, GAP, GOLD, INK, MUTED, PANEL, RAISED, ROW, SMALL
from game.language import phrase, tr
from game.play.mode import Mode
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.widgets.controls import Control
from game.storage.names import shown_player
from game.storage.results.records import Table

_ROWS = 12  # on a page
_SIDEBAR = 210
# Each column has a heading, a share of the width, and an alignment.
_COLUMNS: tuple[tuple[str, float, Align], ...] = (
    (phrase("Level"), 0.45, "left"),
    (phrase("Held by"), 0.16, "left"),
    (phrase("Score"), 0.1, "right"),
    (phrase("Your best"), 0.12, "right"),
    (phrase("Rank"), 0.08, "right"),
)


class _Tab(NamedTuple):
    title: str
    mode: Mode
    is_summary: bool


def _tabs(modes: list[Mode]) -> list[_Tab]:
    tabs = []
    for mode in modes:
        if mode.tables_title != mode.summary_title:  # Arcade has a summary, but no tables of single levels.
            tabs.append(_Tab(mode.tables_title, mode, False))
        if mode.summary_title:
            tabs.append(_Tab(mode.summary_title, mode, True))
    return tabs


def _cells(line: Rect) -> tuple[list[Rect], Rect]:
    """Split a line into a rectangle for each column, and the room that is left for stars."""
    rest = inside = line.inset(1.5 * GAP, 0)
    cells = []
    for _, share, _ in _COLUMNS:
        cell, rest = rest.cut_left(inside.width * share - GAP, GAP)
        cells.append(cell)
    return cells, rest.cut_right(52)[0]


class LevelScoresView(Screen):
    _groups: list[StandingGroup]

    def __init__(self, parent: Screen, modes: list[Mode], near: Table | None = None) -> None:
        """The view opens on the page that lists `near`, or else on the first mode that has results."""
        super().__init__(parent.window, parent)
        self._tabs = _tabs(modes)
        wanted = (tab for tab in self._tabs if (tab.mode.name == near.mode if near else tab.mode.tables()))
        self._choose(next(wanted, self._tabs[0]))
        for index, group in enumerate(self._groups):
            tables = [standing.table for standing in group.standings]
            if near in tables:
                self._index, self.page = index, tables.index(near) // _ROWS

    def _choose(self, tab: _Tab) -> None:
        self._tab, self._index, self.page = tab, 0, 0
        self._groups = [] if tab.is_summary else overview(self.store, tab.mode)
        self._summary = tab.mode.summary() if tab.is_summary else None

    def _choose_group(self, index: int) -> None:
        self._index, self.page = index, 0

    def _open(self, table: Table) -> None:
        self.show(TableView(self, self._tab.mode, table))

    def press(self, action: Action, running: bool = False) -> None:
        """A group is shown as soon as it gets the focus, so that one arrow key steps through them all."""
        before = self.ui.focus
        super().press(action, running)
        if len(self._groups) > 1 and self.ui.focus and self.ui.focus <= len(self._groups):
            if before is not None and before <= len(self._groups) and action in (Action.UP, Action.DOWN):
                self._choose_group(self.ui.focus - 1)
            elif action in (Action.LEFT, Action.RIGHT) and before != self.ui.focus:
                self.ui.focus = self._index + 1

    def turn_page(self, by: int) -> None:
        if len(self._groups) > 1 and len(self._groups[self._index].standings) <= _ROWS:
            self._choose_group((self._index + by) % len(self._groups))
        else:
            super().turn_page(by)

    def compose(self) -> None:
        body, beside = self.frame(tr("All levels"), *SIZE)
        self.ui.choice(beside, "", self._tab, self._tabs, self._choose, lambda tab: tr(tab.title))
        if self._summary:
            compose_ranking(self, self._summary, body)
        elif self._groups:
            if len(self._groups) > 1:
                sidebar, body = body.cut_left(_SIDEBAR, 2 * GAP)
                self._compose_groups(sidebar)
            self._compose_levels(self._groups[self._index], body)
        else:
            self.empty_message(tr(NO_RESULTS), body)
        self.back_button()

    def _compose_groups(self, rect: Rect) -> None:
        canvas = self.canvas
        head, rect = rect.cut_top(28)
        canvas.text(tr("Levels that you hold"), head.inset(1.5 * GAP, 0), SMALL, MUTED, "right")
        rows = rect.rows(len(self._groups), GAP / 2, ROW + GAP)
        for index, (group, row) in enumerate(zip(self._groups, rows, strict=True)):
            is_shown = index == self._index
            self.ui.add(Control(row, group.title, partial(self._choose_group, index)), FOCUSED if is_shown else PANEL)
            held, name = row.inset(1.5 * GAP, 0).cut_right(20, GAP / 2)
            canvas.text(group.title, name, BODY - 2, INK if is_shown else MUTED, face="bold" if is_shown else "plain")
            canvas.text(str(group.held or ""), held, BODY - 2, GOLD, "right", "bold")

    def _compose_levels(self, group: StandingGroup, rect: Rect) -> None:
        head, lines = rect.cut_top(28)
        for (heading, _, align), cell in zip(_COLUMNS, _cells(head)[0], strict=True):
            self.canvas.text(tr(heading), cell, SMALL, MUTED, align)
        height = (lines.height - ROOM_FOR_PAGER) // _ROWS - GAP / 2
        for standing, line in self.paged(group.standings, lines, height):
            self._compose_level(standing, line)
        self.pager()

    def _compose_level(self, standing: Standing, line: Rect) -> None:
        top, own = standing.top, standing.own
        self.ui.add(Control(line, standing.title, partial(self._open, standing.table)), RAISED if top else None)
        holder = GOLD if standing.rank == 1 else INK
        entries = [(standing.title, INK if top else MUTED)]
        entries += [(shown_player(top.player), holder), (f"{top.score:,}", INK)] if top else [(tr("Nobody yet"), MUTED)]
        if own:
            entries += [(f"{own.score:,}", holder), (str(standing.rank), holder)]
        cells, stars = _cells(line)
        for (words, colour), cell, (_, _, align) in zip(entries, cells, _COLUMNS, strict=False):
            self.canvas.text(words, cell, BODY - 2, colour, align)
        if standing.stars:
            self.ui.stars(stars, standing.stars, 17)
