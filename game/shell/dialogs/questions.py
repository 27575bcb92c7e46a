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
    """Some words, and one or two answers. The first has the focus, so it is the safe one. Esc gives no answer."""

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
        for place, ((label, deed), spot) in enumerate(zip(self._answers, spots, strict=True)):
            self.ui.button(spot, label, partial(self._do, deed), is_primary=place > 0)

    def _do(self, deed: Callback) -> None:
        deed()
        if self.window.current_view is self:
            self.back()


class NoticeView(ChoiceView):
    """With something to do, it asks first."""

    def __init__(self, parent: Screen, title: str, words: str, deed: tuple[str, Callback] | None = None) -> None:
        super().__init__(parent, title, words, [(tr("Cancel"), self.back), deed] if deed else [(tr("OK"), self.back)])


def ask_for_text(parent: Screen, title: str, text: str, longest: int, accept: Callable[[str], object]) -> Callback:
    """A deed that asks for a line of text. `accept` may refuse it with a ClewError."""
    return lambda: parent.show(TextEntryView(parent, title, text, longest, accept))
