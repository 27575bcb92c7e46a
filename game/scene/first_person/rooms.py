"""The outline of each cell, and which cells can be seen from a point."""

import math
from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.geometry import Point
from game.maze import NONE, Maze

ROOMS_KEPT = 1024  # the size of each cache that holds something for a cell
BRIDGE_RISE, TUNNEL_DIP = 0.17, 0.13
_VIEW_DISTANCE = 16  # cells
_MOST_DOORWAYS = 400  # looked through in one frame, which bounds the work in a wide open hall
_AT_DOORWAY = 0.2  # from nearer than this, a doorway is not taken to narrow the view


class RoomSide(NamedTuple):
    """One side of a cell. Seen from inside the cell, it runs from left to right."""

    start: Point
    end: Point
    middle: Point
    radius: float  # as in `Shape.walls`: 0 unless the side is an arc
    beyond: int  # the cell that it opens into, or NONE for a wall
    overlooks: int  # on a bridge, the cell that is seen over this side's railing, or NONE

    @property
    def is_wall(self) -> bool:
        return self.beyond == NONE and self.overlooks == NONE

    @property
    def inward(self) -> Point:
        length = math.dist(self.start, self.end)
        return (self.start[1] - self.end[1]) / length, (self.end[0] - self.start[0]) / length

    def spot(self, inset: float, along: float = 0.0) -> Point:
        """The point that is `inset` into the cell from the side's middle, and `along` to the right."""
        (x, y), (in_x, in_y) = self.middle, self.inward
        return x + in_x * inset + in_y * along, y + in_y * inset - in_x * along


class Room(NamedTuple):
    """A cell, as it is seen from inside."""

    cell: int
    centre: Point
    sides: tuple[RoomSide, ...]
    rise: float  # of the floor's middle: above 0 on a bridge, and below 0 in the tunnel under one

    def floor_height(self, point: Point) -> float:
        if not self.rise:
            return 0.0
        along_x, along_y = next((side for side in self.sides if side.beyond != NONE), self.sides[0]).inward
        from_middle = (point[0] - self.centre[0]) * along_x + (point[1] - self.centre[1]) * along_y
        return self.rise * math.cos(math.pi * min(0.5, abs(from_middle))) ** 2


class Rooms:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.of = lru_cache(ROOMS_KEPT)(self._measure)

    def _measure(self, cell: int) -> Room:
        maze, grid = self.maze, self.maze.grid
        lower = grid.cell_under(cell)
        walls, doorways = grid.walls([cell])[0].tolist(), grid.doorways([cell])[0].tolist()
        sides = []
        for number, ((x0, y0, x1, y1, radius), (x, y)) in enumerate(zip(walls, doorways, strict=True)):
            if math.hypot(x1 - x0, y1 - y0) > 1e-6:
                overlooks = NONE if lower == NONE else maze.cross(lower, number)
                sides.append(RoomSide((x0, y0), (x1, y1), (x, y), radius, maze.cross(cell, number), overlooks))
        rise = -TUNNEL_DIP if grid.is_underneath(cell) else 0.0 if lower == NONE else BRIDGE_RISE
        return Room(cell, grid.centre(cell), tuple(sides), rise)

    def in_view(self, first_cells: Iterable[int], eye: Point, forward: Point, spread: float) -> list[Room]:
        """The rooms that can be seen, nearest first. `spread` is the tangent of half the field of view.

        It looks out from the first cells through each doorway in turn, and each doorway narrows the view.
        """
        queue = deque((cell, NONE, -spread, spread) for cell in first_cells)
        found: dict[Point, Room] = {}  # by place, as only one of a crossing's two cells can be drawn

        def in_camera(point: Point) -> Point:
            x, y = point[0] - eye[0], point[1] - eye[1]
            return y * forward[0] - x * forward[1], x * forward[0] + y * forward[1]

        for _ in range(_MOST_DOORWAYS):
            if not queue:
                break
            cell, came_from, left, right = queue.popleft()
            room = self.of(cell)
            found.setdefault(room.centre, room)
            if math.dist(room.centre, eye) > _VIEW_DISTANCE:
                continue
            for side in room.sides:
                beyond = max(side.beyond, side.overlooks)
                if beyond in (NONE, came_from):
                    continue
                low, high = _span(in_camera(side.start), in_camera(side.end))
                low, high = max(low, left), min(high, right)
                if low < high:
                    queue.append((beyond, cell, low, high))
        return list(found.values())


def _span(start: Point, end: Point) -> tuple[float, float]:
    """The tangents between which a doorway is seen. Its ends are given as (right, ahead) of the eye."""
    (start_x, start_depth), (end_x, end_depth) = start, end
    length = math.dist(start, end)
    distance = (end_x * start_depth - start_x * end_depth) / length  # below 0 if the doorway is seen from behind
    if abs(distance) < _AT_DOORWAY and math.hypot(start_x + end_x, start_depth + end_depth) < length:
        return -math.inf, math.inf
    if distance <= 0 or max(start_depth, end_depth) <= 0:
        return 0, 0
    return start_x / start_depth if start_depth > 0 else -math.inf, end_x / end_depth if end_depth > 0 else math.inf
