"""Plays one demonstration in a loop, in a real scene of its own."""

from functools import partial

from game.graphics.paint_cache import PaintCache
from game.graphics.rect import Rect
from game.graphics.theme import BODY, FOCUSED, GAP, GOLD, NIGHT, WHITE, faded, rgb
from game.looks import LOOKS
from game.looks.demo import Demo
from game.play.demo_script import script_of
from game.rules.actions import TICK, WAIT
from game.rules.run import Run
from game.scene.factory import make_scene
from game.shell.input.actions import Action
from game.shell.window import GameWindow

_LEAD_IN, _BEFORE_VERDICT, _VERDICT = 0.9, 0.2, 1.5  # seconds
_POP = 0.18  # seconds in which the tick or the cross grows
_FRAME_GAP = 1 / 40  # seconds, which is every other frame
_REST_AFTER = 60  # seconds without input, when it stops at the end of a loop
_GREEN, _RED = rgb(0x2E9E4F), rgb(0xD92B2B)
_HEIGHT = 340  # The camera is told that the picture is this many units high, so a board fills it at any size.


class DemoPlayer:
    """With reduced motion, it is a still picture of the ending that works, and plays once when it is asked to."""

    def __init__(self, window: GameWindow, demo: Demo, theme: str) -> None:
        self._window, self._script, self._theme = window, script_of(demo), theme
        self._paint_cache = PaintCache(window.graphics)
        self.has_looped = False
        self.is_resting = window.settings.reduced_motion
        if self.is_resting:
            self._show_ending()
        else:
            self._begin(0)

    def _begin(self, take: int, played: int = 0) -> None:
        window, self._take, self._played = self._window, take, played
        self.run = Run(self._script.level)
        for timed in self._script.takes[take].actions[:played]:
            self.run.act(timed.action)
        self._scene = make_scene(window.graphics, self._paint_cache, self.run, self._theme, window.settings)
        self._scene.skip_opening()
        self._wait = _LEAD_IN
        self._verdict_age: float | None = None
        window.is_stale = True

    def _show_ending(self) -> None:
        last = len(self._script.takes) - 1
        self._begin(last, len(self._script.takes[last].actions))
        self._verdict_age = _VERDICT

    def play(self) -> None:
        self.is_resting = False
        self._begin(0)

    @property
    def frame_gap(self) -> float:
        if self.is_resting:
            return 1
        is_popping = self._verdict_age is not None and self._verdict_age < 2 * _POP
        return _FRAME_GAP if self._scene.is_animating or is_popping else 0.09

    def tick(self, seconds: float) -> None:
        window = self._window
        if self.is_resting:
            if not window.settings.reduced_motion and window.idle < _REST_AFTER:
                self.play()
            return
        self._scene.update(seconds)
        self._scene.take_sounds()  # It is silent, so that every sound belongs to the player's own game.
        if self._verdict_age is not None:
            self._verdict_age += seconds
        self._wait -= seconds
        while self._wait <= 0 and not self.is_resting:
            self._go_on()

    def _go_on(self) -> None:
        window, takes = self._window, self._script.takes
        actions = takes[self._take].actions
        if self._played < len(actions) and not self.run.state.caught:
            action, duration, until_next = actions[self._played]
            self._scene.show(self.run.act(action), duration)
            self._played += 1
            self._wait += until_next + _BEFORE_VERDICT * (self._played == len(actions))
        elif self._verdict_age is None:
            self._verdict_age, self._wait = 0, _VERDICT
        elif self._take + 1 < len(takes):
            self._begin(self._take + 1)
        else:
            self.has_looped = True
            self.is_resting = window.settings.reduced_motion or window.idle >= _REST_AFTER
            if not self.is_resting:
                self._begin(0)
        window.is_stale = True

    def compose(self, rect: Rect) -> None:
        canvas = self._window.ui_canvas
        scale = canvas.scale * rect.height / _HEIGHT
        self._scene.aim(canvas.in_pixels(rect), scale)
        canvas.paint(rect, partial(self._scene.draw, scale=scale))
        if tag := self._tag():
            sprite, words = tag
            pill = Rect(rect.x + GAP / 2, rect.bottom - 28 - GAP / 2, 44 + canvas.width_of(words, BODY, "bold"), 28)
            canvas.quads.box(pill, faded(NIGHT, 0.9), 14)
            canvas.quads.sprite(sprite, pill.x + 18, pill.centre[1], 20)
            canvas.text(words, pill.cut_left(33)[1], BODY, GOLD, face="bold")
        if self._verdict_age is None:
            canvas.quads.box(rect.inset(-2), FOCUSED, 5, 3)
        else:
            self._compose_verdict(rect, self._verdict_age)

    def _tag(self) -> tuple[str, str] | None:
        """A sprite and a word for what the board can't show: the cost so far, or a key that isn't an arrow."""
        level, window = self.run.level, self._window
        if level.has_costs:
            return "steps", str(self.run.cost)
        played = self._script.takes[self._take].actions[: self._played]
        moves = [timed.action for timed in played if timed.action != TICK]
        if moves and moves[-1] == WAIT:
            return "wait", "A" if window.uses_gamepad else window.keymap.name(Action.WAIT)
        for verb in level.verbs.keys() & moves[-3:]:
            return LOOKS[level.verbs[verb].name].picture, "A" if window.uses_gamepad else window.keymap.name(Action.USE)
        return None

    def _compose_verdict(self, rect: Rect, age: float) -> None:
        quads, works = self._window.ui_canvas.quads, self._script.takes[self._take].works
        colour = _GREEN if works else _RED
        growth = 1 if self._window.settings.reduced_motion else min(1, 0.4 + age / _POP)
        x, y, radius = rect.right - 17, rect.bottom - 17, 20 * growth
        quads.box(rect.inset(-2), colour, 5, 4)
        quads.disc(x, y, radius + 2.5, WHITE)
        quads.disc(x, y, radius, colour)
        quads.sprite("check" if works else "close", x, y, 1.4 * radius)
