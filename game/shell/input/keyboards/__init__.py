"""Where a key is and what is on it. pyglet tells neither, so each system is asked in its own way."""

from typing import Any

from game.shell.input.keyboards.base import Keyboard

__all__ = ["Keyboard", "keyboard_of"]


def keyboard_of(window: Any) -> Keyboard:
    """Each is imported only where it is used, as it loads that system's libraries."""
    if hasattr(window, "_x_display"):
        from game.shell.input.keyboards.x11 import X11Keyboard

        return X11Keyboard(window)
    if hasattr(window, "_hwnd"):
        from game.shell.input.keyboards.windows import WindowsKeyboard

        return WindowsKeyboard(window)
    if hasattr(window, "_nswindow"):
        from game.shell.input.keyboards.macos import MacKeyboard

        return MacKeyboard()
    return Keyboard()
