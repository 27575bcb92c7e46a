"""Playing a level."""

from functools import partial

import arcade

from game.formats.stage import Stage
from game.looks import LOOKS, PIECES
from game.play.playhead import Playhead
from game.rules.events import Event, PlayerEvent
from game.rules.level import WAIT
from game.rules.run import UNDO, Run
from game.storage.games import MAX_ACTIONS, ReplayFile, Result
from game.ui.controls import Deed
from game.ui.input.actions import DIRECTIONS, Action
from game.ui.input.compass import Heading
from game.ui.input.steering import Steering
from game.ui.input.tracing import cell_under, sides_toward, trace
from game.ui.rect import Point, Rect
from game.ui.render.explorer import Explorer
from game.ui.theme import BODY, DANGER, GAP, HINT, INK, LARGE, ROW, SMALL
from game.ui.views import hud
from game.ui.views.hints import Hints
from game.ui.views.level import LevelView
from game.ui.views.pause import PauseView
from game.ui.views.results import ResultsView
from game.ui.window import GameWindow

# Seconds between saves: after a move, with only the clock running, and once the player has been idle a minute.
_SAVE_MOVED, _SAVE_CLOCK, _SAVE_IDLE = 0.4, 0.75, 15
_CELEBRATION = 0.8
_LONGEST_TICK = 5  # a longer gap is the computer asleep, not the player thinking
_CLICK_SLIP = 6  # pixels that a click may move and still not be a drag


class PlayView(LevelView):
    def __init__(self, window: GameWindow, stage: Stage, run: Run, rival: ReplayFile | None = None) -> None:
        self._rival = rival
        super().__init__(window, stage, run)
        new = [m for m in stage.level.mechanics if m.name not in window.settings.rules_met]
        self._prompt = stage.card.prompt or (LOOKS[new[0].name].rule_for(new[0]) if new else stage.card.story)
        if new:
            window.configure(rules_met=(*window.settings.rules_met, *(mechanic.name for mechanic in new)))
        self._abandoned: Run | None = None  # by a restart, until the first move after it
        self._trace_from: Point | None = None
        self._click: Point | None = None

    def start(self, run: Run) -> None:
        super().start(run)
        self.steering = Steering(run, self.act, self._refuse)
        self.hints = Hints(self.window, self.stage.proof.search, run, self.scene)
        self.result: Result | None = None
        self._millis, self._is_timing = float(run.millis), False
        self._saved, self._unsaved, self._since_win = self._progress, 0.0, 0.0
        self._ghost = (Run(run.level), Playhead(self._rival.log.entries())) if self._rival else None
        self.scene.ghost = Explorer(self.scene.grid, run.level.maze.start) if self._ghost else None

    @property
    def _progress(self) -> tuple[int, int, int]:
        return len(self.run.actions), len(self.run.flags), self.run.millis

    @property
    def frame_gap(self) -> float:
        return 0 if self.steering.is_busy and self.window.idle < 30 else super().frame_gap

    def save(self) -> None:
        if self._saved != self._progress and not self.run.is_won and not self._abandoned:
            self.store.save(self.stage, self.run)
            self._saved, self._unsaved = self._progress, 0

    def on_hide_view(self) -> None:
        self._is_timing = False
        self.save()

    def let_go(self) -> None:
        super().let_go()
        self.steering.let_go()
        self._trace_from = self._click = self.pointer = None

    def interrupt(self) -> None:
        if not self.result:
            self.show(PauseView(self, self.stage, self._restart))

    def _restart(self) -> None:
        """The old attempt stays in its save, and within reach of undo, until the new one's first move or hint."""
        if self.run.actions and not self.result:
            self.save()
            self._abandoned = self._abandoned or self.run
            self.start(Run(self.stage.level))
            self.window.tell(f"Restarted. Undo ({self.window.keymap.name(Action.UNDO)}) takes that back.")
        self.show(self)

    def act(self, action: int, duration: float) -> list[Event]:
        run, logged = self.run, len(self.run.actions)
        if logged >= MAX_ACTIONS - 1000:
            self.window.tell("This attempt is as long as one can be. Restart to go on.")
            return []
        events = super().act(action, duration)
        if len(run.actions) > logged:
            self._is_timing, self._abandoned = True, None
            self._millis += 1  # so that moves within one frame still take time
            run.millis = run.times[-1] if run.is_won else int(self._millis)
            self.hints.follow(action)
        if run.is_won and not self.result:
            self.result = self.store.finish(self.stage, run)
        return events

    def _act_now(self, action: int) -> None:
        self.steering.settle()
        self.act(action, 1 / self.steering.speed)

    def _refuse(self, heading: Heading) -> None:
        self.scene.skip_opening()
        self.scene.explorer.bump(heading)
        self.window.audio.play("bump")

    def _undo(self) -> None:
        if abandoned := self._abandoned:
            self._abandoned = None
            self.start(abandoned)
        else:
            self._act_now(UNDO)

    def _take_stairs(self, sides: tuple[int, ...], otherwise_wait: bool = False) -> None:
        self.steering.settle()
        stairs = [side for side in self.run.level.maze.open_sides(self.run.state.cell) if side in sides]
        if stairs or otherwise_wait:
            self._act_now(stairs[0] if stairs else WAIT)

    def _flag(self) -> None:
        self.steering.settle()
        self.run.flags ^= {self.run.state.cell}
        self.window.audio.play("menu-select")

    def _hint(self) -> None:
        self.steering.settle()
        self.scene.skip_opening()
        self._abandoned = None  # or undo would keep what the hint shows, and take back its cost
        self.hints.ask()

    def press(self, action: Action, running: bool = False) -> None:
        grid = self.scene.grid
        if self.result:
            self._since_win += _CELEBRATION * (action in (Action.CONFIRM, Action.ACCEPT, Action.BACK))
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
        if self._is_timing and not self.result:
            self._millis += 1000 * min(delta_time, _LONGEST_TICK)
            self.window.is_stale |= int(self._millis) // 1000 != self.run.millis // 1000
            self.run.millis = int(self._millis)
        self._unsaved += delta_time
        super().on_update(delta_time)

    def tick(self, seconds: float) -> None:
        self.scene.update(seconds)
        self.steering.speed = self.window.settings.walking_speed
        self.steering.update(seconds)
        self.hints.update()
        if self._ghost and self.scene.ghost and (self._is_timing or self.run.actions):
            ghost, playhead = self._ghost
            for action, duration in playhead.until(self.run.millis):
                ghost.act(action)
                self.scene.ghost.walk(ghost.state.cell, duration)
        has_moved = self._saved[:2] != self._progress[:2]
        if self._unsaved > (_SAVE_MOVED if has_moved else _SAVE_CLOCK if self.window.idle < 60 else _SAVE_IDLE):
            self.save()
        if self.result:
            self._since_win += seconds
            if self._since_win > _CELEBRATION and not self.store.is_storing_result:
                self.show(ResultsView(self.window, self.stage, self.scene, self.result))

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
        field, strip = self.compose_level([*buttons, ("pause", "Pause (Esc)", self.interrupt)], 40 * bool(self._prompt))
        is_still = not self.scene.explorer.is_moving and not self.result
        self._compose_prompt(strip.inset(GAP, 0))
        if self.run.state.caught:
            self._compose_caught(field)
        elif is_still and not self.shows_map:
            hud.compose_arrows(self.canvas, self.scene, field)
        if words := self.hints.words:
            self.ui.pill(words, field.centre[0], field.y + 28, HINT, BODY)

    def _compose_prompt(self, strip: Rect) -> None:
        if self.canvas.width_of(self._prompt, BODY - 1) <= strip.width:
            self.canvas.text(self._prompt, strip, BODY - 1, INK, "center")
        else:
            self.canvas.paragraph(self._prompt, strip.inset(0, 2), SMALL - 1, INK, "center")

    def _compose_caught(self, field: Rect) -> None:
        """On the far side from the explorer, so that what happened stays in view."""
        is_high = self.scene.camera.lens.to_screen(*self.scene.explorer.point)[1] / self.canvas.scale < field.centre[1]
        self.canvas.lift()
        inside = self.ui.panel(Rect.around(field.centre[0], field.bottom - 82 if is_high else field.y + 82, 440, 132))
        buttons, words = inside.cut_bottom(ROW, GAP)
        self.canvas.text(
            f"Caught by {PIECES[self.run.state.caught].caught_by}!", words, LARGE, DANGER, "center", "bold"
        )
        keys = (
            ("B", "Back") if self.window.uses_gamepad else map(self.window.keymap.name, (Action.UNDO, Action.RESTART))
        )
        (undo, restart), (undo_key, restart_key) = buttons.columns(2, GAP), keys
        self.ui.button(undo, f"Undo ({undo_key})", self._undo, "undo", is_primary=True)
        self.ui.button(restart, f"Restart ({restart_key})", self._restart, "restart")
