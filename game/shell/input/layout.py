"""What is printed on each key, and the one symbol by which the game knows it.

A *place* is where a key is, and is named by the symbol that a US keyboard has there: on a French keyboard, the key in
place W has the keycap Z and the symbol Z. A key keeps its symbol whatever Shift, Caps Lock and NumLock say, no two keys
share one, and a keyboard with no Latin letters has the symbols of a US one.
"""

import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from pyglet.window import key

from game.language import tr

LETTERS = range(key.A, key.Z + 1)
_DIGITS = range(ord("0"), ord("9") + 1)
_NEEDED = (*LETTERS, key.MINUS, key.EQUAL)  # the last two zoom
_PRINTABLE = range(ord("!"), ord("~") + 1)  # the symbols of these are their character codes

_ROWS = {2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'`", 43: "\\zxcvbnm,./", 86: "<"}
PLACES = {first + along: ord(sign) for first, row in _ROWS.items() for along, sign in enumerate(row)}  # by PC scan code

KEYPAD_DIGITS: dict[int, int] = {
    key.NUM_INSERT: key.NUM_0,
    key.NUM_END: key.NUM_1,
    key.NUM_DOWN: key.NUM_2,
    key.NUM_PAGE_DOWN: key.NUM_3,
    key.NUM_LEFT: key.NUM_4,
    key.NUM_BEGIN: key.NUM_5,
    key.NUM_RIGHT: key.NUM_6,
    key.NUM_HOME: key.NUM_7,
    key.NUM_UP: key.NUM_8,
    key.NUM_PAGE_UP: key.NUM_9,
    key.NUM_DELETE: key.NUM_DECIMAL,
}


class Keycap(NamedTuple):
    text: str  # what the key types by itself; empty if that isn't known
    number: int  # the system's own, from which pyglet makes a symbol for a key that it has no name for

    @property
    def symbol(self) -> int | None:
        is_named = len(self.text) == 1 and ord(self.text) in _PRINTABLE
        return ord(self.text.lower()) if is_named else None


def _symbols(keycaps: Mapping[int, Keycap]) -> dict[int, int]:
    """By place. Each key takes the first of these claims that no other key has taken."""
    printed = {place: keycap.symbol for place, keycap in keycaps.items() if keycap.symbol}
    digits = [(place, place) for place in _DIGITS]
    needed = [(place, symbol) for place, symbol in printed.items() if symbol in _NEEDED]
    lacking = [(place, place) for place in _NEEDED] + [(key.MINUS, key.EQUAL), (key.EQUAL, key.MINUS)]
    as_in_the_us = [(place, place) for place in keycaps]
    nameless = [(place, key.user_key(keycap.number)) for place, keycap in keycaps.items()]
    symbols: dict[int, int] = {}
    for place, symbol in (*digits, *needed, *lacking, *printed.items(), *as_in_the_us, *nameless):
        if place not in symbols and symbol not in symbols.values():
            symbols[place] = symbol
    return symbols


def _as_printed(text: str) -> str:
    if unicodedata.category(text[0]).startswith("M"):
        return "◌" + text  # a mark needs something to sit on
    has_own_capital = text.upper().lower() == text  # not ß, nor ς, which shares one with another key
    return text.upper() if has_own_capital else text


class Layout:
    def __init__(self, keycaps: Mapping[int, Keycap]) -> None:
        """`keycaps` are by place."""
        self.keycaps = keycaps
        self._symbols = _symbols(keycaps)
        self._texts = {self.at(place): keycap.text for place, keycap in keycaps.items() if place not in _DIGITS}
        self._aliases = dict(KEYPAD_DIGITS)
        for place, keycap in keycaps.items():
            self._aliases[key.user_key(keycap.number)] = self.at(place)
            if keycap.symbol and not self.has(keycap.symbol):
                self._aliases[keycap.symbol] = self.at(place)

    def at(self, place: int) -> int:
        """The symbol of the key in this place."""
        return self._symbols.get(place, place)

    def has(self, symbol: int) -> bool:
        """Whether some key gives it. Those that type nothing, such as Space and F1, are on every keyboard."""
        return symbol not in _PRINTABLE or symbol in self._symbols.values()

    def known_as(self, symbol: int) -> int:
        """Our symbol for a key that pyglet, or a stored setting, calls this: 1 for a French keyboard's &."""
        return self._aliases.get(symbol, symbol)

    def name(self, symbol: int) -> str:
        """What is on its keycap."""
        if text := self._texts.get(symbol):
            return _as_printed(text)
        if symbol in _PRINTABLE:
            return chr(symbol).upper()
        if symbol == key.SPACE:
            return tr("Space")
        name = key.symbol_string(symbol)
        if name.startswith("NUM_"):
            return tr("Keypad {key}", key=name.removeprefix("NUM_").title())
        if name.isupper():
            return name.title()
        return tr("Key {number}", number=symbol >> 32 or symbol)  # pyglet has only a number for it


US = Layout({place: Keycap(chr(place), code) for code, place in PLACES.items()})
