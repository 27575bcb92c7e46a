"""Which key does what."""

from collections.abc import Mapping

from arcade import key
from pyglet.window.key import symbol_string

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

# These always work, whatever has been rebound and whatever the keyboard's layout.
_FIXED = {
    key.UP: "up", key.DOWN: "down", key.LEFT: "left", key.RIGHT: "right",
    key.NUM_UP: "up", key.NUM_DOWN: "down", key.NUM_LEFT: "left", key.NUM_RIGHT: "right",
    key.ENTER: "confirm", key.NUM_ENTER: "confirm", key.ESCAPE: "back", key.TAB: "next", key.F11: "full-screen",
    key.PLUS: "zoom-in", key.EQUAL: "zoom-in", key.NUM_ADD: "zoom-in",
    key.MINUS: "zoom-out", key.NUM_SUBTRACT: "zoom-out", key.PAGEUP: "page-up", key.PAGEDOWN: "page-down",
}  # fmt: skip
REBINDABLE = {
    "up": key.W, "left": key.A, "down": key.S, "right": key.D,
    "hint": key.H, "undo": key.Z, "wait": key.SPACE, "restart": key.R, "map": key.M, "flag": key.F,
}  # fmt: skip
_MODIFIERS = {key.LSHIFT, key.RSHIFT, key.LCTRL, key.RCTRL, key.LALT, key.RALT, key.LWINDOWS, key.LCOMMAND}


class Keymap:
    def __init__(self, rebound: Mapping[str, int]) -> None:
        self.keys = {action: rebound.get(action, symbol) for action, symbol in REBINDABLE.items()}
        self._actions = {symbol: action for action, symbol in self.keys.items()} | _FIXED

    def action(self, symbol: int) -> str:
        return self._actions.get(symbol, "")

    def name(self, action: str) -> str:
        name = symbol_string(self.keys[action]).strip("_")
        return name.title() if name[:1].isalpha() or len(name) == 1 else "Key " + name[-5:].strip(")")

    def rebound(self, action: str, symbol: int) -> dict[str, int] | None:
        """The keys with this one changed, swapping if it was taken. None if it can't be used."""
        if symbol in _FIXED or symbol in _MODIFIERS:
            return None
        return {other: self.keys[action] if old == symbol else old for other, old in self.keys.items()} | {
            action: symbol
        }
