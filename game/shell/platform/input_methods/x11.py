"""IBus, Fcitx and the like, through XIM.

pyglet asks X11 for no input method, fails on a word of more than one letter, and acts on keys that a method has taken.
So while text is wanted, keys are read here, through an input context of our own.
"""

import ctypes
from ctypes import byref, c_int, c_short, c_ulong, c_void_p
from typing import Any

import pyglet.lib
from pyglet.libs.x11 import xlib

from game.graphics.rect import Rect
from game.shell.platform.input_methods.base import InputMethod

_x11 = pyglet.lib.load_library("X11")
_LONGEST_TEXT = 4096  # bytes from one key
_OnGone = ctypes.CFUNCTYPE(None, c_void_p, c_void_p, c_void_p)


class _Callback(ctypes.Structure):
    _fields_ = (("data", c_void_p), ("call", _OnGone))


def _with_settings(name: str, first: object, *settings: object) -> int | None:
    """Call one of Xlib's functions that take names and values up to a null, which pyglet declares without them."""
    function = _x11[name]
    function.restype = c_void_p
    result: int | None = function(first, *settings, None)
    return result


class X11InputMethod(InputMethod):
    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self._method: Any = None
        self._context: Any = None
        self._pyglets_context: Any = None
        self._made_for = 0
        self._on_gone = _Callback(None, _OnGone(lambda *_: self._let_go()))

    def turn_on(self) -> None:
        window = self._window
        if self._context or not window._x_ic:
            return
        xlib.XSetLocaleModifiers(b"")  # whichever XMODIFIERS names
        method = xlib.XOpenIM(window._x_display, None, None, None)
        if not method:
            return
        style, ours = c_ulong(xlib.XIMPreeditNothing | xlib.XIMStatusNothing), c_ulong(window._window)
        context = _with_settings("XCreateIC", method, b"inputStyle", style, b"clientWindow", ours, b"focusWindow", ours)
        if not context:
            xlib.XCloseIM(method)
            return
        self._method, self._context, self._made_for = method, ctypes.cast(context, xlib.XIC), window._window
        _with_settings("XSetIMValues", method, b"destroyCallback", byref(self._on_gone))
        xlib.XUnsetICFocus(window._x_ic)
        xlib.XSetICFocus(self._context)
        # pyglet tells whichever context it holds when the focus comes and goes.
        self._pyglets_context, window._x_ic = window._x_ic, self._context
        window._event_text_symbol = self._read_key

    def turn_off(self) -> None:
        method, context = self._method, self._context
        if context and self._window._x_ic:  # a window that has closed has destroyed it
            self._let_go()
            xlib.XDestroyIC(context)
            xlib.XCloseIM(method)

    def _let_go(self) -> None:
        """Also when the method's own program ends, after which Xlib frees both."""
        if self._context:
            self._method = self._context = None
            self._window._x_ic = self._pyglets_context
            del self._window._event_text_symbol
            xlib.XSetICFocus(self._pyglets_context)

    def follow(self, caret: Rect) -> None:
        if self._context and self._made_for != self._window._window:  # full screen is a new window to X11
            self.turn_off()
            self.turn_on()
        if self._context:
            spot = (c_short * 2)(int(caret.x), int(caret.bottom))
            settings = c_void_p(_with_settings("XVaCreateNestedList", 0, b"spotLocation", byref(spot)))
            _with_settings("XSetICValues", self._context, b"preeditAttributes", settings)
            xlib.XFree(settings)

    def _read_key(self, event: Any) -> tuple[str | None, int | None]:
        """Its text and its symbol. The method takes every key, and sends back those that it has no use for."""
        key = self._symbol_of(event)
        is_taken = xlib.XFilterEvent(event, self._window._window)
        if event.type == xlib.KeyRelease:
            return None, key  # always, or pyglet would think that the key is still down
        if is_taken or not self._context:
            return None, None
        buffer, unused = ctypes.create_string_buffer(_LONGEST_TEXT), (byref(xlib.KeySym()), byref(c_int()))
        xlib.Xutf8LookupString(self._context, event.xkey, buffer, _LONGEST_TEXT - 1, *unused)
        return buffer.value.decode(errors="ignore"), key

    def _symbol_of(self, event: Any) -> int | None:
        """As pyglet names it. It is asked about a release in no window, which has no text and reaches no method."""
        release = xlib.XEvent.from_buffer_copy(event)
        release.type, release.xany.window = xlib.KeyRelease, 0
        symbol: int | None = type(self._window)._event_text_symbol(self._window, release)[1]
        return symbol
