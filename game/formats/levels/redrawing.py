"""Changing a drawing where its level has changed, and leaving the rest in its author's own style."""

import re
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.formats.levels.layouts import as_written, wall_words, write_layout
from game.formats.levels.writing import write_map
from game.formats.maps.reader import picture_of_map
from game.formats.maps.sign_grid import SignGrid
from game.rules.sketch import Sketch


def _signs(sketch: Sketch, shape: tuple[int, ...]) -> NDArray[np.str_] | None:
    """In blocks or as tiles, whichever gives a picture of this shape."""
    blocks = picture_of_map(write_map(sketch)).signs
    return next((signs for signs in (blocks, blocks[1::2, 1::2]) if signs.shape == shape), None)


def _patched(text: str, picture: SignGrid, before: NDArray[np.str_], after: NDArray[np.str_]) -> str:
    lines = text.split("\n")
    has_posts = text.lstrip()[0] in "+oO"
    wall = "█" if "█" in text else "#"
    floor = "." if (picture.signs == ".").sum() > (picture.signs == " ").sum() else " "
    for row, column in np.argwhere(before != after).tolist():
        sign, first = str(after[row, column]), picture.columns[column] - 1
        drawn = {"#": wall, " ": floor}.get(sign, sign)
        if has_posts and column % 2:  # all that lies between two posts
            first, width = picture.columns[column - 1], picture.columns[column + 1] - picture.columns[column - 1] - 1
            drawn = "-" * width if sign == "#" else sign.center(width)
        elif has_posts and sign == "#":
            drawn = "|"
        line = lines[picture.lines[row] - 1]
        lines[picture.lines[row] - 1] = line[:first].ljust(first) + drawn + line[first + len(drawn) :]
    return "\n".join(lines)


def redrawn_maps(text: str, old: Sketch, new: Sketch) -> Iterator[str]:
    """The least changed first. Each is a guess, to be read back before it is trusted."""
    picture = picture_of_map(text)
    before, after = _signs(old, picture.signs.shape), _signs(new, picture.signs.shape)
    if before is not None and after is not None:
        yield _patched(text, picture, before, after)
        as_drawn = np.where(picture.any_of("█"), "#", np.where(picture.any_of("."), " ", picture.signs))
        yield _patched(text, picture, as_drawn, after)


def redrawn_layout(text: str, new: Sketch) -> str:
    fresh = write_layout(new)
    signs = "".join(fresh.split())
    if len(signs) != len("".join(text.split())):
        return fresh
    each = iter(signs)
    return re.sub(r"\S", lambda _: next(each), text)


def redrawn_walls(text: str, new: Sketch) -> str:
    """Those that still stand are left where they were, and new ones follow."""
    words = wall_words(new)
    wanted = set(words)
    kept = re.sub(r"([^\s,]+)[ ,]*", lambda word: word[0] if as_written(word[1]) in wanted else "", text)
    had = {as_written(word) for word in kept.replace(",", " ").split()}
    added = " ".join(word for word in words if word not in had)
    if kept.endswith("\n"):
        return f"{kept}{added}\n" if added else kept
    return f"{kept.rstrip()} {added}".strip(" ,")
