"""Where pyglet needs help on one system or another. Its own source is what the tests run against."""

from collections.abc import Callable
from typing import Any

import arcade
import pyglet

from game import system

_USUAL_SIZE = 1280, 720
_LONGEST_REST = 1 / 30  # seconds. Cocoa's timer isn't woken by input, so this is how late a dozing menu can answer
_LISTS_ITS_TYPES = 1  # in the message that begins a drag on X11


def choose_scaling() -> None:
    """So that sizes and the mouse are in pixels. Arcade sets "stretch", under which the window can overflow the screen.

    With "real", Cocoa divides even a full-screen window by the screen's scale. With "platform" it is asked for points.
    """
    pyglet.options.dpi_scaling = "platform" if system.is_mac() else "real"  # type: ignore[assignment]


def first_size(screen: Any) -> tuple[int, int]:
    """In the units that the screen is measured in, which on a Mac are points."""
    width, height = _USUAL_SIZE
    wanted = 1 if system.is_mac() else screen.get_scale() or 1
    scale = min(wanted, screen.width / width, screen.height / height)
    return round(width * scale), round(height * scale)


def before_termination(deed: Callable[[], object]) -> None:
    """On Cmd+Q, or at log-out, Cocoa ends the process without unwinding Python. All that pyglet does is set a flag."""

    def set_flag(_loop: object, _value: bool) -> None:
        deed()

    if system.is_mac():
        flag = property(lambda _: False, set_flag)
        type(pyglet.app.platform_event_loop).has_exit = flag  # type: ignore[attr-defined]


def rest_between_frames() -> None:
    """On Apple silicon, pyglet turns its clock from a timer that fires 10,000 times a second."""
    if not system.is_mac():
        return
    from pyglet.app.cocoa import NSDate

    loop: Any = pyglet.app.platform_event_loop
    step = loop.nsapp_step

    def step_and_rest() -> None:
        step()
        until_due = pyglet.clock.get_sleep_time(True)
        if loop._timer:
            rest = _LONGEST_REST if until_due is None else min(until_due, _LONGEST_REST)
            loop._timer.setFireDate_(NSDate.dateWithTimeIntervalSinceNow_(rest))

    loop.nsapp_step = step_and_rest


class _MeasuredInBytes(str):
    """On X11, pyglet hands another program only as many bytes of the clipboard as it has letters."""

    def __len__(self) -> int:
        return len(self.encode())


class DesktopWindow(arcade.Window):
    _windowed_size: Any
    # Arcade doesn't pass pyglet's `file_drops` on, and pyglet would set this to False before it opens the window.
    _file_drops = property(lambda _: True, lambda _, __: None)

    def get_pixel_ratio(self) -> float:
        """Every size is in pixels already. On a Retina screen Arcade would double each viewport."""
        return 1.0

    def set_full_screen(self, is_wanted: bool) -> None:
        scale = self.scale if system.is_mac() else 1
        self.set_fullscreen(is_wanted)
        if is_wanted and self._windowed_size:  # pyglet has noted it in pixels, and Cocoa will take it for points
            width, height = self._windowed_size
            self._windowed_size = round(width / scale), round(height / scale)

    def set_clipboard_text(self, text: str) -> None:
        is_on_x11 = not (system.is_mac() or system.is_windows())
        super().set_clipboard_text(_MeasuredInBytes(text) if is_on_x11 else text)

    def _event_drag_enter(self, event: Any) -> None:
        """X11 only. pyglet fails on a drag that offers three types or fewer, which come in the message itself."""
        window: Any = self
        source, flags, *types = event.xclient.data.l
        if flags & _LISTS_ITS_TYPES:
            super()._event_drag_enter(event)
            return
        files = window._xdnd_atoms["text/uri-list"]
        window._xdnd_source, window._xdnd_version = source, flags >> 24
        window._xdnd_format = files if files in types else None
