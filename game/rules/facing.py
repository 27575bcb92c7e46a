"""Which side of their cell the player faces, in first person. Turning is free, so it is no part of a level's state."""

import math
from functools import lru_cache

from game.geometry import Point
from game.maze import Grid
from game.rules.run import UNDO, Run

LEFT, RIGHT = -1, 1


@lru_cache(maxsize=64)
def side_angles(grid: Grid, cell: int) -> dict[int, float]:
    """The direction of each side that the cell has, open or not, in degrees clockwise from east, in that order."""
    x, y = grid.centre(cell)
    walls, doorways = grid.walls([cell])[0].tolist(), grid.doorways([cell])[0].tolist()
    angles = {
        side: math.degrees(math.atan2(door_y - y, door_x - x)) % 360
        for side, (door_x, door_y) in enumerate(doorways)
        if math.dist(walls[side][:2], walls[side][2:4]) > 1e-6  # A ring's cell has fewer sides than the centre.
    }
    return dict(sorted(angles.items(), key=lambda pair: pair[1]))


def degrees_apart(one: float, other: float) -> float:
    return abs((one - other + 180) % 360 - 180)


def next_side(grid: Grid, cell: int, side: int, hand: int) -> int:
    """The side that one turn to the LEFT or the RIGHT comes to face."""
    sides = list(side_angles(grid, cell))
    return sides[(sides.index(side) + hand) % len(sides)]


def _sides_across(grid: Grid, cell: int, side: int) -> list[int]:
    """The sides that lie across the cell from this one. A triangle has two, and so has a ring's cell that forks."""
    sides, opposite = side_angles(grid, cell), grid.opposite(cell, side)
    is_triangle = len(sides) == 3
    across = [other for other in sides if other == opposite or is_triangle or grid.opposite(cell, other) == side]
    return sorted(set(across) - {side}, key=lambda other: (other != opposite, other))


class Facing:
    def __init__(self, run: Run, side: int | None = None) -> None:
        """With no side, the player faces on from their last step, or else the open side with the lowest number."""
        self._run, self._grid, self._cell = run, run.level.maze.grid, run.state.cell
        sides = side_angles(self._grid, self._cell)
        if side is None and len(run.trail) > 1:
            last_step = self._grid.side_towards(run.trail[-2], self._cell)
            side = self.ahead_after(run.trail[-2], last_step) if 0 <= last_step < self._grid.up else None
        if side is None or side not in sides:
            side = min(sides.keys() & run.level.ways.open_sides(self._cell) or sides)
        self.side = side
        self.is_backing = False  # True during a step backward

    @property
    def angle(self) -> float:
        return side_angles(self._grid, self._cell)[self.side]

    @property
    def direction(self) -> Point:
        return math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))

    def turn(self, hand: int) -> None:
        self.side = next_side(self._grid, self._cell, self.side, hand)

    def ahead_after(self, cell: int, side: int) -> int:
        """The side that is faced after leaving a cell by this side.

        Two sides can be equally straight ahead, as in a triangle. Then an open one is faced rather than a wall.
        """
        grid, ways = self._grid, self._run.level.ways
        beyond = int(grid.neighbours[cell, side])
        candidates = _sides_across(grid, beyond, grid.back(cell, side))
        return next((ahead for ahead in candidates if ahead in ways.open_sides(beyond)), candidates[0])

    def behind(self) -> int:
        """The side that a step backward takes. Of two that are equally behind, it is the one along the thread."""
        grid, ways, cell = self._grid, self._run.level.ways, self._cell
        candidates = _sides_across(grid, cell, self.side)
        passages = [side for side in candidates if side in ways.open_sides(cell)]
        retraced = [side for side in passages if ways.cross(cell, side) in self._run.thread[-2:-1]]
        return (retraced or passages or candidates)[0]

    def follow(self, action: int) -> None:
        """Catch up after an action. A step backward or an undo leaves the player facing the cell that they left."""
        grid, left, cell = self._grid, self._cell, self._run.state.cell
        if cell == left:
            return
        side = grid.side_towards(left, cell)
        if side not in self._run.level.ways.open_sides(left) or side >= grid.up:  # stairs, a portal or a slide
            angles, angle = side_angles(grid, cell), self.angle
            self.side = min(angles, key=lambda other: degrees_apart(angle, angles[other]))
        elif self.is_backing or action == UNDO:
            self.side = grid.back(left, side)
        else:
            self.side = self.ahead_after(left, side)
        self._cell = cell
