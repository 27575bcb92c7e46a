"""Every situation that a level has once its enemies and traps are set aside.

The chart gives the search its estimate, shows whether a player can be locked out,
and is the ground that the simulated player walks.
"""

import heapq
from dataclasses import dataclass, replace

import numpy as np

from game.errors import ClewError
from game.maze import NONE
from game.maze.jit import Bytes, Cells
from game.rules.level import Level, State, advance

MAX_STATES = 500_000


class TooHardError(ClewError):
    def __init__(self, bound: int) -> None:
        super().__init__(f"The search gave up after {bound:,} situations. Use a smaller maze or fewer enemies.")


@dataclass(frozen=True, eq=False)
class Chart:
    nodes: dict[State, int]  # node 0 is the start
    following: Cells  # [node, side]: the next node, or NONE
    costs: Bytes  # [node, side]
    to_go: list[int | None]  # the least cost from each node to an exit

    @property
    def can_lock_out(self) -> bool:
        return None in self.to_go


def still(level: Level) -> Level:
    """The level with only the mechanics that shape its routes and keep no time."""
    return replace(level, mechanics=tuple(m for m in level.mechanics if m.bears_on_route and not m.is_timed))


def draw_chart(level: Level) -> Chart:
    level = still(level)
    states = [level.begin()]
    nodes = {states[0]: 0}
    moves = []  # node, side, next node, cost
    for node, state in enumerate(states):
        for side in level.maze.open_sides(state.cell):
            after, _, cost = advance(level, state, side)
            if cost:
                if after not in nodes:
                    nodes[after] = len(states)
                    states.append(after)
                moves.append((node, side, nodes[after], cost))
        if len(states) > MAX_STATES:
            raise TooHardError(MAX_STATES)

    following = np.full((len(states), level.maze.grid.sides), NONE, np.int32)
    costs = np.zeros(following.shape, np.uint8)
    leading_to: list[list[tuple[int, int]]] = [[] for _ in states]
    for node, side, onward, cost in moves:
        following[node, side], costs[node, side] = onward, cost
        leading_to[onward].append((node, cost))

    to_go: list[int | None] = [None] * len(states)
    frontier = [(0, node) for node, state in enumerate(states) if level.is_won(state)]
    while frontier:
        left, node = heapq.heappop(frontier)
        if to_go[node] is None:
            to_go[node] = left
            for earlier, cost in leading_to[node]:
                heapq.heappush(frontier, (left + cost, earlier))
    return Chart(nodes, following, costs, to_go)
