"""Walking through a level with keys, mouse or gamepad. What the run counts for is a subclass's business."""

from functools import partial

import arcade

from game.formats.stage import Stage
from game.geometry import Point
from game.graphics.rect import Rect
from game.language import tr
from game.play.foresight import has_danger
from game.rules.events import PlayerEvent
from game.rules.level import WAIT
from game.rules.run import UNDO, Run
from game.rules.walking import is_survivable, is_worth_waiting
from game.shell.input.actions import WALKS, Action
from game.shell.input.compass import Heading
from game.shell.input.steering import Steering
from game.shell.input.tracing import cell_under, sides_toward, trace
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.shell.window import GameWindow
from game.shell.words import action_title
from game.views.playing import hud
from game.views.playing.foresight import Foresight
from game.views.playing.level_view import LevelView

CELEBRATION = 0.8  # seconds
_REPEATING = (Action.UNDO, Action.CANCEL, Action.REDO)
_CLICK_SLIP = 6  # pixels that a click may move and still not be a drag


class WalkView(LevelView):
    def __init__(self, window: GameWindow, stage: Stage, run: Run, parent: Screen | None = None) -> None:
        super().__init__(window, stage, run, parent)
        self._since_win = 0.0
        self._trace_from: Point | None = None
        self._click: Point | None = None

    def start(self, run: Run) -> None:
        super().start(run)
        self.steering = Steering(run, self.act, self._refuse)
        self.steering.has_stair_key = True
        self.foresight = Foresight(self.canvas, self.scene)

    def _restart(self) -> None:
        raise NotImplementedError

    def _undo(self) -> None:
        self._act_now(UNDO)

    @property
    def frame_gap(self) -> float:
        return 0 if self.steering.is_busy and self.window.idle < 30 else super().frame_gap

    def let_go(self) -> None:
        super().let_go()
        self.steering.let_go()
        self._trace_from = self._click = self.pointer = None

    def _act_now(self, action: int) -> None:
        self.steering.settle()
        self.act(action, 1 / self.steering.speed)

    def _refuse(self, heading: Heading) -> None:
        self.scene.skip_opening()
        self.scene.explorer.bump(heading)
        self.window.audio.play("bump")

    def _redo(self) -> None:
        self.steering.settle()
        if (move := self.run.move_to_redo) is not None:
            self._act_now(move)

    def _toggle_foresight(self) -> None:
        if not has_danger(self.run.level):
            self.window.tell(tr("Nothing here can catch you."))
            return
        self.window.configure(foresight=not self.window.settings.foresight)
        if self.window.settings.foresight:
            self.window.tell(
                tr("Shades show where enemies will go, marked with the move that sends them. A cross is fatal.")
            )
        else:
            self.window.forget_remark()

    def _take_stairs(self, sides: tuple[int, ...], otherwise_wait: bool = False) -> None:
        self.steering.settle()
        stairs = [side for side in self.run.level.maze.open_sides(self.run.state.cell) if side in sides]
        if stairs or (otherwise_wait and is_worth_waiting(self.run)):
            self._act_now(stairs[0] if stairs else WAIT)

    def deeds(self) -> dict[Action, Callback]:
        grid = self.scene.grid
        return {
            Action.BACK: self.toggle_map if self.shows_map else self.interrupt,
            Action.UNDO: self._undo,
            Action.CANCEL: self._undo,
            Action.REDO: self._redo,
            Action.FORESEE: self._toggle_foresight,
            Action.WAIT: partial(self._act_now, WAIT),
            Action.RESTART: self._restart,
            Action.CONFIRM: partial(self._take_stairs, (grid.up, grid.down)),
            Action.ACCEPT: partial(self._take_stairs, (grid.up, grid.down), True),
            Action.PAGE_UP: partial(self._take_stairs, (grid.up,)),
            Action.PAGE_DOWN: partial(self._take_stairs, (grid.down,)),
        }

    def press(self, action: Action, running: bool = False) -> None:
        if self.run.is_won:
            if action in (Action.CONFIRM, Action.ACCEPT, Action.BACK):
                self._since_win += CELEBRATION
        elif action in WALKS:
            self._repeat = None
            if not self.run.state.caught:
                self.scene.explorer.face(WALKS[action])
                self.steering.press(action, running)
        elif self.run.state.caught and action in (Action.CONFIRM, Action.ACCEPT):
            self._undo()
        elif self.run.state.caught and action == Action.FLAG and self.window.uses_gamepad:
            self._restart()
        else:
            if action in _REPEATING:
                self.repeat(action)
            self.deeds().get(action, partial(self.look, action))()

    def press_again(self, action: Action) -> None:
        """Only a fresh press can get the player caught."""
        move = self.run.move_to_redo
        if action != Action.REDO or (move is not None and is_survivable(self.run, move)):
            self.press(action)

    def release(self, action: Action) -> None:
        super().release(action)
        self.steering.release(action)

    def tick(self, seconds: float) -> None:
        self.scene.update(seconds)
        self.steering.speed = self.window.settings.walking_speed
        self.steering.update(seconds)

    def grab(self, pixel: Point, button: int) -> None:
        if self.shows_map:
            self.toggle_map()
            return
        point = self.scene.camera.lens.to_world(*pixel)
        cell, is_left = cell_under(self.run, point), button == arcade.MOUSE_BUTTON_LEFT
        self._click = pixel if is_left else None
        if is_left and (cell == self.run.state.cell or len(sides_toward(self.run, cell)) == 1):
            self.steering.settle()
            self._trace_from = point
            self.drag(pixel)
        else:
            super().grab(pixel, button)

    def drag(self, pixel: Point) -> None:
        if self._click and max(abs(pixel[0] - self._click[0]), abs(pixel[1] - self._click[1])) > _CLICK_SLIP:
            self._click = None
        if self._trace_from:
            point = self.scene.camera.lens.to_world(*pixel)
            for side in trace(self.run, self._trace_from, point):
                self._click = None
                if any(event.kind in (PlayerEvent.JUMP, PlayerEvent.CAUGHT) for event in self.act(side, 0.07)):
                    self._trace_from = None
                    return
            self._trace_from = point
        elif not self._click:
            super().drag(pixel)

    def drop(self) -> None:
        cell = cell_under(self.run, self.scene.camera.lens.to_world(*self._click)) if self._click else -1
        if cell == self.run.state.cell:
            self.press(Action.ACCEPT)
        elif cell >= 0 and not self.steering.walk_to(cell):
            advice = tr("Click a cell in a straight, clear line, or one where you have been.")
            self.window.tell(tr("There is no known way back there.") if cell in self.run.trail else advice)
        self._trace_from = self._click = self.pointer = self._repeat = None

    def buttons(self, *extras: tuple[str, Action]) -> list[tuple[str, str, Callback]]:
        """For the top bar. Each extra is an icon and its action."""
        level, name = self.run.level, self.window.keymap.name
        tools = [("undo", Action.UNDO), ("redo", Action.REDO)]
        if level.is_timed:
            tools.append(("wait", Action.WAIT))
        if has_danger(level):
            tools.append(("eye", Action.FORESEE))
        tools += [*extras, ("map", Action.MAP), ("restart", Action.RESTART)]
        return [
            (icon, tr("{action} ({key})", action=action_title(action), key=name(action)), partial(self.press, action))
            for icon, action in tools
        ]

    def compose_aids(self, field: Rect) -> None:
        canvas, scene = self.canvas, self.scene
        if scene.explorer.is_moving or self.run.is_won or self.shows_map:
            return
        is_foreseeing = self.window.settings.foresight and has_danger(self.run.level)
        if is_foreseeing and not scene.pieces.is_moving:
            self.foresight.compose(field)
        stair_key = "A" if self.window.uses_gamepad else "Enter"
        hud.compose_arrows(canvas, scene, field, stair_key, only_stairs=is_foreseeing)
