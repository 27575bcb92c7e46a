"""What is known about a level: whether it can be won, its par and setbacks, and what a run in it earns."""

import copy
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from statistics import median_high
from typing import Self

from game.errors import ClewError
from game.language import tr
from game.making.difficulty.simulated_player import simulate
from game.rules.chart import MAX_STATES
from game.rules.level import Level, State
from game.rules.mechanic import Role
from game.rules.prizes import Trip, estimated_trip, good_trip, steps_by_walls
from game.rules.run import Run
from game.rules.scoring import Rating, Standard, rate, star_limits
from game.rules.search import BestRoutes, Route, Search, TooManyRoutesError, walk, winning_route
from game.rules.setbacks import count_setbacks
from game.rules.work_limit import TooHardError, giving_up_after

_EFFORT_PER_DELAY = 2  # for each turn that enemies and traps add to par
_EFFORT_PER_SEARCH = 3  # This is multiplied by the square root of the states examined off the best route.


class UnwinnableError(ClewError):
    """The search examined every state, and none of them wins."""


class NoKnownWinError(ClewError):
    """A route or a par is needed, but the search gave up and the level came with no solution."""

    def __init__(self) -> None:
        super().__init__(
            tr(
                "The search gave up, so it isn't known whether this level can be won. "
                "Win it in the editor and save it, and your win is kept as its solution."
            )
        )


def _obstacle(level: Level) -> str:
    """Explain why a level can't be won, naming a mechanic without which it could be."""
    for mechanic in level.mechanics:
        if mechanic.role is Role.EXTRA:
            continue
        with giving_up_after(MAX_STATES):
            if Search(level.without(mechanic.name)).best():
                return tr(
                    "This level can't be won: there is no way past its {name}. Change that, or open another route.",
                    name=mechanic.name,
                )
    return tr("This level can't be won: no route reaches an exit.")


class Proof:
    """Searches a level when it is made, so make it off the drawing thread.

    If the search finds the best route, that sets par. If it shows that there is none, the constructor raises
    UnwinnableError. If it gives up, `known_win` sets a provisional par, provided that those moves do win. Otherwise the
    level has no par, but runs in it are still rated.
    """

    def __init__(self, level: Level, known_win: Sequence[int] = (), is_seen_whole: bool = True) -> None:
        self._is_seen_whole = is_seen_whole  # False in first person
        self.level, self.search = level, Search(level)
        self._routes: BestRoutes | None = None  # These are needed only if the level can have setbacks.
        self._trips: dict[frozenset[int], Trip] = {}
        self._efforts: dict[int, int] = {}
        self.has_given_up = False
        self.route: Route | None  # the best that is known
        try:
            self.route = self._search_for_best()
        except TooHardError:
            self.has_given_up = True
            self.route = winning_route(level, known_win)

    def unseen(self) -> Self:
        """The same proof, for a player who can't see the level from above."""
        proof = copy.copy(self)
        proof._is_seen_whole = False
        vars(proof).pop("yardstick", None)
        return proof

    def _search_for_best(self) -> Route:
        can_have_setbacks = self.level.has(Role.HAZARD) or self.level.has(Role.PUZZLE)
        if can_have_setbacks and not self.level.is_real_time:
            try:
                self._routes = self.search.best_routes()
            except TooManyRoutesError as error:  # Par is exact, though another route may have fewer setbacks.
                self._routes = error.one_route
            best = self._routes.route if self._routes else None
        else:
            best = self.search.best()
        if best is None:
            raise UnwinnableError(_obstacle(self.level))
        return best

    @property
    def has_par(self) -> bool:
        return self.route is not None

    @property
    def best(self) -> Route:
        """The best route that is known, for callers that can't do without one."""
        if self.route is None:
            raise NoKnownWinError
        return self.route

    @property
    def par(self) -> int:
        return self.best.cost

    def route_from(self, state: State) -> Route | None:
        """Find a way to win from this state, or None if there is none. It raises TooHardError if it can't tell."""
        if self.has_given_up and self.route:
            states = [step.state for step in walk(self.level, self.route.moves)]
            # The latest visit is taken, in case the known win went round in a circle.
            moves_made = {visited: count for count, visited in enumerate(states)}.get(state)
            if moves_made is not None:
                return winning_route(self.level, self.route.moves[moves_made:], state)
        return self.search.best(state)

    @property
    def work(self) -> int:
        """The number of states that the proof examined."""
        return self.search.searched + (len(self.search.chart.nodes) if self.search.has_chart else 0)

    @cached_property
    def setbacks(self) -> int:
        return count_setbacks(self.level, self._routes) if self._routes else 0

    @cached_property
    def is_puzzle(self) -> bool:
        """Whether the level is scored as a puzzle, in which trying things is free, and not as a maze."""
        if self.level.is_real_time:
            return False
        if self.has_given_up:  # The setbacks aren't known, so go by the kind of level.
            return self.level.is_board
        return not self.level.limits_sight and (self.level.has(Role.PUZZLE) or self.setbacks > 0)

    @cached_property
    def can_strand(self) -> bool:
        """Whether it is worth asking, after each move, if a player who has not been caught can still win."""
        # A search that gave up once would give up again after every move. In real time, the clock settles it.
        if self.search.is_plain or self.has_given_up or self.level.is_real_time:
            return False
        return not self.search.is_charted or self.level.is_timed or self.search.chart.can_lock_out

    @property
    def _delay(self) -> int:
        """The cost that enemies and traps add to par."""
        return self.par - (self.search.chart.to_go[0] or 0) if self.level.is_timed else 0

    @cached_property
    def yardstick(self) -> int:
        """The cost that stars are judged by. Under fog or from inside, par needs a map that the player hasn't got."""
        is_maze_from_inside = not self._is_seen_whole and not self.is_puzzle and self.search.is_charted
        if not (self.level.limits_sight or is_maze_from_inside) or self.has_given_up:
            return self.par
        walks = simulate(self.search, is_short_sighted=True)
        return max(self.par, median_high(cost for _, cost in walks) + self._delay)

    def effort(self, seed: int = 0) -> int:
        """Measure difficulty as the simulated player's mean steps, plus terms for hazards and puzzle mechanics."""
        if seed not in self._efforts:
            self._efforts[seed] = self._measure_effort(seed)
        return self._efforts[seed]

    def _measure_effort(self, seed: int) -> int:
        off_route = max(0, self.best.searched - len(self.best.moves))
        thought = _EFFORT_PER_SEARCH * math.isqrt(off_route)
        if not self.search.is_charted:
            return len(self.best.moves) + thought
        walks = simulate(self.search, seed)
        walking = sum(steps for steps, _ in walks) // len(walks)
        return walking + _EFFORT_PER_DELAY * self._delay + thought if self.level.is_timed else walking

    @cached_property
    def _par_trip(self) -> Trip:
        """With no par, the distance by the walls alone stands in for it, so that a cheaper run still scores more."""
        if self.route:
            return Trip(self.route.cost, len(self.route.moves))
        steps = max(1, steps_by_walls(self.level))
        return Trip(steps, steps)

    def prepare(self, prizes: frozenset[int]) -> Trip:
        """Find the trip that a run with these prizes is scored against.

        It may be slow, so the result is cached. It depends only on the level and the prizes, and never on anyone's
        play.
        """
        if not prizes:
            return self._par_trip
        if prizes not in self._trips:
            found = None if self.has_given_up else good_trip(self.level, prizes)
            self._trips[prizes] = found or estimated_trip(self.level, prizes, self._par_trip)
        return self._trips[prizes]

    def judged_cost(self, run: Run) -> int:
        """The cost that stars are awarded for. In a puzzle, moves that were undone don't count."""
        return run.route_cost if self.is_puzzle else run.cost

    def _standard(self, prizes: frozenset[int]) -> Standard:
        return Standard(
            self._par_trip,
            self.prepare(prizes),
            self.yardstick if self.has_par else None,
            is_timed=not self.is_puzzle,
            is_par_proven=not self.has_given_up,
        )

    def star_limit(self, run: Run) -> tuple[int, int]:
        """The most stars that hints leave open, and what the run may cost for them, with the gems fetched so far.

        It never waits for a search. Until `prepare` has dealt with the latest gem, it gives the limit without that one.
        """
        prizes, stars = run.prizes, 2 if run.hints else 3
        prepared = [fetched for fetched in self._trips.copy() if fetched <= prizes]
        standard = self._standard(max(prepared, key=len, default=frozenset()))
        return stars, star_limits(self.yardstick, standard.detour)[stars]

    def rate(self, run: Run, is_relaxed: bool = False) -> Rating:
        return rate(self._standard(run.prizes), replace(run.tally, cost=self.judged_cost(run)), is_relaxed)
