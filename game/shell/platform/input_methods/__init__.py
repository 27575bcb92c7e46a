"""The system's input method, with which Chinese and Japanese are typed. Its letters arrive as pyglet's `on_text`.

It is on only while text is wanted, or it would take the walking keys for the start of a word.
"""

from typing import Any

from game import system
from game.shell.platform.input_methods.base import InputMethod
from game.shell.platform.input_methods.macos import MacInputMethod
from game.shell.platform.input_methods.windows import WindowsInputMethod


def input_method_of(window: Any) -> InputMethod:
    """It starts off."""
    if hasattr(window, "_x_ic"):
        from game.shell.platform.input_methods.x11 import X11InputMethod  # which loads Xlib

        return X11InputMethod(window)
    kind = WindowsInputMethod if system.is_windows() else MacInputMethod if system.is_mac() else InputMethod
    method = kind(window)
    method.turn_off()
    return method
