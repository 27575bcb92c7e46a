"""The graph of every state that a level has with only its errands (such as keys and terrain) in play.

The chart gives the search its estimate and shows whether a player can be locked out. The simulated player walks on it.
"""

import heapq
from dataclasses import dataclass

import numpy as np

from game.maze import NONE
from game.maze.jit import Bytes, Cells
from game.rules.level import Level, State
from game.rules.mechanic import Role
from game.rules.work_limit import REPORT_INTERVAL, WorkLimit, count_work

MAX_STATES = 500_000


@dataclass(frozen=True, eq=False)
class Chart:
    nodes: dict[State, int]  # node 0 is the start
    moves: list[tuple[int, int, int, int]]  # node, side, next node, cost
    to_go: list[int | None]  # the least cost from each node to an exit

    @property
    def can_lock_out(self) -> bool:
        """Whether a player can reach a state from which no exit can be reached."""
        return None in self.to_go

    def tables(self, sides: int) -> tuple[Cells, Bytes]:
        """Return two arrays indexed by [node, side]: the next node or NONE, and the cost of that move."""
        nodes, taken, onward, prices = np.array(self.moves, np.int32).reshape(-1, 4).T
        is_verb = taken >= sides
        verbs, columns = np.unique(taken[is_verb], return_inverse=True)
        taken[is_verb] = sides + columns
        following = np.full((len(self.nodes), sides + len(verbs)), NONE, np.int32)
        costs = np.zeros(following.shape, np.uint8)
        following[nodes, taken], costs[nodes, taken] = onward, prices
        return following, costs


def build_chart(level: Level, first: State | None = None, max_states: int = MAX_STATES) -> Chart:
    """Chart every state that follows from the start, or from `first`, which must hold only the errands' state."""
    level = level.only(Role.ERRAND)
    states = [first or level.begin()]
    nodes = {states[0]: 0}
    moves = []
    limit = WorkLimit(max_states)
    limit.spend(len(states))
    for node, state in enumerate(states):
        for side, after, cost in level.following(state):
            onward = nodes.setdefault(after, len(states))
            if onward == len(states):
                states.append(after)
                limit.spend(1)
            moves.append((node, side, onward, cost))
        if not node % REPORT_INTERVAL:
            count_work(REPORT_INTERVAL)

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
