"""Score and stars. Neither ever rises with more cost, time or hints, and fetching gems well never lowers either."""

import zlib
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.prizes import Trip

ROUTE_POINTS, PACE_POINTS, TREASURE_POINTS = 7000, 3000, 500
_BRISK = 400  # milliseconds for each turn of par, at which pace earns two thirds of its points
_HINTS_TO_HALVE = 5
_SLACK_SHARE, _LEAST_SLACK = 7, 2  # three stars allow a seventh over the yardstick, or this much
_TWO_STAR_TIMES, _TWO_STAR_SLACK = 2, 4
_FORMULAS = 3  # raise this with any change below that moves a score

# A result keeps the edition that scored it. It follows from the numbers, so it can't be forgotten when one changes.
_NUMBERS = (
    ROUTE_POINTS, PACE_POINTS, TREASURE_POINTS, _BRISK, _HINTS_TO_HALVE,
    _SLACK_SHARE, _LEAST_SLACK, _TWO_STAR_TIMES, _TWO_STAR_SLACK,
)  # fmt: skip
EDITION = f"{_FORMULAS}-{zlib.crc32(repr(_NUMBERS).encode()):08x}"


@dataclass(frozen=True)
class Tally:
    steps: int = 0
    cost: int = 0
    millis: int = 0
    hints: int = 0
    treasure: int = 0


@dataclass(frozen=True)
class Standard:
    """What a run is measured against."""

    par: Trip
    trip: Trip  # the best route that fetches the same gems
    # The cost that stars are judged by: par, unless that needs a map that the player hasn't got. None with no par.
    yardstick: int | None
    is_timed: bool
    is_par_proven: bool = True  # if not, a run may beat it, and scores more for that

    @property
    def detour(self) -> int:
        return max(0, self.trip.cost - self.par.cost)


class Rating(NamedTuple):
    score: int
    stars: int
    three_star_limit: int | None  # the most that the run could have cost, with the gems that it fetched


def _pace_points(standard: Standard, millis: int, is_relaxed: bool) -> int:
    if not standard.is_timed:
        return PACE_POINTS
    if is_relaxed:  # It earns what an unhurried walk would, so that hurrying can still beat it in a table.
        return PACE_POINTS // 2
    # Gems lengthen the time allowed as much as they lengthen the route, in cost or in moves.
    par, trip = standard.par, standard.trip
    turns = max(par.cost + standard.detour, -(-par.cost * trip.moves // par.moves))
    allowed = 2 * _BRISK * turns
    return PACE_POINTS * allowed // (allowed + millis)


def star_limits(yardstick: int, detour: int) -> dict[int, int]:
    """For three stars and for two, the most that a run may cost."""
    return {
        3: yardstick + max(_LEAST_SLACK, yardstick // _SLACK_SHARE) + detour,
        2: _TWO_STAR_TIMES * yardstick + _TWO_STAR_SLACK + detour,
    }


def _route_points(standard: Standard, cost: int) -> int:
    par = standard.par.cost
    if not standard.is_par_proven:
        return ROUTE_POINTS * (par + standard.detour) // max(1, cost)
    return ROUTE_POINTS * par // max(par, cost - standard.detour)


def rate(standard: Standard, tally: Tally, is_relaxed: bool = False) -> Rating:
    """Time plays no part in stars. With no yardstick, only hints do."""
    points = _route_points(standard, tally.cost) + _pace_points(standard, tally.millis, is_relaxed)
    points += TREASURE_POINTS * tally.treasure
    score = points * _HINTS_TO_HALVE // (_HINTS_TO_HALVE + tally.hints)
    if standard.yardstick is None:
        return Rating(score, 2 if tally.hints else 3, None)
    limits = star_limits(standard.yardstick, standard.detour)
    if tally.cost <= limits[3] and not tally.hints:
        stars = 3
    elif tally.cost <= limits[2]:
        stars = 2
    else:
        stars = 1
    return Rating(score, stars, limits[3])
