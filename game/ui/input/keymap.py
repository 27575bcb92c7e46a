"""Which key does what."""

from collections.abc import Mapping

from arcade import key
from pyglet.window.key import symbol_string

from game.ui.input.actions import Action

ARROWS = {
    key.UP: Action.UP,
    key.DOWN: Action.DOWN,
    key.LEFT: Action.LEFT,
    key.RIGHT: Action.RIGHT,
    key.NUM_UP: Action.UP,
    key.NUM_DOWN: Action.DOWN,
    key.NUM_LEFT: Action.LEFT,
    key.NUM_RIGHT: Action.RIGHT,
}
# These always work, whatever has been rebound and whatever the keyboard's layout.
_FIXED = ARROWS | {
    key.ENTER: Action.CONFIRM,
    key.NUM_ENTER: Action.CONFIRM,
    key.ESCAPE: Action.BACK,
    key.TAB: Action.NEXT,
    key.F11: Action.FULL_SCREEN,
    key.PLUS: Action.ZOOM_IN,
    key.EQUAL: Action.ZOOM_IN,
    key.NUM_ADD: Action.ZOOM_IN,
    key.MINUS: Action.ZOOM_OUT,
    key.NUM_SUBTRACT: Action.ZOOM_OUT,
    key.PAGEUP: Action.PAGE_UP,
    key.PAGEDOWN: Action.PAGE_DOWN,
}
REBINDABLE = {
    Action.UP: key.W,
    Action.LEFT: key.A,
    Action.DOWN: key.S,
    Action.RIGHT: key.D,
    Action.HINT: key.H,
    Action.UNDO: key.Z,
    Action.REDO: key.Y,
    Action.FORESEE: key.E,
    Action.WAIT: key.SPACE,
    Action.RESTART: key.R,
    Action.MAP: key.M,
    Action.FLAG: key.F,
}
_MODIFIERS = {key.LSHIFT, key.RSHIFT, key.LCTRL, key.RCTRL, key.LALT, key.RALT, key.LWINDOWS, key.LCOMMAND}


def _bound(rebound: Mapping[str, int]) -> dict[Action, int]:
    """An action that is newer than the player's choices takes a spare letter, if they have used its own."""
    usual = set(REBINDABLE.values())
    spares = (symbol for symbol in range(key.A, key.Z + 1) if symbol not in usual and symbol not in rebound.values())
    keys = {}
    for action, symbol in REBINDABLE.items():
        if action in rebound:
            keys[action] = rebound[action]
        else:
            keys[action] = next(spares, symbol) if symbol in rebound.values() else symbol
    return keys


class Keymap:
    def __init__(self, rebound: Mapping[str, int]) -> None:
        self.keys = _bound(rebound)
        self._actions = {symbol: action for action, symbol in self.keys.items()} | _FIXED

    def action(self, symbol: int) -> Action | None:
        return self._actions.get(symbol)

    def name(self, action: Action) -> str:
        name = symbol_string(self.keys[action]).strip("_")
        if name[:1].isalpha() or len(name) == 1:
            return name.title()
        return "Key " + name[-5:].strip(")")  # pyglet has only a number for it

    def rebound(self, action: Action, symbol: int) -> dict[str, int] | None:
        """The keys with this one changed, swapping if it was taken. None if it can't be used."""
        if symbol in _FIXED or symbol in _MODIFIERS:
            return None
        keys = dict(self.keys)
        if holder := self.action(symbol):
            keys[holder] = keys[action]
        keys[action] = symbol
        return {bound.value: bound_symbol for bound, bound_symbol in keys.items()}
