"""Mazes whose walls are thin lines: box-drawing characters, or '_' and '|'. Each is redrawn in blocks."""

import unicodedata
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.formats.maps.sign_conventions import OWN_FLOORS, OWN_WALLS
from game.formats.maps.sign_grid import SignGrid
from game.language import phrase
from game.maze.jit import Flags

_BOX = [chr(code) for code in range(0x2500, 0x2580)]


def _box_signs_named(*words: str) -> str:
    """The box-drawing signs with one of these words in their Unicode name, such as "└" for UP."""
    return "".join(sign for sign in _BOX if set(words) & set(unicodedata.name(sign).split()))


_UP, _DOWN = _box_signs_named("UP", "VERTICAL") + "+|", _box_signs_named("DOWN", "VERTICAL") + "+|"
_LEFT, _RIGHT = _box_signs_named("LEFT", "HORIZONTAL") + "+-", _box_signs_named("RIGHT", "HORIZONTAL") + "+-"
_STROKES = _UP + _DOWN + _LEFT + _RIGHT
_SMALL_POSTS = ":,'`"  # corners in a drawing such as ":--:--:"


def _lattice(used: ArrayLike) -> NDArray[np.intp]:
    """The evenly spaced indices that include all that are used: 0, 4 and 12 give 0, 4, 8 and 12."""
    places = np.flatnonzero(used)
    if len(places) < 2:
        return places
    return np.arange(places[0], places[-1] + 1, np.gcd.reduce(np.diff(places)))


def _with_middles(places: NDArray[np.intp]) -> NDArray[np.intp]:
    return np.sort(np.concatenate([places, (places[:-1] + places[1:]) // 2]))


def _in_blocks(
    picture: SignGrid, rows: NDArray[np.intp], columns: NDArray[np.intp], across: Flags, down: Flags
) -> SignGrid:
    blocks = np.full((2 * len(rows) - 1, 2 * len(columns) - 1), " ")
    blocks[::2, ::2] = blocks[::2, 1::2][across] = blocks[1::2, ::2][down] = "#"
    return SignGrid(
        blocks,
        [picture.lines[row] for row in _with_middles(rows)],
        [picture.columns[column] for column in _with_middles(columns)],
        [blocks.shape[1]] * len(blocks),
        is_redrawn=bool(min(np.diff(rows).min(), np.diff(columns).min()) < 2),
    )


def _copy_marks(
    picture: SignGrid, strokes: str, blocks: SignGrid, rows: NDArray[np.intp], columns: NDArray[np.intp]
) -> None:
    """Copy marks such as S into `blocks`. A mark on a line belongs to the cell above it, or to its left."""
    ys, xs = np.nonzero(~picture.any_of(strokes + OWN_FLOORS))
    cell_rows = (np.searchsorted(rows, ys) - 1).clip(0, len(rows) - 2)
    cell_columns = (np.searchsorted(columns, xs) - 1).clip(0, len(columns) - 2)
    blocks.signs[2 * cell_rows + 1, 2 * cell_columns + 1] = picture.signs[ys, xs]


def lines_as_blocks(picture: SignGrid) -> SignGrid | None:
    """Redraw evenly spaced lines, such as "┌───┬───┐" or "+-------+", in blocks. None for any other drawing."""
    is_stroke = picture.any_of(_STROKES)
    if 2 * is_stroke.sum() <= (~picture.any_of(OWN_FLOORS)).sum() or picture.any_of(OWN_WALLS).any():
        return None
    up, down, left, right = (picture.any_of(signs) for signs in (_UP, _DOWN, _LEFT, _RIGHT))
    # A stroke that stops halfway shows a corner, even where no wall runs across it.
    rows, columns = (
        _lattice((left | right | (up ^ down)).any(axis=1)),
        _lattice((up | down | (left ^ right)).any(axis=0)),
    )
    if min(len(rows), len(columns)) < 2:
        return None
    is_tight = rows[1] - rows[0] == 1, columns[1] - columns[0] == 1
    if any(is_tight) and not picture.any_of("".join(_BOX)).any():
        return None  # '+' doesn't show which way it reaches
    if is_tight[1]:
        across = right[np.ix_(rows, columns[:-1])] & left[np.ix_(rows, columns[1:])]
    else:
        across = is_stroke[np.ix_(rows, (columns[:-1] + columns[1:]) // 2)]
    if is_tight[0]:
        upright = down[np.ix_(rows[:-1], columns)] & up[np.ix_(rows[1:], columns)]
    else:
        upright = is_stroke[np.ix_((rows[:-1] + rows[1:]) // 2, columns)]
    blocks = _in_blocks(picture, rows, columns, across, upright)
    _copy_marks(picture, _STROKES + _SMALL_POSTS, blocks, rows, columns)
    return blocks


def halves_as_blocks(picture: SignGrid) -> SignGrid | None:
    """Split each line of half blocks, such as "█▀▀▄█", into two rows. None for any other drawing."""
    if not picture.any_of("▀▄").any() or not picture.any_of("▀▄█ ").all():
        return None
    height, width = picture.signs.shape
    walls = np.stack([picture.any_of("▀█"), picture.any_of("▄█")], axis=1).reshape(2 * height, width)
    drawn = np.flatnonzero(walls.any(axis=1))
    rows = range(drawn[0], drawn[-1] + 1)
    lines = [picture.lines[row // 2] for row in rows]
    return SignGrid(np.where(walls[rows], "#", " "), lines, picture.columns, [width] * len(rows), is_redrawn=True)


def underscores_as_blocks(picture: SignGrid) -> SignGrid | None:
    """Redraw a maze that has a line such as "|_  | |" for each row of cells. None for any other drawing."""
    is_low, is_bar = picture.any_of("_"), picture.any_of("|")
    if not is_low[0].any() or is_bar[0].any() or 2 * (is_low | is_bar).sum() <= (~picture.any_of(OWN_FLOORS)).sum():
        return None
    rows, columns = np.arange(len(is_low)), _lattice(is_bar.any(axis=0))
    if len(columns) < 2:
        return None
    if columns[1] - columns[0] < 2:
        is_odd = np.arange(is_bar.shape[1]) % 2 != columns[0] % 2
        picture.refuse_any(is_bar & is_odd, phrase("{sign!r} doesn't line up with the walls in the other rows."))
    across = np.logical_or.reduceat(is_low & ~np.isin(np.arange(is_low.shape[1]), columns), columns, axis=1)[:, :-1]
    blocks = _in_blocks(picture, rows, columns, across, is_bar[1:, columns])
    _copy_marks(picture, "_|" + _SMALL_POSTS, blocks, rows, columns)
    return replace(blocks, lines=[picture.lines[(row + 1) // 2] for row in range(len(blocks.signs))])
