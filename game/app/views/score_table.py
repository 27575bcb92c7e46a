"""One level's high scores, and the rows of any ranking. Choosing a result plays its replay."""

from functools import partial

from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, GOLD, INK, MUTED, RAISED, SMALL
from game.language import phrase, tr
from game.play.background import Job
from game.play.counted_steps import counted_steps
from game.play.mode import Mode, Row, Summary
from game.play.tables import TABLE_LENGTH
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback, Control
from game.shell.words import clock
from game.storage.names import shown_player
from game.storage.results.records import Result, Table

SIZE = 980, 690
ROOM_FOR_PAGER = 32 + GAP
NO_RESULTS = phrase("No results here yet.")


def _watch(view: Screen, result: Result) -> None:
    if replay := view.store.results.replay(result):
        view.window.go.watch(replay)
    else:
        view.window.tell(tr("That result's replay is missing."))


def _compose_line(view: Screen, line: Rect, rank: str, cells: list[str], is_heading: bool) -> Rect:
    """Draw one line of a ranking, and return its last column."""
    size, colour = (
        (SMALL, MUTED) if is_heading else (BODY, GOLD if cells[0] == shown_player(view.store.player) else INK)
    )
    number, rest = line._replace(width=line.width - 48).cut_left(36, 2 * GAP)
    name, figures = rest.cut_left(260)
    view.canvas.text(rank, number, size, MUTED, "right")
    view.canvas.text(cells[0], name, size, colour)
    columns = figures.columns(len(cells) - 1)
    for words, column in zip(cells[1:], columns, strict=True):
        view.canvas.text(words, column, size, MUTED if is_heading else INK, "right")
    return columns[-1]


def compose_ranking(view: Screen, ranking: Summary, body: Rect, ends_in_stars: bool = False) -> None:
    head, lines = body.cut_top(32)
    if ranking.rows:
        _compose_line(view, head, "", [tr("Player"), *ranking.headings], True)
    else:
        view.empty_message(tr(NO_RESULTS), body)
    height = (lines.height - ROOM_FOR_PAGER) // TABLE_LENGTH - GAP / 2
    for (rank, row), line in view.paged(list(enumerate(ranking.rows, 1)), lines, height):
        if row.result:
            view.ui.add(Control(line, tr("Replay {rank}", rank=rank), partial(_watch, view, row.result)))
            view.canvas.quads.sprite("play", line.right - 20, line.centre[1], 15, MUTED)
        else:
            view.canvas.quads.box(line, RAISED, 9)
        last = _compose_line(view, line, str(rank), [shown_player(row.player), *row.figures], False)
        if row.result and ends_in_stars:
            view.ui.stars(last.cut_right(58)[0], row.result.stars, 19)
    view.pager()


def _row(result: Result, steps: int | None, shows_time: bool) -> Row:
    """`steps` is None while they are still being counted."""
    shown_steps = "" if steps is None else f"{steps:,}"
    time = tr("Relaxed") if result.is_relaxed else clock(result.millis, True)
    figures = [f"{result.score:,}", shown_steps, *([time] if shows_time else []), str(result.hints), ""]
    return Row(result.player, figures, result)


class TableView(Screen):
    def __init__(self, parent: Screen, mode: Mode, table: Table, show_all: Callback | None = None) -> None:
        """`show_all` opens the overview. It is given when going back would lead somewhere else."""
        super().__init__(parent.window, parent)
        self._mode, self._show_all = mode, show_all
        self._tables = mode.tables() + mode.other_first_person_tables()
        self._index = self._tables.index(table)
        self._steps: dict[str, int] = {}  # The keys are the ids of results.
        self._counting: Job[dict[str, int]] | None = None

    @property
    def frame_gap(self) -> float:
        return 0 if self._counting else super().frame_gap

    def _rows(self, shows_time: bool) -> list[Row]:
        results = self._mode.ranked(self._tables[self._index])
        if self._counting and self._counting.is_done:
            self._steps |= self._counting.result()
            self._counting = None
        uncounted = [result for result in results if result.id not in self._steps]
        if uncounted and not self._counting:
            self._counting = Job(partial(counted_steps, self.store, uncounted[:TABLE_LENGTH]))
        return [_row(result, self._steps.get(result.id), shows_time) for result in results]

    def _change_table(self, index: int) -> None:
        self._index, self.page = index, 0

    def _name(self, index: int) -> str:
        return self._mode.heading_of(self._tables[index])

    def compose(self) -> None:
        body, beside = self.frame(tr("High scores"), *SIZE)
        picker, body = body.cut_top(40, GAP)
        self.ui.choice(picker, "", self._index, range(len(self._tables)), self._change_table, self._name)
        shows_time = not self.window.settings.relaxed
        headings = [tr("Score"), tr("Steps"), *([tr("Time")] if shows_time else []), tr("Hints"), tr("Stars")]
        compose_ranking(self, Summary(headings, self._rows(shows_time)), body, ends_in_stars=True)
        self.ui.button(beside.cut_right(160)[0], tr("All levels"), self._show_all or self.back, "trophy")
        self.back_button()
