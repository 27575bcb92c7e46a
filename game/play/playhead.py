"""Hands out a recorded run's actions as their times come. Ghosts and replays both use it."""

from collections.abc import Iterator

from game.rules.actions import TICK

_SLOWEST_STEP = 0.14  # seconds


class Playhead:
    def __init__(self, log: list[tuple[int, int]]) -> None:
        self._log, self._next = log, 0
        self.length = log[-1][1] if log else 0  # milliseconds

    def until(self, millis: float, most: int = 200) -> Iterator[tuple[int, float]]:
        """The actions that are due, each with the seconds that it has before the next."""
        for action, time in self._log[self._next : self._next + most]:
            if time > millis:
                return
            self._next += 1
            # A tick doesn't cut a step short. Two ticks are further apart than the slowest step is long.
            later = [when for what, when in self._log[self._next : self._next + 2] if what != TICK]
            gap = (later[0] - time) / 1000 if later else _SLOWEST_STEP
            yield action, max(0.02, min(_SLOWEST_STEP, gap))
