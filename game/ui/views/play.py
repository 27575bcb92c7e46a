"""Playing a level."""

from functools import partial

import arcade

from game.play.foresight import has_danger
from game.play.modes import mode_of
from game.play.playthrough import Playthrough
from game.rules.events import Event, PlayerEvent
from game.rules.level import WAIT
from game.rules.run import UNDO, Run
from game.rules.walking import is_survivable, is_worth_waiting
from game.ui.controls import Deed
from game.ui.input.actions import DIRECTIONS, Action
from game.ui.input.compass import Heading
from game.ui.input.steering import Steering
from game.ui.input.tracing import cell_under, sides_toward, trace
from game.ui.rect import Point, Rect
from game.ui.render.explorer import Explorer
from game.ui.theme import BODY, HINT
from game.ui.views import hud
from game.ui.views.captions import Captions
from game.ui.views.dialogs import NoticeView
from game.ui.views.foresight import Foresight
from game.ui.views.hints import HintDisplay
from game.ui.views.level import LevelView
from game.ui.views.pause import PauseView
from game.ui.views.predicaments import compose_caught, compose_stranded
from game.ui.views.results import ResultsView
from game.ui.views.rival_tag import compose_rival_tag
from game.ui.views.solution import SolutionView
from game.ui.window import GameWindow

_CELEBRATION = 0.8  # seconds
_REPEATING = (Action.UNDO, Action.CANCEL, Action.REDO)
_CLICK_SLIP = 6  # pixels that a click may move and still not be a drag


class PlayView(LevelView):
    def __init__(self, window: GameWindow, playthrough: Playthrough) -> None:
        self.playthrough, self._captions = playthrough, Captions(playthrough)
        super().__init__(window, playthrough.stage, playthrough.run)
        self._since_win = 0.0
        self._trace_from: Point | None = None
        self._click: Point | None = None

    def start(self, run: Run) -> None:
        super().start(run)
        rival = self.playthrough.rival
        self.steering = Steering(run, self.act, self._refuse)
        self.steering.has_stair_key = True
        self.foresight = Foresight(self.canvas, self.scene)
        self._awaits_solution = False  # it has been asked for, and is played as soon as it is found
        self.hints = HintDisplay(self.window, self.playthrough.hints, self.scene)
        self.scene.ghost = Explorer(self.scene.grid, rival.run.state.cell) if rival else None

    @property
    def frame_gap(self) -> float:
        return 0 if self.steering.is_busy and self.window.idle < 30 else super().frame_gap

    def on_hide_view(self) -> None:
        self.playthrough.save()

    def let_go(self) -> None:
        super().let_go()
        self.steering.let_go()
        self._trace_from = self._click = self.pointer = None

    def interrupt(self) -> None:
        if not self.playthrough.result and not self.playthrough.stake.is_lost:
            self.show(PauseView(self, self.stage, self._restart, self.playthrough.stake.allows_copies))

    def _restart(self) -> None:
        if self.playthrough.is_restart_costly and not self.playthrough.result:
            words = "It will still be the same attempt, so the steps that you have taken stay spent."
            self.show(NoticeView(self, "Back to the start?", words, ("Go back", self._restart_now)))
        else:
            self._restart_now()

    def _restart_now(self) -> None:
        if self.playthrough.restart():
            self.start(self.playthrough.run)
            self.window.tell(f"Restarted. Undo ({self.window.keymap.name(Action.UNDO)}) takes that back.")
        self.show(self)

    def badges(self) -> list[tuple[str, str]]:
        return self.playthrough.stake.badges(self.run)

    def perform(self, action: int) -> list[Event]:
        return self.playthrough.act(action)

    def act(self, action: int, duration: float) -> list[Event]:
        events = super().act(action, duration)
        self._awaits_solution = False
        self.hints.update()
        return events

    def _act_now(self, action: int) -> None:
        self.steering.settle()
        self.act(action, 1 / self.steering.speed)

    def _refuse(self, heading: Heading) -> None:
        self.scene.skip_opening()
        self.scene.explorer.bump(heading)
        self.window.audio.play("bump")

    def _undo(self) -> None:
        if self.playthrough.take_back_restart():
            self.start(self.playthrough.run)
        else:
            self._act_now(UNDO)

    def _redo(self) -> None:
        self.steering.settle()
        if (move := self.run.move_to_redo) is not None:
            self._act_now(move)

    def _toggle_foresight(self) -> None:
        if not has_danger(self.run.level):
            self.window.tell("Nothing here can catch you.")
            return
        self.window.configure(foresight=not self.window.settings.foresight)
        if self.window.settings.foresight:
            self.window.tell(
                "Shades show where enemies will go, marked with the move that sends them. A cross is fatal."
            )
        else:
            self.window.forget_remark()

    def _take_stairs(self, sides: tuple[int, ...], otherwise_wait: bool = False) -> None:
        self.steering.settle()
        stairs = [side for side in self.run.level.maze.open_sides(self.run.state.cell) if side in sides]
        if stairs or (otherwise_wait and is_worth_waiting(self.run)):
            self._act_now(stairs[0] if stairs else WAIT)

    def _flag(self) -> None:
        self.steering.settle()
        self.playthrough.flag()
        self.window.audio.play("menu-select")

    def _hint(self) -> None:
        self.steering.settle()
        self.scene.skip_opening()
        self.playthrough.hint()
        self._awaits_solution = self.playthrough.hints.showing == "whole"

    def press(self, action: Action, running: bool = False) -> None:
        grid = self.scene.grid
        if self.playthrough.result:
            if action in (Action.CONFIRM, Action.ACCEPT, Action.BACK):
                self._since_win += _CELEBRATION
        elif action in DIRECTIONS:
            self._repeat = None
            if not self.run.state.caught:
                self.scene.explorer.face(DIRECTIONS[action])
                self.steering.press(action, running)
        elif self.run.state.caught and action in (Action.CONFIRM, Action.ACCEPT):
            self._undo()
        elif self.run.state.caught and action == Action.FLAG and self.window.uses_gamepad:
            self._restart()
        else:
            deeds: dict[Action, Deed] = {
                Action.BACK: self.toggle_map if self.shows_map else self.interrupt,
                Action.UNDO: self._undo,
                Action.CANCEL: self._undo,
                Action.REDO: self._redo,
                Action.FORESEE: self._toggle_foresight,
                Action.WAIT: partial(self._act_now, WAIT),
                Action.HINT: self._hint,
                Action.RESTART: self._restart,
                Action.FLAG: self._flag,
                Action.CONFIRM: partial(self._take_stairs, (grid.up, grid.down)),
                Action.ACCEPT: partial(self._take_stairs, (grid.up, grid.down), True),
                Action.PAGE_UP: partial(self._take_stairs, (grid.up,)),
                Action.PAGE_DOWN: partial(self._take_stairs, (grid.down,)),
            }
            if action in _REPEATING:
                self.repeat(action)
            deeds.get(action, partial(self.look, action))()

    def press_again(self, action: Action) -> None:
        """Only a fresh press can get the player caught."""
        move = self.run.move_to_redo
        if action != Action.REDO or (move is not None and is_survivable(self.run, move)):
            self.press(action)

    def release(self, action: Action) -> None:
        super().release(action)
        self.steering.release(action)

    def on_update(self, delta_time: float) -> None:
        playthrough = self.playthrough
        before = self.run.millis // 1000, playthrough.is_stranded, playthrough.hints.is_searching
        playthrough.tick(delta_time)
        if before != (self.run.millis // 1000, playthrough.is_stranded, playthrough.hints.is_searching):
            self.window.is_stale = True
        while playthrough.remarks:
            self.window.tell(playthrough.remarks.popleft())
        super().on_update(delta_time)

    def tick(self, seconds: float) -> None:
        playthrough = self.playthrough
        self.scene.update(seconds)
        self.steering.speed = self.window.settings.walking_speed
        self.steering.update(seconds)
        self.hints.update()
        self._captions.tick(seconds)
        if playthrough.rival and self.scene.ghost and self.run.steps:
            for cell, duration in playthrough.rival.catch_up(self.run.millis):
                self.scene.ghost.walk(cell, duration)
        if self._awaits_solution and (moves := playthrough.hints.moves_left):
            self._awaits_solution = False
            self.show(SolutionView(self, playthrough, moves))
        if playthrough.result:
            self._since_win += seconds
            if self._since_win > _CELEBRATION and not self.store.is_storing_result:
                self.window.go.when_ready([mode_of(self.store, playthrough.table)], self._show_results)
        elif playthrough.stake.is_lost:
            self._since_win += seconds
            if self._since_win > _CELEBRATION:
                self.window.audio.play("taut")
                _, go_onward = self.window.go.onward(playthrough)
                go_onward()

    def _show_results(self) -> None:
        self.show(ResultsView(self.window, self.playthrough, self.scene))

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
            advice = "Click a cell in a straight, clear line, or one where you have been."
            self.window.tell("There is no known way back there." if cell in self.run.trail else advice)
        self._trace_from = self._click = self.pointer = self._repeat = None

    def _tools(self) -> list[tuple[str, str, Deed]]:
        level, name = self.run.level, self.window.keymap.name
        tools = [("undo", Action.UNDO), ("redo", Action.REDO)]
        if level.is_timed:
            tools.append(("wait", Action.WAIT))
        if has_danger(level):
            tools.append(("eye", Action.FORESEE))
        tools += [("bulb", Action.HINT), ("pennant", Action.FLAG), ("map", Action.MAP), ("restart", Action.RESTART)]
        buttons: list[tuple[str, str, Deed]] = [
            (icon, f"{action.title()} ({name(action)})", partial(self.press, action)) for icon, action in tools
        ]
        return [*buttons, ("pause", "Pause (Esc)", self.interrupt)]

    def _compose_aids(self, field: Rect) -> None:
        canvas, scene = self.canvas, self.scene
        is_foreseeing = self.window.settings.foresight and has_danger(self.run.level)
        if is_foreseeing and not scene.pieces.is_moving:
            self.foresight.compose(field)
        stair_key = "A" if self.window.uses_gamepad else "Enter"
        hud.compose_arrows(canvas, scene, field, stair_key, only_stairs=is_foreseeing)

    def compose(self) -> None:
        field, strip = self.compose_level(self._tools(), self._captions.height)
        is_still = not self.scene.explorer.is_moving and not self.playthrough.result
        self._captions.compose(self.canvas, strip)
        compose_rival_tag(self.canvas, self.playthrough, self.scene, field)
        if self.run.state.caught:
            compose_caught(self, field, self._undo, self._restart)
        elif self.playthrough.is_stranded:
            compose_stranded(self, field, self._undo)
        else:
            if is_still and not self.shows_map:
                self._compose_aids(field)
            if words := self.hints.words:
                self.ui.pill(words, field.centre[0], field.y + 28, HINT, BODY)
