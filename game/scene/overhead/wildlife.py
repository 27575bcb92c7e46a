"""The small things that move round a maze. Each stays within its prop's square, and so never reaches the board.

An idle level draws five frames a second, so they all move slowly.
"""

import math
from collections.abc import Callable

from game.graphics.theme import WHITE, faded, rgb
from game.looks.look import Brush

Life = Callable[[Brush, float, float, float, float], None]  # its prop's x, y and size, and the time

_WING, _FIRE, _FIREFLY, _WATER = rgb(0xFFE49A), rgb(0xFFC060), rgb(0xE4FF8A), rgb(0xA8E4FF)
_METAL, _FEATHER = rgb(0x9A94A0), rgb(0xC8CCE8)


def _wander(x: float, y: float, reach: float, time: float) -> tuple[float, float]:
    return x + reach * math.sin(time * 0.7), y + reach * math.sin(time * 0.45 + 1)


def butterfly(brush: Brush, x: float, y: float, size: float, time: float) -> None:
    flutter = 0.2 + 0.03 * math.sin(time * 9)
    brush.sprite("prop-butterfly", *_wander(x, y, 0.35 * size, time), flutter * size, _WING, 0.6 * math.cos(time * 0.7))


def firefly(brush: Brush, x: float, y: float, size: float, time: float) -> None:
    point, brightness = _wander(x, y, 0.35 * size, time * 0.7), 0.6 + 0.4 * math.sin(time * 1.7)
    brush.sprite("glow", *point, 0.28 * size, faded(_FIREFLY, 0.7 * brightness))
    brush.disc(*point, 0.018 * size, faded(_FIREFLY, brightness))


def flame(brush: Brush, x: float, y: float, size: float, time: float) -> None:
    flicker, rise = math.sin(time * 7) * math.sin(time * 3.1), time * 0.4 % 1
    brush.sprite("glow", x, y - 0.18 * size, (0.45 + 0.05 * flicker) * size, faded(_FIRE, 0.6 + 0.2 * flicker))
    ember = x + 0.05 * size * math.sin(time * 2), y - (0.25 + 0.25 * rise) * size
    brush.disc(*ember, 0.014 * size, faded(_FIRE, 1 - rise))


def drip(brush: Brush, x: float, y: float, size: float, time: float) -> None:
    """A drop falls for a second, and its ripple spreads for two."""
    age, surface = time % 3, y + 0.21 * size
    if age < 1:
        brush.disc(x, surface - 0.65 * size * (1 - age**2), 0.022 * size, faded(_WATER, age))
    else:
        spread = (age - 1) / 2
        half = (0.03 + 0.2 * spread) * size
        brush.line((x - half, surface), (x + half, surface), 0.02 * size, faded(_WATER, 0.7 * (1 - spread)))


def glint(brush: Brush, x: float, y: float, size: float, time: float) -> None:
    brush.sprite("spark", x, y - 0.25 * size, 0.24 * size, faded(WHITE, max(0.0, 0.8 * math.sin(time * 1.3))))


def bird(brush: Brush, x: float, y: float, size: float, time: float) -> None:
    point = _wander(x, y - 0.2 * size, 0.2 * size, time * 0.6)
    brush.sprite("prop-bird", *point, 0.22 * size, _FEATHER, 0.3 * math.cos(time * 0.42))


def wheel(brush: Brush, x: float, y: float, size: float, time: float) -> None:
    brush.sprite("prop-wheel", x, y, 0.62 * size, _METAL, time * 0.35)
