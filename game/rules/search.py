"""The cheapest way to win, by A* over the real rules. It gives par, hints, and the proof that a level can be won."""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from game.maze import solve
from game.rules.chart import MAX_STATES, Chart, TooHardError, draw_chart
from game.rules.level import WAIT, Level, State, Step, advance
from game.rules.mechanic import Mechanic

MAX_RULED_CELLS = 10_000  # for a level with any mechanic that bears on its route


@dataclass(frozen=True)
class Route:
    moves: list[int]
    cells: list[int]  # where the player stands, before the first move and after each
    cost: int
    searched: int  # situations looked at


def walk(level: Level, moves: Iterable[int]) -> list[Step]:
    steps = [Step(level.begin(), [], 0)]
    for move in moves:
        steps.append(advance(level, steps[-1].state, move))
    return steps


class Search:
    """One level's search. The chart is drawn once, and serves every later question."""

    def __init__(self, level: Level, chart: Chart | None = None) -> None:
        self.level = level
        self._ruled = replace(level, mechanics=tuple(m for m in level.mechanics if m.bears_on_route))
        if chart is not None:
            self.chart = chart

    @cached_property
    def chart(self) -> Chart:
        return draw_chart(self.level)

    @property
    def is_plain(self) -> bool:
        return not self._ruled.mechanics

    def best(self, state: State | None = None, bound: int = MAX_STATES) -> Route | None:
        """The cheapest route from here, and of those the shortest. None if the level can't be won."""
        state = state or self.level.begin()
        if state.caught:
            return None
        if self.is_plain:
            return self._shortest(state.cell)
        owns = zip(self.level.mechanics, state.own, strict=True)
        return self._cheapest(State(state.cell, tuple(own for m, own in owns if m.bears_on_route)), bound)

    def _shortest(self, cell: int) -> Route | None:
        maze = self.level.maze
        solution = solve(replace(maze, start=cell))
        if solution.cost is None:
            return None
        path = solution.path
        moves = (maze.grid.neighbours[path[:-1]] == path[1:, None]).argmax(axis=1)
        return Route(moves.tolist(), path.tolist(), solution.cost, solution.visited)

    def _cheapest(self, first: State, bound: int) -> Route | None:
        level, nodes, to_go = self._ruled, self.chart.nodes, self.chart.to_go
        charted = [place for place, mechanic in enumerate(level.mechanics) if not mechanic.is_timed]
        waiting = (WAIT,) if level.is_timed else ()
        best = {first: (0, 0)}  # cost and moves
        came_by: dict[State, tuple[State, int]] = {}
        frontier = [(0, 0, 0, first)]  # estimate, moves, cost, state
        searched = 0
        while frontier:
            _, count, cost, state = heapq.heappop(frontier)
            if (cost, count) != best[state]:
                continue
            if level.is_won(state):
                return _retrace(state, came_by, cost, searched)
            if (searched := searched + 1) > bound:
                raise TooHardError(bound)
            for move in level.maze.open_sides(state.cell) + waiting:
                after, _, price = advance(level, state, move)
                spent = cost + price, count + 1
                if not price or after.caught or (after in best and best[after] <= spent):
                    continue
                left = to_go[nodes[State(after.cell, tuple([after.own[place] for place in charted]))]]
                if left is not None:
                    best[after], came_by[after] = spent, (state, move)
                    heapq.heappush(frontier, (cost + price + left, count + 1, cost + price, after))
        return None


def _retrace(state: State, came_by: dict[State, tuple[State, int]], cost: int, searched: int) -> Route:
    moves, cells = [], [state.cell]
    while state in came_by:
        state, move = came_by[state]
        moves.append(move)
        cells.append(state.cell)
    return Route(moves[::-1], cells[::-1], cost, searched)


def matters(level: Level, mechanic: Mechanic, best: Route, bound: int = MAX_STATES) -> bool:
    """Whether the route that is best without this mechanic fails with it, or costs more than par."""
    careless = Search(level.without(mechanic)).best(bound=bound)
    if careless is None:
        return True
    steps = walk(level, careless.moves)
    is_worse = not level.is_won(steps[-1].state) or sum(step.cost for step in steps) > best.cost
    # With as many moves, another route just as good without the mechanic might be par with it.
    return is_worse and len(careless.moves) != len(best.moves)
