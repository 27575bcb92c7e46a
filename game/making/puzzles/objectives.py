"""What makes one winnable board a better puzzle than another."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from game.maze import NONE
from game.rules.level import Level
from game.rules.search import Route
from game.rules.sketch import Sketch

_MOVE_WORTHS = (10, 10, 6, 2)  # the first time that a step is taken, the second, and so on. After that it is dull
_DEEP_ENOUGH = 8  # cells down a wrong turning, after which it is no more tempting


@dataclass(frozen=True)
class Candidate:
    """A sketch that can be won."""

    sketch: Sketch
    level: Level
    route: Route
    setbacks: int


def deep(candidate: Candidate) -> int:
    """As hard as can be. Setbacks count most, and length only while the route goes somewhere new."""
    uses = Counter(pairwise(candidate.route.cells))
    return 60 * candidate.setbacks + sum(sum(_MOVE_WORTHS[:count]) for count in uses.values())


def compact(longest: int, setbacks: int, candidate: Candidate) -> int:
    """Up to so many setbacks in up to so many moves, with much else to try on the way."""
    return compactness(longest, min(setbacks, candidate.setbacks), candidate.route)


def compactness(longest: int, setbacks: int, route: Route) -> int:
    moves = len(route.moves)
    length = 8 * min(moves, longest) - 30 * max(0, moves - longest)
    repeats = sum(max(0, count - 2) for count in Counter(pairwise(route.cells)).values())
    breadth = (route.searched**22).bit_length()  # 22 times its logarithm, with no float to differ between machines
    return 60 * setbacks + length + breadth - 14 * repeats


def misleading(longest: int, level: Level, route: Route) -> int:
    """For a maze, which has no setbacks: wrong turnings that can't be dismissed at a glance, and little open ground."""
    links = level.maze.links().tolist()
    met, worth = set(route.cells), 0
    for cell in dict.fromkeys(route.cells[:-1]):
        for turning in links[cell]:
            if turning == NONE or turning in met:
                continue
            met.add(turning)
            branch = [turning]
            for within in branch:
                fresh = [beyond for beyond in links[within] if beyond != NONE and beyond not in met]
                met.update(fresh)
                branch += fresh
            worth += 5 * (min(len(branch), _DEEP_ENOUGH) - 1)
    loops = int(level.maze.edges().shape[0]) - level.maze.cells
    return worth + 8 * min(len(route.moves), longest) - 2 * loops
