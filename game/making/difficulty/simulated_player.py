"""A simulated player, who heads toward the exit, sees a short way ahead, and remembers where it has been."""

from typing import NamedTuple

import numpy as np

from game.maze import NONE
from game.maze.jit import Bytes, Cells, Flags, helper, kernel
from game.maze.rng import Dice, below, dice_for
from game.rules.search import Search

_SIGHT, _FOG_SIGHT = 4, 2
_WHIM = 250  # hundredths of a cell by which it may misjudge which opening leads nearer
_MAX_WALKS, _CELLS_TO_WALK = 64, 400_000
_NOTHING, _MORE, _PRIZE = range(3)


class MoveGraph(NamedTuple):
    following: Cells  # [node, side], as in a Chart
    costs: Bytes
    cells: Cells  # [node]
    holdings: Cells  # [node]: differs where the player has picked something up
    is_exit: Flags  # [cell]
    distances: Cells  # [cell]: to the exit as the crow flies, in hundredths


@helper
def _look(ground: MoveGraph, node: int, beyond: int, sight: int, known: Flags, seen: Cells) -> int:
    """Look down an opening. A short dead end is remembered without being walked."""
    seen[0], head, tail, verdict = beyond, 0, 1, _NOTHING
    known[ground.cells[beyond]] = True
    for _ in range(sight):
        for ahead in seen[head:tail]:
            head += 1
            if ground.is_exit[ground.cells[ahead]] or ground.holdings[ahead] != ground.holdings[node]:
                verdict = _PRIZE
            for onward in ground.following[ahead]:
                if onward != NONE and not known[ground.cells[onward]]:
                    known[ground.cells[onward]], seen[tail] = True, onward
                    tail += 1
    if verdict != _NOTHING or head < tail:
        for ahead in seen[:tail]:
            known[ground.cells[ahead]] = False
        return max(verdict, _MORE)
    return _NOTHING


@kernel
def _walk(ground: MoveGraph, start: int, sight: int, dice: Dice) -> tuple[int, int]:
    """The steps and the cost of one walk."""
    known = np.zeros(len(ground.is_exit), np.bool_)
    seen, queue = np.empty_like(ground.cells), np.empty_like(ground.cells)
    steps, costs = np.zeros(len(queue), np.int64), np.zeros(len(queue), np.int64)
    searched_on = np.full(len(queue), NONE, np.int32)
    here = start
    for move in range(len(known)):
        known[ground.cells[here]] = True
        if ground.is_exit[ground.cells[here]]:
            break
        # Go back over known ground to the nearest opening worth trying, which is most often right here.
        queue[0], searched_on[here], head, tail = here, move, 0, 1
        choice = NONE
        while head < tail and choice == NONE:
            node, least = queue[head], 0
            head += 1
            for side, beyond in enumerate(ground.following[node]):
                if beyond == NONE or searched_on[beyond] == move:
                    continue
                searched_on[beyond] = move
                steps[beyond], costs[beyond] = steps[node] + 1, costs[node] + ground.costs[node, side]
                verdict = _NOTHING
                if not known[ground.cells[beyond]]:
                    verdict = _look(ground, node, beyond, sight, known, seen)
                if verdict == _NOTHING:
                    queue[tail] = beyond
                    tail += 1
                    continue
                worth = 0 if verdict == _PRIZE else ground.distances[ground.cells[beyond]] + below(dice, _WHIM)
                if choice == NONE or worth < least:
                    choice, least = beyond, worth
        if choice == NONE:
            break
        here = choice
    return steps[here], costs[here]


def _ground(search: Search) -> tuple[MoveGraph, int]:
    maze = search.level.maze
    cells = np.arange(maze.cells, dtype=np.int32)
    offsets = maze.grid.centres(cells) - maze.grid.centre(maze.exits[0])
    distances = (np.hypot(*offsets.T) * 100 + 0.37).astype(np.int32)  # offset from where rounding could differ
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


def simulate(search: Search, seed: int = 0) -> list[tuple[int, int]]:
    """The steps and cost of each of several walks, with enemies and traps set aside."""
    level, dice = search.level, dice_for(seed, "simulated player")
    ground, start = _ground(search)
    sight = _FOG_SIGHT if level.limits_sight else _SIGHT
    walks = max(1, min(_MAX_WALKS, _CELLS_TO_WALK // level.maze.cells))
    return [_walk(ground, start, sight, dice) for _ in range(walks)]
