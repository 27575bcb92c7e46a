"""The best route that fetches certain prizes, which is what a run that fetched them is measured against."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, Self

from game.rules.chart import TooHardError, draw_chart
from game.rules.level import Level, State
from game.rules.mechanic import Mechanic, Role, with_bit
from game.rules.search import Search
from game.rules.sketch import Sketch
from game.rules.tours import short_tour
from game.rules.turn import Turn

_MOST_STATES = 30_000  # about a third of a second
_MOST_PUZZLE_STATES = 120_000  # a puzzle has no chart to guide the search


class Trip(NamedTuple):
    cost: int
    moves: int


@dataclass(frozen=True)
class _Waypoints(Mechanic):
    """Reaching an exit without having passed all of these is a loss. Only the search ever meets it."""

    places: tuple[int, ...]
    is_ordered: bool  # each counts only after those before it, which leaves far fewer situations

    name = "waypoints"
    role = Role.ERRAND
    acting_order = 0

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls((), is_ordered=False)

    def on_enter(self, own: int, turn: Turn) -> int:
        if turn.cell in self.places:
            place = self.places.index(turn.cell)
            if not self.is_ordered or place == own.bit_count():
                own = with_bit(own, place)
        if turn.cell in turn.world.exits and own.bit_count() < len(self.places):
            turn.catch(self.name)
        return own


def _trip_through(level: Level, waypoints: _Waypoints) -> Trip | None:
    touring = level.plus(waypoints)
    if level.has(Role.PUZZLE):
        route = Search(touring).best(bound=_MOST_PUZZLE_STATES)
    else:
        route = Search(touring, draw_chart(touring, bound=_MOST_STATES)).best(bound=_MOST_STATES)
    return Trip(route.cost, len(route.moves)) if route else None


def best_trip(level: Level, prizes: frozenset[int]) -> Trip | None:
    """None if there is no such route. TooHardError if it would take too long to tell."""
    if level.maze.cells << len(prizes) > _MOST_STATES:
        raise TooHardError(_MOST_STATES)
    return _trip_through(level, _Waypoints(tuple(sorted(prizes)), is_ordered=False))


def good_trip(level: Level, prizes: frozenset[int]) -> Trip | None:
    """The best trip, or where that is too hard to find, the best in a good order. None if even that is."""
    with suppress(TooHardError):
        return best_trip(level, prizes)
    order, steps = short_tour(level.ways, prizes)
    if Search(level).is_plain:
        return Trip(steps, steps)
    with suppress(TooHardError):
        return _trip_through(level, _Waypoints(tuple(order), is_ordered=True))
    return None


def without_loops(route: Iterable[tuple[State, int]]) -> Trip:
    """A route, as each state and the cost of the move to it, less each stretch that came back to where it began.

    It is never better than the best trip, so it is fair to use wherever it beats the one that was found.
    """
    kept: dict[State, int] = {}
    for state, cost in route:
        if state not in kept:
            kept[state] = cost
        while next(reversed(kept)) != state:
            kept.popitem()
    return Trip(sum(kept.values()), len(kept) - 1)
