"""Simulated annealing: a change for the worse is sometimes kept, less and less often as the search goes on."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.maze.rng import Rng

T = TypeVar("T")

FIRST_SLACK = 40  # how much worse a change may be and still be kept. It falls to nothing as the search runs out


class Annealer(Generic[T]):
    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self.current: T | None = None
        self.best: T | None = None
        self._current_worth = self._best_worth = 0

    def offer(self, found: T, worth: int, slack: int, penalty: Callable[[T], int]) -> int | None:
        """Its worth, if it is kept. The penalty is slow to work out, so it is asked for only where it matters."""
        enough = None if self.current is None else self._current_worth - self._rng.below(slack + 1)
        if enough is not None and worth < enough:
            return None
        worth -= penalty(found)
        if enough is not None and worth < enough:
            return None
        self.current, self._current_worth = found, worth
        if self.best is None or worth >= self._best_worth:
            self.best, self._best_worth = found, worth
        return worth
