"""Windows and macOS: pyglet's own key handlers, run from its source, with the system's calls mocked."""

import ast
import ctypes
import runpy
import sys
from functools import partial
from pathlib import Path
from types import ModuleType, SimpleNamespace
from unittest.mock import MagicMock

import pyglet
import pytest

from game.shell.input.actions import Action

PYGLET = Path(pyglet.__file__).parent
FRENCH = {"q": "a", "w": "z", "a": "q", "z": "w", "1": "&", "2": "é"}  # where it differs, by place
RUSSIAN = {"q": "й", "w": "ц", "a": "ф", "z": "я"}
CASES = pytest.mark.parametrize(("differences", "up"), [(FRENCH, "Z"), (RUSSIAN, "Ц")])


def module_from(path):
    module = ModuleType(path)
    vars(module).update(runpy.run_path(str(PYGLET / path)))
    return module


def function_from(path, name, names):
    """One of pyglet's functions, whose module can't be imported here. `names` are its globals."""
    tree = ast.parse((PYGLET / path).read_text(encoding="utf-8"))
    function = next(node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and node.name == name)
    function.decorator_list = []
    exec("from __future__ import annotations\n" + ast.unparse(function), names)
    return names[name]


def keymap_of(keyboard, rebound=()):
    from game.shell.input.keymap import Keymap

    return Keymap(dict(rebound), keyboard.layout)


@CASES
def test_windows(key, monkeypatch, differences, up):
    from game.shell.input.layout import PLACES

    def to_unicode(virtual_key, scan_code, state, text, room, flags):
        text.value = differences.get(chr(PLACES[scan_code]), chr(PLACES[scan_code]))
        return 1

    constants = SimpleNamespace(WM_KEYDOWN=0x100, WM_KEYUP=0x101, WM_SYSKEYDOWN=0x104, WM_SYSKEYUP=0x105, VK_SHIFT=0x10)
    user32 = SimpleNamespace(MapVirtualKeyW=lambda code, kind: code + 128, ToUnicode=to_unicode)
    winkey = SimpleNamespace(keymap={0x26: key.UP})
    monkeypatch.setitem(
        sys.modules, "pyglet.libs.win32", SimpleNamespace(_user32=user32, constants=constants, winkey=winkey)
    )
    names = {"keymap": winkey.keymap, "constants": constants, "key": key, "_motion_map": {}}
    window = MagicMock(_get_modifiers=lambda bits: 0, _view_event_handlers={})
    handle = partial(function_from("window/win32/__init__.py", "_event_key", names), window)
    window._event_handlers = {constants.WM_KEYDOWN: handle}
    keyboard = runpy.run_module("game.shell.input.keyboards.windows")["WindowsKeyboard"](window)

    def press(virtual_key, scan_code):
        window._event_handlers[constants.WM_KEYDOWN](constants.WM_KEYDOWN, virtual_key, scan_code << 16)
        return window.dispatch_event.call_args.args[1]

    keymap = keymap_of(keyboard)
    assert (keymap.action(press(ord("Z"), 17)), keymap.name("up")) == ("up", up)
    assert (keymap.action(press(ord("W"), 44)), press(ord("1"), 2)) == ("undo", key.KEY_1)
    assert [keymap.action(press(virtual_key, 71)) for virtual_key in (0x24, 0x67)] == ["up-left"] * 2  # NumLock off, on
    assert press(0x26, 0x100 | 72) == key.UP  # the arrow, which shares the keypad's scan code
    differences = {}
    assert press(ord("W"), 17) == key.W and keymap_of(keyboard).name("up") == "W"


@CASES
def test_macos(key, monkeypatch, differences, up):
    quartz = module_from("libs/darwin/quartzkey.py")
    signs = {code: name[3:] for name, code in vars(quartz).items() if name.startswith("QZ_") and len(name) == 4}

    def translate(table, code, action, modifiers, kind, options, dead_keys, room, length, text):
        if sign := signs.get(code):
            text[0], length._obj.value = ord(differences.get(sign, sign)), 1

    carbon = MagicMock(UCKeyTranslate=translate)
    for name in ("TISCopyCurrentKeyboardLayoutInputSource", "TISGetInputSourceProperty", "CFDataGetBytePtr"):
        getattr(carbon, name).return_value = 1
    view = ModuleType("pyglet_view")
    vars(view).update(keymap=quartz.keymap, charmap=quartz.charmap, getModifiers=lambda event: 0)
    view.cocoapy = SimpleNamespace(cfstring_to_string=str)
    function_from("window/cocoa/pyglet_view.py", "getSymbol", vars(view))
    key_down = function_from("window/cocoa/pyglet_view.py", "keyDown_", vars(view))
    monkeypatch.setitem(sys.modules, "pyglet.window.cocoa", SimpleNamespace(pyglet_view=view))
    monkeypatch.setattr(ctypes, "CDLL", lambda path: carbon)
    monkeypatch.setattr(ctypes, "c_void_p", MagicMock())
    keyboard = runpy.run_module("game.shell.input.keyboards.macos")["MacKeyboard"]()

    def press(code):
        event = MagicMock(keyCode=lambda: code, isARepeat=bool, charactersIgnoringModifiers=lambda: "¥")
        key_down(SimpleNamespace(_window=(window := MagicMock())), event)
        return window.dispatch_event.call_args.args[1]

    keymap = keymap_of(keyboard)
    assert all(press(code) == keyboard.layout.at(ord(sign)) for code, sign in signs.items())
    assert (keymap.action(press(quartz.QZ_w)), keymap.name("up")) == ("up", up)
    assert (keymap.action(press(quartz.QZ_KP7)), press(quartz.QZ_1)) == ("up-left", key.KEY_1)
    yen = press(0x5D)  # pyglet's symbol for it is None
    assert keymap_of(keyboard, keymap.rebound(Action.HINT, yen)).action(yen) == "hint"
