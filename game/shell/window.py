"""The window, and the services that its views share. It holds no game state."""

import math
import time
from collections import deque
from pathlib import Path
from typing import Any, Protocol, cast

import pyglet

from game.errors import ClewError, plain
from game.graphics.canvas import Canvas
from game.graphics.paint_cache import PaintCache
from game.graphics.rect import Rect
from game.graphics.resources import Graphics
from game.language import set_field_formatter, tr
from game.resources import ASSETS
from game.scene.menu_backdrop import MenuBackdrop
from game.scene.shader_warmup import ShaderWarmup
from game.shell.audio import Audio
from game.shell.input.actions import Action
from game.shell.input.gamepad import Gamepads
from game.shell.input.keyboards import Keyboard, keyboard_of
from game.shell.input.keymap import Keymap
from game.shell.languages import speak_on_screen
from game.shell.navigator import Navigator
from game.shell.platform import desktop_window as desktops
from game.shell.platform import window_placement as placement
from game.shell.platform.file_manager import show_in_file_manager
from game.shell.platform.input_methods import input_method_of
from game.storage.settings import Settings
from game.storage.store import Store
from game.text.advice import font_advice
from game.text.direction import format_with_isolates

AWAKE, _DOZING = 1 / 60, 1 / 10  # seconds between updates
_DOZE_AFTER = 2  # seconds with no input
_LETTERS_A_SECOND = 18
_LAYOUT_CHECK_GAP = 0.5  # seconds
_FOCUS_GRACE = 0.15  # seconds; some desktops take the focus and give it straight back


class ActiveView(Protocol):
    """What the window asks of the view that it shows."""

    @property
    def frame_gap(self) -> float: ...
    def press(self, action: Action, running: bool = False) -> None: ...
    def release(self, action: Action) -> None: ...
    def pad_press(self, pad: int, action: Action, running: bool) -> None: ...
    def pad_release(self, pad: int, action: Action) -> None: ...
    def let_go(self) -> None: ...
    def interrupt(self) -> None: ...


class GameWindow(desktops.DesktopWindow):
    go: Navigator
    _known_place: Rect | None = None  # until the window is open
    keyboard_in_use = Keyboard()  # until the window is open; Arcade has a `keyboard` of its own

    def __init__(self, store: Store, full_screen: bool = False) -> None:
        screen = pyglet.display.get_display().get_default_screen()
        width, height = desktops.first_size(screen)
        remembered = store.settings.window
        place = placement.restored(Rect(*remembered), list(desktops.monitors())) if remembered else None
        self.is_stale = True  # True if something has changed since the last frame
        # Multisampling is several times slower without a graphics card; the shaders smooth their own edges.
        super().__init__(
            width, height, "Clew", resizable=True, antialiasing=False, vsync=True, enable_polling=False, visible=False,
        )  # fmt: skip
        self.set_minimum_size(*placement.SMALLEST_SIZE)
        self.load_icon(ASSETS / "icon.png")
        self.appear(place or desktops.first_place(screen))
        self._known_place = self.place
        self.store, self.graphics = store, Graphics(self.ctx)
        self.ui_canvas = Canvas(self, self.graphics)  # pyglet has a `canvas` of its own
        self.paint_cache, self.backdrop = PaintCache(self.graphics), MenuBackdrop(self.graphics)
        self.shader_warmup = ShaderWarmup(self.graphics)
        self.keyboard_in_use = keyboard_of(self)
        self.keyboard_in_use.on_new_layout = self._take_new_layout
        self._since_layout_check = 0.0
        self.audio, self.keymap = Audio(store.settings), Keymap(store.settings.keys, self.keyboard_in_use.layout)
        self._applied = store.settings  # as they were last put into effect
        self.gamepads = Gamepads(self._pad_press, self._pad_release, self._pad_lost)
        self.uses_gamepad = False
        self.input_method = input_method_of(self)
        self._has_advised_a_font = False
        set_field_formatter(format_with_isolates)
        self._messages: deque[str] = deque(maxlen=1)
        self.idle = 0.0  # seconds since the last input
        self._timed_toast = ""
        self._toast_age = self._since_frame = 0.0
        self._ticked = time.perf_counter()
        self._unfocused = -math.inf
        self._has_focus = True
        if full_screen:
            self.set_full_screen(True)

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def shown(self) -> ActiveView:
        return cast(ActiveView, self.current_view)

    def configure(self, **changes: Any) -> None:
        self.store.configure(**changes)
        self._apply_settings()
        if changes.get("full_screen", self.fullscreen) != self.fullscreen:
            self.shown.let_go()
            self.set_full_screen(not self.fullscreen)

    def follow_player(self) -> None:
        """Put the current player's settings into effect, if the player has changed."""
        if self.settings.player != self._applied.player:
            self._apply_settings()

    def _apply_settings(self) -> None:
        settings = self.settings
        self.audio.configure(settings)
        self.keymap = Keymap(settings.keys, self.keyboard_in_use.layout)
        if settings.language != self._applied.language:
            speak_on_screen(settings.language)
        self._applied = settings

    def remember_place(self) -> None:
        """Store the window's size and place for the next launch, if the player has changed them."""
        if self._known_place is None or self.closed or self.fullscreen:
            return
        place = self.place
        is_on_a_monitor = placement.monitor_of(place, list(desktops.monitors()))  # a minimised window is on none
        if place != self._known_place and is_on_a_monitor:
            self._known_place = place
            self.store.configure(window=tuple(map(round, place)))

    def set_full_screen(self, is_wanted: bool) -> None:
        self.remember_place()
        super().set_full_screen(is_wanted)
        self.input_method.follow_window()

    def close(self) -> None:
        self.remember_place()
        pyglet.clock.unschedule(self.run_frame)
        super().close()

    def tell(self, message: str) -> None:
        """Show a toast, in place of the last one."""
        self._messages.append(message)
        self._toast_age, self.is_stale = 0, True

    def open_folder(self, path: Path) -> None:
        """Open the system's file manager. `path` is a folder, or a file in one."""
        try:
            show_in_file_manager(path)
        except ClewError as error:
            self.set_clipboard_text(plain(str(path)))
            self.tell(tr("The path is copied, for you to paste. {error}", error=error))

    def dismiss_toast(self) -> None:
        """Remove the toast, unless it has yet to be shown: such a one is about the view that is just opening."""
        if self._toast_age:
            self._messages.clear()

    @property
    def _toasts(self) -> deque[str]:
        """The queue to show from. Notices about the player's data come first, and none of them is skipped."""
        return self.store.notices or self._messages

    @property
    def toast(self) -> str:
        return self._toasts[0] if self._toasts else ""

    def wake(self) -> None:
        self.is_stale, self.idle = True, 0
        self._set_pace(AWAKE)

    def _set_pace(self, interval: float) -> None:
        if interval != self._frame_interval:
            self.set_update_rate(interval)

    def set_update_rate(self, rate: float) -> None:
        """Run our own frames in place of Arcade's, which skip one whenever the timer fires early, and never rest."""
        self._frame_interval = rate
        pyglet.clock.unschedule(self.run_frame)
        pyglet.clock.schedule_interval(self.run_frame, rate)

    def on_update(self, delta_time: float) -> None:
        self.idle += delta_time
        self._unfocused += delta_time
        if self._unfocused > _FOCUS_GRACE:
            self._unfocused = -math.inf
            self.shown.interrupt()
        self._age_toast(delta_time)
        self._since_layout_check += delta_time
        if self._since_layout_check > _LAYOUT_CHECK_GAP:
            self._since_layout_check = 0
            self.keyboard_in_use.follow_layout()

    def _age_toast(self, seconds: float) -> None:
        toast = self.toast
        if toast != self._timed_toast:  # a notice can arrive at any time, from another thread
            self._timed_toast, self._toast_age, self.is_stale = toast, 0, True
        if not toast:
            return
        self._toast_age += min(seconds, 0.1)
        reading_time = 2 + len(toast) / _LETTERS_A_SECOND
        if self._toast_age > reading_time:
            self._toasts.popleft()
            self._toast_age, self.is_stale = 0, True

    def run_frame(self, delta_time: float) -> None:
        # We measure the time ourselves, as pyglet's starts afresh with each change of pace.
        now = time.perf_counter()
        delta_time, self._ticked = now - self._ticked, now
        self.pass_time(delta_time)
        self.draw_if_due()

    def pass_time(self, seconds: float) -> None:
        self.dispatch_event("on_update", seconds)
        self._since_frame += seconds

    def draw_if_due(self) -> bool:
        """Returns True if it drew a frame."""
        if self.closed or not self.current_view:
            return False
        gap, since_frame = self.shown.frame_gap, self._since_frame
        if not self.is_stale and since_frame < gap:
            return False
        self._since_frame = 0
        self.is_stale = gap == 0  # an animation needs one more frame to show where it ends
        self.draw(since_frame)
        if self.ui_canvas.missing and not self._has_advised_a_font:
            self._has_advised_a_font = True
            self.store.notices.append(font_advice(self.ui_canvas.missing))
        can_doze = self.idle > _DOZE_AFTER and self.shown.frame_gap >= _DOZING
        self._set_pace(_DOZING if can_doze else AWAKE)
        return True

    def on_resize(self, width: int, height: int) -> None:
        self.is_stale = True

    def on_expose(self) -> None:
        self.is_stale = True

    def on_activate(self) -> None:
        self._unfocused, self._has_focus = -math.inf, True

    def on_deactivate(self) -> None:
        # No release will come for a key that is down, and X11 would swallow its next press.
        getattr(self, "pressed_keys", set()).clear()
        self._has_focus = False
        if self.current_view:
            self.shown.let_go()
            self._unfocused = 0

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int | None]:
        """pyglet reads each key here on X11. The other systems' keyboards step in by themselves."""
        text, symbol = super()._event_text_symbol(event)
        return text, self.keyboard_in_use.symbol_of(event.xkey.keycode, symbol)

    def _take_new_layout(self) -> None:
        self.keymap, self.is_stale = Keymap(self.settings.keys, self.keyboard_in_use.layout), True
        getattr(self, "pressed_keys", set()).clear()  # a key that is down may come up under another symbol
        if self.current_view:
            self.shown.let_go()

    def _pad_press(self, pad: int, action: Action, running: bool) -> None:
        if not self._has_focus:
            return  # a pad is heard whichever program is in front
        self.uses_gamepad = True
        self.wake()
        self.shown.pad_press(pad, action, running)

    def _pad_release(self, pad: int, action: Action) -> None:
        self.shown.pad_release(pad, action)

    def _pad_lost(self) -> None:
        self.uses_gamepad, self.is_stale = False, True
        self.shown.interrupt()
