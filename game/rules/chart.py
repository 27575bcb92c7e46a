"""Every situation that a level has with only its errands in play.

The chart gives the search its estimate, shows whether a player can be locked out,
and is the ground that the simulated player walks.
"""

import heapq
from dataclasses import dataclass

import numpy as np

from game.errors import ClewError
from game.language import tr
from game.maze import NONE
from game.maze.jit import Bytes, Cells
from game.rules.level import Level, State
from game.rules.mechanic import Role
from game.rules.work_limit import STRIDE, count_work

MAX_STATES = 500_000


class TooHardError(ClewError):
    def __init__(self, bound: int) -> None:
        super().__init__(
            tr("The search gave up after {bound:,} situations. Use a smaller maze or fewer pieces.", bound=bound)
        )


@dataclass(frozen=True, eq=False)
class Chart:
    nodes: dict[State, int]  # node 0 is the start
    moves: list[tuple[int, int, int, int]]  # node, side, next node, cost
    to_go: list[int | None]  # the least cost from each node to an exit

    @property
    def can_lock_out(self) -> bool:
        return None in self.to_go

    def tables(self, sides: int) -> tuple[Cells, Bytes]:
        """[node, side]: the next node or NONE, and what the move costs."""
        following = np.full((len(self.nodes), sides), NONE, np.int32)
        costs = np.zeros(following.shape, np.uint8)
        nodes, taken, onward, prices = np.array(self.moves, np.int32).reshape(-1, 4).T
        following[nodes, taken], costs[nodes, taken] = onward, prices
        return following, costs


def draw_chart(level: Level, first: State | None = None, bound: int = MAX_STATES) -> Chart:
    """Of all that follows from the start, or from `first`, which has only the errands' part of a state."""
    level = level.only(Role.ERRAND)
    states = [first or level.begin()]
    nodes = {states[0]: 0}
    moves = []
    for node, state in enumerate(states):
        for side, after, cost in level.following(state):
            onward = nodes.setdefault(after, len(states))
            if onward == len(states):
                states.append(after)
            moves.append((node, side, onward, cost))
        if len(states) > bound:
            raise TooHardError(bound)
        if not node % STRIDE:
            count_work(STRIDE)

    leading_to: list[list[tuple[int, int]]] = [[] for _ in states]
    for node, _, onward, cost in moves:
        leading_to[onward].append((node, cost))
    to_go: list[int | None] = [None] * len(states)
    frontier = [(0, node) for node, state in enumerate(states) if level.is_won(state)]
    while frontier:
        left, node = heapq.heappop(frontier)
        if to_go[node] is None:
            to_go[node] = left
            for earlier, cost in leading_to[node]:
                if to_go[earlier] is None:
                    heapq.heappush(frontier, (left + cost, earlier))
    return Chart(nodes, moves, to_go)
