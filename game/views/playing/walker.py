"""One player's presses and mouse, turned into actions on a run and shown in its scene.

Play, the editor's playtest and each half of a race all use this.
"""

from collections.abc import Callable
from functools import partial
from typing import Protocol

import arcade

from game.geometry import Point
from game.language import tr
from game.maze import NONE
from game.play.viewpoint import Viewpoint
from game.rules.events import Event, PlayerEvent
from game.rules.level import WAIT
from game.rules.run import UNDO, Run
from game.rules.walking import is_survivable, is_worth_waiting, usable_verb
from game.scene.protocol import Scene
from game.shell.input.actions import WALKS, Action
from game.shell.input.inside_steering import InsideSteering
from game.shell.input.steering import Steering
from game.shell.input.tracing import cell_under, sides_toward, trace
from game.shell.key_repeat import KeyRepeat
from game.shell.window import GameWindow
from game.views.playing.sounds import show_with_sounds

REPEAT_GAP = 0.11  # seconds between repeats of a held key
_REPEATING = (Action.UNDO, Action.CANCEL, Action.REDO)
_CLICK_SLOP = 6  # pixels that a click may move and still not be a drag
_TRACED_STEP = 0.07  # seconds for each step that follows the mouse


def show_facing(scene: Scene, viewpoint: Viewpoint) -> None:
    """Turn a first-person scene's camera to the side that the player faces."""
    if viewpoint.is_inside:
        scene.face(viewpoint.facing.direction)


class RunOwner(Protocol):
    """Whatever a run counts for. When it replaces the run, it passes the new scene to `Walker.start`."""

    def perform(self, action: int) -> list[Event]: ...

    def restart(self) -> None: ...

    def take_back_restart(self) -> bool:
        """Returns False if there is no restart to take back, so that Undo should undo a move."""


class Walker:
    def __init__(self, window: GameWindow, owner: RunOwner, scene: Scene, viewpoint: Viewpoint) -> None:
        self._window, self._owner = window, owner
        self._key_repeat = KeyRepeat(REPEAT_GAP)
        self.held_arrows: list[Action] = []  # in the order pressed
        self.start(scene, viewpoint)

    def start(self, scene: Scene, viewpoint: Viewpoint) -> None:
        """Go on to another run or another view, of the same level or a different one."""
        self.scene, self._viewpoint = scene, viewpoint
        self._steering: Steering | InsideSteering
        if viewpoint.is_inside:
            turn_camera = partial(show_facing, scene, viewpoint)
            self._steering = InsideSteering(scene.run, self._act, self._bump, viewpoint.facing, turn_camera)
        else:
            self._steering = Steering(scene.run, self._act, self._bump)
            self._steering.has_stair_key = True
        self._steering.speed = self._window.settings.walking_speed
        self._traced_to: Point | None = None  # in cells, while the explorer follows the mouse
        self._click: Point | None = None  # in pixels, until the press turns out to be a drag

    def keep_holding(self) -> None:
        """Let the arrows that are still down go on walking, after `start`."""
        self._steering.hold(self.held_arrows)

    @property
    def run(self) -> Run:
        return self.scene.run

    @property
    def is_busy(self) -> bool:
        """True while a key is held, or earlier presses still have steps to take."""
        return self._steering.is_busy

    def update(self, seconds: float) -> None:
        if action := self._key_repeat.update(seconds):
            self._press_again(action)
            self._window.wake()
        self._steering.speed = self._window.settings.walking_speed
        self._steering.update(seconds, self.scene.update)

    def let_go(self) -> None:
        """Forget every key and button that is held."""
        self._key_repeat.stop()
        self._steering.let_go()
        self.held_arrows.clear()
        self._traced_to = self._click = None

    # Actions

    def settle(self) -> None:
        """Finish the steps that earlier presses began, so that the next action counts from where they lead."""
        self._steering.settle()

    def _act(self, action: int, duration: float) -> list[Event]:
        events = self._owner.perform(action)
        if events or not self.run.is_won:
            show_with_sounds(self._window, self.scene, events, duration)
            show_facing(self.scene, self._viewpoint)
        return events

    def _act_now(self, action: int) -> None:
        self.settle()
        self._act(action, 1 / self._steering.speed)

    def _bump(self, direction: Point) -> None:
        self.scene.bump(direction)
        self._window.audio.play("bump")

    def undo(self) -> None:
        if not self._owner.take_back_restart():
            self._act_now(UNDO)

    def _redo(self) -> None:
        self.settle()
        if (move := self.run.move_to_redo) is not None and not self.run.level.is_real_time:
            self._act_now(move)

    def stairs_here(self) -> list[int]:
        """The stairs in the cell where earlier presses lead."""
        self.settle()
        maze = self.run.level.maze
        return [side for side in maze.open_sides(self.run.state.cell) if side >= maze.grid.up]

    def _take_stairs(self, sides: tuple[int, ...]) -> None:
        stairs = [side for side in self.stairs_here() if side in sides]
        if stairs:
            self._act_now(stairs[0])

    def _use_verb(self) -> None:
        self.settle()
        if (verb := usable_verb(self.run)) is not None:
            self._act_now(verb)

    def _accept(self) -> None:
        """The gamepad's A, or a click on the explorer, does the first of these that is possible."""
        if stairs := self.stairs_here():
            self._act_now(stairs[0])
        elif (verb := usable_verb(self.run)) is not None:
            self._act_now(verb)
        elif is_worth_waiting(self.run):
            self._act_now(WAIT)

    # Keys and gamepads

    def _handlers(self) -> dict[Action, Callable[[], None]]:
        grid = self.run.level.maze.grid
        return {
            Action.UNDO: self.undo,
            Action.CANCEL: self.undo,
            Action.REDO: self._redo,
            Action.WAIT: self._use_verb if self.run.level.is_real_time else partial(self._act_now, WAIT),
            Action.RESTART: self._owner.restart,
            Action.CONFIRM: partial(self._take_stairs, (grid.up, grid.down)),
            Action.ACCEPT: self._accept,
            Action.USE: self._use_verb,
            Action.PAGE_UP: partial(self._take_stairs, (grid.up,)),
            Action.PAGE_DOWN: partial(self._take_stairs, (grid.down,)),
        }

    def press(self, action: Action, running: bool = False) -> None:
        """An action that has nothing to do with the run is ignored, and so is every action after a win."""
        if action in WALKS and not running:  # It is noted even after a win, for the maze that may follow.
            self.held_arrows = [*(held for held in self.held_arrows if held != action), action]
        if self.run.is_won:
            return
        if action in WALKS:
            self._key_repeat.stop()
            if not self.run.state.caught:
                if not self._viewpoint.is_inside and not self.scene.is_explorer_moving:
                    self.scene.face(WALKS[action])
                self._steering.press(action, running)
        elif self.run.state.caught and action in (Action.CONFIRM, Action.ACCEPT):
            if self.run.level.is_real_time:
                self._owner.restart()
            else:
                self.undo()
        elif handler := self._handlers().get(action):
            if action in _REPEATING:
                self._key_repeat.hold(action)
            handler()

    def _press_again(self, action: Action) -> None:
        """A held Redo stops short of a fatal move, so that only a fresh press can get the player caught."""
        move = self.run.move_to_redo
        if action != Action.REDO or (move is not None and is_survivable(self.run, move)):
            self.press(action)

    def release(self, action: Action) -> None:
        self._key_repeat.release(action)
        self.held_arrows = [held for held in self.held_arrows if held != action]
        self._steering.release(action)

    # The mouse, which can point at cells only in a scene that is seen from above

    @property
    def has_mouse(self) -> bool:
        """True while the press is a click or leads the explorer, so that it should not move the camera."""
        return bool(self._traced_to or self._click)

    def grab(self, pixel: Point, button: int) -> bool:
        """Returns True if the press is on the explorer or beside it, so that a drag will lead it."""
        projection = self.scene.projection
        if projection is None or button != arcade.MOUSE_BUTTON_LEFT:
            self._click = None
            return False
        self._click, point = pixel, projection.to_maze(pixel)
        cell = cell_under(self.run, point)
        if cell != self.run.state.cell and len(sides_toward(self.run, cell)) != 1:
            return False
        self.settle()
        self._traced_to = point
        self.drag(pixel)
        return True

    def drag(self, pixel: Point) -> None:
        if self._click and max(abs(pixel[0] - self._click[0]), abs(pixel[1] - self._click[1])) > _CLICK_SLOP:
            self._click = None
        projection = self.scene.projection
        if not (self._traced_to and projection):
            return
        start, self._traced_to = self._traced_to, projection.to_maze(pixel)
        for side in trace(self.run, start, self._traced_to):
            self._click = None
            if any(event.kind in (PlayerEvent.JUMP, PlayerEvent.CAUGHT) for event in self._act(side, _TRACED_STEP)):
                self._traced_to = None
                return

    def drop(self) -> None:
        projection = self.scene.projection
        cell = cell_under(self.run, projection.to_maze(self._click)) if self._click and projection else NONE
        if cell == NONE and self._click and projection:
            cell = projection.cell_at(self._click)  # on another floor
        maze, here = self.run.level.ways, self.run.state.cell
        stairs = [side for side in maze.open_sides(here) if side >= maze.grid.up and maze.cross(here, side) == cell]
        if cell == here:
            self.press(Action.ACCEPT)
        elif stairs:
            self.settle()
            self._act(stairs[0], _TRACED_STEP)
        elif cell != NONE and isinstance(self._steering, Steering) and not self._steering.walk_to(cell):
            advice = tr("Click a cell in a straight, clear line, or one where you have been.")
            self._window.tell(tr("There is no known way back there.") if cell in self.run.trail else advice)
        self._traced_to = self._click = None
        self._key_repeat.stop()  # a click on Undo in the top bar has no other release
