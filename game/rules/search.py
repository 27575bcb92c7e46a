"""The cheapest way to win, by A* over the real rules. It gives par, hints, and the proof that a level can be won."""

import heapq
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from game.maze import NONE, solve
from game.rules.bounds.guide import Guide, can_guide
from game.rules.chart import MAX_STATES, Chart, build_chart
from game.rules.events import cells_entered
from game.rules.level import WAIT, Level, State, Step
from game.rules.mechanic import Mechanic, Role
from game.rules.work_limit import REPORT_INTERVAL, TooHardError, WorkLimit, count_work

# A board with a solid thread is searched unguided for this many states, and only then is a guide worth making. The
# puzzle search stays within it, and its choices depend on the states counted, so lowering it changes the daily puzzles.
UNGUIDED_STATES = 2000

Estimate = Callable[[State], int | None]  # A lower bound on the cost to go, or None if there is no way.
_Reached = tuple[int, int, State, int]  # a state's cost and moves, and the state and the move that led to it
_Links = dict[State, list[State]]


@dataclass(frozen=True)
class Route:
    moves: list[int]
    cells: list[int]  # where the player stands, before the first move and after each
    cost: int
    searched: int  # the number of states that the search examined


@dataclass(frozen=True)
class BestRoutes:
    """Every route that costs the least, as a graph. Its states leave out the mechanics that are extras.

    One state may stand for several that differ only in thread that no longer matters.
    """

    route: Route  # the shortest of them
    wins: list[State]
    # For each state on a best route, the states that lead to it. The cheapest key comes first.
    before: dict[State, list[State]]


class TooManyRoutesError(TooHardError):
    """One best route was found, so par is known, but there were too many others to list."""

    def __init__(self, max_states: int, one_route: BestRoutes) -> None:
        super().__init__(max_states)
        self.one_route = one_route


def walk(level: Level, moves: Iterable[int]) -> list[Step]:
    """Make these moves from the start, and return every step. The first is the starting state."""
    steps = [Step(level.begin(), [], 0)]
    for move in moves:
        steps.append(level.advance(steps[-1].state, move))
    return steps


def winning_route(level: Level, moves: Iterable[int], start: State | None = None) -> Route | None:
    """Return these moves as a route, or None unless each of them can be made and the last one wins."""
    state = start or level.begin()
    made, cells, cost = [], [state.cell], 0
    for move in moves:
        if move not in level.moves(state):
            return None
        state, _, price = level.advance(state, move)
        if not price:
            return None
        made.append(move)
        cells.append(state.cell)
        cost += price
    return Route(made, cells, cost, searched=0) if made and level.is_won(state) else None


def path_of(level: Level, route: Route) -> tuple[int, ...]:
    """List every cell that the route enters, including those that a slide or a jump only passes through."""
    if Search(level).is_plain:
        return tuple(route.cells)
    return level.maze.start, *(cell for step in walk(level, route.moves) for cell in cells_entered(step.events))


class Search:
    """Finds best routes in one level. The chart that guides it is built once, and reused for every later search."""

    def __init__(self, level: Level, chart: Chart | None = None) -> None:
        self.level = level
        self.ruled = level.only(Role.ERRAND, Role.HAZARD, Role.PUZZLE)
        self._limit = WorkLimit()  # Each question gets a new one.
        if chart is not None:
            self.chart = chart

    @property
    def searched(self) -> int:
        """The number of states examined for the last question, even if the search gave up."""
        return self._limit.spent

    @cached_property
    def chart(self) -> Chart:
        return build_chart(self.level)

    @property
    def has_chart(self) -> bool:
        return "chart" in vars(self)

    @property
    def is_plain(self) -> bool:
        """Whether only the walls affect the route, so that a maze solver is enough."""
        return not self.ruled.mechanics

    @property
    def is_charted(self) -> bool:
        """Whether the chart shows every possible route. A puzzle mechanic may open routes that it doesn't show."""
        return not self.level.has(Role.PUZZLE)

    def best(self, state: State | None = None, max_states: int = MAX_STATES) -> Route | None:
        """Find the cheapest route from the state, and of those the shortest.

        It returns None if the level can't be won, and raises TooHardError if it can't tell within `max_states`.
        """
        state = state or self.level.begin()
        if state.caught:
            return None
        if self.is_plain:
            return self._shortest(state.cell)
        first = State(state.cell, tuple(own for one, own in self.level.owns(state) if one.role is not Role.EXTRA))
        found = self._find(first, max_states, finds_all=False)
        return found.route if found else None

    def best_routes(self, max_states: int = MAX_STATES) -> BestRoutes | None:
        """Like `best`, but find every cheapest route from the start, which is needed to count setbacks."""
        return self._find(self.ruled.begin(), max_states, finds_all=True)

    def _shortest(self, cell: int) -> Route | None:
        maze = self.level.maze
        solution = solve(maze if cell == maze.start else replace(maze, start=cell))
        if solution.cost is None:
            return None
        path = solution.path
        moves = (maze.grid.neighbours[path[:-1]] == path[1:, None]).argmax(axis=1)
        return Route(moves.tolist(), path.tolist(), solution.cost, solution.visited)

    def _estimate(self, first: State) -> Estimate:
        """Make the A* heuristic: the exact cost to go with only errands in play, or zero if that is no lower bound."""
        if not self.is_charted:
            return lambda _: 0
        errands = [place for place, one in enumerate(self.ruled.mechanics) if one.role is Role.ERRAND]
        chart, node = self.chart, State(first.cell, tuple(first.own[place] for place in errands))
        if node not in chart.nodes:  # A game saved under other rules may be in a state that isn't charted.
            chart = build_chart(self.level, node)
        nodes, to_go = chart.nodes, chart.to_go
        if not errands:
            by_cell = {state.cell: to_go[node] for state, node in nodes.items()}
            return lambda state: by_cell[state.cell]
        # Errands act before hazards, so theirs is the first part of a state. A plain pair is quicker than a State.
        count = len(errands)
        return lambda state: to_go[nodes[state.cell, state.own[:count], ""]]  # type: ignore[index]

    def lower_bound(self, limit: WorkLimit) -> Estimate:
        """The best estimate that there is for states reached from the start. Its work is charged to the limit."""
        first = self.ruled.begin()
        return Guide(self.ruled, first, limit).estimate if can_guide(self.ruled) else self._estimate(first)

    def _find(self, first: State, max_states: int, finds_all: bool) -> BestRoutes | None:
        estimate = self._estimate(first)
        has_guide = max_states > UNGUIDED_STATES and can_guide(self.ruled)
        limit = self._limit = WorkLimit(UNGUIDED_STATES if has_guide else max_states)
        if not has_guide:
            return self._explore(first, limit, estimate, finds_all)
        with suppress(TooHardError):
            return self._explore(first, limit, estimate, finds_all)
        return self._find_guided(first, max_states, finds_all, limit.spent)

    def _find_guided(self, first: State, max_states: int, finds_all: bool, spent: int) -> BestRoutes | None:
        limit = self._limit = WorkLimit(max_states)
        limit.spend(spent)
        guide = Guide(self.ruled, first, limit)
        # Where cells differ in cost, the deepest of the cheapest routes need not be the shortest.
        dives = not self.level.has_costs
        found = self._explore(first, limit, guide.estimate, finds_all=False, dives=dives)
        if not found or not finds_all:
            return found
        par = found.route.cost
        try:
            return self._explore(first, limit, guide.estimate, True, merge=lambda at, cost: guide.merge(at, par - cost))
        except TooHardError:
            states = [step.state for step in walk(self.ruled, found.route.moves)]
            before: _Links = {first: []} | {state: [earlier] for earlier, state in pairwise(states)}
            raise TooManyRoutesError(max_states, replace(found, before=before)) from None

    def _explore(
        self,
        first: State,
        limit: WorkLimit,
        estimate: Estimate,
        finds_all: bool,
        dives: bool = False,
        merge: Callable[[State, int], State] | None = None,
    ) -> BestRoutes | None:
        """Run A* from `first`. With `finds_all`, it goes on until every win of the least cost has been found.

        Of states that promise the same, it takes the deepest if it `dives`, and otherwise the shallowest. `merge` gives
        the state that stands for one that was reached at a given cost.
        """
        level, exits, order = self.ruled, self.level.exits, -1 if dives else 1
        reached: dict[State, _Reached] = {first: (0, 0, first, NONE)}
        ties: dict[State, list[State]] = {}  # other states that lead to this one for the same cost
        frontier = [(0, 0, 0, first)]  # estimate, moves times the order, cost, state
        route, wins, start = None, [], level.begin()
        # In real time, the cheapest cost for each summary. Otherwise every way of laying the thread would be searched.
        cheapest: dict[Hashable, int] = {}
        while frontier:
            total, count, cost, state = heapq.heappop(frontier)
            count *= order
            if route and (total > route.cost or not finds_all):
                break
            known = reached[state]
            if known[0] != cost or known[1] != count:
                continue  # This entry is stale, because the state has since been reached by a better way.
            if state.cell in exits:
                route = route or _retrace(state, reached, limit.spent)
                wins.append(state)
                continue
            limit.spend(1)
            if not limit.spent % REPORT_INTERVAL:
                count_work(REPORT_INTERVAL)
            count += 1
            for move, after, price in level.following(state):
                spent = cost + price
                if level.is_real_time:
                    if move == WAIT and state == start:  # The clock doesn't run until the first move.
                        continue
                    summary = after.cell, *(one.summary(own) for one, own in level.owns(after))
                    if cheapest.get(summary, spent + 1) <= spent:
                        continue
                    cheapest[summary] = spent
                if merge:
                    after = merge(after, spent)
                if old := reached.get(after):
                    if old[0] < spent:
                        continue
                    if old[0] > spent:
                        ties.pop(after, None)
                    elif old[1] <= count:
                        ties.setdefault(after, []).append(state)
                        continue
                    else:
                        ties.setdefault(after, []).append(old[2])
                if (left := estimate(after)) is not None:
                    reached[after] = spent, count, state, move
                    heapq.heappush(frontier, (spent + left, count * order, spent, after))
        count_work(limit.spent % REPORT_INTERVAL)
        if route is None:
            return None
        return BestRoutes(route, wins, _predecessors(wins, reached, ties) if finds_all else {})


def _retrace(state: State, reached: dict[State, _Reached], searched: int) -> Route:
    cost, count, _, _ = reached[state]
    moves, cells = [], [state.cell]
    for _ in range(count):
        _, _, state, move = reached[state]
        moves.append(move)
        cells.append(state.cell)
    return Route(moves[::-1], cells[::-1], cost, searched)


def _predecessors(wins: list[State], reached: dict[State, _Reached], ties: _Links) -> _Links:
    """Walk back from the wins, and collect the states that lead to each state on a best route."""
    before: dict[State, list[State]] = {}
    waiting = list(wins)
    while waiting:
        state = waiting.pop()
        if state not in before:
            cost, _, earlier, _ = reached[state]
            before[state] = [earlier, *ties.get(state, ())] if cost else []
            waiting += before[state]
    return {state: before[state] for state in sorted(before, key=lambda state: reached[state][0])}


def changes_route(level: Level, mechanic: Mechanic, best: Route, max_states: int = MAX_STATES) -> bool:
    """Whether the route that is best without this mechanic fails with it, or costs more than par."""
    if mechanic.is_real_time:  # A clock matters to the player, whatever it does to the route.
        return True
    route_without = Search(level.without(mechanic.name)).best(max_states=max_states)
    return route_without is None or _fails(level, route_without, best)


def is_idle(level: Level, mechanic: Mechanic, best: Route) -> bool:
    """Whether the best route is known to be the same without this mechanic. If the search gives up, it is False."""
    try:
        return not changes_route(level, mechanic, best)
    except TooHardError:
        return False


def changes_length(level: Level, mechanic: Mechanic, best: Route, max_states: int = MAX_STATES) -> bool:
    """Like `changes_route`, but the number of moves must change too.

    With as many moves, the route that failed may be only one of several equal ones, and another of them may still make
    par.
    """
    if mechanic.is_real_time:
        return True
    route_without = Search(level.without(mechanic.name)).best(max_states=max_states)
    return route_without is None or (len(route_without.moves) != len(best.moves) and _fails(level, route_without, best))


def _fails(level: Level, route_without: Route, best: Route) -> bool:
    steps = walk(level, route_without.moves)
    return not level.is_won(steps[-1].state) or sum(step.cost for step in steps) > best.cost
