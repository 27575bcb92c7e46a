"""Which arrows take which passage, in a cell of any shape."""

import math
from collections import Counter, defaultdict
from functools import lru_cache

from game.maze import Maze
from game.rules.run import Run

Heading = tuple[int, int]  # one arrow, or two together
Bearings = tuple[tuple[int, float], ...]  # sides, each with its angle in degrees

HEADINGS: tuple[Heading, ...] = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_NEAR_DEGREES = 63  # A heading also takes a passage this close to it, when no other is about as close.
_TIE_DEGREES = 12  # Passages whose misfits differ by less than this lead about equally in a heading.
_DIAGONAL_PENALTY = 10  # degrees of misfit, as one arrow is easier


def is_diagonal(heading: Heading) -> bool:
    right, down = heading
    return right != 0 and down != 0


def _degrees_between(heading: Heading, angle: float) -> float:
    """The angle between the two in degrees, the shorter way round. It is rounded, so that mirror images tie exactly."""
    turn = (HEADINGS.index(heading) * 45 - angle) % 360
    return round(min(turn, 360 - turn), 2)


def _nearest(heading: Heading, angles: Bearings) -> list[int]:
    """The passage that leads this way, or those that do so about equally."""
    gaps = {side: _degrees_between(heading, angle) for side, angle in angles}
    least = min(gaps.values(), default=math.inf)
    return [side for side, gap in gaps.items() if gap - least < _TIE_DEGREES] if least <= _NEAR_DEGREES else []


def _best_heading_per_passage(angles: Bearings) -> dict[Heading, int]:
    """A heading for every passage, the best matches first. One that two passages match equally goes to neither."""
    matches: dict[float, list[tuple[Heading, int]]] = defaultdict(list)
    for side, angle in angles:
        for heading in HEADINGS:
            misfit = _degrees_between(heading, angle) + (_DIAGONAL_PENALTY if is_diagonal(heading) else 0)
            matches[round(misfit, 2)].append((heading, side))
    taken: dict[Heading, int] = {}
    for misfit in sorted(matches):
        free = [(heading, side) for heading, side in matches[misfit] if heading not in taken]
        claims = [(heading, side) for heading, side in free if side not in taken.values()]
        claimed = Counter(heading for heading, _ in claims)
        taken |= {heading: side for heading, side in claims if claimed[heading] == 1}
    return taken


@lru_cache(maxsize=4096)
def _assign(angles: Bearings, stairs: Bearings, has_stair_key: bool) -> dict[Heading, int]:
    taken = _best_heading_per_passage(angles)
    stairs_with_key, stairs_needing_arrow = (stairs[:1], stairs[1:]) if has_stair_key else ((), stairs)
    for side, angle in stairs_needing_arrow:  # it needs a heading, even one that points elsewhere
        free = [heading for heading in HEADINGS if heading not in taken]
        taken[min(free, key=lambda heading: (is_diagonal(heading), _degrees_between(heading, angle), heading))] = side
    for heading in HEADINGS:
        nearest = _nearest(heading, angles) or [
            side for side, angle in stairs_with_key if _degrees_between(heading, angle) == 0
        ]
        if heading not in taken and len(nearest) == 1:
            taken[heading] = nearest[0]
    return taken


@lru_cache(maxsize=8)
def _bearings(maze: Maze, cell: int) -> Bearings:
    """The direction of each open passage that stays on this floor."""
    sides = [side for side in maze.open_sides(cell) if side < maze.grid.up]
    return tuple((side, round(maze.grid.bearing(cell, side), 4)) for side in sides)


def compass(maze: Maze, cell: int, has_stair_key: bool = False) -> dict[Heading, int]:
    """The side that each heading takes. Each open side's own heading comes before any that share it.

    Where the player has a key for stairs, they take only the arrow that points their way, and only if it is free.
    """
    grid = maze.grid
    stairs = tuple((side, 270.0 if side == grid.up else 90.0) for side in maze.open_sides(cell) if side >= grid.up)
    return _assign(_bearings(maze, cell), stairs, has_stair_key)


def branch_of_fork(run: Run, heading: Heading) -> int | None:
    """Choose between passages that lead this way equally, or give None if they tie.

    Prefer one that isn't barred, then one that goes on in this direction, then one that the player didn't come by.
    """
    maze, cell = run.level.ways, run.state.cell

    def merit(side: int) -> tuple[bool, bool, bool]:
        beyond = maze.cross(cell, side)
        goes_on = any(_degrees_between(heading, angle) < _TIE_DEGREES for _, angle in _bearings(maze, beyond))
        return run.level.advance(run.state, side).cost > 0, goes_on, beyond not in run.trail[-2:-1]

    merits = {side: merit(side) for side in _nearest(heading, _bearings(maze, cell))}
    best = [side for side in merits if merits[side] == max(merits.values())]
    return best[0] if len(best) == 1 else None


def own_headings(maze: Maze, cell: int, has_stair_key: bool = False) -> dict[int, Heading]:
    """For each open side, the heading to show the player: one arrow wherever one will do."""
    headings: dict[int, Heading] = {}
    for heading, side in sorted(compass(maze, cell, has_stair_key).items(), key=lambda pair: is_diagonal(pair[0])):
        headings.setdefault(side, heading)
    return headings
