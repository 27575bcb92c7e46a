"""macOS' input methods, through Cocoa's text view."""

from ctypes import c_void_p
from importlib import import_module
from typing import Any

from game.shell.platform.input_methods.base import InputMethod


def _only_latin_layouts() -> Any:
    cocoapy = import_module("pyglet.libs.darwin.cocoapy")  # which loads only on a Mac
    all_roman = c_void_p.in_dll(cocoapy.appkit, "NSAllRomanInputSourcesLocaleIdentifier")
    return cocoapy.ObjCClass("NSArray").arrayWithObject_(all_roman)


class MacInputMethod(InputMethod):
    """pyglet gives keys to a hidden text view, which holds what is unfinished. It passes every key on to us as well.

    Cocoa has no switch for the input method. Like a password field, the view allows only Latin layouts instead.
    """

    _is_on = False

    @property
    def _text_view(self) -> Any:
        """None once the window has closed."""
        view = self._window._nsview
        return view._textview if view else None

    def turn_on(self) -> None:
        self._is_on = True
        self.follow_window()

    def turn_off(self) -> None:
        self._is_on = False
        self.follow_window()

    def follow_window(self) -> None:
        view = self._text_view
        context = view.inputContext() if view else None
        if not context:
            return
        if view.hasMarkedText():
            context.discardMarkedText()
            view.setString_(view.empty_string)
        context.setAllowedInputSourceLocales_(None if self._is_on else _only_latin_layouts())

    @property
    def unfinished(self) -> str:
        view = self._text_view
        return str(view.string().UTF8String().decode()) if view and view.hasMarkedText() else ""
