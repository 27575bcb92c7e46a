"""A maze through open ground, some of whose openings must stay."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import pairwise

from game.making.union_find import UnionFind
from game.maze.rng import Rng
from game.rules.sketch import Gap, gap_between

_CROOKEDNESS = 16  # with steps this unlike in cost, the cheapest path goes far out of its way


class Carver:
    """A backtracker that takes whatever is already joined for one place, so that it adds no loop."""

    def __init__(self, free: Collection[Gap], kept: Collection[Gap], rng: Rng) -> None:
        self._free, self._kept, self._rng = set(free), set(kept), rng
        self._beyond = defaultdict[int, list[int]](list)
        for cell, other in rng.shuffled(sorted({*free, *kept})):
            self._beyond[cell].append(other)
            self._beyond[other].append(cell)
        self._groups = UnionFind()
        self._opened: set[Gap] = set()

    def lay(self, sources: Iterable[int], target: int, shunned: Collection[int]) -> list[int]:
        """Before carving, open a crooked path from any of these. It returns the cells, or none if there is no way."""
        frontier, came_from = [(0, cell, cell) for cell in sorted(sources)], dict[int, int]()
        while frontier and target not in came_from:
            cost, cell, earlier = heapq.heappop(frontier)
            if cell not in came_from:
                came_from[cell] = earlier
                for other in self._beyond[cell]:
                    if other not in came_from and (other == target or other not in shunned):
                        heapq.heappush(frontier, (cost + (1 << self._rng.below(_CROOKEDNESS)), other, cell))
        if target not in came_from:
            return []
        path = [target]
        while came_from[path[-1]] != path[-1]:
            path.append(came_from[path[-1]])
        laid = {gap_between(*step) for step in pairwise(path)}
        self._free -= laid
        self._kept |= laid
        return path

    def carve(self, shunned_cells: Collection[int], shunned_gaps: Collection[Gap]) -> None:
        """Nothing comes to depend on passing through what is shunned, unless it did so before."""
        for gap in self._kept:
            if gap not in shunned_gaps and gap[0] not in shunned_cells and gap[1] not in shunned_cells:
                self._groups.join(*gap)
        met = set(shunned_cells)
        for first in self._rng.shuffled(sorted(self._beyond)):
            if first not in met:
                self._wander(first, met, shunned_cells)
        for cell in sorted(shunned_cells):
            self._let_into(cell)

    def _wander(self, first: int, met: set[int], shunned: Collection[int]) -> None:
        met.add(first)
        trail = [(first, iter(self._beyond[first]))]
        while trail:
            cell, options = trail[-1]
            other = next(options, None)
            if other is None:
                trail.pop()
                continue
            gap = gap_between(cell, other)
            if gap in self._free and other not in shunned and self._groups.join(cell, other):
                self._opened.add(gap)
            if other not in met and self._is_open(gap):
                met.add(other)
                trail.append((other, iter(self._beyond[other])))

    def _is_open(self, gap: Gap) -> bool:
        return gap in self._kept or gap in self._opened

    def _let_into(self, cell: int) -> None:
        """One way in from each separate part that lies beside it."""
        ways = {other: gap_between(cell, other) for other in self._beyond[cell]}
        served = {self._groups.leader(other) for other, gap in ways.items() if self._is_open(gap)}
        for other, gap in ways.items():
            if self._groups.leader(other) not in served:
                served.add(self._groups.leader(other))
                self._opened.add(gap)

    def braid(self, percent: int, spared: Iterable[int]) -> None:
        """Open this share of the dead ends."""
        spared = set(spared)
        for cell in sorted(self._beyond.keys() - spared):
            gaps = [gap_between(cell, other) for other in self._beyond[cell]]
            shut = [gap for gap in gaps if not self._is_open(gap) and spared.isdisjoint(gap)]
            if shut and sum(map(self._is_open, gaps)) == 1 and self._rng.below(100) < percent:
                self._opened.add(shut[0])

    @property
    def walls(self) -> list[Gap]:
        return sorted(self._free - self._opened)
