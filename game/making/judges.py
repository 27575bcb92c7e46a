"""What makes one winnable board a better puzzle than another."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from game.rules.level import Level
from game.rules.search import Route
from game.rules.sketch import Sketch

_MOVE_WORTHS = (10, 10, 6, 2)  # the first time that a step is taken, the second, and so on. After that it is dull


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
    route = candidate.route
    moves = len(route.moves)
    length = 8 * min(moves, longest) - 30 * max(0, moves - longest)
    repeats = sum(max(0, count - 2) for count in Counter(pairwise(route.cells)).values())
    breadth = (route.searched**22).bit_length()  # 22 times its logarithm, with no float to differ between machines
    return 60 * min(setbacks, candidate.setbacks) + length + breadth - 14 * repeats
