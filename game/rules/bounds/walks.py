"""The cheapest walks to an exit in an easier game, in which the thread holds plates down but is never in the way."""

import heapq
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.maze import NONE
from game.rules.level import Level
from game.rules.mechanic import Promise
from game.rules.turn import Mover
from game.rules.work_limit import count_work

_NODES_PER_STATE = 2  # Tabling this many nodes takes about as long as examining one state.


class Node(NamedTuple):
    cell: int
    visited: int  # a bit for each cell that has been visited, of those that matter
    came_from: int = NONE  # This is kept only for walks that never turn back.


def bits_of(cells: Collection[int]) -> int:
    return sum(1 << cell for cell in set(cells))


@dataclass(frozen=True)
class Demands:
    """The cells that a walk has to visit."""

    gates: Mapping[tuple[int, int], int] = field(default_factory=dict)  # for each way through a gate, its plates' bits
    spare_weights: int = 0  # This many of a gate's plates may be held by something other than the thread.
    stops: int = 0  # the bits of the cells to visit before an exit

    @property
    def bits(self) -> int:
        bits = self.stops
        for plates in self.gates.values():
            bits |= plates
        return bits


def entry_costs(level: Level) -> list[int]:
    return [max(1, *(one.cost(cell) for one in level.mechanics)) for cell in range(level.maze.cells)]


def open_ways(level: Level) -> list[list[int]]:
    """For each cell, the neighbours that the player might ever step to."""
    opening = level.at(level.begin())
    fixed = [
        (one, own)
        for one, own in level.owns(level.begin())
        if one.promise(level.maze) is Promise.FIXED and not one.is_thread and not one.weighted_gates()
    ]
    return [
        [
            beyond
            for beyond in level.links[cell]
            if beyond != NONE and all(one.allows(own, opening, Mover.PLAYER, cell, beyond) for one, own in fixed)
        ]
        for cell in range(level.maze.cells)
    ]


class Walks:
    """Every node that can be reached from the first ones, with the least cost from there to an exit."""

    def __init__(
        self, level: Level, ways: Sequence[Sequence[int]], demands: Demands, firsts: list[Node], turns_back: bool
    ) -> None:
        """A walk that never turns back also never comes to the start or to a plate for a second time."""
        self.costs = entry_costs(level)
        self.nodes = list(firsts)
        self.numbers = {node: number for number, node in enumerate(firsts)}
        self.onward: list[list[int]] = []  # for each node, those that are one step on
        counted, start = demands.bits, level.maze.start
        for cell, visited, came_from in self.nodes:
            onward = []
            for beyond in () if cell in level.exits else ways[cell]:
                if not turns_back and (beyond in (came_from, start) or visited >> beyond & 1):
                    continue
                plates = demands.gates.get((cell, beyond))
                if plates and (plates & ~visited).bit_count() > demands.spare_weights:
                    continue
                after = Node(beyond, visited | (counted & 1 << beyond), NONE if turns_back else cell)
                number = self.numbers.setdefault(after, len(self.nodes))
                if number == len(self.nodes):
                    self.nodes.append(after)
                onward.append(number)
            self.onward.append(onward)
        count_work(len(self.nodes) // _NODES_PER_STATE)
        self.to_go = self._costs_to_go(level.exits, demands.stops)

    def _costs_to_go(self, exits: Collection[int], stops: int) -> list[int | None]:
        leading_to: list[list[int]] = [[] for _ in self.nodes]
        for number, onward in enumerate(self.onward):
            for after in onward:
                leading_to[after].append(number)
        to_go: list[int | None] = [None] * len(self.nodes)
        at_exits = [number for number, node in enumerate(self.nodes) if node.cell in exits]
        wins = [number for number in at_exits if not stops & ~self.nodes[number].visited]
        for number in wins:
            to_go[number] = 0
        # Each node is queued by the cost of stepping into it and going on, so the first cost found is the least.
        frontier = sorted((self.costs[self.nodes[number].cell], number) for number in wins)
        while frontier:
            left, number = heapq.heappop(frontier)
            for earlier in leading_to[number]:
                if to_go[earlier] is None:
                    to_go[earlier] = left
                    heapq.heappush(frontier, (left + self.costs[self.nodes[earlier].cell], earlier))
        return to_go
