"""How hard a puzzle is for people. It looks only at routes and states, so it applies to every mechanic.

A puzzle is harder when its best route bends often, when few other routes come close to it, and when the world keeps
moving in reply. docs/difficulty.md says what each power was fitted to.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from game.rules.level import Level, State
from game.rules.search import Estimate, Route, Search, walk
from game.rules.work_limit import TooHardError, WorkLimit

_LEEWAY_COST = 4  # A route that costs up to this much more than par counts as close to the best.
_SCALE = 2  # This gives about the range of the campaign's mazes.
_BENDS_POWER, _ABOUT_TURNS_POWER, _LEEWAY_POWER, _BREADTH_POWER = 0.8, -0.3, -0.65, 0.1
_REPLIES_POWER = 0.3
_BASE_WORK, _WORK_PER_STATE_SEARCHED = 20_000, 4  # The measure takes a few times as long as finding par did.


class PuzzleFeatures(NamedTuple):
    bends: int  # the moves of the best route that differ from the one before
    about_turns: int  # those that go straight back, which makes a simple errand and not a way round something
    leeway: float  # how many positions lie on routes close to the best, for each one on the best route
    breadth: int  # how many positions there are to consider
    replies: int  # the moves of the best route that the world answers, as the Minotaur or a flame does

    @property
    def difficulty(self) -> float:
        route = math.pow(1 + self.bends, _BENDS_POWER) * math.pow(1 + self.about_turns, _ABOUT_TURNS_POWER)
        choices = math.pow(self.leeway, _LEEWAY_POWER) * math.pow(self.breadth, _BREADTH_POWER)
        return round(_SCALE * route * choices * math.pow(1 + self.replies, _REPLIES_POWER), 1)


def _count_positions(level: Level, states: Iterable[State]) -> int:
    """Count states, taking those that differ only in how the thread lies as one, since it can lie in countless ways."""
    places = [place for place, mechanic in enumerate(level.mechanics) if not mechanic.is_thread]
    return len({(state.cell, *(state.own[place] for place in places)) for state in states})


def _count_appearances(level: Level, states: Iterable[State]) -> int:
    """Like `_count_positions`, but it tells apart what the thread does, such as holding a plate down. It is slower."""
    return len({(state.cell, *level.markers(state)) for state in states})


def _is_answered(level: Level, state: State, move: int) -> bool:
    turn = level.at(state)
    turn.play(move, moves_world=False)
    return tuple(turn.own) != level.advance(state, move).state.own


class _NearbyRoutes:
    """The states that the search's lower bound can't rule out of a win that costs little more than par."""

    def __init__(self, search: Search, best: Route) -> None:
        self._level, self._budget = search.ruled, best.cost + _LEEWAY_COST
        self.costs = {self._level.begin(): 0}  # the least at which each state is reached
        self._arrivals = defaultdict[State, list[tuple[State, int]]](list)  # the moves to each, and their prices
        self._is_whole = False
        limit = WorkLimit(_BASE_WORK + _WORK_PER_STATE_SEARCHED * best.searched)
        with suppress(TooHardError):
            self._explore(search.lower_bound(limit), limit)
            self._is_whole = True

    def _explore(self, estimate: Estimate, limit: WorkLimit) -> None:
        frontier = [(0, self._level.begin())]
        while frontier:
            cost, state = heapq.heappop(frontier)
            if cost > self.costs[state]:
                continue
            limit.spend(1)
            for _, after, price in self._level.following(state):
                spent, left = cost + price, estimate(after)
                if left is None or spent + left > self._budget:
                    continue
                self._arrivals[after].append((state, price))
                if after not in self.costs or spent < self.costs[after]:
                    self.costs[after] = spent
                    heapq.heappush(frontier, (spent, after))

    def winning(self) -> set[State]:
        """Those from which such a win can really be reached. Where there were too many to list, all are taken to be."""
        if not self._is_whole:
            return set(self.costs)
        frontier = sorted((0, state) for state in self.costs if state.cell in self._level.exits)
        found = set()
        while frontier:
            to_go, state = heapq.heappop(frontier)
            if state not in found and self.costs[state] + to_go <= self._budget:
                found.add(state)
                for earlier, price in self._arrivals[state]:
                    heapq.heappush(frontier, (to_go + price, earlier))
        return found


def features_of(search: Search, best: Route) -> PuzzleFeatures:
    level, nearby = search.ruled, _NearbyRoutes(search, best)
    on_best = [step.state for step in walk(level, best.moves)]
    triples = zip(best.cells, best.cells[1:], best.cells[2:], strict=False)
    return PuzzleFeatures(
        bends=sum(move != last for last, move in pairwise(best.moves)),
        about_turns=sum(before == after != between for before, between, after in triples),
        leeway=_count_appearances(level, nearby.winning().union(on_best)) / _count_appearances(level, on_best),
        breadth=_count_positions(level, nearby.costs),
        replies=sum(_is_answered(level, state, move) for state, move in zip(on_best, best.moves, strict=False)),
    )


def puzzle_difficulty(search: Search, best: Route) -> float:
    """It runs from about 3 for a first lesson to about 50 for a crate puzzle that most people fail."""
    return features_of(search, best).difficulty
