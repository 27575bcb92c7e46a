"""Mazes drawn with a post at every corner, and '-' and '|' between them."""

from dataclasses import replace

import numpy as np

from game.formats.maps.sign_conventions import OWN_FLOORS, OWN_POSTS
from game.formats.maps.sign_grid import SignGrid
from game.language import phrase, tr
from game.maze.jit import Cells, Flags


def posts_as_blocks(picture: SignGrid, markers: str) -> SignGrid:
    """Redraw a maze of posts and walls in block style, with one character for each post, wall and cell."""
    signs, is_post = picture.signs, picture.any_of(OWN_POSTS)
    posts = np.flatnonzero(is_post[0])
    is_dash, is_bar, is_marker = picture.any_of("-"), picture.any_of("|"), picture.any_of(markers)
    at_post = np.isin(np.arange(signs.shape[1]), posts)[None, :]
    in_post_row = (np.arange(len(signs)) % 2 == 0)[:, None]
    fits = np.where(in_post_row, np.where(at_post, is_post | is_dash | is_bar, is_dash), at_post & is_bar)
    fits |= is_marker & ~(in_post_row & at_post)
    fits[:, : posts[0]] = fits[:, posts[-1] + 1 :] = False
    picture.refuse_any(
        ~fits & ~picture.any_of(OWN_FLOORS), phrase("{sign!r} doesn't line up with the posts in the first row.")
    )
    if len(signs) % 2 == 0 or len(signs) < 3:
        picture.refuse(len(signs) - 1, 0, tr("the maze ends without its bottom row of posts."))
    if len(posts) < 2 or (np.diff(posts) < 2).any():
        picture.refuse(0, int(posts[0]), tr("posts need room for a wall between them."))

    def in_each_span(flags: Flags) -> Cells:
        return np.add.reduceat(flags & ~at_post, posts, axis=1, dtype=np.int32)[:, :-1]

    middles = (posts[:-1] + posts[1:]) // 2
    dashes, faults = in_each_span(is_dash), np.zeros(signs.shape, bool)
    faults[:, middles] = (dashes > 0) & (dashes < np.diff(posts) - 1) & (in_each_span(is_marker) == 0)
    picture.refuse_any(faults, phrase("this wall is only partly drawn. Fill it with '-', or clear it."))
    faults[:, middles] = in_each_span(is_marker) > 1
    picture.refuse_any(faults, phrase("a cell can hold only one marker."))

    blocks = np.full((len(signs), 2 * len(posts) - 1), " ")
    blocks[:, ::2][in_post_row | is_bar[:, posts]] = "#"
    blocks[:, 1::2][dashes > 0] = "#"
    rows, columns = np.nonzero(is_marker)
    blocks[rows, 2 * np.searchsorted(posts, columns, side="right") - 1 - at_post[0, columns]] = signs[rows, columns]
    sources = np.sort(np.concatenate([posts, middles]))
    widths = [len(sources)] * len(signs)
    return replace(picture, signs=blocks, columns=[picture.columns[column] for column in sources], widths=widths)
