"""The best route that fetches certain prizes, which is what a run that fetched them is measured against."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from game.rules.chart import TooHardError, draw_chart
from game.rules.level import Level, State
from game.rules.mechanic import Mechanic, Role, with_bit
from game.rules.search import Search
from game.rules.sketch import Sketch
from game.rules.turn import Turn

_MOST_STATES = 30_000  # about a third of a second


class Trip(NamedTuple):
    cost: int
    moves: int


@dataclass(frozen=True)
class _Waypoints(Mechanic):
    """Reaching an exit without having passed all of these is a loss. Only the search ever meets it."""

    places: tuple[int, ...]

    name = "waypoints"
    role = Role.ERRAND
    acting_order = 0

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls(())

    def on_enter(self, own: int, turn: Turn) -> int:
        if turn.cell in self.places:
            own = with_bit(own, self.places.index(turn.cell))
        if turn.cell in turn.world.exits and own.bit_count() < len(self.places):
            turn.catch(self.name)
        return own


def best_trip(level: Level, prizes: frozenset[int]) -> Trip | None:
    """None if there is no such route, or if it would take too long to find."""
    if level.maze.cells << len(prizes) > _MOST_STATES:
        return None
    touring = level.plus(_Waypoints(tuple(sorted(prizes))))
    try:
        chart = None if level.has(Role.PUZZLE) else draw_chart(touring, bound=_MOST_STATES)
        route = Search(touring, chart).best(bound=_MOST_STATES)
    except TooHardError:
        return None
    return Trip(route.cost, len(route.moves)) if route else None


def without_loops(route: Iterable[tuple[State, int]]) -> Trip:
    """A route, as each state and the cost of the move to it, less each stretch that came back to where it began.

    It is never better than the best trip, so it is a fair stand-in where that can't be found.
    """
    kept: dict[State, int] = {}
    for state, cost in route:
        if state not in kept:
            kept[state] = cost
        while next(reversed(kept)) != state:
            kept.popitem()
    return Trip(sum(kept.values()), len(kept) - 1)
