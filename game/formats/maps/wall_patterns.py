"""What a pattern of wall and floor shows: a lattice, an outer wall and its openings, and the grid that it makes."""

from collections import Counter
from dataclasses import replace

import numpy as np

from game.formats.maps.sign_grid import SignGrid, Spot
from game.maze import NONE, Grid, Maze
from game.maze.flood import all_open
from game.maze.jit import Bytes, Flags
from game.maze.shapes import make_shape
from game.maze.shapes.square import EAST, NORTH, SOUTH, WEST

MAX_MARKS = 20_000


def is_block_lattice(walls: Flags) -> bool:
    """Cells in the odd rows and columns, a post at every corner, and a filled cell walled in all round."""
    if walls.shape[0] % 2 == 0 or walls.shape[1] % 2 == 0 or min(walls.shape) < 3 or not walls[::2, ::2].all():
        return False
    walled_in = walls[:-1:2, 1::2] & walls[2::2, 1::2] & walls[1::2, :-1:2] & walls[1::2, 2::2]
    return not (walls[1::2, 1::2] & ~walled_in).any()


def missing_post(walls: Flags) -> Spot | None:
    """The first corner with no post, in a drawing that looks meant to be in blocks but for that."""
    is_odd_sized = walls.shape[0] % 2 and walls.shape[1] % 2
    posts = walls[::2, ::2]
    if not is_odd_sized or posts.all() or walls[1::2, 1::2].any() or not posts[1:-1, 1:-1].any():
        return None
    row, column = np.argwhere(~posts)[0].tolist()
    return 2 * row, 2 * column


def between_cells(marks: Flags) -> list[Spot]:
    """The marks that stand where a block maze would have an inner wall."""
    inner = np.zeros_like(marks)
    inner[2:-1:2] = inner[:, 2:-1:2] = True
    return [(row, column) for row, column in np.argwhere(marks & inner).tolist()]


def _grid(keep: Flags) -> Grid:
    height, width = keep.shape
    return Grid(make_shape("square", (width, height)), keep=None if keep.all() else keep.ravel())


def grid_of_blocks(walls: Flags) -> tuple[Grid, Bytes]:
    grid = _grid(~walls[1::2, 1::2])
    rows, columns = np.divmod(grid.slots(grid.cells_on(0)), grid.shape.width)
    passages = all_open(grid.graph)
    for side in range(grid.sides):
        # The character between two cells is at the sum of their places, plus one.
        beyond = grid.neighbours[:, side]
        passages &= ~(walls[rows + rows[beyond] + 1, columns + columns[beyond] + 1].view(np.uint8) << side)
    return grid, passages


def grid_of_tiles(walls: Flags) -> tuple[Grid, Bytes]:
    grid = _grid(~walls)
    return grid, all_open(grid.graph)


def rim_gaps(walls: Flags) -> list[Spot]:
    gaps = ~walls
    gaps[1:-1, 1:-1] = False
    return [(row, column) for row, column in np.argwhere(gaps)[:MAX_MARKS].tolist()]


def has_outer_wall(walls: Flags) -> bool:
    """Whether about half the rim or more is wall."""
    return len(rim_gaps(walls)) <= sum(walls.shape)


def openings(walls: Flags) -> list[list[Spot]]:
    """The gaps in the rim, with those that touch taken together."""
    found: list[list[Spot]] = []
    opening_at: dict[Spot, list[Spot]] = {}
    for row, column in rim_gaps(walls):
        opening = opening_at.get((row - 1, column)) or opening_at.get((row, column - 1)) or []
        if not opening:
            found.append(opening)
        opening.append((row, column))
        opening_at[row, column] = opening
    return found


def unmarked_ends(walls: Flags, starts: Flags, exits: Flags) -> list[Spot]:
    """A tile of each opening in the outer wall, if there is just one for each end that has no mark."""
    if not has_outer_wall(walls):
        return []
    is_end = starts | exits
    ends = [opening[0] for opening in openings(walls) if not any(is_end[spot] for spot in opening)]
    return ends if len(ends) == sum(not marks.any() for marks in (starts, exits)) else []


def ragged_rows(picture: SignGrid, ends: list[Spot]) -> tuple[int, list[int]]:
    """The usual width, and the rows that have another."""
    usual = Counter(picture.widths).most_common(1)[0][0]
    # A gap in the east wall and the tile inside it are trailing spaces, which don't count.
    gap_rows = {row for row, column in ends if column == usual - 1 and picture.widths[row] <= usual - 2}
    return usual, [row for row, width in enumerate(picture.widths) if width != usual and row not in gap_rows]


def as_drawn(maze: Maze, walls: Flags, is_block: bool) -> Maze:
    """With the drawing's own gaps and solid areas, for printing."""
    grid, (height, width) = maze.grid, walls.shape
    is_walled = is_block or has_outer_wall(walls)
    gaps = []
    for row, column in rim_gaps(walls):
        x, y = column, row
        if is_block:
            x, y = min(column // 2, grid.shape.width - 1), min(row // 2, grid.shape.height - 1)
        cell = grid.cell_at(x + 0.5, y + 0.5)
        outward = {NORTH: row == 0, SOUTH: row == height - 1, WEST: column == 0, EAST: column == width - 1}
        if cell != NONE and (is_walled or cell == maze.start or cell in maze.exits):
            gaps.append((cell, max(outward, key=outward.__getitem__)))
    solid = () if grid.keep is None else tuple(np.flatnonzero(~grid.keep).tolist())
    return replace(maze, gaps=tuple(gaps), solid=solid)
