"""Which keys and gamepads belong to which player."""

from typing import NamedTuple

from arcade import key

from game.language import tr, tr_as
from game.ui.input.actions import DIRECTIONS, Action
from game.ui.input.keymap import ARROWS, Keymap
from game.ui.theme import GOLD, HINT

LEFT, RIGHT = 0, 1
COLOURS = GOLD, HINT
SHIFTS = {key.LSHIFT: LEFT, key.RSHIFT: RIGHT}

_RIGHT_KEYS = ARROWS | {
    key.ENTER: Action.ACCEPT,
    key.NUM_ENTER: Action.ACCEPT,
    key.RCTRL: Action.WAIT,
    key.SLASH: Action.WAIT,
    key.BACKSPACE: Action.UNDO,
    key.DELETE: Action.RESTART,
}
_LEFT_ACTIONS = (*DIRECTIONS, Action.WAIT, Action.UNDO, Action.RESTART)
_STAIRS_KEYS = key.E, key.Q, key.F, key.X, key.C, key.V, key.G, key.T  # the first that is free
PAD_ACTIONS = {Action.CANCEL: Action.UNDO, Action.FLAG: Action.RESTART}  # the rest mean what they say


class Legend(NamedTuple):
    """What one player's controls are called."""

    walk: str
    wait: str
    stairs: str
    undo: str
    restart: str


class Seats:
    """The left player has the keys that Settings can change, so they suit any keyboard's layout."""

    def __init__(self, keymap: Keymap, first_pad_side: int) -> None:
        self._keymap, self._first_pad_side = keymap, first_pad_side
        left = {keymap.keys[action]: action for action in _LEFT_ACTIONS}
        self._stairs_key = next(symbol for symbol in _STAIRS_KEYS if symbol not in left)
        left[self._stairs_key] = Action.ACCEPT
        self.keys = {symbol: (RIGHT, action) for symbol, action in _RIGHT_KEYS.items()}
        self.keys |= {symbol: (LEFT, action) for symbol, action in left.items()}

    def side_of(self, pad: int) -> int:
        return (self._first_pad_side + pad) % 2

    def legend(self, side: int, pads: list[int]) -> Legend:
        if side in map(self.side_of, pads):
            return Legend(tr("Stick"), "A", "A", "B", tr_as("a gamepad's button", "Back"))
        if side == RIGHT:
            return Legend(tr("Arrows"), "Enter", "Enter", "Backspace", "Delete")
        name = self._keymap.name
        walk = " ".join(map(name, (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT)))
        stairs = chr(self._stairs_key).upper()
        return Legend(walk, name(Action.WAIT), stairs, name(Action.UNDO), name(Action.RESTART))
