"""macOS' input methods, through Cocoa's text view."""

from typing import Any

from game.ui.input_methods.base import InputMethod


class MacInputMethod(InputMethod):
    """pyglet gives keys to a hidden text view, which holds what is unfinished. It passes every key on to us as well."""

    @property
    def _text_view(self) -> Any:
        return self._window._nsview._textview

    def turn_on(self) -> None:
        self._forget()  # the walking keys may have begun a word

    def turn_off(self) -> None:
        self._forget()

    def _forget(self) -> None:
        view = self._text_view
        if view.hasMarkedText():
            view.inputContext().discardMarkedText()
            view.setString_(view.empty_string)

    @property
    def unfinished(self) -> str:
        view = self._text_view
        return str(view.string().UTF8String().decode()) if view.hasMarkedText() else ""
