"""The built-in outlines that a maze can fill."""

from collections.abc import Callable

import numpy as np

from game.errors import look_up
from game.language import phrase_as, tr_as
from game.maze.jit import Cells, Flags
from game.maze.outline_drawings import SILHOUETTES

_R = 100  # built-in outlines are drawn from -_R to _R, in whole numbers so that they are the same everywhere

# Share codes store a place in this table: add to the end only.
OUTLINES: dict[str, Callable[[Cells, Cells], Flags]] = {
    "heart": lambda x, y: (
        ((abs(x) - 48) ** 2 + (y + 46) ** 2 <= 53**2) | ((y >= -46) & (abs(x) * 10 <= 956 - 8 * abs(y + 12)))
    ),
    "disc": lambda x, y: x * x + y * y <= _R**2,
    "ring": lambda x, y: (x * x + y * y <= _R**2) & (x * x + y * y >= 36**2),
    "diamond": lambda x, y: abs(x) + abs(y) <= _R + 8,
    "cross": lambda x, y: (abs(x) <= 42) | (abs(y) <= 48),
    "castle": lambda x, y: (y >= -50) | (abs(x) >= 62) | (abs(x) <= 22),
    "hourglass": lambda x, y: abs(x) <= 28 + abs(y),
    **SILHOUETTES,
}


def outline(name: str) -> Flags:
    steps = np.arange(-_R, _R + 1, dtype=np.int32)
    return look_up(OUTLINES, name, "mask")(steps[None, :], steps[:, None])


_TITLES = {
    "heart": phrase_as("an outline", "Heart"),
    "disc": phrase_as("an outline", "Disc"),
    "ring": phrase_as("an outline", "Ring"),
    "diamond": phrase_as("an outline", "Diamond"),
    "cross": phrase_as("an outline", "Cross"),
    "castle": phrase_as("an outline", "Castle"),
    "hourglass": phrase_as("an outline", "Hourglass"),
    "star": phrase_as("an outline", "Star"),
    "cat": phrase_as("an outline", "Cat"),
    "fish": phrase_as("an outline", "Fish"),
    "rocket": phrase_as("an outline", "Rocket"),
    "dinosaur": phrase_as("an outline", "Dinosaur"),
    "butterfly": phrase_as("an outline", "Butterfly"),
    "tree": phrase_as("an outline", "Tree"),
    "house": phrase_as("an outline", "House"),
    "car": phrase_as("an outline", "Car"),
    "flower": phrase_as("an outline", "Flower"),
    "rabbit": phrase_as("an outline", "Rabbit"),
    "moon": phrase_as("an outline", "Moon"),
    "boat": phrase_as("an outline", "Boat"),
    "bear": phrase_as("an outline", "Bear"),
    "duck": phrase_as("an outline", "Duck"),
}


def outline_title(name: str) -> str:
    return tr_as("an outline", _TITLES.get(name, name))
