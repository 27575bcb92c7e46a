"""Chooses the best lower bound that holds for a level with a solid thread, by what its mechanics promise."""

from collections.abc import Hashable
from dataclasses import replace

from game.rules.bounds.thread_paths import ThreadPaths
from game.rules.bounds.walks import Demands, Node, Walks, bits_of, open_ways
from game.rules.level import Level, State
from game.rules.mechanic import Promise
from game.rules.mechanics import SolidThread
from game.rules.work_limit import WorkLimit

_MAX_PATH_CELLS = 400  # Paths are searched by recursion, with a call for each cell.
_MAX_TABLED = 12_000  # cells, times the sets of plates and stops that may have been visited


def _weakest_promise(level: Level) -> Promise:
    return min(one.promise(level.maze) for one in level.mechanics)


def _subsets(bits: int) -> list[int]:
    subsets = [0]
    for cell in range(bits.bit_length()):
        if bits >> cell & 1:
            subsets += [subset | 1 << cell for subset in subsets]
    return subsets


def can_guide(level: Level) -> bool:
    # Recipes place their pieces under format 2's rules, and what a share code builds depends on the states counted.
    if not level.has_solid_thread or level.has_format_2_rules:
        return False
    return _weakest_promise(level) >= Promise.STEPS


class Guide:
    """Serves one search from one state. It learns as it goes, and charges that work to the search's limit."""

    def __init__(self, level: Level, first: State, limit: WorkLimit) -> None:
        self._level = level
        thread = next(one for one in level.mechanics if isinstance(one, SolidThread))
        self._thread_place = level.mechanics.index(thread)
        promise, ways = _weakest_promise(level), open_ways(level)
        keeps_thread = promise >= Promise.KEEPS_THREAD
        gates = {way: cells for one in level.mechanics for way, cells in one.weighted_gates().items()}
        plates = sorted({cell for cells in gates.values() for cell in cells}) if keeps_thread else []
        stops = sorted(self._stops_left(first))
        # Each cell that is tracked doubles the tables. Leaving some out only weakens the bound.
        most_tracked = max(0, (_MAX_TABLED // level.maze.cells).bit_length() - 1)
        tracked = bits_of([*plates, *stops][:most_tracked])
        weights = sum(len(one.occupies(own)) for one, own in level.owns(level.begin()) if not one.is_thread)
        demands = Demands({way: bits_of(gates[way]) & bits_of(plates) & tracked for way in gates}, weights)

        self._paths: ThreadPaths | None = None
        if keeps_thread and level.maze.cells <= _MAX_PATH_CELLS:
            self._paths = ThreadPaths(level, ways, demands, thread.left(thread.begin(level.maze)), limit)
        self._can_merge = self._paths is not None and promise is Promise.FIXED and len(plates) <= most_tracked
        self._merged: dict[Hashable, State] = {}

        # A stop may be fetched by winding back from it, which the paths know nothing of.
        self._walks: Walks | None = None
        if stops or not self._paths:
            self._plates, self._stops = demands.bits, bits_of(stops) & tracked
            demands = replace(demands, stops=self._stops)
            # Winding back lets plates up again, so any set of cells may turn up anywhere.
            firsts = [Node(cell, bits) for bits in _subsets(demands.bits) for cell in range(level.maze.cells)]
            self._walks = Walks(level, ways, demands, firsts, turns_back=True)

    def _stops_left(self, state: State) -> list[int]:
        return [cell for one, own in self._level.owns(state) for cell in one.stops_left(own)]

    def _node(self, state: State) -> Node:
        visited = bits_of(state.own[self._thread_place]) & self._plates if self._plates else 0
        if self._stops:
            visited |= self._stops & ~bits_of(self._stops_left(state))
        return Node(state.cell, visited)

    def estimate(self, state: State) -> int | None:
        """A lower bound on the cost to go, or None if there is no way."""
        by_paths = self._paths.to_go(state.own[self._thread_place]) if self._paths else 0
        if by_paths is None or not self._walks:
            return by_paths
        by_walks = self._walks.to_go[self._walks.numbers[self._node(state)]]
        return None if by_walks is None else max(by_paths, by_walks)

    def merge(self, state: State, budget: int) -> State:
        """The first state seen that has the same ways to win within the budget as this one.

        Where only the thread has any state, a best route from the start never winds back. So thread that lies away
        from every way onward makes no difference.
        """
        if not self._paths or not self._can_merge:
            return state
        return self._merged.setdefault(self._paths.outlook(state.own[self._thread_place], budget), state)
