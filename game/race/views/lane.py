"""One player's half of a race: their presses become moves, and their scene shows them."""

from game.race.race import Race, Racer
from game.rules.events import Event
from game.rules.level import WAIT
from game.rules.run import UNDO
from game.scene.overhead.paint_cache import PaintCache
from game.scene.overhead.scene import OverheadScene
from game.shell.input.actions import WALKS, Action
from game.shell.input.compass import Heading
from game.shell.input.steering import Steering
from game.shell.window import GameWindow
from game.views.playing.sounds import sounds_of

_UNDO_DELAY, _UNDO_REPEAT = 0.4, 0.1  # seconds


class RacerPane:
    def __init__(self, window: GameWindow, race: Race, racer: Racer) -> None:
        self._window, self._race, self.racer = window, race, racer
        self._painting = PaintCache(window.graphics)  # the window's own can hold only one view of a maze
        self._early: list[Action] = []  # arrows that are held for the start
        self._until_undo: float | None = None
        self._start()

    def _start(self) -> None:
        window, self.run = self._window, self.racer.playthrough.run
        self.scene = OverheadScene(window.graphics, self._painting, self.run, self._race.stage.theme, window.settings)
        self.scene.skip_opening()
        self.steering = Steering(self.run, self._act, self._refuse)
        self.steering.has_stair_key = True
        self.steering.speed = window.settings.walking_speed

    @property
    def is_busy(self) -> bool:
        return self.scene.is_animating or self.steering.is_busy

    def _act(self, action: int, duration: float) -> list[Event]:
        events = self._race.act(self.racer, action)
        if events or self._race.may_move(self.racer):
            for sound in sounds_of(self.run, events, self.scene.show(events, duration)):
                self._window.audio.play(sound)
            self._window.is_stale = True
        return events

    def _act_now(self, action: int) -> None:
        self.steering.settle()
        self._act(action, 1 / self.steering.speed)

    def _refuse(self, heading: Heading) -> None:
        self.scene.explorer.bump(heading)
        self._window.audio.play("bump")

    def _undo(self) -> None:
        if self._race.take_back_restart(self.racer):
            self._start()
        else:
            self._act_now(UNDO)

    def _take_stairs_or_wait(self) -> None:
        self.steering.settle()
        maze = self.run.level.maze
        stairs = [side for side in maze.open_sides(self.run.state.cell) if side >= maze.grid.up]
        self._act_now(stairs[0] if stairs else WAIT)

    def press(self, action: Action, running: bool = False) -> None:
        if not self._race.may_move(self.racer):
            if action in WALKS and action not in self._early:
                self._early.append(action)
        elif action == Action.UNDO:
            self._undo()
            self._until_undo = _UNDO_DELAY
        elif action == Action.RESTART:
            if self._race.restart(self.racer):
                self._start()
        elif self.run.state.caught:
            if action == Action.ACCEPT:
                self._undo()
        elif action in WALKS:
            self.scene.explorer.face(WALKS[action])
            self.steering.press(action, running)
        elif action == Action.ACCEPT:
            self._take_stairs_or_wait()
        elif action == Action.WAIT:
            self._act_now(WAIT)

    def release(self, action: Action) -> None:
        if action in self._early:
            self._early.remove(action)
        if action == Action.UNDO:
            self._until_undo = None
        self.steering.release(action)

    def let_go(self) -> None:
        self._early, self._until_undo = [], None
        self.steering.let_go()

    def tick(self, seconds: float) -> None:
        self.scene.update(seconds)
        if not self._race.may_move(self.racer):
            self.steering.let_go()
            return
        while self._early and self._race.may_move(self.racer):
            self.press(self._early.pop(0))
        self.steering.update(seconds)
        if self._until_undo is not None:
            self._until_undo -= seconds
            if self._until_undo < 0:
                self._until_undo = _UNDO_REPEAT
                self._undo()
