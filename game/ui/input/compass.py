"""Which arrows take which passage, in a cell of any shape."""

import math
from functools import lru_cache

from game.maze import Maze

Heading = tuple[int, int]  # one arrow, or two together

HEADINGS: tuple[Heading, ...] = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_NEAR = 63  # degrees: a heading also takes a passage this close to it, when no other is about as close
_CLEARLY = 12


def _apart(heading: Heading, angle: int) -> int:
    return abs((HEADINGS.index(heading) * 45 - angle + 180) % 360 - 180)


@lru_cache(maxsize=4096)
def _assign(angles: tuple[tuple[int, int], ...], stairs: tuple[tuple[int, int], ...]) -> dict[Heading, int]:
    taken: dict[Heading, int] = {}
    # Every passage gets a heading of its own, the best matches first. One arrow is easier than two.
    pairs = [(_apart(h, angle) + 10 * all(h), h, side) for side, angle in angles for h in HEADINGS]
    pairs += [(1000 + _apart(h, angle) + 200 * all(h), h, side) for side, angle in stairs for h in HEADINGS]
    for _, heading, side in sorted(pairs):
        if heading not in taken and side not in taken.values():
            taken[heading] = side
    for heading in HEADINGS:
        ranked = [*sorted((_apart(heading, angle), side) for side, angle in angles), (360, 0), (360, 0)]
        if heading not in taken and ranked[0][0] <= _NEAR and ranked[1][0] - ranked[0][0] >= _CLEARLY:
            taken[heading] = ranked[0][1]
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
    for heading, side in sorted(compass(maze, cell).items(), key=lambda pair: all(pair[0])):
        headings.setdefault(side, heading)
    return headings
