"""Carving a maze in open ground while keeping certain openings."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import pairwise

from game.maze.rng import Rng
from game.maze.union_find import UnionFind
from game.rules.sketch import Gap, gap_between

_CROOKEDNESS = 16  # Steps cost up to 2 to this power, so the cheapest path winds far out of its way.


class Carver:
    """A backtracker that treats cells which are already joined as one place, so that it adds no loop.

    It may open or close the `free` gaps. The `kept` gaps always stay open.
    """

    def __init__(self, free: Collection[Gap], kept: Collection[Gap], rng: Rng) -> None:
        self._free, self._kept, self._rng = set(free), set(kept), rng
        self._neighbours = defaultdict[int, list[int]](list)
        for cell, other in rng.shuffled(sorted({*free, *kept})):
            self._neighbours[cell].append(other)
            self._neighbours[other].append(cell)
        self._groups = UnionFind()
        self._opened: set[Gap] = set()

    def lay(self, sources: Iterable[int], target: int, avoided: Collection[int]) -> list[int]:
        """Before carving, open a winding path from any source to the target.

        Return its cells, or [] if there is no way.
        """
        frontier, came_from = [(0, cell, cell) for cell in sorted(sources)], dict[int, int]()
        while frontier and target not in came_from:
            cost, cell, earlier = heapq.heappop(frontier)
            if cell not in came_from:
                came_from[cell] = earlier
                for other in self._neighbours[cell]:
                    if other not in came_from and (other == target or other not in avoided):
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

    def carve(self, avoided_cells: Collection[int], avoided_gaps: Collection[Gap]) -> None:
        """Carve the maze so that no route has to pass through an avoided cell or gap, unless it had to before."""
        for gap in self._kept:
            if gap not in avoided_gaps and gap[0] not in avoided_cells and gap[1] not in avoided_cells:
                self._groups.join(*gap)
        visited = set(avoided_cells)
        for first in self._rng.shuffled(sorted(self._neighbours)):
            if first not in visited:
                self._backtrack_from(first, visited, avoided_cells)
        for cell in sorted(avoided_cells):
            self._connect(cell)

    def _backtrack_from(self, first: int, visited: set[int], avoided: Collection[int]) -> None:
        visited.add(first)
        stack = [(first, iter(self._neighbours[first]))]
        while stack:
            cell, options = stack[-1]
            other = next(options, None)
            if other is None:
                stack.pop()
                continue
            gap = gap_between(cell, other)
            if gap in self._free and other not in avoided and self._groups.join(cell, other):
                self._opened.add(gap)
            if other not in visited and self._is_open(gap):
                visited.add(other)
                stack.append((other, iter(self._neighbours[other])))

    def _is_open(self, gap: Gap) -> bool:
        return gap in self._kept or gap in self._opened

    def _connect(self, cell: int) -> None:
        """Open one way into the cell from each separate part of the maze that lies beside it."""
        ways = {other: gap_between(cell, other) for other in self._neighbours[cell]}
        served = {self._groups.leader(other) for other, gap in ways.items() if self._is_open(gap)}
        for other, gap in ways.items():
            if self._groups.leader(other) not in served:
                served.add(self._groups.leader(other))
                self._opened.add(gap)

    def braid(self, percent: int, spared: Iterable[int]) -> None:
        """Open this share of the dead ends."""
        spared = set(spared)
        for cell in sorted(self._neighbours.keys() - spared):
            gaps = [gap_between(cell, other) for other in self._neighbours[cell]]
            shut = [gap for gap in gaps if not self._is_open(gap) and spared.isdisjoint(gap)]
            if shut and sum(map(self._is_open, gaps)) == 1 and self._rng.below(100) < percent:
                self._opened.add(shut[0])

    @property
    def walls(self) -> list[Gap]:
        return sorted(self._free - self._opened)
