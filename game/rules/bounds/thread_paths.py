"""The exact cost to go in an easier game that has only the thread, the plates and what never changes.

That is the shortest path that never touches itself, and visits each gate's plates before the gate. It is found by
iterative deepening, guided by the walks that never turn back. An open board has millions of equal paths, so each
failure is remembered with the cells of thread that caused it. Any other path that arrives there with those cells laid
fails at once.
"""

from collections import defaultdict, deque
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from game.rules.bounds.walks import Demands, Node, Walks
from game.rules.level import Level
from game.rules.turn import Laid
from game.rules.work_limit import REPORT_INTERVAL, WorkLimit, count_work

_NEVER = 1 << 30  # the cost where there is no way
_FAILURES_KEPT = 48  # for each node. Looking through more costs more than it saves.
_STEPS_PER_STATE = 4  # Trying this many steps takes about as long as examining one state.


class _Step(NamedTuple):
    total: int  # its price, and the least that the rest can cost
    price: int
    node: int
    bit: int  # of the cell that it enters


class _Tip(NamedTuple):
    """What is known about one way of laying the thread."""

    to_go: int
    node: int | None  # None where the only way on is to wind back
    laid: int  # a bit for each of its cells


def _cells_in_pockets(level: Level) -> set[int]:
    """The cells that lie beyond a single doorway, with no exit among them. A thread that goes in can't come out."""
    depths, pockets, found = {level.maze.start: 0}, set[int](), list[int]()

    def highest_reached(cell: int) -> int:
        """Tarjan's low point, with each exit counted as joined to a cell above the start."""
        highest = -1 if cell in level.exits else depths[cell]
        for beyond in level.ways.beyond(cell):
            if beyond in depths:
                highest = min(highest, depths[beyond])
                continue
            depths[beyond], first = depths[cell] + 1, len(found)
            found.append(beyond)
            reached = highest_reached(beyond)
            if reached >= depths[cell]:
                pockets.update(found[first:])
            highest = min(highest, reached)
        return highest

    highest_reached(level.maze.start)
    return pockets


class ThreadPaths:
    def __init__(
        self, level: Level, ways: Sequence[Sequence[int]], demands: Demands, length: int | None, limit: WorkLimit
    ) -> None:
        """`length` is the most steps of thread that can be laid. The work is charged to `limit`."""
        start, pockets = level.maze.start, _cells_in_pockets(level)
        ways = [[beyond for beyond in near if beyond not in pockets] for near in ways]
        walks = self._walks = Walks(level, ways, demands, [Node(start, demands.bits & 1 << start)], turns_back=False)
        self._limit, self._tried = limit, 0
        self._steps: dict[int, list[_Step]] = {}
        self._failures = defaultdict[int, deque[tuple[int, int]]](lambda: deque(maxlen=_FAILURES_KEPT))
        self._within: dict[tuple[int, int], int] = {}
        dearest = sum(sorted(walks.costs, reverse=True)[:length])
        self._tips: dict[Laid, _Tip] = {(start,): _Tip(self._least(0, 1 << start, 0, dearest), 0, 1 << start)}

    def to_go(self, thread: Laid) -> int | None:
        cost = self._tip(thread).to_go
        return cost if cost < _NEVER else None

    def outlook(self, thread: Laid, budget: int) -> Hashable:
        """Equal for two threads that have the same ways to win within the budget, without winding back."""
        _, node, laid = self._tip(thread)
        return thread if node is None else (node, budget, len(thread), laid & self._cells_within(node, budget))

    def _tip(self, thread: Laid) -> _Tip:
        known = len(thread)
        while known > 1 and thread[:known] not in self._tips:
            known -= 1
        tip = self._tips[thread[:known]]
        for count in range(known, len(thread)):
            tip = self._tips[thread[: count + 1]] = self._paid_out(tip, thread[count - 1], thread[count])
        return tip

    def _paid_out(self, tip: _Tip, cell: int, beyond: int) -> _Tip:
        """One step saves no more than its price, and loses no more than the price of winding it back."""
        bit, costs = 1 << beyond, self._walks.costs
        steps = () if tip.node is None else self._steps_from(tip.node)
        node = next((step.node for step in steps if step.bit == bit), None)
        to_go = tip.to_go + costs[cell]
        if node is not None and tip.to_go < _NEVER:
            to_go = min(to_go, self._least(node, tip.laid | bit, tip.to_go - costs[beyond], to_go - 1))
        return _Tip(to_go, node, tip.laid | bit)

    def _steps_from(self, node: int) -> list[_Step]:
        """The steps from which an exit might be reached, with the most promising first."""
        if node not in self._steps:
            walks, steps = self._walks, []
            for after in walks.onward[node]:
                if (left := walks.to_go[after]) is not None:
                    cell = walks.nodes[after].cell
                    steps.append(_Step(walks.costs[cell] + left, walks.costs[cell], after, 1 << cell))
            self._steps[node] = sorted(steps)
        return self._steps[node]

    def _least(self, node: int, laid: int, lowest: int, highest: int) -> int:
        """The least cost without winding back, which is known to be at least `lowest`. Past `highest` it is never."""
        budget = max(0, lowest)
        while budget <= highest:
            cost, _ = self._try(node, laid, budget)
            if cost <= budget:
                return cost
            budget = cost
        return _NEVER

    def _try(self, node: int, laid: int, budget: int) -> tuple[int, int]:
        """Return the cost of a path within the budget, or else a lower bound and the laid cells that it rests on."""
        if self._walks.to_go[node] == 0:
            return 0, 0
        failures = self._failures[node]
        for least, blamed in failures:
            if least > budget and blamed & laid == blamed:
                return least, blamed
        self._tried += 1
        if not self._tried % (REPORT_INTERVAL * _STEPS_PER_STATE):
            count_work(REPORT_INTERVAL)
            self._limit.spend(REPORT_INTERVAL)
        least, blamed = _NEVER, 0
        for total, price, after, bit in self._steps_from(node):
            if total > budget:
                least = min(least, total)
                break
            if laid & bit:
                blamed |= bit
                continue
            cost, causes = self._try(after, laid | bit, budget - price)
            if cost + price <= budget:
                return cost + price, 0
            least = min(least, cost + price)
            blamed |= causes & ~bit
        failures.appendleft((least, blamed))
        return least, blamed

    def _cells_within(self, node: int, budget: int) -> int:
        """A bit for each cell that some walk from here enters, on its way to an exit within the budget."""
        if (node, budget) not in self._within:
            bits = 0
            for step in self._steps_from(node):
                if step.total <= budget:
                    bits |= step.bit | self._cells_within(step.node, budget - step.price)
            self._within[node, budget] = bits
        return self._within[node, budget]
