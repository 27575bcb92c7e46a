"""How often a maze tempts a player the wrong way."""

import math
from itertools import pairwise

from game.making.proof import Proof
from game.maze import NONE

_TEMPTING_DEPTH = 5  # cells. A shorter dead end is seen for what it is.


def _goes_on(links: list[list[int]], opening: int, route: set[int]) -> bool:
    """Whether the branch behind this opening leads a good way from the route."""
    seen, frontier = {opening}, {opening}
    for _ in range(_TEMPTING_DEPTH - 1):
        frontier = {onward for cell in frontier for onward in links[cell] if onward != NONE} - seen - route
        seen |= frontier
    return bool(frontier)


def false_turns(proof: Proof) -> int:
    """Count the junctions on the best route where a long wrong branch heads for the exit, and the right way less so."""
    maze, cells = proof.level.maze, list(proof.best.cells)
    links, route, goal = maze.links().tolist(), set(cells), maze.grid.centre(cells[-1])

    def distance(cell: int) -> float:
        return round(math.dist(maze.grid.centre(cell), goal), 3)

    junctions = set()
    for cell, right_way in pairwise(cells):
        wrong_ways = [opening for opening in links[cell] if opening != NONE and opening not in route]
        if any(distance(way) < distance(right_way) and _goes_on(links, way, route) for way in wrong_ways):
            junctions.add(cell)
    return len(junctions)
