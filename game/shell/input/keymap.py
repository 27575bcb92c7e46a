"""Which key does what. Walking keys go by their place, and the others by their letter."""

from collections.abc import Mapping

from arcade import key

from game.shell.input.actions import DIRECTIONS, Action
from game.shell.input.layout import LETTERS, US, Layout
from game.system import is_mac

SHORTCUT_KEY = "Cmd" if is_mac() else "Ctrl"
FULL_SCREEN_KEYS = "Ctrl+Cmd+F" if is_mac() else "F11"  # macOS keeps F11 for itself

ARROWS = {key.UP: Action.UP, key.DOWN: Action.DOWN, key.LEFT: Action.LEFT, key.RIGHT: Action.RIGHT}
# Each of these works unless the player has given its key another job.
KEYPAD = {
    key.NUM_1: Action.DOWN_LEFT,
    key.NUM_2: Action.DOWN,
    key.NUM_3: Action.DOWN_RIGHT,
    key.NUM_4: Action.LEFT,
    key.NUM_5: Action.WAIT,
    key.NUM_6: Action.RIGHT,
    key.NUM_7: Action.UP_LEFT,
    key.NUM_8: Action.UP,
    key.NUM_9: Action.UP_RIGHT,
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
SHORTCUTS = {key.Z: Action.UNDO, key.Y: Action.REDO}  # with Ctrl or Cmd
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
    Action.USE: key.Q,
    Action.VIEW: key.V,
}
_MODIFIERS = {
    *(key.LSHIFT, key.LCTRL, key.LALT, key.LWINDOWS, key.LCOMMAND, key.LOPTION),
    *(key.RSHIFT, key.RCTRL, key.RALT, key.RWINDOWS, key.RCOMMAND, key.ROPTION),
}


def is_shortcut(modifiers: int) -> bool:
    """Whether Ctrl or Cmd is down. Windows reports AltGr as Ctrl and Alt."""
    return bool(modifiers & (key.MOD_CTRL | key.MOD_COMMAND)) and not modifiers & key.MOD_ALT


def _is_full_screen(symbol: int, modifiers: int) -> bool:
    if symbol == key.F:
        return bool(modifiers & key.MOD_CTRL and modifiers & key.MOD_COMMAND)
    return symbol == key.ENTER and bool(modifiers & (key.MOD_ALT | key.MOD_OPTION))


def _bound(chosen: Mapping[Action, int], layout: Layout) -> dict[Action, int]:
    """A key for each action, and none for two. One whose letter is taken gets that letter's place, or else a spare."""
    by_place = [(action, layout.at(symbol)) for action, symbol in REBINDABLE.items()]
    walking = [(action, symbol) for action, symbol in by_place if action in DIRECTIONS]
    by_letter = [(action, symbol) for action, symbol in REBINDABLE.items() if action not in DIRECTIONS]
    spare_letters = sorted(LETTERS, key=lambda letter: letter in REBINDABLE.values())
    spares = [(action, letter) for action in REBINDABLE for letter in spare_letters]
    usual = [(action, symbol) for action, symbol in (*walking, *by_letter, *by_place, *spares) if layout.has(symbol)]
    keys: dict[Action, int] = {}
    for action, symbol in (*chosen.items(), *usual):
        if action not in keys and symbol not in keys.values() and symbol not in _FIXED:
            keys[action] = symbol
    return keys


class Keymap:
    def __init__(self, rebound: Mapping[str, int], layout: Layout = US) -> None:
        self.layout = layout
        self.chosen = {action: layout.known_as(rebound[action]) for action in REBINDABLE if action in rebound}
        self.keys = _bound(self.chosen, layout)
        # Where + or − shares a digit's key, as on a French keyboard.
        zooming = {layout.known_as(key.PLUS): Action.ZOOM_IN} | {
            layout.at(place): Action.ZOOM_OUT for place, keycap in layout.keycaps.items() if keycap.text == "-"
        }
        self._actions = KEYPAD | zooming | {symbol: action for action, symbol in self.keys.items()} | _FIXED

    def action(self, symbol: int, modifiers: int = 0) -> Action | None:
        if _is_full_screen(symbol, modifiers):
            return Action.FULL_SCREEN
        if symbol in SHORTCUTS and is_shortcut(modifiers):
            return Action.REDO if modifiers & key.MOD_SHIFT else SHORTCUTS[symbol]
        return self._actions.get(symbol)

    def name(self, action: Action) -> str:
        return self.layout.name(self.keys[action])

    @property
    def zoom_names(self) -> tuple[str, str]:
        """The names of the keys that zoom in and out."""
        closer = self.layout.name(key.PLUS if self.layout.has(key.PLUS) else key.EQUAL)
        return closer.replace("=", "+"), self.layout.name(key.MINUS).replace("-", "−")

    def rebound(self, action: Action, symbol: int) -> dict[str, int] | None:
        """The player's choices with this one added, swapping if the key was taken. None if it can't be used."""
        if symbol in _FIXED or symbol in _MODIFIERS:
            return None
        swapped = {holder: self.keys[action] for holder, held in self.keys.items() if held == symbol}
        chosen = self.chosen | swapped | {action: symbol}
        # A key that was only standing in for another would otherwise move, once that other is free.
        after = _bound(chosen, self.layout)
        kept = {other: held for other, held in self.keys.items() if after[other] != held}
        return {bound.value: bound_symbol for bound, bound_symbol in (kept | chosen).items()}
