"""Playing a level."""

from functools import partial

import arcade

from game.looks import PIECES
from game.play.modes import mode_of
from game.play.playthrough import Playthrough
from game.rules.events import Event, PlayerEvent
from game.rules.level import WAIT
from game.rules.run import UNDO, Run
from game.ui.controls import Deed
from game.ui.input.actions import DIRECTIONS, Action
from game.ui.input.compass import Heading
from game.ui.input.steering import Steering
from game.ui.input.tracing import cell_under, sides_toward, trace
from game.ui.rect import Point, Rect
from game.ui.render.explorer import Explorer
from game.ui.theme import BODY, DANGER, GAP, HINT, INK, LARGE, ROW
from game.ui.views import hud
from game.ui.views.captions import Captions
from game.ui.views.hints import HintDisplay
from game.ui.views.level import LevelView
from game.ui.views.pause import PauseView
from game.ui.views.results import ResultsView
from game.ui.views.rival_tag import compose_rival_tag
from game.ui.window import GameWindow

_CELEBRATION = 0.8  # seconds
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
            self.show(PauseView(self, self.stage, self._restart))

    def _restart(self) -> None:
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

    def _take_stairs(self, sides: tuple[int, ...], otherwise_wait: bool = False) -> None:
        self.steering.settle()
        stairs = [side for side in self.run.level.maze.open_sides(self.run.state.cell) if side in sides]
        if stairs or otherwise_wait:
            self._act_now(stairs[0] if stairs else WAIT)

    def _flag(self) -> None:
        self.steering.settle()
        self.playthrough.flag()
        self.window.audio.play("menu-select")

    def _hint(self) -> None:
        self.steering.settle()
        self.scene.skip_opening()
        self.playthrough.hint()

    def press(self, action: Action, running: bool = False) -> None:
        grid = self.scene.grid
        if self.playthrough.result:
            if action in (Action.CONFIRM, Action.ACCEPT, Action.BACK):
                self._since_win += _CELEBRATION
        elif action in DIRECTIONS:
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
                Action.WAIT: partial(self._act_now, WAIT),
                Action.HINT: self._hint,
                Action.RESTART: self._restart,
                Action.FLAG: self._flag,
                Action.CONFIRM: partial(self._take_stairs, (grid.up, grid.down)),
                Action.ACCEPT: partial(self._take_stairs, (grid.up, grid.down), True),
                Action.PAGE_UP: partial(self._take_stairs, (grid.up,)),
                Action.PAGE_DOWN: partial(self._take_stairs, (grid.down,)),
            }
            deeds.get(action, partial(self.look, action))()

    def release(self, action: Action) -> None:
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
        elif cell >= 0 and not self.steering.walk_back(cell):
            advice = "Drag from the explorer to walk, or click somewhere that you have been."
            self.window.tell("There is no known way back there." if cell in self.run.trail else advice)
        self._trace_from = self._click = self.pointer = None

    def compose(self) -> None:
        name = self.window.keymap.name
        tools = (
            ("undo", Action.UNDO),
            ("wait", Action.WAIT),
            ("bulb", Action.HINT),
            ("pennant", Action.FLAG),
            ("map", Action.MAP),
            ("restart", Action.RESTART),
        )
        buttons: list[tuple[str, str, Deed]] = [
            (icon, f"{action.title()} ({name(action)})", partial(self.press, action)) for icon, action in tools
        ]
        buttons.append(("pause", "Pause (Esc)", self.interrupt))
        field, strip = self.compose_level(buttons, self._captions.height)
        is_still = not self.scene.explorer.is_moving and not self.playthrough.result
        self._captions.compose(self.canvas, strip)
        compose_rival_tag(self.canvas, self.playthrough, field)
        if self.run.state.caught:
            self._compose_caught(field)
        elif self.playthrough.is_stranded:
            self._compose_stranded(field)
        elif is_still and not self.shows_map:
            hud.compose_arrows(self.canvas, self.scene, field)
        if words := self.hints.words:
            self.ui.pill(words, field.centre[0], field.y + 28, HINT, BODY)

    def _panel(self, field: Rect, width: float, height: float) -> Rect:
        """On the far side from the explorer, so that what happened stays in view."""
        is_high = self.scene.camera.lens.to_screen(*self.scene.explorer.point)[1] / self.canvas.scale < field.centre[1]
        from_edge = height / 2 + 2 * GAP
        y = field.bottom - from_edge if is_high else field.y + from_edge
        self.canvas.lift()
        return self.ui.panel(Rect.around(field.centre[0], y, width, height))

    def _compose_caught(self, field: Rect) -> None:
        buttons, words = self._panel(field, 440, 132).cut_bottom(ROW, GAP)
        catcher = PIECES.get(self.run.state.caught)  # a save from other rules may name one that has gone
        self.canvas.text(
            f"Caught by {catcher.caught_by}!" if catcher else "Caught!", words, LARGE, DANGER, "center", "bold"
        )
        name = self.window.keymap.name
        undo_key, restart_key = ("B", "Back") if self.window.uses_gamepad else (name(Action.UNDO), name(Action.RESTART))
        undo, restart = buttons.columns(2, GAP)
        self.ui.button(undo, f"Undo ({undo_key})", self._undo, "undo", is_primary=True)
        self.ui.button(restart, f"Restart ({restart_key})", self._restart, "restart")

    def _compose_stranded(self, field: Rect) -> None:
        """Smaller and quieter than being caught, as the player may want to look round first."""
        undo, words = self._panel(field, 520, 56).inset(0, -1.5 * GAP).cut_right(140, GAP)
        self.canvas.text("There is no way out from here now.", words, BODY, INK)
        key = "B" if self.window.uses_gamepad else self.window.keymap.name(Action.UNDO)
        self.ui.button(undo, f"Undo ({key})", self._undo, "undo", is_primary=True)
