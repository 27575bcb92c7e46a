"""The masks that a chosen outline stands for."""

from functools import lru_cache
from pathlib import Path

from game.errors import ClewError, about
from game.formats.mask_files import read_mask
from game.maze.jit import Flags
from game.play.printing.orders import MIXED_MASKS
from game.storage.printing import Outline

LONGEST_WORDS = 20


def title_of(outline: Outline) -> str:
    match outline.kind:
        case "plain":
            return "Plain"
        case "mixed":
            return "Mixed"
        case "picture":
            return Path(outline.value).name
        case "built-in":
            return outline.value.capitalize()
    return outline.value


@lru_cache(maxsize=2)
def _picture(path: Path, _changed: int) -> Flags:
    mask = read_mask(path)
    if not mask.any():
        raise ClewError("The picture is blank, so there is nothing for a maze to fill.")
    return mask


def filling(outline: Outline) -> tuple[Flags | str | None, ...]:
    match outline.kind:
        case "mixed":
            return MIXED_MASKS
        case "built-in":
            return (outline.value,)
        case "picture":
            path = Path(outline.value)
            with about(path.name):
                return (_picture(path, path.stat().st_mtime_ns),)
    return (None,)
