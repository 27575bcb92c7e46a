"""The editor's tabs, its tooltips, and the strip that lists the keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import FOCUSED, GAP, GOLD, INK, MUTED, NIGHT, SMALL
from game.shell.screen import Screen
from game.shell.widgets.controls import Control


class Tab(NamedTuple):
    title: str
    compose: Callable[[Rect], None]


class Tabs:
    def __init__(self, view: Screen, tabs: Sequence[Tab]) -> None:
        self._view, self._tabs, self._open = view, tabs, tabs[0]

    def open(self, index: int) -> None:
        self._open, self._view.page = self._tabs[index], 0

    def compose(self, rect: Rect) -> None:
        canvas = self._view.canvas
        row, body = rect.cut_top(32, GAP)
        canvas.quads.box(row.cut_bottom(1)[0], FOCUSED)
        widths = [canvas.width_of(tab.title, SMALL, "bold") for tab in self._tabs]
        padding = (row.width - sum(widths)) / len(widths)
        for index, (tab, width) in enumerate(zip(self._tabs, widths, strict=True)):
            spot, row = row.cut_left(width + padding)
            is_open = tab is self._open
            self._view.ui.add(Control(spot, tab.title, partial(self.open, index)), None, 6)
            canvas.text(tab.title, spot, SMALL, INK if is_open else MUTED, "center", "bold" if is_open else "plain")
            if is_open:
                canvas.quads.box(spot.inset(3, 0).cut_bottom(3)[0], GOLD, 1.5)
        self._open.compose(body)


def compose_legend(canvas: Canvas, strip: Rect, legend: list[tuple[str, str]]) -> None:
    """Draw as many of the keys as fit in the strip."""
    size, rest = SMALL - 1, strip.inset(GAP, 5)
    for keys, words in legend:
        cap_width, words_width = canvas.width_of(keys, size, "bold") + 1.25 * GAP, canvas.width_of(words, size)
        if cap_width + words_width + GAP > rest.width:
            return
        cap, rest = rest.cut_left(cap_width, 5)
        spot, rest = rest.cut_left(words_width, 1.75 * GAP)
        canvas.quads.box(cap, FOCUSED, 5)
        canvas.text(keys, cap, size, INK, "center", "bold")
        canvas.text(words, spot, size, MUTED)


def compose_tooltip(canvas: Canvas, control: Control) -> None:
    """Draw the label of a button that shows only a picture."""
    width = canvas.width_of(control.label, SMALL) + 2 * GAP
    x = max(GAP / 2, min(canvas.area.right - width - GAP / 2, control.rect.centre[0] - width / 2))
    box = Rect(x, control.rect.bottom + GAP * 0.75, width, 26)
    canvas.new_layer()
    canvas.quads.box(box, NIGHT, 6)
    canvas.quads.box(box, MUTED, 6, 1)
    canvas.text(control.label, box, SMALL, INK, "center")
