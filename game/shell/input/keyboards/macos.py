"""macOS. An event's key code is its place, and Carbon says what the layout puts there."""

import ctypes
from ctypes import byref, c_ulong, c_void_p
from functools import partial
from typing import Any

from pyglet.window import key
from pyglet.window.cocoa import pyglet_view

from game.shell.input.keyboards.base import Keyboard
from game.shell.input.layout import Keycap

_CARBON = "/System/Library/Frameworks/Carbon.framework/Carbon"
_BY_KEY_CODE = "asdfhgzxcv<bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `"  # the gaps are Return, Tab and Space
_PLACES = {code: ord(sign) for code, sign in enumerate(_BY_KEY_CODE) if sign != " "}
_FOR_DISPLAY, _NO_DEAD_KEYS = 3, 1
_pyglets_symbol = pyglet_view.getSymbol


def _number(code: int) -> int:
    return code + 1  # pyglet makes no symbol from 0


class MacKeyboard(Keyboard):
    def __init__(self) -> None:
        carbon = self._carbon = ctypes.CDLL(_CARBON)
        carbon.TISCopyCurrentKeyboardLayoutInputSource.restype = c_void_p
        carbon.TISGetInputSourceProperty.restype = carbon.CFDataGetBytePtr.restype = c_void_p
        carbon.LMGetKbdType.restype = ctypes.c_uint8
        self._layout_property = c_void_p.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")
        super().__init__()
        vars(pyglet_view).update(getSymbol=self._read)

    def _keycaps(self) -> dict[int, Keycap]:
        carbon = self._carbon
        source = c_void_p(carbon.TISCopyCurrentKeyboardLayoutInputSource())
        data = carbon.TISGetInputSourceProperty(source, self._layout_property) if source else None
        text_of = partial(self._text, carbon.CFDataGetBytePtr(c_void_p(data)) if data else None)
        keycaps = {place: Keycap(text_of(code), _number(code)) for code, place in _PLACES.items()}
        if source:
            carbon.CFRelease(source)
        return keycaps

    def _text(self, table: int | None, code: int) -> str:
        if not table:
            return ""
        dead_keys, length, text = ctypes.c_uint32(), c_ulong(), (ctypes.c_uint16 * 4)()
        self._carbon.UCKeyTranslate(
            c_void_p(table), code, _FOR_DISPLAY, 0, self._carbon.LMGetKbdType(), _NO_DEAD_KEYS,
            byref(dead_keys), c_ulong(len(text)), byref(length), text,
        )  # fmt: skip
        return bytes(text)[: 2 * length.value].decode("utf-16-le", errors="ignore")

    def symbol_of(self, code: int, symbol: int | None) -> int | None:
        return self.symbol_at(_PLACES[code]) if code in _PLACES else symbol or key.user_key(_number(code))

    def _read(self, event: Any) -> int | None:
        symbol: Any = _pyglets_symbol(event)
        return self.symbol_of(event.keyCode(), symbol)
