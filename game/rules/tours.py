"""A short way round many cells, by the walls alone. It is seldom far from the shortest."""

from itertools import combinations, pairwise

from game.maze import NONE, Maze
from game.maze.flood import distances_from


def _steps_between(maze: Maze, stops: list[int]) -> list[list[int]]:
    """[from][to], where the last `to` is the nearest exit. Nobody walks on through an exit."""
    passages, exits = maze.passages.copy(), list(maze.exits)
    passages[exits] = 0
    rows = []
    for stop in stops:
        steps = distances_from(maze.grid.graph, passages, stop)
        steps[steps == NONE] = maze.cells  # a portal may yet lead there
        rows.append([*steps[stops].tolist(), int(steps[exits].min())])
    return rows


def short_tour(maze: Maze, cells: frozenset[int]) -> tuple[list[int], int]:
    """These cells in a good order to visit them between the start and an exit, and the steps that takes."""
    stops = [maze.start, *sorted(cells)]
    steps, end = _steps_between(maze, stops), len(stops)

    def length(order: list[int]) -> int:
        return sum(steps[one][other] for one, other in pairwise([0, *order, end]))

    order, left = [0], set(range(1, end))
    while left:  # the nearest next
        order.append(min(sorted(left), key=steps[order[-1]].__getitem__))
        left.remove(order[-1])
    order = order[1:]

    shortest, before = length(order), None
    while shortest != before:
        before = shortest
        for first, last in combinations(range(len(order) + 1), 2):
            head, middle, tail = order[:first], order[first:last], order[last:]
            for changed in (middle[::-1], middle[1:] + middle[:1], middle[-1:] + middle[:-1]):
                if (trial := length(head + changed + tail)) < shortest:
                    order, shortest = head + changed + tail, trial
    return [stops[place] for place in order], shortest
