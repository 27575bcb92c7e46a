"""From the words given to `clew generate` to the parts of an order."""

import os
import re
from pathlib import Path

from game.errors import ClewError, about, look_up
from game.formats.mask_files import read_mask
from game.maze import SHAPES
from game.maze.jit import Flags
from game.maze.outlines import OUTLINES
from game.play.printing.orders import MIXED_MASKS, MIXED_SHAPES
from game.rules.mechanics import MECHANICS

MIXED, RISING = "mixed", "rising"


def _names(words: str) -> list[str]:
    return words.replace(",", " ").split()


def shapes_in(words: str) -> tuple[str, ...]:
    if words.strip().lower() == MIXED:
        return MIXED_SHAPES
    return tuple(look_up(SHAPES, name, "shape").name for name in _names(words) or [words])


def mechanics_in(words: str) -> tuple[str, ...]:
    named = {look_up(MECHANICS, name, "mechanic").name for name in _names(words)}
    return tuple(name for name in MECHANICS if name in named)


def _is_there(words: str) -> bool:
    return os.path.isfile(words)  # noqa: PTH113  Path.is_file raises on a name as long as a list can be


def _mask(words: str) -> Flags | str | None:
    name = words.lower()
    if not _is_there(words):
        if name == "none":
            return None
        if name in OUTLINES:
            return name
    with about(words):
        return read_mask(Path(words))


def masks_in(words: str) -> tuple[Flags | str | None, ...]:
    """A file may have a comma in its name."""
    if _is_there(words):
        return (_mask(words),)
    if words.strip().lower() == MIXED:
        return MIXED_MASKS
    names = [name.strip() for name in words.split(",") if name.strip()]
    if not names:
        raise ClewError("--mask needs a file or the name of an outline.")
    return tuple(map(_mask, names))


def difficulty_in(words: str | None) -> tuple[float, float] | None:
    """Of the first maze and the last. None leaves it to the paper."""
    if words is None or words.strip().lower() == RISING:
        return None
    if not (span := re.fullmatch(r"(\d+(?:\.\d+)?)(?:\s*[-–]\s*(\d+(?:\.\d+)?))?", words.strip())):
        raise ClewError("Write --difficulty as a number such as 10, a range such as 5-30, or 'rising'.")
    return float(span[1]), float(span[2] or span[1])
