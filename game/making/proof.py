"""What the search has proven about a level: that it can be won, its par and setbacks, and what a run in it earns."""

import math
from dataclasses import replace
from functools import cached_property
from statistics import median_high

from game.errors import ClewError
from game.language import tr
from game.making.simulated_player import simulate
from game.rules.level import Level
from game.rules.mechanic import Role
from game.rules.prizes import Trip, good_trip, without_loops
from game.rules.run import Run
from game.rules.scoring import Rating, Standard, rate, star_limits
from game.rules.search import BestRoutes, Search
from game.rules.setbacks import count_setbacks

_EFFORT_PER_DELAY = 2  # for each turn that enemies and traps add to par
_EFFORT_PER_SEARCH = 3  # times the root of the situations that the search had to weigh


class UnwinnableError(ClewError):
    """The search tried everything."""


def _obstacle(level: Level) -> str:
    for mechanic in level.mechanics:
        if mechanic.role is not Role.EXTRA and Search(level.without(mechanic.name)).best():
            return tr(
                "This level can't be won: there is no way past its {name}. Change that, or open another route.",
                name=mechanic.name,
            )
    return tr("This level can't be won: no route reaches an exit.")


class Proof:
    def __init__(self, level: Level) -> None:
        self.level, self.search = level, Search(level)
        self._routes: BestRoutes | None = None  # wanted only where there can be setbacks
        if level.has(Role.HAZARD) or level.has(Role.PUZZLE):
            self._routes = self.search.best_routes()
            best = self._routes.route if self._routes else None
        else:
            best = self.search.best()
        if best is None:
            raise UnwinnableError(_obstacle(level))
        self.best, self.par = best, best.cost
        self._trips: dict[frozenset[int], Trip | None] = {}

    @property
    def work(self) -> int:
        """The situations that it took to prove."""
        return self.search.searched + (len(self.search.chart.nodes) if self.search.has_chart else 0)

    @cached_property
    def setbacks(self) -> int:
        return count_setbacks(self.level, self._routes) if self._routes else 0

    @cached_property
    def is_puzzle(self) -> bool:
        """A puzzle is solved by an idea, so trying things is free. A maze is solved by eye, and then walked."""
        return not self.level.limits_sight and (self.level.has(Role.PUZZLE) or self.setbacks > 0)

    @cached_property
    def can_strand(self) -> bool:
        """Whether a player who has not been caught might be unable to win."""
        if self.search.is_plain:
            return False
        return not self.search.is_charted or self.level.is_timed or self.search.chart.can_lock_out

    @property
    def _delay(self) -> int:
        return self.par - (self.search.chart.to_go[0] or 0) if self.level.is_timed else 0

    @cached_property
    def yardstick(self) -> int:
        """The cost that stars are judged by. Under fog, par needs a map that the player hasn't got."""
        if not self.level.limits_sight:
            return self.par
        return max(self.par, median_high(cost for _, cost in simulate(self.search)) + self._delay)

    def effort(self, seed: int = 0) -> int:
        """The simulated player's mean steps, and where there is more to it than the way, more for the search."""
        weighed = max(0, self.best.searched - len(self.best.moves))
        thought = _EFFORT_PER_SEARCH * math.isqrt(weighed)
        if not self.search.is_charted:
            return len(self.best.moves) + thought
        walks = simulate(self.search, seed)
        walking = sum(steps for steps, _ in walks) // len(walks)
        return walking + _EFFORT_PER_DELAY * self._delay + thought if self.level.is_timed else walking

    def prepare(self, prizes: frozenset[int]) -> Trip | None:
        """Find a trip for these now, so that `rate` needn't."""
        if prizes not in self._trips:
            self._trips[prizes] = good_trip(self.level, prizes)
        return self._trips[prizes]

    def judged_cost(self, run: Run) -> int:
        """The figure that stars go by."""
        return run.route_cost if self.is_puzzle else run.cost

    def star_limit(self, run: Run) -> tuple[int, int]:
        """The most stars that hints leave open, and what the run may cost for them, with the gems fetched so far.

        It never waits for a search: a gem's detour is added once `prepare` has found it.
        """
        prizes, stars = run.prizes, 2 if run.hints else 3
        trips = [trip.cost for fetched, trip in self._trips.copy().items() if trip and fetched <= prizes]
        return stars, star_limits(self.yardstick, max([self.par, *trips]) - self.par)[stars]

    def rate(self, run: Run) -> Rating:
        par = Trip(self.par, len(self.best.moves))
        trip = par
        if run.prizes:
            trip = min(filter(None, (self.prepare(run.prizes), without_loops(run.route()))), key=lambda one: one.cost)
        standard = Standard(par, trip, self.yardstick, is_timed=not self.is_puzzle)
        return rate(standard, replace(run.tally, cost=self.judged_cost(run)))
