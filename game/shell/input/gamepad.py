"""Gamepads, plugged in at any time, as presses and releases of the same actions that keys give."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import pyglet

from game.shell.input.actions import DIRECTIONS, Action

BUTTONS = {
    "a": Action.ACCEPT,
    "b": Action.CANCEL,
    "x": Action.HINT,
    "y": Action.MAP,
    "start": Action.BACK,
    "back": Action.FLAG,
    "leftshoulder": Action.ZOOM_OUT,
    "rightshoulder": Action.ZOOM_IN,
    "rightstick": Action.REDO,
    "leftstick": Action.FORESEE,
}
_TRIGGERS = ("lefttrigger", "righttrigger")  # on some pads they are buttons
# A stick must go past the first to press and fall under the second to release, so that it doesn't chatter.
_PRESS, _RELEASE = 0.55, 0.35


@dataclass
class _Pad:
    number: int  # the lowest that was free, so that one that is plugged in again gets its own back
    held: dict[str, set[Action]] = field(default_factory=lambda: {"dpad": set(), "leftstick": set()})
    is_running: bool = False


class Gamepads:
    """Each press and release comes with the number of its pad."""

    def __init__(
        self,
        press: Callable[[int, Action, bool], None],
        release: Callable[[int, Action], None],
        lost: Callable[[], None],
    ) -> None:
        self._press, self._release, self._lost = press, release, lost
        self._pads: dict[Any, _Pad] = {}
        self._manager: Any = None

    @property
    def numbers(self) -> list[int]:
        """The numbers of the pads that are plugged in."""
        return sorted(pad.number for pad in self._pads.values())

    def _pad(self, controller: Any) -> _Pad:
        if controller not in self._pads:
            self._pads[controller] = _Pad(next(number for number in count() if number not in self.numbers))
        return self._pads[controller]

    @property
    def _handlers(self) -> tuple[Callable[..., None], ...]:
        buttons = self.on_button_press, self.on_button_release
        return *buttons, self.on_dpad_motion, self.on_stick_motion, self.on_trigger_motion

    def watch(self) -> None:
        with suppress(OSError):  # some systems have no /dev/input at all
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
            for controller in self._manager.get_controllers():
                self.on_connect(controller)

    def on_connect(self, controller: Any) -> None:
        with suppress(OSError, pyglet.input.DeviceException):
            controller.open()
            controller.push_handlers(*self._handlers)
            self._pad(controller)

    def on_disconnect(self, controller: Any) -> None:
        controller.remove_handlers(*self._handlers)
        pad = self._pad(controller)
        for source in pad.held:  # a stick keeps its last value after unplugging
            self._point(pad, source, 0, 0)
        del self._pads[controller]
        self._lost()

    def on_button_press(self, controller: Any, button: str) -> None:
        if button in _TRIGGERS:
            self._pad(controller).is_running = True
        elif button in BUTTONS:
            self._press(self._pad(controller).number, BUTTONS[button], False)

    def on_button_release(self, controller: Any, button: str) -> None:
        if button in _TRIGGERS:
            self._pad(controller).is_running = False
        elif button in BUTTONS:
            self._release(self._pad(controller).number, BUTTONS[button])

    def on_trigger_motion(self, controller: Any, _trigger: str, value: float) -> None:
        self._pad(controller).is_running = value > _PRESS

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        self._point(self._pad(controller), "dpad", vector.x, vector.y)

    def on_stick_motion(self, controller: Any, stick: str, vector: Any) -> None:
        pad = self._pad(controller)
        if stick in pad.held:
            self._point(pad, stick, vector.x, vector.y)

    def _point(self, pad: _Pad, source: str, x: float, y: float) -> None:
        held = pad.held[source]
        for action, (right, down) in DIRECTIONS.items():
            push = x * right - y * down
            if action in held and push < _RELEASE:
                held.remove(action)
                self._release(pad.number, action)
            elif action not in held and push > _PRESS:
                held.add(action)
                self._press(pad.number, action, pad.is_running)
