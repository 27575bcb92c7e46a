"""Which keys and gamepads belong to which player."""

from typing import NamedTuple

from arcade import key

from game.graphics.theme import GOLD, HINT
from game.language import tr, tr_as
from game.shell.input.actions import DIRECTIONS, Action
from game.shell.input.keymap import ARROWS, KEYPAD, REBINDABLE, Keymap

LEFT, RIGHT = 0, 1
COLOURS = GOLD, HINT
CHARACTERS = "explorer", "rival"
SHIFTS = {key.LSHIFT: LEFT, key.RSHIFT: RIGHT}

_RIGHT_KEYS = (
    ARROWS
    | KEYPAD
    | {
        key.ENTER: Action.ACCEPT,
        key.NUM_ENTER: Action.ACCEPT,
        key.RCTRL: Action.WAIT,
        key.BACKSPACE: Action.UNDO,
        key.DELETE: Action.RESTART,
    }
)
_LEFT_ACTIONS = (*DIRECTIONS, Action.WAIT, Action.UNDO, Action.RESTART)
_STAIRS_KEYS = key.E, key.Q, key.F, key.X, key.C, key.V, key.G, key.T  # the first of these places that is free
PAD_ACTIONS = {Action.CANCEL: Action.UNDO, Action.FLAG: Action.RESTART}  # other buttons keep their usual action


class ControlNames(NamedTuple):
    """What one player's controls are called."""

    walk: str
    wait: str
    stairs: str
    undo: str
    restart: str


def _left_keys(keymap: Keymap) -> dict[Action, int]:
    keys = {action: keymap.keys[action] for action in _LEFT_ACTIONS}
    for action in (Action.UNDO, Action.RESTART):
        by_place = keymap.layout.at(REBINDABLE[action])
        if action not in keymap.chosen and by_place not in keys.values():
            keys[action] = by_place
    stairs = next(symbol for symbol in map(keymap.layout.at, _STAIRS_KEYS) if symbol not in keys.values())
    return keys | {Action.ACCEPT: stairs}


class PlayerControls:
    """Keys go by position, so that each player keeps to one side. Keys chosen in Settings go to the left player."""

    def __init__(self, keymap: Keymap, first_pad_side: int) -> None:
        self._keymap, self._first_pad_side = keymap, first_pad_side
        self._left = _left_keys(keymap)
        right = _RIGHT_KEYS | {keymap.layout.at(key.SLASH): Action.WAIT}
        # The left player's usual letters work too, where they are free.
        self.keys = {keymap.keys[action]: (LEFT, action) for action in _LEFT_ACTIONS}
        self.keys |= {symbol: (RIGHT, action) for symbol, action in right.items()}
        self.keys |= {symbol: (LEFT, action) for action, symbol in self._left.items()}

    def side_of(self, pad: int) -> int:
        return (self._first_pad_side + pad) % 2

    def legend(self, side: int, pads: list[int]) -> ControlNames:
        if side in map(self.side_of, pads):
            return ControlNames(tr("Stick"), "A", "A", "B", tr_as("a gamepad's button", "Back"))
        if side == RIGHT:
            return ControlNames(tr("Arrows"), "Enter", "Enter", "Backspace", "Delete")
        names = {action: self._keymap.layout.name(symbol) for action, symbol in self._left.items()}
        walk = " ".join(names[action] for action in (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT))
        return ControlNames(walk, names[Action.WAIT], names[Action.ACCEPT], names[Action.UNDO], names[Action.RESTART])
