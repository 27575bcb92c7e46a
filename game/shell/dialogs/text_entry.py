"""The view in which all text is entered."""

import time
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import ClassVar

import arcade
from arcade import key

from game.errors import ClewError
from game.geometry import Point
from game.graphics.rect import Rect
from game.graphics.theme import BODY, DANGER, GAP, LARGE, MUTED, NIGHT, ROW, SMALL
from game.language import tr, tr_count
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.widgets.text_field import TextField
from game.text.editing import TextBuffer

_KEYS = "1234567890QWERTYUIOPASDFGHJKL-ZXCVBNM.' "
_DONE = 0  # the index of the Done button among the controls
_DOUBLE_CLICK = 0.4  # seconds
_SHOULDERS = {Action.PAGE_UP: -1, Action.ZOOM_OUT: -1, Action.PAGE_DOWN: 1, Action.ZOOM_IN: 1}


class TextEntryView(Screen):
    """A line of text: typed, pasted, or picked from keys on the screen with a mouse or a gamepad."""

    rows: ClassVar[int] = 1
    row_height: ClassVar[float] = 36
    text_size: ClassVar[float] = LARGE
    starts_selected: ClassVar[bool] = True  # so that typing replaces what is there

    def __init__(self, parent: Screen, title: str, text: str, longest: int, accept: Callable[[str], object]) -> None:
        super().__init__(parent.window, parent)
        self._title, self._accept = title, accept
        self.editing = TextBuffer(text, longest)
        if self.starts_selected:
            self.editing.select_all()
        self.field = TextField(self.canvas, self.editing, self.text_size, self.rows)
        self._problem = self._unfinished = self._high_surrogate = ""
        self._is_untouched = True
        self._is_choosing = False  # True while the arrows move among the on-screen keys, and not the caret
        self._is_selecting = False  # True while the mouse drags out a selection
        self._last_click = 0.0, -1  # its time, and its place in the text
        self._caret_sent_to_input_method: tuple[Rect, bool] | None = None

    def compose(self) -> None:
        canvas, ui, height = self.canvas, self.ui, self.rows * self.row_height + 2 * GAP
        body, _ = self.frame(self._title, 640, 398 + height)
        field, body = body.cut_top(height, GAP / 2)
        problem, body = body.cut_top(24, GAP / 2)
        buttons, body = body.cut_bottom(ROW, 2 * GAP)
        arrows, erase, paste, done = buttons.columns(4, GAP)
        ui.button(done, tr("Done"), self._finish, is_primary=True)
        ui.button(paste, tr("Paste"), self._paste)
        ui.button(erase, tr("Erase"), partial(self._erase, -1))
        for sign, rect in zip(_KEYS, body.grid(10, 4, GAP / 2), strict=True):
            ui.button(rect, sign.replace(" ", "_"), partial(self._pick, sign))
        left, right = arrows.columns(2, GAP / 2)
        ui.icon(left, "chevron", tr("Caret left"), partial(self._step, -1), flip=True)
        ui.icon(right, "chevron", tr("Caret right"), partial(self._step, 1))
        self.back_button()

        canvas.quads.box(field, NIGHT, 9)
        words = self._problem or tr("Type, or choose from the keys below.")
        canvas.text(words, problem, SMALL, DANGER if self._problem else MUTED)
        self.field.compose(field.inset(2 * GAP, GAP), self._unfinished)

    def tick(self, seconds: float) -> None:
        method, caret = self.window.input_method, self.canvas.in_pixels(self.field.caret_rect)
        if (caret, self.window.fullscreen) != self._caret_sent_to_input_method:
            self._caret_sent_to_input_method = caret, self.window.fullscreen
            method.follow(caret)
        if method.unfinished != self._unfinished:
            self._unfinished = method.unfinished
            self.window.wake()

    def on_show_view(self) -> None:
        super().on_show_view()
        self.window.input_method.turn_on()

    def on_hide_view(self) -> None:
        self.window.input_method.turn_off()

    # Changes

    def _mark_edited(self) -> None:
        self._is_untouched, self._problem = False, ""
        self.window.wake()

    def _return_to_text(self) -> None:
        self.ui.focus, self._is_choosing = _DONE, False

    def _insert(self, text: str) -> None:
        self._mark_edited()
        if not self.editing.insert(text):
            most = self.editing.longest
            self._problem = tr_count("Only {count:,} character fits.", "Only {count:,} characters fit.", most)

    def _pick(self, sign: str) -> None:
        before = self.editing.text[: self.editing.selection[0]]
        self._insert(sign if before[-1:] in ("", " ") else sign.lower())

    def _paste(self) -> None:
        if pasted := self.window.get_clipboard_text().replace("\r\n", "\n").strip().removeprefix("\ufeff"):
            self._insert(pasted)
        self._return_to_text()

    def _copy(self) -> None:
        if self.editing.selected:
            self.window.set_clipboard_text(self.editing.selected)

    def _cut(self) -> None:
        self._copy()
        self._insert("")

    def _erase(self, by: int) -> None:
        self.editing.erase(by)
        self._mark_edited()

    def _in_reading_order(self, rightward: int) -> int:
        return -rightward if self.field.is_right_to_left else rightward

    def _step(self, rightward: int, selects: bool = False) -> None:
        self.editing.step(self._in_reading_order(rightward), selects)
        self._mark_edited()

    def _move_to(self, place: int, selects: bool) -> None:
        self.editing.move_to(place, selects)
        self._mark_edited()

    def _finish(self) -> None:
        try:
            self._accept(self.editing.text.strip())
        except ClewError as error:
            self._problem = str(error)
        else:
            if self.window.current_view is self:
                self.back()

    # Keys

    def press(self, action: Action, running: bool = False) -> None:
        if action in _SHOULDERS:
            self.repeat(action)
            self._step(_SHOULDERS[action])
        else:
            super().press(action, running)

    def key(self, symbol: int, modifiers: int, action: Action | None) -> None:
        if self._unfinished:  # the input method is using Enter, Esc and the arrows
            return
        self._recompose()
        selects = bool(modifiers & key.MOD_SHIFT)
        shortcuts = {key.A: self.editing.select_all, key.C: self._copy, key.X: self._cut, key.V: self._paste}
        if symbol in shortcuts and modifiers & key.MOD_ACCEL and not modifiers & key.MOD_ALT:  # AltGr is Ctrl+Alt
            shortcuts[symbol]()
        elif symbol == key.INSERT and selects:
            self._paste()
        elif symbol in (key.BACKSPACE, key.DELETE) and modifiers & (key.MOD_CTRL | key.MOD_OPTION):
            self.editing.erase(-1 if symbol == key.BACKSPACE else 1, whole_word=True)
            self._mark_edited()
        elif symbol in (key.LEFT, key.RIGHT) and not self._is_choosing:
            if modifiers & key.MOD_COMMAND:  # pyglet has no motion for a Mac's Home and End
                is_onward = self._in_reading_order(1 if symbol == key.RIGHT else -1) > 0
                self._move_to(self.field.row_ends()[is_onward], selects)
        elif symbol in (key.UP, key.DOWN) and not self._is_choosing:
            place = self.field.place_in_row(1 if symbol == key.DOWN else -1)
            if place is not None:
                self._move_to(place, selects)
            elif not selects:
                self._is_choosing = True
                super().key(symbol, modifiers, action)
        elif symbol in (key.UP, key.DOWN, key.LEFT, key.RIGHT) or action in (Action.CONFIRM, Action.BACK, Action.NEXT):
            super().key(symbol, modifiers, action)

    def on_text(self, text: str) -> None:
        # Windows sends a rare Chinese letter, or an emoji, as two UTF-16 surrogates, one after the other.
        text, self._high_surrogate = self._high_surrogate + text, ""
        if "\ud800" <= text[-1:] <= "\udbff":
            self._high_surrogate = text[-1]
            return
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        text = "".join(sign for sign in text if unicodedata.category(sign) != "Cc")
        # The Space that opened this view arrives here as text too.
        if text and not (text == " " and self._is_untouched and self.editing.selected == self.editing.text):
            self._insert(text)
            self._return_to_text()

    def on_text_motion(self, motion: int, selects: bool = False) -> None:
        editing, (row_start, row_end) = self.editing, self.field.row_ends()
        places = {
            key.MOTION_BEGINNING_OF_LINE: row_start,
            key.MOTION_END_OF_LINE: row_end,
            key.MOTION_BEGINNING_OF_FILE: 0,
            key.MOTION_END_OF_FILE: len(editing.text),
            key.MOTION_PREVIOUS_WORD: editing.past_word(self._in_reading_order(-1)),
            key.MOTION_NEXT_WORD: editing.past_word(self._in_reading_order(1)),
        }
        if motion in places:
            self._move_to(places[motion], selects)
            self._return_to_text()
        elif motion in (key.MOTION_LEFT, key.MOTION_RIGHT) and not self._is_choosing:
            self._step(1 if motion == key.MOTION_RIGHT else -1, selects)
        elif motion in (key.MOTION_BACKSPACE, key.MOTION_DELETE):
            self._erase(-1 if motion == key.MOTION_BACKSPACE else 1)

    def on_text_motion_select(self, motion: int) -> None:
        self.on_text_motion(motion, selects=True)

    # The mouse

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._recompose()
        point = self.to_units(x, y)
        if button != arcade.MOUSE_BUTTON_LEFT or not self.field.rect.inset(-2 * GAP, -GAP).holds(*point):
            super().on_mouse_press(x, y, button, modifiers)
            return
        now, place = time.monotonic(), self.field.place_at(point)
        self._move_to(place, bool(modifiers & key.MOD_SHIFT))
        self._return_to_text()
        then, last_place = self._last_click
        self._last_click = now, place
        self._is_selecting = place != last_place or now - then > _DOUBLE_CLICK
        if not self._is_selecting:
            self.editing.select_word()

    def drag(self, pixel: Point) -> None:
        if self._is_selecting:
            scale = self.canvas.scale
            self._move_to(self.field.place_at((pixel[0] / scale, pixel[1] / scale)), selects=True)

    def drop(self) -> None:
        self._is_selecting = False


class MultilineEntryView(TextEntryView):
    """Entry for a sentence or two. The text is shown whole and unselected, so that a typo can be corrected."""

    rows, row_height, text_size, starts_selected = 5, 24, BODY, False
