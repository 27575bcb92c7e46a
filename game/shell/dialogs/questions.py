"""Small views that ask or tell one thing, and then go back."""

from collections.abc import Callable, Sequence
from functools import partial

from game.graphics.theme import BODY, GAP, HEADING, ROW
from game.language import tr
from game.shell.dialogs.text_entry import TextEntryView
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.text.clusters import shortened


class ChoiceView(Screen):
    """A question with one or two answers. Put the safe one first, as it has the focus. Esc gives no answer."""

    def __init__(self, parent: Screen, title: str, words: str, answers: Sequence[tuple[str, Callback]]) -> None:
        super().__init__(parent.window, parent)
        self.title, self.words, self._answers = title, shortened(words, 1200), answers

    def compose(self) -> None:
        height = len(self.canvas.wrap(self.words, 580)) * BODY * 1.35
        inside = self.ui.panel(self.canvas.area.centred(620, height + 2 * ROW + 9 * GAP))
        head, body = inside.cut_top(ROW, GAP)
        buttons, body = body.cut_bottom(ROW, GAP)
        self.canvas.text(self.title, head, HEADING, face="title")
        self.canvas.paragraph(self.words, body)
        spots = buttons.columns(2, GAP)[-len(self._answers) :]
        for place, ((label, callback), spot) in enumerate(zip(self._answers, spots, strict=True)):
            self.ui.button(spot, label, partial(self._answer, callback), is_primary=place > 0)

    def _answer(self, callback: Callback) -> None:
        callback()
        if self.window.current_view is self:
            self.back()


class NoticeView(ChoiceView):
    """A message with an OK button or, given a label and a callback, a request to confirm that."""

    def __init__(self, parent: Screen, title: str, words: str, confirm: tuple[str, Callback] | None = None) -> None:
        super().__init__(
            parent, title, words, [(tr("Cancel"), self.back), confirm] if confirm else [(tr("OK"), self.back)]
        )


def ask_for_text(parent: Screen, title: str, text: str, longest: int, accept: Callable[[str], object]) -> Callback:
    """Return a callback that asks for a line of text. `accept` may refuse it with a ClewError."""
    return lambda: parent.show(TextEntryView(parent, title, text, longest, accept))
