"""X11, and Wayland through it. The window hands each key to `symbol_of`."""

import ctypes
import ctypes.util
from collections.abc import Mapping
from typing import Any

import pyglet.lib
from pyglet.libs.x11 import xlib
from pyglet.window import key

from game.shell.input.keyboards.base import Keyboard
from game.shell.input.layout import KEYPAD_DIGITS, PLACES, US, Keycap

_PLACES = {scan_code + 8: place for scan_code, place in PLACES.items()}  # by keycode
_TAB = 23  # with Shift it is ISO_Left_Tab, which pyglet has no name for
_TYPING_NOTHING = range(0xFF00, 0x10000)  # arrows and the like, which some layouts put under the letters
_CORE_KEYBOARD = 0x100
_TYPES_AND_KEYSYMS = 0b11
_GROUP_SHIFT = 13  # where an event's state says which of the player's layouts is in use
_DEAD_KEYS = dict(enumerate("`´^~¯˘˙¨˚˝ˇ¸˛", start=0xFE50))

_x11 = pyglet.lib.load_library("X11")  # for the functions that pyglet doesn't declare
_get_table = _x11["XkbGetMap"]
_get_table.restype = ctypes.c_void_p


def _from_latin_1(keysym: int) -> int:
    return keysym if keysym < 256 else 0


class X11Keyboard(Keyboard):
    def __init__(self, window: Any) -> None:
        self._display = window._x_display
        # Every desktop has this library. Without it, keys work alike, but those beyond Latin-1 show their US names.
        library = ctypes.util.find_library("xkbcommon")
        self._to_unicode = ctypes.CDLL(library).xkb_keysym_to_utf32 if library else _from_latin_1
        super().__init__()

    def _keycaps(self) -> Mapping[int, Keycap]:
        state = (ctypes.c_ubyte * 32)()  # room for an XkbStateRec, which begins with the group
        _x11.XkbGetState(self._display, _CORE_KEYBOARD, state)
        # Asked for afresh, as the copy that Xlib keeps can miss a change.
        table = ctypes.c_void_p(_get_table(self._display, _TYPES_AND_KEYSYMS, _CORE_KEYBOARD))
        if not table:
            return US.keycaps
        keycaps = {place: Keycap(self._text(table, code, state[0]), code) for code, place in _PLACES.items()}
        _x11.XkbFreeKeyboard(table, 0, True)
        return keycaps

    def _text(self, table: ctypes.c_void_p, keycode: int, group: int) -> str:
        keysym, unused = xlib.KeySym(), ctypes.byref(ctypes.c_uint())
        _x11.XkbTranslateKeyCode(table, keycode, group << _GROUP_SHIFT, unused, ctypes.byref(keysym))
        character = self._to_unicode(keysym.value)
        return chr(character) if character > ord(" ") else _DEAD_KEYS.get(keysym.value, "")

    def symbol_of(self, code: int, symbol: int | None) -> int | None:
        if symbol and symbol in _TYPING_NOTHING:
            return KEYPAD_DIGITS.get(symbol, symbol)
        if code == _TAB:
            return key.TAB
        return self.symbol_at(_PLACES[code]) if code in _PLACES else symbol
