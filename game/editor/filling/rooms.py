"""Recognising the rooms and doorways in a drawing, so that filling leaves them alone."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import combinations

import numpy as np

from game.making.sketch_edits import gaps_of
from game.maze import Grid
from game.rules.sketch import Gap

Corner = tuple[int, int, int]  # the floor, and x and y in hundredths of a cell

_MAX_WAYS_OUT = 6  # An area with more ways out than this is open ground, and not a room.
# An area beside the outer wall with more cells than this is a wing of the maze, and not a room.
_LARGEST_BY_THE_RIM = 36


class _Corners:
    """Finds the two corners at the ends of each side of a cell, whether or not it has a wall."""

    def __init__(self, grid: Grid) -> None:
        cells = np.arange(grid.cells)
        self._grid = grid
        # The offset keeps an end that two cells share from rounding two ways.
        self._ends = np.floor(grid.walls(cells)[..., :4] * 100 + 0.37).astype(int).tolist()
        self.rim: list[list[int]] = np.argwhere(grid.outer_sides(cells)).tolist()

    def of_side(self, cell: int, side: int) -> tuple[Corner, Corner]:
        floor, (x, y, to_x, to_y) = self._grid.floor_of(cell), self._ends[cell][side]
        return (floor, x, y), (floor, to_x, to_y)

    def of_gap(self, gap: Gap) -> tuple[Corner, Corner]:
        return self.of_side(gap[1], self._grid.side_towards(gap[1], gap[0]))


def _doorways(corners: _Corners, walls: Collection[Gap], openings: Iterable[Gap]) -> set[Gap]:
    """Find the openings that have a wall at each end, and pairs of openings between the tips of two walls.

    For example, with a dash for each wall and a dot for each opening, `--.--` and `--..--` have doorways, and `--...--`
    has none.
    """
    walls_at = defaultdict[Corner, int](int)
    for ends in (*map(corners.of_gap, walls), *(corners.of_side(*side) for side in corners.rim)):
        for corner in ends:
            walls_at[corner] += 1
    doorways = set()
    from_tips = defaultdict[Corner, list[tuple[Gap, Corner]]](list)  # for each corner that no wall touches
    for gap in openings:
        bare, touched = sorted(corners.of_gap(gap), key=walls_at.__getitem__)
        if walls_at[bare]:
            doorways.add(gap)
        elif walls_at[touched] == 1:
            from_tips[bare].append((gap, touched))
    for halves in from_tips.values():
        for (gap, tip), (other, other_tip) in combinations(halves, 2):
            if tip != other_tip:
                doorways.update((gap, other))
    return doorways


def parts_of(cells: int, joins: Iterable[Gap]) -> list[set[int]]:
    """Split the cells into the connected parts that these joins make."""
    beyond = defaultdict[int, list[int]](list)
    for cell, other in joins:
        beyond[cell].append(other)
        beyond[other].append(cell)
    parts, seen = [], set()
    for first in range(cells):
        if first not in seen:
            part = [first]
            seen.add(first)
            for cell in part:
                fresh = [other for other in beyond[cell] if other not in seen]
                seen.update(fresh)
                part += fresh
            parts.append(set(part))
    return parts


def doorways_among(grid: Grid, walls: Collection[Gap], openings: Iterable[Gap]) -> set[Gap]:
    return _doorways(_Corners(grid), walls, openings)


def rooms_and_doorways(grid: Grid, walls: Collection[Gap]) -> set[Gap]:
    """Find the openings that are in a doorway or inside a room.

    A room is a small area with few ways out that touches a drawn wall, such as a 3 by 3 box with one doorway.
    """
    corners, walled = _Corners(grid), {cell for gap in walls for cell in gap}
    openings = [gap for gap in gaps_of(grid) if gap not in walls]
    doorways = _doorways(corners, walls, openings)
    parts = parts_of(grid.cells, (gap for gap in openings if gap not in doorways))
    by_the_rim = {cell for cell, _ in corners.rim}
    largest = {grid.floor_of(min(part)): part for part in sorted(parts, key=len)}
    ways_out = Counter(cell for gap in doorways for cell in gap)
    indoors: set[int] = set()
    for part in parts:
        if part.isdisjoint(by_the_rim):
            is_room = len(part) <= grid.per_floor // 2
        else:
            is_small = len(part) <= min(_LARGEST_BY_THE_RIM, grid.per_floor // 4)
            is_room = is_small and part is not largest[grid.floor_of(min(part))]
        is_closed_in = sum(ways_out[cell] for cell in part) <= _MAX_WAYS_OUT
        if is_room and is_closed_in and not part.isdisjoint(walled):
            indoors |= part
    return doorways | {gap for gap in openings if gap[0] in indoors}
