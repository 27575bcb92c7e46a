"""The project's own random numbers (SplitMix64), so that a seed means the same everywhere."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.maze.jit import helper, prefetch

T = TypeVar("T")
Dice = NDArray[np.uint64]

MAX_SEED = 2**63 - 1
_STEP, _MIX_A, _MIX_B = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
_WORD = 2**64 - 1


def derive(seed: int, purpose: str) -> int:
    """A separate stream for each purpose, so that one more draw here moves nothing there."""
    return int.from_bytes(hashlib.sha256(f"{seed}/{purpose}".encode()).digest()[:8], "little") & MAX_SEED


def dice_for(seed: int, purpose: str) -> Dice:
    """A stream in the form that kernels take."""
    return np.array([derive(seed, purpose)], np.uint64)


@helper
def _draw(bits: np.uint64, limit: int) -> int:
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(_MIX_A)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(_MIX_B)
    return np.int64(((bits >> np.uint64(32)) * np.uint64(limit)) >> np.uint64(32))  # type: ignore[return-value]


@helper
def below(dice: Dice, limit: int) -> int:
    """A number from 0 to limit - 1."""
    dice[0] += np.uint64(_STEP)
    return _draw(dice[0], limit)


@helper
def chance(dice: Dice, per_mille: int) -> bool:
    return per_mille > 0 and below(dice, 1000) < per_mille


@helper
def shuffle(dice: Dice, items: NDArray[Any]) -> None:
    for last in range(len(items) - 1, 0, -1):
        # The stream is a counter, so a later draw can be foreseen, and its memory asked for early.
        prefetch(items, _draw(dice[0] + np.uint64(_STEP) * np.uint64(33), max(1, last - 31)))
        other = below(dice, last + 1)
        items[last], items[other] = items[other], items[last]


@helper
def shuffle_in(dice: Dice, queue: NDArray[Any], head: int, tail: int, item: int) -> int:
    """Add to a queue at a random place, and return the new tail.

    Taking from the front is then a fair draw. It also shows what is coming, so memory can be asked early.
    """
    place = head + below(dice, tail - head + 1)
    queue[tail] = queue[place]
    queue[place] = item
    return tail + 1


class Rng:
    """The same stream for plain Python, where a call into a kernel would cost more than the draw."""

    def __init__(self, seed: int, purpose: str) -> None:
        self._state = derive(seed, purpose)

    def below(self, limit: int) -> int:
        self._state = bits = (self._state + _STEP) & _WORD
        bits = (bits ^ (bits >> 30)) * _MIX_A & _WORD
        bits = (bits ^ (bits >> 27)) * _MIX_B & _WORD
        return (bits >> 32) * limit >> 32

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
