"""A sentence or two, shown whole, with a caret that moves so that a slip can be mended."""

from collections.abc import Callable

from arcade import key

from game.ui.input.actions import Action
from game.ui.rect import Rect
from game.ui.theme import BODY, GAP, GOLD, INK
from game.ui.views.dialogs import EntryView
from game.ui.views.screen import Screen

_LINE, _LINES = 24, 5


class WritingView(EntryView):
    """Its `text` is the part before the caret."""

    field_height = _LINE * _LINES + 2 * GAP

    def __init__(self, parent: Screen, title: str, text: str, longest: int, accept: Callable[[str], object]) -> None:
        super().__init__(parent, title, text, longest, accept)
        self._is_selected, self._after, self._room = False, "", longest

    @property
    def whole_text(self) -> str:
        return self.text + self._after

    def _move_caret(self, place: int) -> None:
        whole, place = self.whole_text, max(0, place)
        self._split(whole[:place], whole[place:])

    def _split(self, before: str, after: str) -> None:
        self.text, self._after, self._longest = before, after, self._room - len(after)
        self._is_selected = False
        self.window.wake()

    def key(self, symbol: int, modifiers: int, action: Action | None) -> None:
        if symbol == key.A and modifiers & key.MOD_ACCEL:
            self._move_caret(len(self.whole_text))
            self._is_selected = True
        elif symbol not in (key.LEFT, key.RIGHT) or self.ui.focus != 0:
            super().key(symbol, modifiers, action)

    def on_text_motion(self, motion: int) -> None:
        caret, end = len(self.text), len(self.whole_text)
        places = {key.MOTION_BEGINNING_OF_LINE: 0, key.MOTION_END_OF_LINE: end}
        if self.ui.focus == 0:  # anywhere else, the arrows are choosing among the keys on the screen
            places |= {key.MOTION_LEFT: caret - 1, key.MOTION_RIGHT: caret + 1}
        if motion in places:
            self._move_caret(places[motion])
        elif motion == key.MOTION_DELETE:
            self._split(self.text, self._after[1:])
        else:
            super().on_text_motion(motion)

    def _line_starts(self, width: float) -> list[int]:
        """Unlike the canvas's own wrapping, this keeps every space, so that each letter has a place."""
        whole, starts = self.whole_text, [0]
        for end in range(1, len(whole) + 1):
            if self.canvas.width_of(whole[starts[-1] : end].rstrip(), BODY) > width:
                starts.append(whole.rfind(" ", starts[-1], end - 1) + 1 or end - 1)
        return starts

    def compose_field(self, rect: Rect) -> None:
        canvas, whole, caret = self.canvas, self.whole_text, len(self.text)
        starts = self._line_starts(rect.width - GAP)
        caret_line = sum(start <= caret for start in starts) - 1
        lines = list(enumerate(zip(starts, [*starts[1:], len(whole)], strict=True)))[max(0, caret_line - _LINES + 1) :]
        for (line, (start, end)), row in zip(lines, rect.rows(_LINES), strict=False):
            canvas.text(whole[start:end].rstrip(), row, BODY, GOLD if self._is_selected else INK)
            if line == caret_line:
                x = min(row.right, row.x + canvas.width_of(whole[start:caret], BODY))
                canvas.quads.box(Rect(x, row.y + 2, 2, row.height - 4), GOLD)
