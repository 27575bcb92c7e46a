"""The part of a view that turns keys and gamepad buttons into actions, and repeats those that are held."""

from typing import ClassVar

import arcade

from game.shell.input.actions import Action
from game.shell.input.keymap import SHORTCUTS
from game.shell.key_repeat import KeyRepeat
from game.shell.window import GameWindow


class ActionView(arcade.View):
    window: GameWindow
    repeat_gap: ClassVar[float] = 0.07  # seconds between repeats of a held action

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._key_repeat = KeyRepeat(self.repeat_gap)

    def press(self, action: Action, running: bool = False) -> None:
        """Handle an action from any device. `running` is True while Shift or a trigger is down."""
        raise NotImplementedError

    def release(self, action: Action) -> None:
        self._key_repeat.release(action)

    def repeat(self, action: Action) -> None:
        """Press this action again and again until it is released."""
        self._key_repeat.hold(action)

    def let_go(self) -> None:
        """Forget everything that is held, because its release may never arrive."""
        self._key_repeat.stop()

    def key(self, symbol: int, modifiers: int, action: Action | None) -> None:
        """A view overrides this if it needs the key itself, and not only its action."""
        if action:
            self.press(action, bool(modifiers & arcade.key.MOD_SHIFT))

    def pad_press(self, pad: int, action: Action, running: bool) -> None:
        """A view overrides this and `pad_release` if it tells one gamepad from another."""
        self.press(action, running)

    def pad_release(self, pad: int, action: Action) -> None:
        self.release(action)

    def _repeat_held_action(self, seconds: float) -> None:
        if action := self._key_repeat.update(seconds):
            self.press(action)
            self.window.wake()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        window = self.window
        window.wake()
        window.uses_gamepad = False
        if (action := window.keymap.action(symbol, modifiers)) == Action.FULL_SCREEN:
            window.configure(full_screen=not window.fullscreen)
        else:
            self.key(symbol, modifiers, action)
            if modifiers & arcade.key.MOD_COMMAND and symbol in SHORTCUTS:  # a Mac sends no release while Cmd is down
                self.on_key_release(symbol, modifiers)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if action := self.window.keymap.action(symbol):
            self.release(action)
        if symbol in SHORTCUTS:  # Ctrl may have been down when it was pressed
            self.release(Action.UNDO)
            self.release(Action.REDO)
