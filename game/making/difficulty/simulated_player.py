"""A simulated player, who heads toward the exit, sees a short way ahead, and remembers where it has been."""

from typing import NamedTuple

import numpy as np

from game.maze import NONE
from game.maze.jit import Bytes, Cells, Flags, helper, kernel
from game.maze.rng import Dice, below, dice_for
from game.rules.search import Search

_SIGHT, _FOG_SIGHT = 4, 2
_MISJUDGEMENT = 250  # It may misjudge an opening's distance from the exit by this many hundredths of a cell.
_MAX_WALKS, _CELLS_TO_WALK = 64, 400_000
_DEAD_END, _GOES_ON, _PRIZE = range(3)


class MoveGraph(NamedTuple):
    following: Cells  # [node, side], as in a Chart
    costs: Bytes
    cells: Cells  # [node]
    holdings: Cells  # [node]: a number that changes when the player picks something up
    is_exit: Flags  # [cell]
    distances: Cells  # [cell]: to the exit as the crow flies, in hundredths


@helper
def _look(graph: MoveGraph, node: int, beyond: int, sight: int, known: Flags, seen: Cells) -> int:
    """Look down an opening and say what is there. A short dead end is marked as known without being walked."""
    seen[0], head, tail, finding = beyond, 0, 1, _DEAD_END
    known[graph.cells[beyond]] = True
    for _ in range(sight):
        for ahead in seen[head:tail]:
            head += 1
            if graph.is_exit[graph.cells[ahead]] or graph.holdings[ahead] != graph.holdings[node]:
                finding = _PRIZE
            for onward in graph.following[ahead]:
                if onward != NONE and not known[graph.cells[onward]]:
                    known[graph.cells[onward]], seen[tail] = True, onward
                    tail += 1
    if finding != _DEAD_END or head < tail:
        for ahead in seen[:tail]:
            known[graph.cells[ahead]] = False
        return max(finding, _GOES_ON)
    return _DEAD_END


@kernel
def _walk(graph: MoveGraph, start: int, sight: int, dice: Dice) -> tuple[int, int]:
    """Walk to the exit once, and return the number of steps and their cost."""
    known = np.zeros(len(graph.is_exit), np.bool_)
    seen, queue = np.empty_like(graph.cells), np.empty_like(graph.cells)
    steps, costs = np.zeros(len(queue), np.int64), np.zeros(len(queue), np.int64)
    searched_on = np.full(len(queue), NONE, np.int32)
    here = start
    for move in range(len(known)):
        known[graph.cells[here]] = True
        if graph.is_exit[graph.cells[here]]:
            break
        # Search back through known cells for the nearest opening worth trying, which is usually here.
        queue[0], searched_on[here], head, tail = here, move, 0, 1
        choice = NONE
        while head < tail and choice == NONE:
            node, least = queue[head], 0
            head += 1
            for side, beyond in enumerate(graph.following[node]):
                if beyond == NONE or searched_on[beyond] == move:
                    continue
                searched_on[beyond] = move
                steps[beyond], costs[beyond] = steps[node] + 1, costs[node] + graph.costs[node, side]
                finding = _DEAD_END
                if not known[graph.cells[beyond]]:
                    finding = _look(graph, node, beyond, sight, known, seen)
                if finding == _DEAD_END:
                    queue[tail] = beyond
                    tail += 1
                    continue
                guess = 0 if finding == _PRIZE else graph.distances[graph.cells[beyond]] + below(dice, _MISJUDGEMENT)
                if choice == NONE or guess < least:
                    choice, least = beyond, guess
        if choice == NONE:
            break
        here = choice
    return steps[here], costs[here]


def _move_graph(search: Search) -> tuple[MoveGraph, int]:
    """Return the graph that the player walks on, and its starting node."""
    maze = search.level.maze
    cells = np.arange(maze.cells, dtype=np.int32)
    offsets = maze.grid.centres(cells) - maze.grid.centre(maze.exits[0])
    # Adding 0.37 keeps a round distance from rounding differently on different machines.
    distances = (np.hypot(*offsets.T) * 100 + 0.37).astype(np.int32)
    distances += np.abs(cells // maze.grid.per_floor - maze.grid.floor_of(maze.exits[0])) * 1000
    is_exit = np.isin(cells, maze.exits)
    if search.is_plain:
        links = maze.links()
        return MoveGraph(
            links, np.ones(links.shape, np.uint8), cells, np.zeros_like(cells), is_exit, distances
        ), maze.start
    chart, numbers = search.chart, dict[object, int]()
    nodes = np.array([(state.cell, numbers.setdefault(state.own, len(numbers))) for state in chart.nodes], np.int32)
    return MoveGraph(*chart.tables(maze.grid.sides), nodes[:, 0].copy(), nodes[:, 1].copy(), is_exit, distances), 0


def simulate(search: Search, seed: int = 0, is_short_sighted: bool = False) -> list[tuple[int, int]]:
    """Return the steps and cost of each of several walks. Enemies and traps are ignored."""
    level, dice = search.level, dice_for(seed, "simulated player")
    graph, start = _move_graph(search)
    sight = _FOG_SIGHT if level.limits_sight or is_short_sighted else _SIGHT
    walks = max(1, min(_MAX_WALKS, _CELLS_TO_WALK // level.maze.cells))
    return [_walk(graph, start, sight, dice) for _ in range(walks)]
