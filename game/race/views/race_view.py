"""A race on the screen: two lanes, and each key or gamepad sent to its own."""

import math
from functools import partial

from game.formats.stage import Stage
from game.geometry import Point
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, INK, LARGE, MUTED, PANEL, SMALL
from game.language import tr
from game.race.match import Match
from game.race.race import COUNTDOWN, Race
from game.race.views import lane_hud, words
from game.race.views.lane import RacerPane
from game.race.views.pause import RacePauseView
from game.race.views.player_controls import (
    CHARACTERS,
    COLOURS,
    LEFT,
    PAD_ACTIONS,
    RIGHT,
    SHIFTS,
    ControlNames,
    PlayerControls,
)
from game.race.views.result import RaceResultView
from game.rules.level import WAIT
from game.shell.dialogs.loading import LoadingView
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.shell.words import clock
from game.views.playing import hud
from game.views.playing.captions import Captions

_CELEBRATION = 0.8  # seconds
_DIVIDER, _FOOTER = 6, 30


def begin_race(setup: Screen, match: Match, stage: Stage | None = None) -> None:
    """Load and show a race in this stage, or else the course's next."""
    setup.show(LoadingView(setup, partial(match.race, stage), lambda race: setup.show(RaceView(setup, match, race))))


class RaceView(Screen):
    backdrop = 0

    def __init__(self, setup: Screen, match: Match, race: Race) -> None:
        super().__init__(setup.window, setup)
        self._setup, self._match, self.race = setup, match, race
        self.lanes = [
            RacerPane(self.window, race, racer, character)
            for racer, character in zip(race.racers, CHARACTERS, strict=True)
        ]
        self._mouse_lane = self.lanes[LEFT]  # the one in which the mouse was last pressed
        self._captions = Captions(race.racers[LEFT].playthrough)
        self._shifted: set[int] = set()  # the sides whose Shift is down
        self._since_over = 0.0
        self._can_wait = WAIT in race.stage.level.moves(race.stage.level.begin())

    def on_show_view(self) -> None:
        super().on_show_view()
        self.ui.focus = None
        self.race.count_down_again()
        self.window.audio.play_music(self.lanes[0].scene.theme.music)

    @property
    def frame_gap(self) -> float:
        return 0 if any(lane.is_busy for lane in self.lanes) else min(super().frame_gap, 0.2)

    # Input

    @property
    def _controls(self) -> PlayerControls:
        """This is built each time, because the keyboard's layout can change in mid-race."""
        return PlayerControls(self.window.keymap, self.window.settings.race.first_pad_side)

    def key(self, symbol: int, modifiers: int, action: Action | None) -> None:
        if symbol in SHIFTS:
            self._shifted.add(SHIFTS[symbol])
        elif symbol in self._controls.keys:
            side, theirs = self._controls.keys[symbol]
            self._press(side, theirs, side in self._shifted)
        elif action == Action.BACK:
            self.back()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if symbol in SHIFTS:
            self._shifted.discard(SHIFTS[symbol])
        elif symbol in self._controls.keys:
            side, theirs = self._controls.keys[symbol]
            self.lanes[side].release(theirs)

    def pad_press(self, pad: int, action: Action, running: bool) -> None:
        if action == Action.BACK:
            self.back()
        else:
            self._press(self._controls.side_of(pad), PAD_ACTIONS.get(action, action), running)

    def pad_release(self, pad: int, action: Action) -> None:
        self.lanes[self._controls.side_of(pad)].release(PAD_ACTIONS.get(action, action))

    def press(self, action: Action, running: bool = False) -> None:
        """Ignore presses passed on by the loading screen, as there is no telling whose they were."""

    def _press(self, side: int, action: Action, running: bool) -> None:
        lane = self.lanes[side]
        if lane.racer.finished is not None and action in (Action.ACCEPT, Action.WAIT):
            self.race.call()
        else:
            lane.press(action, running)

    def grab(self, pixel: Point, button: int) -> None:
        """The mouse leads the racer in whose half it is pressed."""
        self._mouse_lane = self.lanes[LEFT if pixel[0] < self.window.width / 2 else RIGHT]
        self._mouse_lane.grab(pixel, button)

    def drag(self, pixel: Point) -> None:
        self._mouse_lane.walker.drag(pixel)

    def drop(self) -> None:
        self._mouse_lane.walker.drop()

    def let_go(self) -> None:
        super().let_go()
        self._shifted.clear()
        for lane in self.lanes:
            lane.let_go()

    def back(self) -> None:
        self.interrupt()

    def interrupt(self) -> None:
        if not self.race.is_over:
            ways_out = self._begin_again, super().back, self.window.go.home
            self.show(RacePauseView(self, *(partial(self._leave, way) for way in ways_out)))

    def _begin_again(self) -> None:
        begin_race(self._setup, self._match, self.race.stage)

    def _leave(self, then: Callback) -> None:
        """A race that has been won counts, however it is left."""
        if self.race.winner:
            self._match.score(self.race)
        then()

    # Time

    @property
    def _countdowns(self) -> list[int]:
        return [math.ceil(self.race.wait_of(racer)) for racer in self.race.racers]

    def on_update(self, delta_time: float) -> None:
        countdowns, second = self._countdowns, int(self.race.clock)
        self.race.tick(delta_time)
        changed = [now for now, before in zip(self._countdowns, countdowns, strict=True) if now != before]
        if changed and min(changed) <= COUNTDOWN:
            self.window.audio.play("menu-move" if min(changed) else "star")
        if changed:
            self.window.wake()  # a dozing window would be late with the start
        self.window.is_stale |= second != int(self.race.clock)
        super().on_update(delta_time)

    def tick(self, seconds: float) -> None:
        self._captions.tick(seconds)
        for lane in self.lanes:
            lane.tick(seconds)
        if self.race.is_over:
            self._since_over += seconds
            if self._since_over > _CELEBRATION or self.race.margin is None:
                self._match.score(self.race)
                begin = partial(begin_race, self._setup, self._match)
                self.show(RaceResultView(self._setup, self._match, self.race, begin))

    # Drawing

    def compose(self) -> None:
        canvas, race = self.canvas, self.race
        bar, rest = canvas.area.cut_top(hud.HEIGHT)
        strip, rest = rest.cut_bottom(self._captions.height)
        footer, mazes = rest.cut_bottom(_FOOTER)
        fields = mazes.columns(2, _DIVIDER)
        canvas.clear(canvas.area, PANEL)
        for lane, field in zip(self.lanes, fields, strict=True):
            lane_hud.paint_maze(canvas, race, lane, field)
        legends = [self._controls.legend(side, self.window.gamepads.numbers) for side in (LEFT, RIGHT)]
        for lane, field, colour, legend in zip(self.lanes, fields, COLOURS, legends, strict=True):
            lane_hud.compose_arrows(canvas, race, lane, field, legend)
            if race.wait_of(lane.racer):
                lane_hud.compose_countdown(canvas, race, lane, field, colour)
            elif lane.racer is race.winner:
                lane_hud.compose_winner(self, race, field, colour)
        self._compose_bar(bar)
        self._compose_footer(footer, legends)
        self._captions.compose(canvas, strip)

    def _compose_bar(self, bar: Rect) -> None:
        canvas = self.canvas
        left, right = bar.columns(2, _DIVIDER)
        for half, colour in zip((left, right), COLOURS, strict=True):
            canvas.quads.box(half.cut_bottom(3)[0], colour)
        pause, right_name = right.inset(GAP, 5).cut_right(36, GAP)
        names = left.inset(2 * GAP, 5).cut_right(50)[1], right_name.cut_left(70)[1]
        for lane, rect, colour in zip(self.lanes, names, COLOURS, strict=True):
            lane_hud.compose_name(canvas, lane, rect, self._match.wins[lane.racer.name], colour)
        if not self.window.settings.relaxed:
            canvas.text(clock(int(self.race.clock * 1000)), bar.centred(110, 36), LARGE, INK, "center", "bold")
        self.ui.icon(pause, "pause", tr("Pause (Esc)"), self.back, None)

    def _compose_footer(self, footer: Rect, legends: list[ControlNames]) -> None:
        has_stairs = self.race.stage.level.maze.grid.floors > 1
        for lane, rect, legend in zip(self.lanes, footer.columns(2, 2 * GAP), legends, strict=True):
            if status := lane_hud.status(self.race, lane, legend):
                self.canvas.text(status[0], rect, BODY - 1, status[1], "center", "bold")
            else:
                controls = words.controls(legend, has_stairs, self._can_wait)
                self.canvas.text(controls, rect, SMALL - 1, MUTED, "center")
