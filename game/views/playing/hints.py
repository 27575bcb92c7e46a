"""Showing a playthrough's hint: arrows on the floor, a sound, and words for what an arrow can't say."""

from game.language import tr
from game.looks import LOOKS
from game.play.hints import Hints
from game.rules.level import WAIT
from game.rules.search import Route
from game.scene.protocol import Scene
from game.shell.input.actions import Action
from game.shell.window import GameWindow


class HintDisplay:
    def __init__(self, window: GameWindow, hints: Hints, scene: Scene) -> None:
        self._window, self._hints, self._scene = window, hints, scene
        self._drawn: Route | None = None

    @property
    def words(self) -> str:
        if self._hints.is_searching:
            return tr("Looking for the way…")
        if self._hints.next_move is None:
            return ""
        if mechanic := self._scene.run.level.verbs.get(self._hints.next_move):
            title = tr(LOOKS[mechanic.name].verb_title)
            return tr("{action} ({key})", action=title, key=self._window.keymap.name(Action.USE))
        grid, wait = self._scene.plan.grid, tr("Wait a turn ({key})", key=self._window.keymap.name(Action.WAIT))
        if self._scene.run.level.is_real_time:
            wait = tr("Wait here a moment")
        return {grid.up: tr("Go upstairs"), grid.down: tr("Go downstairs"), WAIT: wait}.get(self._hints.next_move, "")

    def update(self) -> None:
        route = self._hints.route
        if route is not self._drawn:
            self._drawn, self._window.is_stale = route, True
            if route:
                self._window.audio.play("hint")
        self._scene.show_hint(route, self._hints.followed)
