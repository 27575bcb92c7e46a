"""The boards that the puzzle search compares, and the solver that measures them."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from game.rules.level import Level
from game.rules.mechanic import Mechanic
from game.rules.search import Route, Search, changes_route, path_of
from game.rules.setbacks import count_setbacks
from game.rules.work_limit import TooHardError

LayoutT = TypeVar("LayoutT")  # What is being edited: a Sketch for a new puzzle, or an author's Board.


@dataclass(frozen=True)
class Candidate(Generic[LayoutT]):
    """A layout that can be won, with its level and its best route."""

    layout: LayoutT
    level: Level
    route: Route
    setbacks: int

    @cached_property
    def path(self) -> tuple[int, ...]:
        return path_of(self.level, self.route)


class CandidateSolver:
    """Solves levels within a limit on the states for each, and keeps an estimate of the total work."""

    def __init__(self, max_states: int, counts_setbacks: bool = True) -> None:
        """Counting setbacks means finding every best route, which is slower than finding one."""
        self._max_states, self._counts_setbacks = max_states, counts_setbacks
        # This decides when a small puzzle's search stops, so counting it in another way would change the daily puzzles.
        self.work = 0

    def solve(self, layout: LayoutT, level: Level) -> Candidate[LayoutT] | None:
        """Return None if the level can't be won, or if it takes too many states to tell."""
        search, candidate = Search(level), None
        with suppress(TooHardError):
            if self._counts_setbacks:
                if routes := search.best_routes(self._max_states):
                    candidate = Candidate(layout, level, routes.route, count_setbacks(level, routes))
            elif route := search.best(max_states=self._max_states):
                candidate = Candidate(layout, level, route, setbacks=0)
        self.work += search.searched
        return candidate

    def is_idle(self, candidate: Candidate[LayoutT], mechanic: Mechanic) -> bool:
        """Whether the best route would be the same without this mechanic."""
        self.work += self._max_states
        try:
            return not changes_route(candidate.level, mechanic, candidate.route, self._max_states)
        except TooHardError:
            return False  # The board is much more open without the mechanic, so the mechanic does something.
