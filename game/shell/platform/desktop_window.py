"""Where pyglet needs help on one system or another. Its own source is what the tests run against."""

import ctypes
import math
from collections.abc import Callable
from ctypes import wintypes
from pathlib import Path
from typing import Any

import arcade
import pyglet
from PIL import Image

from game import system
from game.graphics.rect import Rect
from game.shell.platform import window_placement as placement

_LONGEST_REST = 1 / 30  # seconds. Cocoa's timer isn't woken by input, so this is how late a dozing menu can answer
_LISTS_ITS_TYPES = 1  # in the message that begins a drag on X11
_NS_SCROLL_WHEEL = 22  # the type of a Cocoa event
_ICON_SIZES = 16, 24, 32, 48, 64, 128
_SPI_GETWORKAREA, _WM_SETICON = 0x30, 0x80
_ICON_SMALL, _ICON_BIG, _GCLP_HICONSM, _GCLP_HICON = 0, 1, -34, -14


def choose_scaling() -> None:
    """So that sizes and the mouse are in pixels. Arcade sets "stretch", under which the window can overflow the screen.

    With "real", Cocoa divides even a full-screen window by the screen's scale. With "platform" it is asked for points.
    """
    pyglet.options.dpi_scaling = "platform" if system.is_mac() else "real"  # type: ignore[assignment]


def _windows_library(name: str) -> Any:
    return vars(ctypes)["WinDLL"](name)


def _bounds(screen: Any) -> Rect:
    return Rect(screen.x, screen.y, screen.width, screen.height)


def monitors() -> dict[Rect, Any]:
    """pyglet's screens, by where each lies on the desktop."""
    return {_bounds(screen): screen for screen in pyglet.display.get_display().get_screens()}


def first_size(screen: Any) -> tuple[int, int]:
    """In the units that the screen is measured in, which on a Mac are points."""
    scale = 1 if system.is_mac() else screen.get_scale() or 1
    return placement.fitted_size(_bounds(screen), scale)


def first_place(screen: Any) -> Rect | None:
    """None where the desktop places a new window well by itself. Windows would let it run under the taskbar."""
    if not system.is_windows():
        return None
    area = wintypes.RECT()
    if not _windows_library("user32").SystemParametersInfoW(_SPI_GETWORKAREA, 0, ctypes.byref(area), 0):
        return None
    work_area = Rect(area.left, area.top, area.right - area.left, area.bottom - area.top)
    return placement.centred_with_frame(work_area, screen.get_scale() or 1)


def claim_taskbar_button() -> None:
    """Windows would otherwise group the window with Python's, under Python's icon."""
    if system.is_windows():
        _windows_library("shell32").SetCurrentProcessExplicitAppUserModelID("Clew.Game")


def mend_scrolling() -> None:
    """On a Mac, pyglet turns the wheel's direction round, and a slow click of a wheel is only a tenth of a notch."""
    if not system.is_mac():
        return
    from pyglet.window.cocoa import pyglet_view

    pyglets_delta = pyglet_view.getMouseDelta

    def mouse_delta(event: Any) -> tuple[float, float]:
        if event.type() != _NS_SCROLL_WHEEL:
            return pyglets_delta(event)
        notches = event.deltaY()
        is_touchpad = event.hasPreciseScrollingDeltas()
        if not is_touchpad and 0 < abs(notches) < 1:
            notches = math.copysign(1, notches)
        return event.deltaX(), notches

    vars(pyglet_view).update(getMouseDelta=mouse_delta)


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

    def _cocoa_offset(self) -> int:
        """On a Mac, pyglet counts down from the top of the main monitor as if it were as tall as the window's own."""
        if not system.is_mac():
            return 0
        window: Any = self
        return int(self.display.get_default_screen().height - window._nswindow.screen().frame().size.height)

    def get_location(self) -> tuple[int, int]:
        x, y = super().get_location()
        return x, y + self._cocoa_offset()

    def set_location(self, x: int, y: int) -> None:
        super().set_location(x, y - self._cocoa_offset())

    @property
    def place(self) -> Rect:
        """Where the inside of the window is on the desktop."""
        scale = self.scale if system.is_mac() else 1
        width, height = self.get_size()
        return Rect(*self.get_location(), round(width / scale), round(height / scale))

    def _move_to(self, place: Rect) -> None:
        self.set_size(round(place.width), round(place.height))
        self.set_location(round(place.x), round(place.y))

    def appear(self, place: Rect | None) -> None:
        """Show a window that was made hidden. With no place, the desktop chooses one."""
        if place:
            self._move_to(place)
        self.set_visible(True)
        if place:
            # X11's window managers may place a window as it appears, and Windows rescales one that changes monitor.
            self._move_to(place)
        self.activate()

    def load_icon(self, path: Path) -> None:
        with Image.open(path) as picture:
            upside_down = picture.convert("RGBA").transpose(Image.Transpose.FLIP_TOP_BOTTOM)  # as pyglet's rows run
        sizes = [upside_down.resize((side, side), Image.Resampling.LANCZOS) for side in _ICON_SIZES]
        self.set_icon(*(pyglet.image.ImageData(icon.width, icon.height, "RGBA", icon.tobytes()) for icon in sizes))
        if system.is_windows():
            # pyglet gives the icon only to the window's class, so the title bar would go on showing Python's.
            window: Any = self
            user32, handle = _windows_library("user32"), wintypes.HWND(window._hwnd)
            user32.GetClassLongPtrW.restype = wintypes.HICON
            for size, in_class in ((_ICON_SMALL, _GCLP_HICONSM), (_ICON_BIG, _GCLP_HICON)):
                icon = wintypes.HICON(user32.GetClassLongPtrW(handle, in_class))
                user32.SendMessageW(handle, _WM_SETICON, wintypes.WPARAM(size), icon)

    def set_full_screen(self, is_wanted: bool) -> None:
        """On the monitor that the window is on. pyglet would take the one that it was made for."""
        if is_wanted == self.fullscreen:
            return
        if not is_wanted:
            self.set_fullscreen(False)
            return
        place, screens = self.place, monitors()
        monitor = placement.monitor_of(place, list(screens))
        self.set_fullscreen(True, screens[monitor] if monitor else self.display.get_default_screen())
        if system.is_mac():
            self._windowed_size = place.width, place.height  # pyglet has noted pixels, and Cocoa wants points
            self.set_location(self.screen.x, self.screen.y)  # pyglet misplaces it on any monitor but the main one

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
