"""Which arrows take which passage, in a cell of any shape."""

import math
from functools import lru_cache

from game.maze import Maze

Heading = tuple[int, int]  # one arrow, or two together
Bearings = tuple[tuple[int, int], ...]  # sides, each with its angle in degrees

HEADINGS: tuple[Heading, ...] = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_NEAR = 63  # degrees: a heading also takes a passage this close to it, when no other is about as close
_CLEARLY = 12


def is_diagonal(heading: Heading) -> bool:
    right, down = heading
    return right != 0 and down != 0


def _apart(heading: Heading, angle: int) -> int:
    """In degrees, the shorter way round."""
    turn = (HEADINGS.index(heading) * 45 - angle) % 360
    return min(turn, 360 - turn)


def _misfit(heading: Heading, angle: int, is_stair: bool) -> int:
    """One arrow is easier than two. Stairs choose after every other passage, and take two only if they must."""
    if is_stair:
        return 1000 + _apart(heading, angle) + (200 if is_diagonal(heading) else 0)
    return _apart(heading, angle) + (10 if is_diagonal(heading) else 0)


def _clearly_nearest(heading: Heading, angles: Bearings) -> int | None:
    ranked = sorted((_apart(heading, angle), side) for side, angle in angles)
    if not ranked:
        return None
    nearest, side = ranked[0]
    has_rival = len(ranked) > 1 and ranked[1][0] - nearest < _CLEARLY
    return side if nearest <= _NEAR and not has_rival else None


@lru_cache(maxsize=4096)
def _assign(angles: Bearings, stairs: Bearings) -> dict[Heading, int]:
    taken: dict[Heading, int] = {}
    # Every passage gets a heading of its own, the best matches first.
    matches = [
        (_misfit(heading, angle, is_stair), heading, side)
        for bearings, is_stair in ((angles, False), (stairs, True))
        for side, angle in bearings
        for heading in HEADINGS
    ]
    for _, heading, side in sorted(matches):
        if heading not in taken and side not in taken.values():
            taken[heading] = side
    for heading in HEADINGS:
        if heading not in taken and (nearest := _clearly_nearest(heading, angles)) is not None:
            taken[heading] = nearest
    return taken


@lru_cache(maxsize=2)
def compass(maze: Maze, cell: int) -> dict[Heading, int]:
    """The side that each heading takes. Each open side's own heading comes before any that share it."""
    grid, sides = maze.grid, maze.open_sides(cell)
    level = [side for side in sides if side < grid.up]
    (x, y), *beyond = grid.centres([cell, *(maze.cross(cell, side) for side in level)]).tolist()
    angles = [round(math.degrees(math.atan2(to_y - y, to_x - x))) for to_x, to_y in beyond]
    stairs = tuple((side, 270 if side == grid.up else 90) for side in sides if side >= grid.up)
    return _assign(tuple(zip(level, angles, strict=True)), stairs)


def own_headings(maze: Maze, cell: int) -> dict[int, Heading]:
    """For each open side, the heading to show the player: one arrow wherever one will do."""
    headings: dict[int, Heading] = {}
    for heading, side in sorted(compass(maze, cell).items(), key=lambda pair: is_diagonal(pair[0])):
        headings.setdefault(side, heading)
    return headings
