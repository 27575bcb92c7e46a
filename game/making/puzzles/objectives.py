"""Scores that say what makes one winnable board a better puzzle than another."""

from collections import Counter
from itertools import pairwise

from game.making.puzzles.candidates import Candidate
from game.maze import NONE
from game.rules.level import Level
from game.rules.search import Route
from game.rules.sketch import Sketch

# The score for taking a step for the first time, the second time, and so on. Further repeats are dull, and score zero.
_MOVE_SCORES = (10, 10, 6, 2)
_DEEP_ENOUGH = 8  # A wrong turning with more cells than this is no more tempting.


def deep(candidate: Candidate[Sketch]) -> int:
    """Favour the hardest board. Setbacks count most, and length only while the route goes somewhere new."""
    uses = Counter(pairwise(candidate.route.cells))
    return 60 * candidate.setbacks + sum(sum(_MOVE_SCORES[:count]) for count in uses.values())


def compact(longest: int, setbacks: int, candidate: Candidate[Sketch]) -> int:
    """Favour up to `setbacks` setbacks within `longest` moves, with much else to try on the way."""
    return compactness(longest, min(setbacks, candidate.setbacks), candidate.route)


def compactness(longest: int, setbacks: int, route: Route) -> int:
    moves = len(route.moves)
    length = 8 * min(moves, longest) - 30 * max(0, moves - longest)
    repeats = sum(max(0, count - 2) for count in Counter(pairwise(route.cells)).values())
    # This is 22 times the logarithm, in whole numbers because floats can differ between machines.
    breadth = (route.searched**22).bit_length()
    return 60 * setbacks + length + breadth - 14 * repeats


def misleading(longest: int, level: Level, route: Route) -> int:
    """Score a maze, which has no setbacks, for wrong turnings that can't be dismissed at a glance and for few loops."""
    links = level.maze.links().tolist()
    met, score = set(route.cells), 0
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
            score += 5 * (min(len(branch), _DEEP_ENOUGH) - 1)
    loops = int(level.maze.edges().shape[0]) - level.maze.cells
    return score + 8 * min(len(route.moves), longest) - 2 * loops
