"""Clew from Python: open any level, and play it by its real rules."""

import os

from game.errors import ClewError
from game.play.targets import open_target
from game.rules.level import WAIT, Level, State, Step

__all__ = ["WAIT", "Level", "State", "Step", "load"]


def load(target: str | os.PathLike[str]) -> Level:
    """A campaign level such as "1-1", a file, or a share code."""
    if not isinstance(target, str | os.PathLike):
        raise ClewError(f"A target is text or a path, not {type(target).__name__}.")
    return open_target(os.fspath(target)).level
