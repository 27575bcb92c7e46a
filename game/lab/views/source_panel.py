"""The panel beside a student's own lane: the source with its current line lit, and what the code printed."""

from functools import lru_cache
from typing import NamedTuple

from game.errors import plain
from game.graphics import typesetting
from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import DANGER, FOCUSED, GAP, GOLD, INK, MUTED, NIGHT, SMALL
from game.lab.experiment import Lane, Statistics
from game.lab.own_run import OwnRun
from game.lab.views import panels
from game.lab.views.lane_picture import Colouring
from game.language import tr
from game.text.clusters import shortened

_SIZE, _ROW = 12, 17
_MARGIN = 3  # This many rows stay in view above and below the lit line.
_PRINTED_LINES = 4
_LONGEST_LINE = 400  # The rest of a longer line is left out.
_FOOT_ROW = 20
_NARROW = 340  # With less room than this, indents are drawn at half their width.


class _SourceRow(NamedTuple):
    """A line of source takes several rows if it is too long for one."""

    line: int
    text: str
    is_first: bool
    is_comment: bool


@lru_cache(maxsize=4096)
def _folded(line: str, pixels: int, room: int) -> list[str]:
    """Break a line into rows of at most `room` pixels, at a space where there is one. Later rows are indented."""
    indent = " " * min(16, len(line) - len(line.lstrip()) + 2)
    rows = []
    while typesetting.width(line, "code", pixels) > room and len(line) > len(indent) + 1:
        end = len(indent) + 1
        while typesetting.width(line[: end + 1], "code", pixels) <= room:
            end += 1
        space = line.rfind(" ", len(indent) + 1, end + 1)
        end = space if space > len(indent) else end
        rows.append(line[:end])
        line = indent + line[end:].lstrip()
    return [*rows, line]


class SourcePanel:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._top = 0  # This is the index of the first line in view.
        self._followed: tuple[OwnRun, int] | None = None  # The wheel is free to scroll until the lit line changes.

    def scroll(self, lines: int) -> None:
        self._top += lines

    def compose(self, rect: Rect, lane: Lane, run: OwnRun, colouring: Colouring, counts: Statistics) -> None:
        canvas = self._canvas
        title, rect = rect.cut_top(30, GAP / 2)
        canvas.text(lane.algorithm.title, title, SMALL + 7, face="title")
        figures, rect = rect.cut_bottom(-(-len(counts) // 2) * _FOOT_ROW, GAP / 2)
        panels.compose_counts(canvas, figures.grid(2, -(-len(counts) // 2), GAP, _FOOT_ROW), counts, SMALL - 1)
        legend = panels.legend(lane, colouring)
        key, rect = rect.cut_bottom(-(-len(legend) // 2) * _FOOT_ROW, GAP / 2)
        for entry, spot in zip(legend, key.grid(2, -(-len(legend) // 2), 0, _FOOT_ROW), strict=False):
            panels.compose_legend_entry(canvas, spot, *entry, SMALL - 1)
        if run.printed:
            rect = self._compose_printed(rect, run.printed)
        canvas.quads.box(rect, NIGHT, 8)
        self._compose_source(rect.inset(GAP / 2), lane, run)

    def _compose_printed(self, rect: Rect, printed: tuple[str, ...]) -> Rect:
        canvas, latest = self._canvas, printed[-_PRINTED_LINES:]
        box, rect = rect.cut_bottom((len(latest) + 1) * _ROW + GAP, GAP / 2)
        canvas.quads.box(box, NIGHT, 8)
        head, *rows = box.inset(GAP, GAP / 2).rows(len(latest) + 1)
        canvas.text(tr("Last printed"), head, _SIZE, MUTED, face="bold")
        for line, row in zip(latest, rows, strict=True):
            canvas.text(shortened(line, _LONGEST_LINE), row, _SIZE, INK, face="code")
        return rect

    def _rows_of(self, run: OwnRun, index: int, width: float) -> list[_SourceRow]:
        line = plain(shortened(run.lines[index], _LONGEST_LINE).expandtabs(4)).rstrip()
        if width < _NARROW:
            line = line[(len(line) - len(line.lstrip())) // 2 :]
        scale = self._canvas.scale
        texts = _folded(line, round(_SIZE * scale), int(width * scale))
        return [_SourceRow(index + 1, text, not at, line.lstrip().startswith("#")) for at, text in enumerate(texts)]

    def _rows_in_view(self, run: OwnRun, lit: int, width: float, room: int) -> list[_SourceRow]:
        def top_that_ends_at(end: int) -> int:
            top, used = end, 0
            while top > 0 and (used := used + len(self._rows_of(run, top - 1, width))) <= room:
                top -= 1
            return top

        lines = len(run.lines)
        if lit and self._followed != (run, lit):
            self._top = min(
                lit - 1, max(min(self._top, lit - 1 - _MARGIN), top_that_ends_at(min(lines, lit + _MARGIN)))
            )
        self._followed = run, lit
        self._top = max(0, min(self._top, top_that_ends_at(lines)))
        shown = range(self._top, min(lines, self._top + room))
        return [row for index in shown for row in self._rows_of(run, index, width)][:room]

    def _compose_source(self, rect: Rect, lane: Lane, run: OwnRun) -> None:
        canvas, playback = self._canvas, lane.playback
        is_wrong = playback.is_finished and run.has_failed
        lit = run.line_at(playback)
        gutter = canvas.width_of("0" * max(2, len(str(len(run.lines)))), _SIZE, "code") + GAP / 2
        rows = self._rows_in_view(run, lit, rect.width - gutter - 2 * GAP, int(rect.height / _ROW))
        for place, row in enumerate(rows):
            spot = Rect(rect.x, rect.y + place * _ROW, rect.width - GAP / 2, _ROW)
            is_lit = row.line == lit
            if is_lit:
                canvas.quads.box(spot, DANGER if is_wrong else GOLD, 3)
            number, code = spot.cut_left(gutter, GAP)
            if row.is_first:
                canvas.text(str(row.line), number, _SIZE, NIGHT if is_lit else MUTED, "right", "code")
            canvas.text(row.text, code, _SIZE, NIGHT if is_lit else MUTED if row.is_comment else INK, face="code")
        if rows and (shown := rows[-1].line - self._top) < len(run.lines):
            per_line = rect.height / len(run.lines)
            thumb = Rect(rect.right - 2, rect.y + self._top * per_line, 3, max(4, shown * per_line))
            canvas.quads.box(thumb, FOCUSED, 1.5)
