"""Small views that ask or tell one thing, and then go back."""

from collections.abc import Callable, Sequence
from functools import partial

from arcade import key

from game.errors import ClewError, plain
from game.ui.controls import Deed
from game.ui.input.actions import Action
from game.ui.rect import Rect
from game.ui.theme import BODY, DANGER, GAP, GOLD, HEADING, LARGE, MUTED, NIGHT, ROW, SMALL
from game.ui.views.screen import Screen

_KEYS = "1234567890QWERTYUIOPASDFGHJKL-ZXCVBNM.' "


class ChoiceView(Screen):
    """Some words, and one or two answers. The first has the focus, so it is the safe one. Esc gives no answer."""

    def __init__(self, parent: Screen, title: str, words: str, answers: Sequence[tuple[str, Deed]]) -> None:
        super().__init__(parent.window, parent)
        self.title, self.words, self._answers = title, words[:1200], answers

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

    def _do(self, deed: Deed) -> None:
        deed()
        if self.window.current_view is self:
            self.back()


class NoticeView(ChoiceView):
    """With something to do, it asks first."""

    def __init__(self, parent: Screen, title: str, words: str, deed: tuple[str, Deed] | None = None) -> None:
        super().__init__(parent, title, words, [("Cancel", self.back), deed] if deed else [("OK", self.back)])


def asking(parent: Screen, title: str, text: str, longest: int, accept: Callable[[str], object]) -> Deed:
    """A deed that asks for a line of text. `accept` may refuse it with a ClewError."""
    return lambda: parent.show(EntryView(parent, title, text, longest, accept))


class EntryView(Screen):
    """A line of text: typed, pasted, or picked from keys on the screen with a mouse or a gamepad."""

    field_height = 52

    def __init__(self, parent: Screen, title: str, text: str, longest: int, accept: Callable[[str], object]) -> None:
        super().__init__(parent.window, parent)
        self._title, self.text, self._longest, self._accept = title, text, longest, accept
        self._is_selected = bool(text)  # so that typing replaces it
        self._problem = ""

    def compose(self) -> None:
        canvas, ui = self.canvas, self.ui
        body, _ = self.frame(self._title, 640, 398 + self.field_height)
        field, body = body.cut_top(self.field_height, GAP / 2)
        problem, body = body.cut_top(24, GAP / 2)
        buttons, body = body.cut_bottom(ROW, 2 * GAP)
        done, paste, erase = buttons.columns(3, GAP)[::-1]
        ui.button(done, "Done", self._finish, is_primary=True)
        ui.button(paste, "Paste", self._paste)
        ui.button(erase, "Erase", self._erase)
        for sign, rect in zip(_KEYS, body.grid(10, 4, GAP / 2), strict=True):
            ui.button(rect, sign.replace(" ", "_"), partial(self._pick, sign))
        self.back_button()

        canvas.quads.box(field, NIGHT, 9)
        self.compose_field(field.inset(2 * GAP, GAP))
        canvas.text(
            self._problem or "Type, or choose from the keys below.", problem, SMALL, DANGER if self._problem else MUTED
        )

    def compose_field(self, rect: Rect) -> None:
        width = self.canvas.text(self.text[-38:], rect, LARGE, GOLD if self._is_selected else (1, 1, 1, 1))
        self.canvas.quads.box(Rect(rect.x + width + 2, rect.y + 4, 2, rect.height - 8), GOLD)

    @property
    def whole_text(self) -> str:
        return self.text

    def _add(self, text: str) -> None:
        self.text = (("" if self._is_selected else self.text) + plain(text))[: self._longest]
        self._is_selected, self._problem = False, ""
        self.window.wake()

    def _pick(self, sign: str) -> None:
        starts_word = self._is_selected or self.text[-1:] in ("", " ")
        self._add(sign if starts_word else sign.lower())

    def _paste(self) -> None:
        self._add(self.window.get_clipboard_text().strip())
        self.ui.focus = 0

    def _erase(self) -> None:
        self.text = self.text[:-1]
        self._add("")

    def _finish(self) -> None:
        try:
            self._accept(self.whole_text.strip())
        except ClewError as error:
            self._problem = str(error)
        else:
            if self.window.current_view is self:
                self.back()

    def key(self, symbol: int, modifiers: int, action: Action | None) -> None:
        if symbol == key.V and modifiers & key.MOD_ACCEL:
            self._paste()
        elif symbol in (key.UP, key.DOWN, key.LEFT, key.RIGHT) or action in (Action.CONFIRM, Action.BACK, Action.NEXT):
            super().key(symbol, modifiers, action)

    def on_text(self, text: str) -> None:
        # The Space or Enter that opened this view arrives here as text too.
        if text.isprintable() and (text != " " or (self.text and not self._is_selected)):
            self._add(text)
            self.ui.focus = 0

    def on_text_motion(self, motion: int) -> None:
        if motion in (key.MOTION_BACKSPACE, key.MOTION_DELETE):
            self._erase()
