"""A piece that moves from cell to cell, such as a guard or a crate."""

import math
from collections import deque

from game.geometry import Point
from game.looks.look import ShownMarker
from game.looks.painters import between

_STEP = 0.11  # seconds for each cell


class Actor:
    """It is matched to its marker by its kind and the cell where its route ends."""

    def __init__(self, kind: str, cell: int, point: Point) -> None:
        self.kind, self.cell, self.point = kind, cell, point
        self.facing: Point = (0, 1)
        self.faces_left = False
        self.route: deque[Point] = deque()
        self.delay = 0.0  # seconds until it sets off

    def go(self, cell: int, point: Point) -> None:
        self.cell = cell
        self.route.append(point)

    def put_back(self, cell: int, point: Point) -> None:
        """Go straight to a cell that no event led to, as after an undo."""
        self.route.clear()
        self.go(cell, point)

    def face(self, target: Point) -> None:
        if math.dist(self.point, target) > 0.01:
            self.facing = target[0] - self.point[0], target[1] - self.point[1]
        if abs(target[0] - self.point[0]) > 0.01:
            self.faces_left = target[0] < self.point[0]

    def update(self, seconds: float) -> None:
        self.delay -= seconds
        stride = seconds / _STEP * max(1, len(self.route) / 2) if self.delay <= 0 else 0
        while self.route and stride > 0:
            target = self.route[0]
            gap = math.dist(self.point, target)
            self.face(target)
            self.point = self.route.popleft() if gap <= stride else between(self.point, target, stride / gap)
            stride -= gap

    def show_in(self, shown: ShownMarker) -> None:
        shown.point, shown.is_moving = self.point, bool(self.route)
        shown.facing, shown.faces_left = self.facing, self.faces_left
