"""Windows. A key's message holds its scan code, which pyglet leaves unread."""

import ctypes
from collections.abc import Callable
from functools import partial
from typing import Any

from pyglet.libs.win32 import _user32, constants, winkey
from pyglet.window import key

from game.shell.input.keyboards.base import Keyboard
from game.shell.input.layout import PLACES, Keycap

_MESSAGES = constants.WM_KEYDOWN, constants.WM_KEYUP, constants.WM_SYSKEYDOWN, constants.WM_SYSKEYUP
# With NumLock off, only the scan code tells these from the arrows, Home and the like.
_KEYPAD_ROWS = {71: (key.NUM_7, key.NUM_8, key.NUM_9), 75: (key.NUM_4, key.NUM_5, key.NUM_6)}
_KEYPAD_ROWS |= {79: (key.NUM_1, key.NUM_2, key.NUM_3)}
_KEYPAD = {first + along: symbol for first, row in _KEYPAD_ROWS.items() for along, symbol in enumerate(row)}
_SCAN_CODE_TO_VIRTUAL_KEY = 1
_LEAVE_DEAD_KEYS_ALONE = 4
_NOT_KEYS = 0xE5, 0xE7  # virtual keys: one that an input method has taken, and text that a program has sent
_OUR_KEY = 0x100  # a virtual key that no keyboard has


class WindowsKeyboard(Keyboard):
    def __init__(self, window: Any) -> None:
        super().__init__()
        for handlers in (window._event_handlers, window._view_event_handlers):
            for message in handlers.keys() & _MESSAGES:
                handlers[message] = partial(self._pass_on, handlers[message])

    def _keycaps(self) -> dict[int, Keycap]:
        return {place: self._keycap(scan_code) for scan_code, place in PLACES.items()}

    def _keycap(self, scan_code: int) -> Keycap:
        virtual_key = _user32.MapVirtualKeyW(scan_code, _SCAN_CODE_TO_VIRTUAL_KEY)
        none_down, text = (ctypes.c_ubyte * 256)(), ctypes.create_unicode_buffer(8)
        length = _user32.ToUnicode(virtual_key, scan_code, none_down, text, len(text), _LEAVE_DEAD_KEYS_ALONE)
        return Keycap(text.value[: abs(length)], virtual_key or _OUR_KEY + scan_code)  # a dead key's length is -1

    def symbol_of(self, code: int, symbol: int | None) -> int | None:
        return self.symbol_at(PLACES[code]) if code in PLACES else _KEYPAD.get(code, symbol)

    def _pass_on(self, handle: Callable[[int, int, int], object], message: int, virtual_key: int, bits: int) -> object:
        """pyglet looks the virtual key up in a table, so it is given one that stands for our symbol."""
        scan_code = bits >> 16 & 0x1FF  # the ninth bit sets the arrows apart from the keypad
        if virtual_key not in _NOT_KEYS and (symbol := self.symbol_of(scan_code, None)):
            winkey.keymap[_OUR_KEY], virtual_key = symbol, _OUR_KEY
        return handle(message, virtual_key, bits)
