"""Gamepads, plugged in at any time, as presses and releases of the same actions that keys give."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pyglet

from game.ui.input.actions import DIRECTIONS, Action

BUTTONS = {
    "a": Action.ACCEPT,
    "b": Action.CANCEL,
    "x": Action.HINT,
    "y": Action.MAP,
    "start": Action.BACK,
    "back": Action.FLAG,
    "leftshoulder": Action.ZOOM_OUT,
    "rightshoulder": Action.ZOOM_IN,
}
# A stick must go past the first to press and fall under the second to release, so that it doesn't chatter.
_PRESS, _RELEASE = 0.55, 0.35


class Gamepads:
    def __init__(
        self, press: Callable[[Action, bool], None], release: Callable[[Action], None], lost: Callable[[], None]
    ) -> None:
        self._press, self._release, self._lost = press, release, lost
        self._held: dict[str, set[Action]] = {"dpad": set(), "leftstick": set()}
        self._is_running = False
        self._manager: Any = None

    def watch(self) -> None:
        with suppress(OSError):  # some systems have no /dev/input at all
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
            for controller in self._manager.get_controllers():
                self.on_connect(controller)

    def on_connect(self, controller: Any) -> None:
        with suppress(OSError, pyglet.input.DeviceException):
            controller.open()
            controller.push_handlers(
                self.on_button_press, self.on_dpad_motion, self.on_stick_motion, self.on_trigger_motion
            )

    def on_disconnect(self, controller: Any) -> None:
        controller.remove_handlers(
            self.on_button_press, self.on_dpad_motion, self.on_stick_motion, self.on_trigger_motion
        )
        for source in self._held:  # a stick keeps its last value after unplugging
            self._point(source, 0, 0)
        self._is_running = False
        self._lost()

    def on_button_press(self, _controller: Any, button: str) -> None:
        if button in BUTTONS:
            self._press(BUTTONS[button], False)

    def on_trigger_motion(self, _controller: Any, _trigger: str, value: float) -> None:
        self._is_running = value > _PRESS

    def on_dpad_motion(self, _controller: Any, vector: Any) -> None:
        self._point("dpad", vector.x, vector.y)

    def on_stick_motion(self, _controller: Any, stick: str, vector: Any) -> None:
        if stick in self._held:
            self._point(stick, vector.x, vector.y)

    def _point(self, source: str, x: float, y: float) -> None:
        held = self._held[source]
        for action, (right, down) in DIRECTIONS.items():
            push = x * right - y * down
            if action in held and push < _RELEASE:
                held.remove(action)
                self._release(action)
            elif action not in held and push > _PRESS:
                held.add(action)
                self._press(action, self._is_running)
