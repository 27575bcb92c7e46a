"""Easing functions. Each turns the share of a movement's time that has passed into the share of its way."""

import math
from collections.abc import Callable

Easing = Callable[[float], float]


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def steady(share: float) -> float:
    return share


def fall(share: float) -> float:
    return share * share


def brake(share: float) -> float:
    return 1 - (1 - share) ** 2


def overshoot(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def spring(share: float) -> float:
    """Overshoot, swing to and fro, and settle."""
    return 1 - math.cos(share * 5 * math.pi) * (1 - share) ** 3


def eased(time: float, start: float, end: float) -> float:
    """From 0 at the start to 1 at the end, gently at both."""
    return smooth(max(0.0, min(1.0, (time - start) / (end - start))))
