"""Score and stars. Neither ever rises with more cost, time or hints, or with less treasure."""

from dataclasses import dataclass
from typing import Any, NamedTuple

ROUTE_POINTS, PACE_POINTS, TREASURE_POINTS = 7000, 3000, 500
_BRISK = 400  # milliseconds for each turn of par, at which pace earns two thirds of its points


@dataclass(frozen=True)
class Tally:
    steps: int = 0
    cost: int = 0
    millis: int = 0
    hints: int = 0
    treasure: int = 0


def _charged(proof: Any, tally: Tally) -> int:
    return max(proof.par, tally.cost - tally.treasure * proof.detour)


def score(proof: Any, tally: Tally) -> int:
    route = ROUTE_POINTS * proof.par // _charged(proof, tally)
    allowed = 2 * _BRISK * (proof.par + tally.treasure * proof.detour)
    pace = PACE_POINTS * allowed // (allowed + tally.millis)
    return (route + pace + TREASURE_POINTS * tally.treasure) * 5 // (5 + tally.hints)


def star_limits(proof: Any) -> tuple[int, int]:
    """The most that a run may cost for three stars, and for two."""
    yardstick = proof.yardstick
    return yardstick + max(2, yardstick // 7), 2 * yardstick + 4


def stars(proof: Any, tally: Tally) -> int:
    """Time plays no part, so that thinking is free."""
    three, two = star_limits(proof)
    charged = _charged(proof, tally)
    return 3 if charged <= three and not tally.hints else 2 if charged <= two else 1


class Rating(NamedTuple):
    score: int
    stars: int
    three_star_limit: int


EDITION = "2"
