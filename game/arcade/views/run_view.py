"""Playing an Arcade run. One view shows every maze of it."""

import math
from functools import partial

from game.arcade.timed import scoring
from game.arcade.timed.game import ArcadeGame, Happening, News
from game.arcade.views import run_hud
from game.arcade.views.run_end import RunEndView
from game.arcade.views.run_pause import RunPauseView
from game.geometry import Point
from game.graphics.rect import Rect
from game.graphics.theme import DANGER, DISPLAY, GOLD, HEADING, HINT, LARGE, NIGHT, WHITE, faded
from game.language import tr
from game.rules.events import Event
from game.shell.input.actions import WALKS, Action
from game.shell.widgets.controls import Callback
from game.shell.window import GameWindow
from game.views.playing.play_view import PlayView

# Seconds for which each of these stays in view. The clock stands still meanwhile.
_EXIT_SECONDS, _CAUGHT_SECONDS, _TIME_UP_SECONDS = 0.2, 0.9, 1.4
_FADE_IN, _BEACON = 0.25, 1.1  # seconds
_LAST_SECONDS = 3  # These tick at a higher pitch.


class RunView(PlayView):
    bar_height = run_hud.HEIGHT

    def __init__(self, window: GameWindow, game: ArcadeGame) -> None:
        self.game = game
        super().__init__(window, game.playthrough)
        self._hud = run_hud.RunHud(self.canvas, game)
        self._since_stop, self._since_maze_began = 0.0, 0.0
        # Arrows that come between two mazes are kept for the next. Each has `running`, or None for a release.
        self._typed: list[tuple[Action, bool | None]] = []

    @property
    def frame_gap(self) -> float:
        is_changing = self._hud.is_animating or self.game.is_between_mazes or self._since_maze_began < _BEACON
        return 0 if is_changing else min(super().frame_gap, 0.1 if self.game.has_begun else 1)

    # Input

    def perform(self, action: int) -> list[Event]:
        events = self.game.act(action)
        self._lessons.after_action()
        return events

    def handlers(self) -> dict[Action, Callback]:
        no_undo = partial(self.window.tell, tr("There is no undo against the clock. Walk back!"))
        no_hints = partial(self.window.tell, tr("There are no hints against the clock."))
        refusals = dict.fromkeys((Action.UNDO, Action.CANCEL, Action.REDO), no_undo)
        return super().handlers() | refusals | {Action.HINT: no_hints}

    def press(self, action: Action, running: bool = False) -> None:
        if self.game.is_over:
            return
        if not self.game.is_between_mazes:
            super().press(action, running)
        elif action == Action.BACK:
            self.interrupt()
        elif action in WALKS and self.run.is_won:
            self._typed.append((action, running))

    def release(self, action: Action) -> None:
        super().release(action)
        if self._typed:
            self._typed.append((action, None))

    def let_go(self) -> None:
        super().let_go()
        self._typed = []

    @property
    def can_change_view(self) -> bool:
        return False

    def change_view(self) -> None:
        self.window.tell(tr("A run keeps one view. Choose first person on the Arcade screen."))

    def restart(self) -> None:
        """A maze can't be restarted, so this offers to start the whole run again."""
        self.interrupt()

    def interrupt(self) -> None:
        if not self.game.is_over:
            self.show(RunPauseView(self, self.game))

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.game.save()

    # Time

    def on_update(self, delta_time: float) -> None:
        game = self.game
        seconds_before = math.ceil(game.progress.millis_left / 1000)
        game.tick(delta_time)
        seconds = math.ceil(game.progress.millis_left / 1000)
        if 0 < seconds < seconds_before and self._hud.is_urgent:
            self.window.audio.play("clock-last" if seconds <= _LAST_SECONDS else "clock")
        super().on_update(delta_time)

    def tick(self, seconds: float) -> None:
        game = self.game
        super().tick(seconds)
        self._hud.is_still = self.window.settings.reduced_motion
        self._hud.update(seconds)
        self._since_maze_began += seconds
        while game.news:
            self._announce(game.news.popleft())
        if game.is_over or game.is_between_mazes:
            self._since_stop += seconds
        if game.is_over:
            if self._since_stop > _TIME_UP_SECONDS:
                self.show(RunEndView(self.window, game.as_stored))
        elif game.is_between_mazes and self._is_time_to_go_on:
            self._go_on()

    @property
    def _is_time_to_go_on(self) -> bool:
        if self.run.is_won:
            return self._since_stop > _EXIT_SECONDS and self.game.is_next_ready
        return self._since_stop > _CAUGHT_SECONDS

    def _go_on(self) -> None:
        typed, self._typed = self._typed, []
        self.game.go_on()
        self.go_on_to(self.game.playthrough)
        self._since_stop = self._since_maze_began = 0
        for action, running in typed:
            if running is None:
                self.release(action)
            else:
                self.press(action, running)

    # What is shown

    def _above_explorer(self) -> Point:
        """Where figures appear. They keep clear of the field's edges, so that all their lines can be read."""
        projection, room = self.scene.projection, self._field.inset(120, 130)
        x, y = projection.cell_to_canvas(self.run.state.cell) if projection else room.centre
        return max(room.x, min(room.right, x)), max(room.y, min(room.bottom, y))

    def _announce(self, news: News) -> None:
        hud, audio, (x, y) = self._hud, self.window.audio, self._above_explorer()
        points, seconds = f"+{news.award.points:,}", tr("{seconds:+} s", seconds=news.award.seconds)
        match news.happening:
            case Happening.EXIT:
                hud.fly(seconds, WHITE, HEADING + 20, (x, y - 50), hud.clock_point)
                hud.fly(points, GOLD, HEADING + 2, (x, y), hud.score_point)
                if streak := self.game.progress.streak:
                    words = tr("Clean! ×{times}", times=scoring.multiplier(streak))
                    hud.fly(words, HINT, LARGE + 4, (x, y + 38), hud.streak_point)
                    audio.play("star")
            case Happening.GEM:
                hud.fly(seconds, WHITE, LARGE + 4, (x, y - 56), hud.clock_point)
                hud.fly(points, GOLD, LARGE, (x, y - 28), hud.score_point)
            case Happening.CLEAN_LOST:
                below_streak = hud.streak_point[0], self._field.y + 56
                hud.fly(tr("Strayed"), DANGER, LARGE + 4, below_streak, hud.streak_point)
                audio.play("streak-lost")
            case Happening.CAUGHT:
                hud.fly(seconds, DANGER, HEADING + 20, (x, y - 40), hud.clock_point)
            case Happening.TIME_UP:
                self._since_stop = 0
                self.let_go()
                audio.play("time-up")

    def compose_bar(self, bar: Rect, buttons: list[tuple[str, str, Callback]]) -> None:
        self.ui.icon(self._hud.compose_bar(bar), "pause", tr("Pause (Esc)"), self.interrupt, None)

    def _compose_beacon(self) -> None:
        """Rings close in on the explorer as a maze appears, so that no time goes on looking for the start."""
        projection, share = self.scene.projection, self._since_maze_began / _BEACON
        if not projection or share >= 1 or self.run.steps or self.shows_map:
            return
        x, y = projection.cell_to_canvas(self.run.state.cell)
        closing = 0 if self._hud.is_still else (1 - share) ** 3
        for reach in (90, 180):
            radius = projection.cell_size * 0.6 + reach * closing
            self.canvas.quads.disc(x, y, radius, faded(GOLD, 1 - share**4), 4)

    def compose(self) -> None:
        canvas = self.canvas
        field, strip = self.compose_level([], self._captions.height)
        self._captions.compose(canvas, strip)
        if not self.shows_map:
            self._lessons.compose(self.scene, field, strip, self.walker.held_arrows)
        if not self.game.is_over:
            self.compose_aids(field)
        if self._since_maze_began < _FADE_IN and not self._hud.is_still:
            canvas.quads.box(field, faded(NIGHT, 0.7 * (1 - self._since_maze_began / _FADE_IN)))
        self._compose_beacon()
        self._hud.compose_over_maze(field)
        if self.game.is_over:
            canvas.quads.box(field.centred(field.width, 150), faded(NIGHT, 0.8))
            self._hud.compose_outlined(tr("Time's up!"), field.centre, DISPLAY, WHITE)
