"""The explorer on the screen. The run has already moved, and this glides after it, at most one step behind."""

import math

from game.geometry import Point
from game.graphics.quads import Quads
from game.graphics.theme import WHITE, Colour
from game.looks.minotaur_poses import view_toward
from game.looks.painters import between
from game.maze import Grid

_BUMP, _LONG_BUMP = 0.16, 0.24  # seconds
_BLINK_EVERY, _BLINK = 3.7, 0.2  # seconds
_REACH, _LONG_REACH = 0.16, 0.45  # cells
_CHEER_HOP, _CHEER_HOPS, _CHEER_HEIGHT = 0.36, 4, 0.2  # seconds for each, how many, and cells


class Explorer:
    def __init__(self, grid: Grid, cell: int) -> None:
        self._grid = grid
        self._facing: Point = (0, 1)
        self.tint = WHITE
        self.character = "explorer"  # the first word of its sprites' names
        self._strides = self._bump = 0.0  # the second falls from 1 to 0 during a bump
        self._is_long_bump = False
        self._cheer = 0.0  # seconds of hopping that are left
        self._age = 0.0  # seconds
        self.blinks = False
        self.jump(cell)

    def jump(self, cell: int) -> None:
        self.cell, self.progress, self._duration = cell, 1.0, 1.0
        self._path = (self._grid.centre(cell),) * 3
        self._lag: Point = (0, 0)

    def walk(self, beyond: int, duration: float) -> None:
        grid, was = self._grid, self.point
        side = grid.side_towards(self.cell, beyond)
        if not 0 <= side < grid.up:
            self.jump(beyond)
            return
        x, y = grid.doorways([self.cell])[0, side].tolist()
        start, end = self._path[2], grid.centre(beyond)
        if 0 < self.progress < 1 and end == self._path[0]:  # Turn round on the spot, without finishing the step.
            self.face(grid.offset(self.cell, side))
            self._path, self._lag = (start, (x, y), end), (0, 0)
            self.cell, self.progress, self._duration = beyond, 1 - self.progress, duration / self.progress
            return
        self._path, self._lag = (start, (x, y), end), (was[0] - start[0], was[1] - start[1])
        self.face(grid.offset(self.cell, side))
        self.cell, self.progress, self._duration, self._bump = beyond, 0.0, duration, 0.0

    def face(self, direction: Point) -> None:
        self._facing = direction

    def bump(self, direction: Point, is_long: bool = False) -> None:
        """A long bump reaches the rope, which lies further off than a wall."""
        self._facing, self._bump, self._is_long_bump = direction, 1.0, is_long

    def cheer(self) -> None:
        """Hop for joy, after the step that is being taken."""
        self._cheer = _CHEER_HOP * _CHEER_HOPS

    @property
    def is_cheering(self) -> bool:
        return self._cheer > 0

    @property
    def is_moving(self) -> bool:
        return self.progress < 1 or self._bump > 0

    @property
    def point(self) -> Point:
        start, doorway, end = self._path
        share = self.progress * 2
        x, y = between(start, doorway, share) if share < 1 else between(doorway, end, share - 1)
        lag = (1 - self.progress) ** 3
        return x + self._lag[0] * lag, y + self._lag[1] * lag

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self.progress < 1:
            self._strides += seconds / max(self._duration, 0.1) * 2
        else:
            self._cheer = max(0.0, self._cheer - seconds)
        self.progress = min(1.0, self.progress + seconds / self._duration)
        self._bump = max(0.0, self._bump - seconds / (_LONG_BUMP if self._is_long_bump else _BUMP))

    def draw(self, quads: Quads, size: float, pose: str = "", colour: Colour | None = None, recoil: float = 0) -> None:
        """`recoil` is how many cells they are drawn back from whatever they walked into."""
        (x, y), (dx, dy) = self.point, self._facing
        reach = _LONG_REACH if self._is_long_bump else _REACH
        push = (reach * math.sin(self._bump * math.pi) - recoil) / (math.hypot(dx, dy) or 1)
        view = view_toward(self._facing)
        is_blinking = self.blinks and view != "up" and self._age % _BLINK_EVERY > _BLINK_EVERY - _BLINK
        frame = int(self._strides) % 4 if self.progress < 1 else "blink" if is_blinking else 0
        sprite = f"{self.character}-{pose}" if pose else f"{self.character}-{view}-{frame}"
        colour = colour or self.tint
        hops = self._cheer / _CHEER_HOP if pose == "cheer" else 0
        is_flipped = int(hops) % 2 == 1 if pose else view == "side" and dx < 0
        lift = 0.07 + _CHEER_HEIGHT * abs(math.sin(hops * math.pi))
        quads.sprite(sprite, x + dx * push, y + dy * push - lift, size, colour, flip=is_flipped)
