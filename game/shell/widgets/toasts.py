"""A brief message, placed where it covers no control and no text."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, GOLD, INK, PANEL, RAISED, SMALL
from game.language import tr

_PADDING = 2 * GAP, 6
_EDGE = 3
_MOST_LINES = 6
_NARROW = 380
_BUTTON = 130, 30


def _is_clear(box: Rect, taken: Sequence[Rect]) -> bool:
    box = box.inset(0, -_EDGE + 1)
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    return not any(x < one.right and one.x < right and y < one.bottom and one.y < bottom for one in taken)


class Toast:
    def __init__(self, canvas: Canvas, words: str, folder: Path | None = None) -> None:
        """Given a folder, the toast has a button that opens it."""
        self.folder = folder
        self._canvas, self.words, self.area = canvas, words, canvas.area
        self._width = min(canvas.area.width - 6 * GAP, canvas.width_of(words[:200]) + GAP)
        self.box = self._at_foot(self._width)
        self.strip = 0.0  # the height that the view must give up if there is no free place

    def _at_foot(self, width: float) -> Rect:
        height = min(_MOST_LINES, len(self._canvas.wrap(self.words, width))) * BODY * 1.35 + 2 * _PADDING[1]
        if self.folder:
            height += _BUTTON[1] + _PADDING[1]
        return Rect.around(self.area.centre[0], self.area.bottom - _EDGE - height / 2, width + 2 * _PADDING[0], height)

    def _places(self, room: Rect) -> Iterator[Rect]:
        """Yield places to try, from the foot upward, as that is where the player has learned to look."""
        wide, narrow = self._at_foot(self._width), self._at_foot(min(self._width, _NARROW))
        at_sides = [narrow._replace(x=x) for x in (room.x + GAP, room.right - GAP - narrow.width)]
        for rise in range(_EDGE, int(room.height), GAP):
            for box in (wide, *at_sides):
                if rise + box.height < room.height and (box is wide or len(self.words) < 150):
                    yield box._replace(y=room.bottom - rise - box.height)

    def find_place(self, room: Rect, taken: Sequence[Rect]) -> None:
        """Move clear of everything in `taken`. The toast stays where it is for as long as it can."""
        if self.strip or (room.holds(*self.box.centre) and _is_clear(self.box, taken)):
            return
        free = next((box for box in self._places(room) if _is_clear(box, taken)), None)
        self.box = free or self._at_foot(self._width)
        if not free:
            self.strip = self.box.height + 2 * _EDGE

    @property
    def button(self) -> Rect:
        return self.box.inset(*_PADDING).cut_bottom(_BUTTON[1])[0].centred(*_BUTTON)

    def compose(self) -> None:
        self._canvas.quads.box(self.box, PANEL, 10)
        self._canvas.quads.box(self.box, GOLD, 10, 1.5)
        self._canvas.paragraph(self.words, self.box.inset(*_PADDING), BODY, INK, "center")
        if self.folder:
            self._canvas.quads.box(self.button, RAISED, 8)
            self._canvas.text(tr("Open folder"), self.button, SMALL + 1, INK, "center")
