"""One player's half of a race: a walker that waits for the countdown, and a scene of its own."""

from game.geometry import Point
from game.graphics.paint_cache import PaintCache
from game.race.race import Race, Racer
from game.rules.events import Event
from game.rules.run import Run
from game.rules.walking import usable_verb
from game.scene.factory import make_race_scene
from game.scene.protocol import Scene
from game.shell.input.actions import WALKS, Action
from game.shell.window import GameWindow
from game.views.playing.sounds import play_acting_sounds
from game.views.playing.walker import Walker

_RACE_ACTIONS = (*WALKS, Action.ACCEPT, Action.WAIT, Action.UNDO, Action.RESTART)


class RacerPane:
    def __init__(self, window: GameWindow, race: Race, racer: Racer, character: str) -> None:
        self.character = character
        self._window, self._race, self.racer = window, race, racer
        self._paint_cache = PaintCache(window.graphics)  # the window's own can hold only one view of a maze
        self._held_for_start: list[Action] = []
        self.walker = Walker(window, self, self._new_scene(), self.racer.playthrough.viewpoint)

    def _new_scene(self) -> Scene:
        window = self._window
        theme = self._race.stage.theme
        scene = make_race_scene(window.graphics, self._paint_cache, self.run, theme, window.settings, self.character)
        scene.skip_opening()
        return scene

    @property
    def run(self) -> Run:
        return self.racer.playthrough.run

    @property
    def scene(self) -> Scene:
        return self.walker.scene

    @property
    def is_busy(self) -> bool:
        return self.scene.is_animating or self.walker.is_busy

    def perform(self, action: int) -> list[Event]:
        return self._race.act(self.racer, action)

    def restart(self) -> None:
        if self._race.restart(self.racer):
            self.walker.start(self._new_scene(), self.racer.playthrough.viewpoint)

    def take_back_restart(self) -> bool:
        if not self._race.take_back_restart(self.racer):
            return False
        self.walker.start(self._new_scene(), self.racer.playthrough.viewpoint)
        return True

    def press(self, action: Action, running: bool = False) -> None:
        if not self._race.may_move(self.racer):
            if action in WALKS and action not in self._held_for_start:
                self._held_for_start.append(action)
        elif action == Action.ACCEPT and not self.run.state.caught and not self.walker.stairs_here():
            # The legend names one key for stairs, verbs and waiting.
            self.walker.press(Action.WAIT if usable_verb(self.run) is None else Action.USE)
        elif action in _RACE_ACTIONS:
            self.walker.press(action, running)

    def release(self, action: Action) -> None:
        if action in self._held_for_start:
            self._held_for_start.remove(action)
        self.walker.release(action)

    def grab(self, pixel: Point, button: int) -> None:
        if self._race.may_move(self.racer):
            self.walker.grab(pixel, button)

    def let_go(self) -> None:
        self._held_for_start.clear()
        self.walker.let_go()

    def tick(self, seconds: float) -> None:
        while self._held_for_start and self._race.may_move(self.racer):
            self.press(self._held_for_start.pop(0))
        if not self._race.may_move(self.racer):
            self.walker.let_go()
        self.walker.update(seconds)
        play_acting_sounds(self._window, self.scene)
