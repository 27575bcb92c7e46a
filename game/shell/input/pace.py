"""The clock that steering walks by, from above and in first person."""

from collections.abc import Callable

from game.rules.events import Event
from game.rules.run import Run
from game.rules.walking import is_safe, is_survivable

LONGEST_TAP = 0.2  # seconds; a key that is down for longer is being held
RUNNING = 2.2  # times the walking speed
LONGEST_RUN = 150  # steps; the next press finishes a run within one frame, and a corridor can be a ring
_LONGEST_UPDATE = 0.1  # seconds, so that a stall can't carry the player away
_FIRST_UPDATE = 1 / 120  # seconds


def may_walk_on(run: Run, side: int) -> bool:
    """Whether a held key may take this step. It stops near an enemy, unless the enemy won't wait."""
    return is_survivable(run, side) if run.level.is_real_time else is_safe(run, side)


class Pace:
    """Each step begins at the very moment that the last one ends, even in the middle of a frame.

    So the speed is the same at any frame rate. A subclass says which step comes next, in `_go_on`.
    """

    def __init__(self, run: Run, move: Callable[[int, float], list[Event]]) -> None:
        self._run, self._move = run, move
        self.speed = 8.0  # cells a second
        self._time = 0.0
        self._wait = 0.0  # seconds until `_go_on` is next called
        self._duration = 0.0  # of the last step
        self._animation_speed = 1.0  # until that step ends
        self._has_just_started = False

    def update(self, seconds: float, animate: Callable[[float], None] = lambda _: None) -> None:
        """Let time pass. `animate` is given each part of it that lies between two steps."""
        seconds = min(seconds, _FIRST_UPDATE if self._has_just_started else _LONGEST_UPDATE)
        self._has_just_started = False
        while True:
            if self._wait <= 0 and not self._run.is_won:
                self._animation_speed = 1
                self._go_on()
            if seconds <= 0:
                return
            part = min(seconds, self._wait) if self._wait > 0 else seconds
            animate(part * self._animation_speed)
            seconds, self._time, self._wait = seconds - part, self._time + part, max(0, self._wait - part)

    def _go_on(self) -> None:
        raise NotImplementedError

    def _start_now(self) -> None:
        """Note a press from a standstill. The frame under way began before it, and must not lengthen a tap."""
        self._has_just_started = True

    def _step(self, side: int, duration: float) -> bool:
        """Returns True if it was an ordinary step, with nothing to stop and look at."""
        spent = self._run.cost
        events = self._move(side, duration)
        slowness = max(1, (self._run.cost - spent) / 2)  # Costly ground, such as mud, takes longer to cross.
        self._duration, self._wait, self._animation_speed = duration, duration * slowness, 1
        return bool(events) and all(map(self._run.level.is_routine, events)) and not self._run.is_won
