"""Turns a chosen outline into its title and its masks."""

from functools import lru_cache
from pathlib import Path

from game.errors import about
from game.formats.masks.mask_files import read_silhouette
from game.language import tr, tr_as
from game.making.recipes.progression import Mask
from game.making.recipes.silhouettes import Silhouette
from game.maze.outlines import outline_title
from game.printing.jobs.maze_request import MIXED_MASKS
from game.printing.lettering import text_silhouette
from game.storage.print_settings import Outline


def title_of(outline: Outline) -> str:
    match outline.kind:
        case "plain":
            return tr_as("an outline", "Plain")
        case "mixed":
            return tr("Mixed")
        case "picture":
            return Path(outline.value).name
        case "built-in":
            return outline_title(outline.value)
    return outline.value


@lru_cache(maxsize=2)
def _picture(path: Path, _changed: int) -> Silhouette:
    return read_silhouette(path)


def masks_for(outline: Outline) -> tuple[Mask, ...]:
    match outline.kind:
        case "mixed":
            return MIXED_MASKS
        case "built-in":
            return (outline.value,)
        case "words":
            return (text_silhouette(outline.value),)
        case "picture":
            path = Path(outline.value)
            with about(path.name):
                return (_picture(path, path.stat().st_mtime_ns),)
    return (None,)
