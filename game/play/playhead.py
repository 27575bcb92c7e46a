"""Hands out a recorded run's actions as their times come. Ghosts and replays both use it."""

from collections.abc import Iterator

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
            gap = (self._log[self._next][1] - time) / 1000 if self._next < len(self._log) else _SLOWEST_STEP
            yield action, max(0.02, min(_SLOWEST_STEP, gap))
