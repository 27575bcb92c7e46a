"""Draws text that is being edited, and maps points to places in it. A single row scrolls, and several wrap."""

from bisect import bisect_left, bisect_right
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game.geometry import Point
from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import GOLD, NIGHT, WHITE, faded
from game.graphics.typesetting import Span
from game.text.breaking import line_starts
from game.text.direction import is_right_to_left, line_keeping_direction
from game.text.editing import TextBuffer

_MOST_IN_ROW = 150  # grapheme clusters
_CARET_WIDTH = 2


class _Row(NamedTuple):
    start: int
    end: int
    words: str
    width: float
    caret_xs: dict[int, float]  # for each place, from the row's left end
    cells: dict[int, tuple[float, float]]  # the left and right of the cluster that starts at each place


class TextField:
    def __init__(self, canvas: Canvas, editing: TextBuffer, size: float, height_in_rows: int) -> None:
        self._canvas, self._editing, self._size, self._height_in_rows = canvas, editing, size, height_in_rows
        self.rect = self.caret_rect = Rect(0, 0, 0, 0)
        self._rows: list[_Row] = []
        self._laid_out_for: object = None
        self._first_place = self._first_row = 0  # the first that are in view

    @property
    def is_right_to_left(self) -> bool:
        return is_right_to_left(self._editing.text)

    def compose(self, rect: Rect, unfinished: str = "") -> None:
        """`unfinished` is what an input method has not yet made into letters."""
        self.rect = rect
        canvas, editing = self._canvas, self._editing
        caret_row = self._caret_row()
        self._first_row = max(min(self._first_row, caret_row), caret_row - self._height_in_rows + 1)
        start, end = editing.selection
        for place, spot in enumerate(rect.rows(self._height_in_rows), self._first_row):
            if place >= len(self._rows):
                break
            row = self._rows[place]
            x = self._left_of(row)
            for left, right in _joined([cell for at, cell in row.cells.items() if start <= at < end]):
                canvas.quads.box(Rect(x + left, spot.y + 1, right - left, spot.height - 2), faded(GOLD, 0.35))
            canvas.text(row.words, Rect(x, spot.y, row.width, spot.height), self._size, WHITE)
            if place == caret_row:
                caret_x = max(rect.x, min(rect.right, x + row.caret_xs[editing.caret]))
                self.caret_rect = Rect(caret_x - _CARET_WIDTH / 2, spot.y + 2, _CARET_WIDTH, spot.height - 4)
        canvas.quads.box(self.caret_rect, GOLD)
        if unfinished:
            self._compose_unfinished(unfinished)

    def _compose_unfinished(self, words: str) -> None:
        canvas, width = self._canvas, min(self.rect.width, self._measure(words))
        spot = self.caret_rect._replace(x=min(self.caret_rect.right, self.rect.right - width), width=width)
        canvas.new_layer()
        canvas.quads.box(spot, NIGHT)
        canvas.quads.box(spot.cut_bottom(1.5)[0], GOLD)
        canvas.text(words, spot, self._size, GOLD)

    def place_at(self, point: Point) -> int:
        """Return the place in the text at a point. Past the end of a scrolling row, it is the next one out of view."""
        self._lay_out()
        x, y = point
        down = int((y - self.rect.y) / self.rect.height * self._height_in_rows // 1)
        row = self._rows[max(0, min(len(self._rows) - 1, self._first_row + down))]
        place = self._nearest(row, x)
        if self._height_in_rows == 1 and not self.rect.x <= x <= self.rect.right and place in (row.start, row.end):
            return self._editing.beside(place, -1 if place == row.start else 1)
        return place

    def place_in_row(self, rows_down: int) -> int | None:
        """Return the place straight above or below the caret, or None if there is no such row."""
        here = self._caret_row()
        if not 0 <= here + rows_down < len(self._rows):
            return None
        x = self._left_of(self._rows[here]) + self._rows[here].caret_xs[self._editing.caret]
        return self._nearest(self._rows[here + rows_down], x)

    def row_ends(self) -> tuple[int, int]:
        if self._height_in_rows == 1:
            return 0, len(self._editing.text)
        here = self._caret_row()
        places = self._places_in(self._rows[here])
        return places[0], places[-1]

    def _nearest(self, row: _Row, x: float) -> int:
        return min(self._places_in(row), key=lambda place: abs(self._left_of(row) + row.caret_xs[place] - x))

    def _places_in(self, row: _Row) -> list[int]:
        """Return a row's caret places. The place between two rows belongs to the lower one."""
        return list(row.caret_xs)[: None if row is self._rows[-1] else -1]

    def _left_of(self, row: _Row) -> float:
        return self.rect.right - row.width if self.is_right_to_left else self.rect.x

    def _caret_row(self) -> int:
        self._lay_out()
        return bisect_right(self._rows, self._editing.caret, key=lambda row: row.start) - 1

    def _measure(self, words: str) -> float:
        return self._canvas.width_of(words, self._size)

    def _lay_out(self) -> None:
        editing = self._editing
        wanted = editing.text, editing.caret, self.rect.width, self._canvas.scale
        if wanted == self._laid_out_for:
            return
        self._laid_out_for = wanted
        if self._height_in_rows == 1:
            self._rows = [self._row(*self._in_view())]
        else:
            starts = line_starts(editing.text, self.rect.width, self._measure)
            self._rows = [self._row(start, end) for start, end in pairwise([*starts, len(editing.text)])]

    def _in_view(self) -> tuple[int, int]:
        """Return the start and end of as much text as fits round the caret, scrolling as little as possible."""
        text, stops = self._editing.text, self._editing.stops

        def fits(first: int, last: int) -> bool:
            return last - first <= _MOST_IN_ROW and self._measure(text[stops[first] : stops[last]]) <= self.rect.width

        def earliest_with(last: int) -> int:
            return bisect_left(range(last), True, key=partial(fits, last=last))

        caret = bisect_left(stops, self._editing.caret)
        first = min(bisect_left(stops, self._first_place), caret, earliest_with(len(stops) - 1))
        first = max(first, earliest_with(caret))
        last = bisect_left(range(len(stops)), True, lo=caret + 1, key=lambda last: not fits(first, last)) - 1
        self._first_place = stops[first]
        return stops[first], stops[last]

    def _row(self, start: int, end: int) -> _Row:
        editing, scale = self._editing, self._canvas.scale
        words = line_keeping_direction(editing.text, start, end)
        line = self._canvas.set_line(words, self._size)
        shift = end - len(words)  # from a place in `words`, which may start with a mark, to one in the text
        stops = editing.stops[bisect_left(editing.stops, start) : bisect_right(editing.stops, end)]
        caret_xs, cells = {start: 0.0}, {}
        for here, beyond in pairwise(stops):
            entry, way_out = (x / scale for x in _edges(line.spans, here - shift, beyond - shift))
            cells[here] = min(entry, way_out), max(entry, way_out)
            caret_xs[beyond] = way_out  # where two directions meet, the caret stays by the last letter typed
            if here == start:
                caret_xs[start] = entry
        return _Row(start, end, words, line.width / scale, caret_xs, cells)


def _edges(spans: list[Span], start: int, end: int) -> tuple[float, float]:
    """Return the x at which a reader enters a cluster and leaves it. The clusters in a ligature share its width."""

    def x_of(place: int, within: int) -> float:
        span = next(span for span in spans if span.start <= within < span.end)
        along = (span.right - span.left) * (place - span.start) / (span.end - span.start)
        return span.right - along if span.is_right_to_left else span.left + along

    return x_of(start, start), x_of(end, end - 1)


def _joined(cells: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """Merge the ranges that touch. A selection across two writing directions can stay in several parts."""
    parts: list[tuple[float, float]] = []
    for left, right in sorted(cells):
        if parts and left <= parts[-1][1] + 0.01:
            left = parts.pop()[0]
        parts.append((left, right))
    return parts
