"""Turns the options of `clew generate` into the parts of a `MazeRequest`."""

import os
import re
from difflib import get_close_matches
from pathlib import Path

from game.cli.lists import names_in
from game.errors import ClewError, about, look_up
from game.formats.masks.mask_files import read_silhouette
from game.language import listed, sentences, tr
from game.making.recipes.progression import Mask
from game.making.recipes.silhouettes import Silhouette
from game.maze import SHAPES
from game.maze.outlines import OUTLINES
from game.printing.fonts import load_font
from game.printing.jobs.maze_request import MIXED_MASKS, MIXED_SHAPES
from game.printing.lettering import text_silhouette
from game.rules.mechanics import MECHANICS
from game.text.fonts import is_embeddable

MIXED, RISING = "mixed", "rising"


def shapes_in(words: str) -> tuple[str, ...]:
    if words.strip().lower() == MIXED:
        return MIXED_SHAPES
    return tuple(look_up(SHAPES, name, "shape").name for name in names_in(words) or [words])


def mechanics_in(words: str) -> tuple[str, ...]:
    named = {look_up(MECHANICS, name, "mechanic").name for name in names_in(words)}
    return tuple(name for name in MECHANICS if name in named)


def _is_file(words: str) -> bool:
    return os.path.isfile(words)  # noqa: PTH113  Path.is_file raises on a name as long as a list can be


def _mask(words: str) -> Mask:
    name = words.lower()
    if not _is_file(words):
        if name == "none":
            return None
        if name in OUTLINES:
            return name
        if re.fullmatch(r"[\w -]+", name):  # A file's name would have a dot, so this was meant as an outline.
            guesses = [
                tr("Did you mean '{name}'?", name=close) for close in get_close_matches(name[:40], OUTLINES, n=1)
            ]
            choices = tr("The outlines: {names}.", names=listed(OUTLINES))
            raise ClewError(sentences(tr("There is no file or outline {name!r}.", name=words[:40]), *guesses, choices))
    with about(words):
        return read_silhouette(Path(words))


def masks_in(words: str) -> tuple[Mask, ...]:
    """The masks that --mask lists. It is tried whole first, since a file may have a comma in its name."""
    if _is_file(words):
        return (_mask(words),)
    if words.strip().lower() == MIXED:
        return MIXED_MASKS
    names = [name.strip() for name in re.split("[,，]", words) if name.strip()]
    if not names:
        raise ClewError(tr("--mask needs a file or the name of an outline."))
    return tuple(map(_mask, names))


def masks_asked_for(mask: str | None, text: str | None, font: Path | None, size: str | None) -> tuple[Mask, ...]:
    """The masks that --mask or --text asks for. A size that gives both sides, such as 30x20, stretches them."""
    if mask is not None and text is not None:
        raise ClewError(tr("--text is the mask. Give one of --text and --mask."))
    masks: tuple[Mask, ...] = (None,)
    if text is not None:
        masks = (text_silhouette(text, font),)
    elif mask is not None:
        masks = masks_in(mask)
    if size is None or size.strip().isdigit():
        return masks
    return tuple(one.stretched() if isinstance(one, Silhouette) else one for one in masks)


def font_for_words(font: Path | None, text: str | None) -> Path | None:
    """A font that a PDF may not carry can still shape a name, and the page's words are then in the usual font."""
    if font and text is not None and not is_embeddable(load_font(font).shaper.face):
        return None
    return font


def difficulty_in(words: str | None) -> tuple[float, float] | None:
    """The difficulty of the first maze and the last, from "10" or "5-30". None leaves it to suit the paper."""
    if words is None or words.strip().lower() == RISING:
        return None
    if not (span := re.fullmatch(r"(\d+(?:\.\d+)?)(?:\s*[-–]\s*(\d+(?:\.\d+)?))?", words.strip())):
        raise ClewError(tr("Write --difficulty as a number such as 10, a range such as 5-30, or 'rising'."))
    return float(span[1]), float(span[2] or span[1])


def ages_in(words: str | None) -> tuple[int, int] | None:
    """The ages for the first maze and the last, from "6" or "4-8"."""
    if words is None:
        return None
    if not (span := re.fullmatch(r"(\d{1,2})(?:\s*(?:[-–]|to)\s*(\d{1,2}))?", words.strip().lower())):
        raise ClewError(tr("Write --age as a number such as 6, or a range such as 4-8."))
    return int(span[1]), int(span[2] or span[1])
