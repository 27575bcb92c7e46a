"""Text on the screen, and typing it."""

import ctypes
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest

from game.graphics.rect import Rect


@pytest.fixture
def ask(pilot):
    from game.shell.dialogs import text_entry as entry

    def show(text="", longest=40, view="TextEntryView"):
        answers = []
        pilot.view.show(getattr(entry, view)(pilot.view, "Name", text, longest, answers.append))
        pilot.settle()
        return pilot.view.editing, answers

    return show


def move(pilot, *motions, selects=False):
    for motion in motions:
        pilot.send("on_text_motion_select" if selects else "on_text_motion", motion)


def caret(pilot):
    """As the mouse would report it."""
    pilot.words()
    x, y = pilot.view.field.caret_rect.scaled(pilot.window.ui_canvas.scale).centre
    return round(x), round(pilot.window.height - y)


def ink(pilot):
    """How much white there is in each column of the field, from the first that has any to the last."""
    picture = np.asarray(pilot.picture())
    x, y, width, height = map(int, pilot.window.ui_canvas.in_pixels(pilot.view.field.rect))
    return np.trim_zeros((picture[y : y + height, x : x + width].min(axis=2) > 150).sum(axis=0))


def test_hebrew_is_drawn_from_the_right_and_arabic_is_joined(pilot, ask):
    def drawn(text):
        ask(text, view="MultilineEntryView")
        return ink(pilot).tolist()

    first, last, both = drawn("ש"), drawn("ל"), drawn("של")
    assert both[-len(first) :] == first and both[: len(last)] == last
    assert 0 not in drawn("سلسل") and 0 in drawn("س\u200cل")


def test_words_are_selected_cut_and_pasted_with_keys(pilot, key, ask):
    editing, answers = ask("red 迷宫 thread")
    move(pilot, key.MOTION_END_OF_LINE)
    move(pilot, key.MOTION_PREVIOUS_WORD, selects=True)
    pilot.tap(key.X, modifiers=key.MOD_ACCEL)
    assert (editing.text, pilot.window.get_clipboard_text()) == ("red 迷宫 ", "thread")
    move(pilot, key.MOTION_BEGINNING_OF_LINE)
    pilot.tap(key.V, modifiers=key.MOD_ACCEL)
    pilot.send("on_text", "\u3000")
    pilot.tap(key.DELETE, modifiers=key.MOD_CTRL)
    pilot.tap(key.ENTER)
    assert answers == ["thread\u3000 迷宫"]


def test_the_mouse_places_the_caret_and_selects(pilot, key, ask):
    editing, _ = ask("one אבג two")
    move(pilot, key.MOTION_BEGINNING_OF_LINE, key.MOTION_RIGHT)
    start = caret(pilot)
    move(pilot, *[key.MOTION_RIGHT] * 5)
    end = caret(pilot)
    pilot.send("on_mouse_press", *start, 1, 0)
    pilot.send("on_mouse_drag", *end, 1, 0, 1, 0)
    pilot.send("on_mouse_release", *end, 1, 0)
    assert editing.selected == "ne אב"
    pilot.click_at(*end)
    assert (editing.caret, editing.selected) == (6, "")


def test_in_hebrew_the_left_arrow_moves_left_and_over_a_letters_points(pilot, key, ask):
    editing, _ = ask("שָׁלוֹם")
    move(pilot, key.MOTION_BEGINNING_OF_LINE)
    seen = [(caret(pilot)[0], editing.caret)]
    for _ in range(4):
        move(pilot, key.MOTION_LEFT)
        seen.append((caret(pilot)[0], editing.caret))
    xs, places = zip(*seen, strict=True)
    assert places == (0, 3, 4, 6, 7) and list(xs) == sorted(set(xs), reverse=True)


def test_a_long_line_scrolls_to_its_caret_and_a_paste_that_overflows_says_so(pilot, key, ask):
    editing, _ = ask(longest=300)
    pilot.window.set_clipboard_text("\ufeffstart" + "x" * 292 + "end and more\r\n")
    pilot.click("Paste")
    assert "xend" in pilot.words() and "Only 300" in pilot.words() and len(editing.text) == 300
    move(pilot, key.MOTION_BEGINNING_OF_LINE)
    assert "startx" in pilot.words() and not pilot.window.ui_canvas.clipped


def test_up_and_down_go_through_the_rows_of_chinese(pilot, key, ask):
    editing, _ = ask("迷宫" * 40, 200, "MultilineEntryView")
    x, y = caret(pilot)
    pilot.tap(key.UP)
    assert caret(pilot)[0] == x and caret(pilot)[1] > y and editing.caret < 80
    pilot.tap(key.DOWN)
    assert editing.caret == 80


def test_a_gamepad_picks_letters_and_moves_the_caret(pilot, ask):
    from game.shell.input.actions import Action

    editing, _ = ask()
    for sign in "AN":
        pilot.click(sign)
    pilot.view.pad_press(0, Action.ZOOM_OUT, False)
    pilot.view.pad_release(0, Action.ZOOM_OUT)
    for action in (Action.LEFT, Action.ACCEPT):
        pilot.view.pad_press(0, action, False)
    assert editing.text == "Abn"


def test_windows_two_halves_make_one_letter(pilot, ask):
    editing, _ = ask()
    for half in ("\ud842", "\udfb7"):
        pilot.send("on_text", half)
    assert editing.text == "𠮷"


def test_on_a_mac_what_is_unfinished_shows_and_keeps_enter_for_itself(pilot, key, ask, monkeypatch):
    from game.shell.platform.input_methods.macos import MacInputMethod

    monkeypatch.setattr("game.shell.platform.input_methods.macos._only_latin_layouts", list)
    text_view = Mock()
    text_view.string().UTF8String.return_value = b"mi gong"
    method = MacInputMethod(SimpleNamespace(_nsview=SimpleNamespace(_textview=text_view)))
    monkeypatch.setattr(pilot.window, "input_method", method)
    _, answers = ask()
    assert "mi gong" in pilot.words()
    text_view.hasMarkedText.return_value = False  # Cocoa finishes the word, and then passes the key on
    pilot.send("on_text", "迷宫")
    pilot.tap(key.ENTER)
    assert not answers
    pilot.wait()
    pilot.tap(key.ENTER)
    assert answers == ["迷宫"]


def test_on_windows_the_input_method_is_on_only_while_text_is_wanted(pilot, key, ask, monkeypatch):
    from game.shell.platform.input_methods import input_method_of

    imm = Mock(**{"ImmGetContext.return_value": 9})
    with monkeypatch.context() as windows:
        windows.setattr(ctypes, "WinDLL", lambda name: imm, raising=False)
        windows.setattr(sys, "platform", "win32")
        method = input_method_of(SimpleNamespace(_hwnd=7))
    monkeypatch.setattr(pilot.window, "input_method", method)
    ask("Ann")
    assert abs(imm.ImmSetCompositionWindow.call_args.args[1]._obj.point.x - caret(pilot)[0]) <= 2
    pilot.tap(key.ESCAPE)
    assert [call.args[2] for call in imm.ImmAssociateContextEx.call_args_list] == [0, 0x10, 0]


def test_a_letter_with_no_font_brings_advice_once(pilot, ask, only_fonts, monkeypatch):
    monkeypatch.setattr(pilot.window, "_has_advised_a_font", False)
    only_fonts()
    ask("龘")
    pilot.send("on_text", "ሀ")
    pilot.settle()
    (notice,) = pilot.store.notices
    assert "fonts-noto-cjk" in notice and "U+9F98" in pilot.words()


def test_text_shrinks_before_it_is_cut_and_what_is_cut_is_recorded(pilot):
    canvas, words = pilot.window.ui_canvas, "Find the way out"
    canvas.begin(100)
    width = canvas.width_of(words)
    assert canvas.text(words, Rect(0, 0, width * 0.9, 30)) <= width * 0.9 + 1 and not canvas.clipped
    canvas.text(words, Rect(0, 0, width / 2, 30))
    canvas.paragraph(words * 9, Rect(0, 0, width, 30))
    assert canvas.clipped == [words, words * 9]


def test_a_full_sheet_of_glyphs_starts_again_and_loses_nothing(pilot, ask):
    ask("Ann 迷宫")
    before, canvas = ink(pilot), pilot.window.ui_canvas
    generation = canvas._sheet.generation
    for start in range(0x4E00, 0x5E00, 8):
        canvas.begin(100)
        canvas.text("".join(map(chr, range(start, start + 8))), Rect(0, 0, 9000, 30), 300)
        canvas.draw()
        if canvas._sheet.generation > generation:
            break
    pilot.window.wake()
    assert canvas._sheet.generation > generation and np.array_equal(ink(pilot), before)
