"""A view in which one player walks through a level. A subclass decides what the run counts for."""

from functools import partial

import arcade

from game.formats.stage import Stage
from game.geometry import Point
from game.graphics.rect import Rect
from game.graphics.theme import GAP
from game.language import tr
from game.looks import LOOKS
from game.play.foresight import has_danger
from game.play.world_clock import WorldClock
from game.rules.run import Run
from game.rules.walking import usable_verb
from game.shell.input.actions import WALKS, Action
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.shell.window import GameWindow
from game.shell.words import action_title
from game.views.playing import overlays
from game.views.playing.foresight import Foresight
from game.views.playing.inside_mouse import arrow_at, compose_mouse_arrows
from game.views.playing.level_view import LevelView
from game.views.playing.walker import Walker

CELEBRATION = 0.8  # seconds between a win and the next view


class WalkView(LevelView):
    def __init__(self, window: GameWindow, stage: Stage, run: Run, parent: Screen | None = None) -> None:
        super().__init__(window, stage, run, parent)
        self.walker = Walker(window, self, self.scene, self.viewpoint)
        self.foresight = Foresight(self.canvas, self.scene)
        self._since_win = 0.0
        self._pointer: Point | None = None  # on the canvas, while the mouse is what the player last used
        self._mouse_arrow: Action | None = None  # the arrow that the mouse is holding down, in first person

    def start(self, stage: Stage, run: Run) -> None:
        super().start(stage, run)
        self._since_win = 0.0
        self.take_up_scene()

    def take_up_scene(self) -> None:
        """Point everything that works on the scene at the new one."""
        self.walker.start(self.scene, self.viewpoint)
        self.foresight = Foresight(self.canvas, self.scene)

    def change_view(self) -> None:
        self.walker.settle()
        super().change_view()

    def show_new_view(self) -> None:
        super().show_new_view()
        self.take_up_scene()

    @property
    def can_change_view(self) -> bool:
        return self.stage.view == "above"

    @property
    def world_clock(self) -> WorldClock:
        raise NotImplementedError

    @property
    def is_world_waiting(self) -> bool:
        return not self.world_clock.is_running

    def restart(self) -> None:
        raise NotImplementedError

    def take_back_restart(self) -> bool:
        return False

    @property
    def frame_gap(self) -> float:
        is_walking = self.walker.is_busy and self.window.idle < 30
        return 0 if is_walking or self.world_clock.is_running else super().frame_gap

    def let_go(self) -> None:
        super().let_go()
        self.world_clock.stop()
        self.walker.let_go()
        self._mouse_arrow = None

    def _toggle_foresight(self) -> None:
        if self.run.level.is_real_time:
            return
        if not has_danger(self.run.level):
            self.window.tell(tr("Nothing here can catch you."))
            return
        if self.viewpoint.is_inside:
            self.window.tell(tr("Enemies can be foreseen only from above."))
            return
        self.window.configure(foresight=not self.window.settings.foresight)
        if self.window.settings.foresight:
            self.window.tell(
                tr("Shades show where enemies will go, marked with the move that sends them. A cross is fatal.")
            )
        else:
            self.window.dismiss_toast()

    def handlers(self) -> dict[Action, Callback]:
        """The actions that the view handles itself. Moves, undo and restart are the walker's."""
        return {
            Action.BACK: self.toggle_map if self.shows_map else self.interrupt,
            Action.FORESEE: self._toggle_foresight,
        }

    def press(self, action: Action, running: bool = False) -> None:
        if self.run.is_won:
            if action in WALKS:
                self.walker.press(action, running)
            else:
                self._since_win += CELEBRATION
        elif self.run.state.caught and action == Action.FLAG and self.window.uses_gamepad:
            self.restart()
        elif handler := self.handlers().get(action):
            handler()
        else:
            self.look(action)
            self.walker.press(action, running)

    def release(self, action: Action) -> None:
        self.walker.release(action)

    def tick(self, seconds: float) -> None:
        self.walker.update(seconds)

    def grab(self, pixel: Point, button: int) -> None:
        if self.shows_map:
            self.toggle_map()
        elif self.viewpoint.is_inside:
            point = self._point_at(pixel)
            if self._field.holds(*point):
                self._hold_with_mouse(
                    arrow_at(self._field, point) if button == arcade.MOUSE_BUTTON_LEFT else Action.DOWN
                )
        elif not self.walker.grab(pixel, button):
            super().grab(pixel, button)

    def _point_at(self, pixel: Point) -> Point:
        self._pointer = pixel[0] / self.canvas.scale, pixel[1] / self.canvas.scale
        return self._pointer

    def _hold_with_mouse(self, arrow: Action | None) -> None:
        if self._mouse_arrow:
            self.release(self._mouse_arrow)
        self._mouse_arrow = arrow
        if arrow:
            self.press(arrow)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        super().on_mouse_motion(x, y, dx, dy)
        if self.viewpoint.is_inside and (dx or dy):
            self._pointer = self.to_units(x, y)
            self.window.wake()

    def key(self, symbol: int, modifiers: int, action: Action | None) -> None:
        self._pointer = None
        super().key(symbol, modifiers, action)

    def drag(self, pixel: Point) -> None:
        if self._mouse_arrow not in (None, Action.DOWN):
            arrow = arrow_at(self._field, self._point_at(pixel))
            if arrow not in (self._mouse_arrow, Action.DOWN):
                self._hold_with_mouse(arrow)
        self.walker.drag(pixel)
        if not self.walker.has_mouse:
            super().drag(pixel)

    def drop(self) -> None:
        self._hold_with_mouse(None)
        self.walker.drop()
        super().drop()

    def offers(self, action: Action) -> bool:
        """Whether the top bar has room for this action's button. Its key works in any case."""
        return True

    def buttons(self, *extras: tuple[str, Action]) -> list[tuple[str, str, Callback]]:
        """Return the top bar's buttons. Each extra one is given as an icon and its action."""
        level, name = self.run.level, self.window.keymap.name
        tools = [] if level.is_real_time else [("undo", Action.UNDO), ("redo", Action.REDO)]
        if level.is_timed and not level.is_real_time:
            tools.append(("wait", Action.WAIT))
        if not self.viewpoint.is_inside and has_danger(level):
            tools.append(("eye", Action.FORESEE))
        tools += extras
        if self.can_change_view:
            tools.append(("person", Action.VIEW))
        tools += [("map", Action.MAP), ("restart", Action.RESTART)]
        titled = [(icon, action_title(action), action) for icon, action in tools if self.offers(action)]
        if level.verbs:
            verb = usable_verb(self.run) or next(iter(level.verbs))
            look = LOOKS[level.verbs[verb].name]
            titled.insert(0, (look.picture, tr(look.verb_title), Action.USE))
        return [
            (icon, tr("{action} ({key})", action=title, key=name(action)), partial(self.press, action))
            for icon, title, action in titled
        ]

    def compose_aids(self, field: Rect) -> None:
        canvas, scene = self.canvas, self.scene
        if self.run.is_won or self.shows_map:
            return
        if self.viewpoint.is_inside:
            self._compose_inside_aids(field)
            return
        if scene.is_explorer_moving:
            return
        is_foreseeing = self.window.settings.foresight and has_danger(self.run.level)
        if is_foreseeing and not scene.are_pieces_moving:
            self.foresight.compose(field)
        stair_key = "A" if self.window.uses_gamepad else "Enter"
        overlays.compose_arrows(canvas, scene, field, stair_key, only_stairs=is_foreseeing)

    def _compose_inside_aids(self, field: Rect) -> None:
        if self._pointer and field.holds(*self._pointer) and not self.window.uses_gamepad:
            compose_mouse_arrows(self.canvas, field, self._pointer)
        maze = self.run.level.maze
        stairs = [side for side in maze.open_sides(self.run.state.cell) if side >= maze.grid.up]
        buttons = Rect.around(field.centre[0], field.y + field.height * 0.3, 240, 48 * len(stairs))
        for side, button in zip(stairs, buttons.rows(len(stairs) or 1, GAP), strict=False):
            is_up = side == maze.grid.up
            words = tr("Upstairs") if is_up else tr("Downstairs")
            if side == stairs[0]:
                words = tr("{action} ({key})", action=words, key="A" if self.window.uses_gamepad else "Enter")
            elif not self.window.uses_gamepad:
                words = tr("{action} ({key})", action=words, key="Page Down")
            self.ui.button(button, words, partial(self.press, Action.PAGE_UP if is_up else Action.PAGE_DOWN))
