"""The best route that fetches a given set of prizes. A run that fetched them is scored against it."""

import heapq
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, Self

from game.maze import Maze
from game.rules.bit_sets import has_bit, with_bit
from game.rules.chart import build_chart
from game.rules.level import Level, State
from game.rules.mechanic import Mechanic, Promise, Role
from game.rules.search import Search
from game.rules.sketch import Sketch
from game.rules.tours import short_tour
from game.rules.turn import Turn
from game.rules.work_limit import REPORT_INTERVAL, TooHardError, WorkLimit, count_work

_MAX_STATES = 30_000  # This takes about a third of a second.
_MAX_PUZZLE_STATES = 120_000  # A puzzle needs more, because it has no chart to guide the search.
# States for a search that goes from one prize to the next. The first figure is shared among its legs, which use it
# to find other ways of arriving. Past the second, the search gives up.
_SHARED_BY_LEGS, _MAX_FOR_LEGS = 60_000, 200_000


class Trip(NamedTuple):
    cost: int
    moves: int


@dataclass(frozen=True)
class _Waypoints(Mechanic):
    """A mechanic that only the search uses. It makes reaching an exit a loss until all its places are visited."""

    places: tuple[int, ...]
    is_ordered: bool  # Each place counts only after those before it, which leaves far fewer states.

    name = "waypoints"
    role = Role.ERRAND
    acting_order = 0

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls((), is_ordered=False)

    def promise(self, maze: Maze) -> Promise:
        return Promise.KEEPS_THREAD

    def stops_left(self, own: int) -> list[int]:
        return [cell for place, cell in enumerate(self.places) if not has_bit(own, place)]

    def on_enter(self, own: int, turn: Turn) -> int:
        if turn.cell in self.places:
            place = self.places.index(turn.cell)
            if not self.is_ordered or place == own.bit_count():
                own = with_bit(own, place)
        if turn.cell in turn.world.exits and own.bit_count() < len(self.places):
            turn.catch(self.name)
        return own


def best_trip(level: Level, prizes: frozenset[int]) -> Trip | None:
    """Find the cheapest win that fetches these prizes, or None. It raises TooHardError if that would take too long."""
    if level.maze.cells << len(prizes) > _MAX_STATES:
        raise TooHardError(_MAX_STATES)
    touring = level.plus(_Waypoints(tuple(sorted(prizes)), is_ordered=False))
    if level.has(Role.PUZZLE):
        route = Search(touring).best(max_states=_MAX_PUZZLE_STATES)
    else:
        route = Search(touring, build_chart(touring, max_states=_MAX_STATES)).best(max_states=_MAX_STATES)
    return Trip(route.cost, len(route.moves)) if route else None


def _trip_by_legs(level: Level, waypoints: _Waypoints) -> Trip | None:
    """Search from each prize to the next, and then to an exit. None if it finds no way, though there may be one.

    A leg begins from every arrival that the one before found, and not only from the cheapest: it can pay to reach a gem
    later, with a key in hand. Work grows with the number of prizes, where the exact search doubles with each.
    """
    touring = level.only(Role.ERRAND, Role.HAZARD, Role.PUZZLE).plus(waypoints)
    place, legs = touring.mechanics.index(waypoints), len(waypoints.places) + 1
    arrivals, limit = {touring.begin(): Trip(0, 0)}, WorkLimit(_MAX_FOR_LEGS)
    for leg in range(1, legs + 1):
        frontier = sorted((trip, state) for state, trip in arrivals.items())
        arrivals, settled = {}, set[State]()
        while frontier and not (arrivals and len(settled) > _SHARED_BY_LEGS // legs):
            trip, state = heapq.heappop(frontier)
            if state in settled:
                continue
            settled.add(state)
            if state.cell in touring.exits:  # The waypoints have all been passed, or the player would have been caught.
                return trip
            if state.own[place].bit_count() >= leg:
                arrivals[state] = trip
                continue
            limit.spend(1)
            if not limit.spent % REPORT_INTERVAL:
                count_work(REPORT_INTERVAL)
            for _, after, cost in touring.following(state):
                if after not in settled:
                    heapq.heappush(frontier, (Trip(trip.cost + cost, trip.moves + 1), after))
    return None


def good_trip(level: Level, prizes: frozenset[int]) -> Trip | None:
    """Find the best trip, or if that is too hard, a good one that can really be walked. Failing both, return None."""
    with suppress(TooHardError):
        return best_trip(level, prizes)
    order, steps = short_tour(level.ways, prizes)
    if Search(level).is_plain:
        return Trip(steps, steps)
    # The order that suits the walls may not suit the rules, so the search is also left to choose its own.
    trips = []
    for is_ordered in (True, False):
        with suppress(TooHardError):
            trips.append(_trip_by_legs(level, _Waypoints(tuple(order), is_ordered)))
    return min(filter(None, trips), default=None)


def steps_by_walls(level: Level, prizes: frozenset[int] = frozenset()) -> int:
    """The length of a short way through these prizes to an exit, if only the fixed walls were in the way."""
    return short_tour(level.ways, prizes)[1]


def estimated_trip(level: Level, prizes: frozenset[int], par: Trip) -> Trip:
    """Estimate a trip that can't be found, as par plus the steps that these prizes add by the walls alone."""
    detour = max(0, steps_by_walls(level, prizes) - steps_by_walls(level))
    return Trip(par.cost + detour, par.moves + detour)
