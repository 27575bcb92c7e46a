"""Runs the window so that the game is saved however it ends, and whatever goes wrong."""

import math
import signal
import sys
import time
from typing import Any

import pyglet

from game.errors import ClewError
from game.language import sentences, tr
from game.shell.dialogs.folders import PathNoticeView
from game.shell.platform import desktop_window
from game.shell.screen import Screen
from game.shell.window import AWAKE, GameWindow
from game.storage.crash_log import log_crash, log_path

_MAX_ERRORS_IN_A_ROW = 3
_IN_A_ROW = 5  # Errors count as in a row if they are within this many seconds.


class EventLoop:
    def __init__(self, window: GameWindow, menu: Screen) -> None:
        self._window, self._menu = window, menu
        self._message = ""  # This describes the latest error.
        self._errors_in_a_row, self._last_error = 0, -math.inf
        self._is_stopping = False

    def run(self) -> None:
        signal.signal(signal.SIGINT, self._stop)
        signal.signal(signal.SIGTERM, self._stop)
        desktop_window.before_termination(self._save)
        desktop_window.rest_between_frames()
        usual_hook, sys.unraisablehook = sys.unraisablehook, self._on_unraisable
        try:
            self._run_until_closed()
        finally:
            sys.unraisablehook = usual_hook
            self._save()
        if self._errors_in_a_row >= _MAX_ERRORS_IN_A_ROW:
            raise ClewError(self._message)

    def _run_until_closed(self) -> None:
        while not self._is_stopping and not self._window.closed:
            try:
                self._window.run()
                return
            except Exception as error:
                self._on_error(error)

    def _stop(self, *_: object) -> None:
        self._is_stopping = True
        # The loop may be between runs, after an error, and each run forgets that it was asked to end.
        pyglet.app.event_loop.push_handlers(on_enter=pyglet.app.exit)
        pyglet.app.exit()

    def _on_unraisable(self, report: Any) -> None:
        """On Windows and macOS, handlers run inside ctypes callbacks, whose errors only reach this hook."""
        if "ctypes callback" in (report.err_msg or ""):
            self._on_error(report.exc_value)
        else:
            sys.__unraisablehook__(report)

    def _on_error(self, error: BaseException) -> None:
        """Log the error now, but recover on the next tick, because the system may be in the middle of an event."""
        self._message = log_crash(error)
        pyglet.clock.unschedule(self._recover)
        pyglet.clock.schedule_once(self._recover, 0)

    def _save(self) -> bool:
        try:
            self._window.hide_view()  # A level saves when its view is hidden.
            self._window.remember_place()
        except Exception as error:
            log_crash(error)
            self._window.store.flush()
            return False
        return self._window.store.flush()

    def _recover(self, _seconds: float) -> None:
        window, now = self._window, time.monotonic()
        self._errors_in_a_row = self._errors_in_a_row + 1 if now - self._last_error < _IN_A_ROW else 1
        self._last_error = now
        is_saved = self._save()
        if self._errors_in_a_row >= _MAX_ERRORS_IN_A_ROW or window.closed:
            self._stop()
            return
        saved = tr("Your game is saved.") if is_saved else tr("Your latest moves could not be saved.")
        window.go.home()
        window.show_view(
            PathNoticeView(self._menu, tr("Sorry about that"), sentences(saved, self._message), log_path())
        )
        window.set_update_rate(AWAKE)  # pyglet drops a timer whose callback has raised an error.
