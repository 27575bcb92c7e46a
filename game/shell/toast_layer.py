"""Composing a view together with the window's toast, which must cover none of its controls or text."""

from collections.abc import Callable

from game.graphics.rect import Rect
from game.graphics.theme import NIGHT
from game.shell.widgets.toasts import Toast
from game.shell.window import GameWindow

# It composes a view, and returns the room for a toast and what the toast must not cover.
_ComposeView = Callable[[], tuple[Rect, list[Rect]]]


class ToastLayer:
    def __init__(self, window: GameWindow) -> None:
        self._window = window
        self.toast: Toast | None = None

    @property
    def strip(self) -> float:
        """The height that the view must leave free at its foot, when the toast has found no other place."""
        return self.toast.strip if self.toast else 0

    def compose(self, lay_out: _ComposeView, fills_strip: bool) -> None:
        """The view is composed again whenever the strip may have changed its height."""
        window, canvas, words = self._window, self._window.ui_canvas, self._window.toast
        if not words:
            self.toast = None
            lay_out()
            return
        room, taken = lay_out()
        if not self.toast or (self.toast.words, self.toast.area) != (words, canvas.area):
            self.toast = Toast(canvas, words, window.store.folder_named_in(words))
            room, taken = lay_out()
        strip = self.strip
        self.toast.find_place(room, taken)
        if self.strip != strip:
            lay_out()
        canvas.new_layer()
        if self.strip and fills_strip:
            canvas.quads.box(canvas.area.cut_bottom(self.strip)[0].inset(-1), NIGHT)
        self.toast.compose()
