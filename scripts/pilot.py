"""Drives a real window from inside its process, for screenshots, benchmarks and tests."""

import os
import subprocess
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import compress
from pathlib import Path
from typing import Any
from unittest.mock import patch

from PIL.Image import Image

from game.app.launch import open_window
from game.app.opening import starter_for
from game.language import ENGLISH, current_language, in_english, tr
from game.looks import LOOKS
from game.rules.level import WAIT
from game.storage.store import Store

FRAME = 1 / 60
_ANIMATION_GAP = 0.1  # seconds; a view that wants frames more often than this is animating
SUBMENUS = "More to play", "Workshop", "Options"


@contextmanager
def virtual_display(size: str = "1920x1080") -> Iterator[str]:
    """An Xvfb on a free number, as DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    assert server.stdout
    os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
    try:
        yield os.environ["DISPLAY"]
    finally:
        server.terminate()


class Pilot:
    def __init__(self, folder: Path) -> None:
        self.window, self.go = open_window(Store(folder))
        self.window._enable_event_queue = False  # as pyglet's own loop sets it, so that an event is handled at once
        self._words = ""  # of the last frame
        self.go.home()

    def start_over(self, folder: Path) -> None:
        """The same window, with another player's data."""
        window = self.window
        window.hide_view()
        window.store.close()
        window.store = Store(folder)
        window._messages.clear()
        window.on_activate()
        window.gamepads._pads.clear()
        window.configure()
        window.go = self.go = type(self.go)(window)
        self.go.home()

    @property
    def store(self) -> Store:
        return self.window.store

    @property
    def view(self) -> Any:
        return self.window.current_view

    @property
    def view_name(self) -> str:
        return type(self.view).__name__

    def send(self, event: str, *arguments: object) -> None:
        # A new window has changes of focus waiting, which would cancel a key between its press and its release.
        self.window.dispatch_events()
        self.window.dispatch_event(event, *arguments)
        self.window.dispatch_events()

    def wait(self, seconds: float = FRAME, step: float = FRAME) -> None:
        """Game time passes at once, and the window draws the frames that it would draw for a player."""
        window = self.window
        for _ in range(max(1, round(seconds / step))):
            window.pass_time(step)
            if window.current_view and window.shown.frame_gap < _ANIMATION_GAP:
                # Drawing an animation leaves the next frame due in any case, so a slow machine may drop this one.
                window.is_stale = True
            else:
                self.draw()

    def draw(self) -> None:
        """Only if the window thinks that a frame is due."""
        # Swapping the buffers would lose the frame for `picture`. The other job of a flip is to free GL objects.
        with patch.object(self.window, "flip", self.window.ctx.gc):
            has_drawn = self.window.draw_if_due()
        if has_drawn:
            self._words = " ".join(label[0] for layer in self.window.ui_canvas._layers for label in layer.wanted)

    def _catch_up(self) -> None:
        """The next frame, with no time passing."""
        self.window.pass_time(0)
        self.draw()

    def until(self, is_ready: Any, patience: float = 90) -> None:
        deadline = time.monotonic() + patience
        while not is_ready():
            if time.monotonic() > deadline:
                raise TimeoutError(f"Still in {self.view_name}")
            self.wait()
            time.sleep(0.003)

    def settle(self, seconds: float = 0.3) -> None:
        self.until(lambda: self.view_name != "LoadingView")
        self.draw()
        self.wait(seconds, 0.05)
        self.draw()

    def resize(self, width: int, height: int) -> None:
        self.window.set_fullscreen(False)
        self.window.set_size(width, height)
        self.window.flip()
        time.sleep(0.05)
        self.window.dispatch_events()
        self.send("on_draw")  # the buffers take their new size only at a flip after some drawing
        self.window.flip()
        self.send("on_expose")
        self.draw()

    def tap(self, *symbols: int, modifiers: int = 0) -> None:
        """Keys pressed together, and let go."""
        for event in ("on_key_press", "on_key_release"):
            for symbol in symbols:
                self.send(event, symbol, modifiers)

    def pixel_of(self, x: float, y: float) -> tuple[int, int]:
        """A point of the maze, as the mouse would report it."""
        scene = self.view.scene
        across, down = scene.camera.lens.to_screen(*scene.layout.place((x, y), scene.floor))
        return round(across), round(self.window.height - down)

    def click_at(self, x: int, y: int) -> None:
        self.send("on_mouse_press", x, y, 1, 0)
        self.send("on_mouse_release", x, y, 1, 0)

    def _control(self, label: str) -> Any:
        in_english_too = self.view.ui.all
        if current_language() is not ENGLISH:
            with in_english():
                self.view._recompose()
            in_english_too = self.view.ui.all
            self.view._recompose()
        for control, english in zip(self.view.ui.all, in_english_too, strict=False):
            if english.label.startswith((label, tr(label))):  # some views find their words once, as they open
                return control
        raise LookupError(f"{self.view_name} has no control called {label!r}")

    def _offers(self, label: str) -> bool:
        try:
            return bool(self._control(label))
        except LookupError:
            return False

    def _open_submenu_with(self, label: str) -> None:
        for submenu in SUBMENUS:
            self.click(submenu)
            self._catch_up()
            if self._offers(label):
                return
            self.view.back()

    def click(self, label: str) -> None:
        """The label is in English, whatever is being spoken. It may be in a submenu, or under a result's More."""
        self._catch_up()
        if self.view is self.go.menu and not self._offers(label):
            self._open_submenu_with(label)
        if self.view_name == "ResultsView" and not self._offers(label):
            self.view.skip()
            self.click("More")
            self._catch_up()
        x, y = self._control(label).rect.centre
        scale = self.window.ui_canvas.scale
        self.click_at(round(x * scale), round(self.window.height - y * scale))

    def words(self) -> str:
        """All the text that a player sees. It is out of date if the view forgot to ask for a frame."""
        self._catch_up()
        return self._words

    def know_every_rule(self) -> None:
        """As a seasoned player does, so that no rule's card shares the frame."""
        self.store.preferences.meet_rules(self.store.player, list(LOOKS))

    def play(self, target: str) -> None:
        self.go.play(lambda: starter_for(target)(self.store))
        self.settle(1.1)

    def walk(self, moves: Iterable[int]) -> None:
        """With the keys that a player would use."""
        from arcade import key

        from game.shell.input.compass import own_headings

        for move in moves:
            run = self.view.run
            grid = run.level.maze.grid
            if stair_key := {grid.up: key.PAGEUP, grid.down: key.PAGEDOWN}.get(move):
                self.tap(stair_key)
                continue
            if move in run.level.verbs:
                self.tap(self.window.keymap.keys["use"])
                continue
            right, down = (0, 0) if move == WAIT else own_headings(run.level.ways, run.state.cell)[move]
            arrows = [(key.LEFT, 0, key.RIGHT)[right + 1], (key.UP, 0, key.DOWN)[down + 1]]
            self.tap(*(filter(None, arrows) if any(arrows) else [self.window.keymap.keys["wait"]]))

    def race(self, side: int, moves: Iterable[int]) -> None:
        """With the keys of the left player, who is 0, or of the right."""
        from arcade import key

        from game.shell.input.compass import own_headings

        arrows = ((key.A, key.D, key.W, key.S), (key.LEFT, key.RIGHT, key.UP, key.DOWN))[side]
        stairs, wait = ((key.E, key.SPACE), (key.ENTER, key.RCTRL))[side]
        for move in moves:
            run = self.view.lanes[side].run
            maze, cell = run.level.ways, run.state.cell
            if move == next((way for way in maze.open_sides(cell) if way >= maze.grid.up), None):
                self.tap(stairs)
                continue
            right, down = (0, 0) if move == WAIT else own_headings(maze, cell, has_stair_key=True)[move]
            wanted = right < 0, right > 0, down < 0, down > 0
            self.tap(*(list(compress(arrows, wanted)) or [wait]))

    def win(self) -> None:
        self.walk(self.view.stage.proof.search.best(self.view.run.state).moves)
        self.until(lambda: self.view_name == "ResultsView")
        self.view.skip()
        self.until(lambda: not self.view.is_animating)
        self.settle()

    def picture(self) -> Image:
        """What a player sees: the last frame that was drawn."""
        import arcade

        self._catch_up()
        return arcade.get_image().convert("RGB")
