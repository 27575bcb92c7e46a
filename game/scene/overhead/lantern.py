"""Lantern light that walls block: rays are cast at the walls nearby, and a shader lights what they reach."""

import math

import numpy as np

from game.geometry import Point
from game.graphics.camera import Lens
from game.graphics.paint_cache import PaintCache
from game.graphics.rect import Rect
from game.graphics.resources import Graphics
from game.graphics.theme import Theme
from game.maze import Maze

_RANGE = 5.0  # cells
_STEPS = 8  # light goes only where passages do, so walls farther than this on foot can't matter
_RAYS = 256
_ANGLES = (np.arange(_RAYS, dtype=np.float32) + 0.5) * np.float32(math.tau / _RAYS)
_NORMALS = np.array([-np.sin(_ANGLES), np.cos(_ANGLES)])  # a product with these is a cross product with each ray
_BEFORE, _AFTER = np.roll(np.arange(_RAYS), 1), np.roll(np.arange(_RAYS), -1)


class Lantern:
    def __init__(self, graphics: Graphics, maze: Maze) -> None:
        self._maze = maze
        self._reaches = graphics.ctx.texture((_RAYS, 1), components=1, dtype="f4")
        self._cell, self._point = -1, (0.0, 0.0)
        self._walls = np.zeros((0, 4), np.float32)

    def _gather_walls(self, cell: int) -> None:
        maze, grid = self._maze, self._maze.grid
        near, edge = [cell], {cell}
        for _ in range(_STEPS):
            edge = {maze.cross(at, side) for at in edge for side in maze.open_sides(at) if side < grid.up}
            edge.difference_update(near)
            near += edge
        # Of the two cells at a crossing, only the nearer has its walls counted, or no light would pass either way.
        _, nearest = np.unique(grid.slots(near), return_index=True)
        cells = np.array(near)[nearest]
        is_shut = maze.passages[cells, None] >> np.arange(grid.up) & 1 == 0
        self._cell, self._walls = cell, grid.walls(cells)[is_shut][:, :4].astype(np.float32)

    def _cast(self, x: float, y: float) -> None:
        starts, spans = self._walls[:, :2] - np.array([x, y], np.float32), self._walls[:, 2:] - self._walls[:, :2]
        areas = starts[:, :1] * spans[:, 1:] - starts[:, 1:] * spans[:, :1]
        with np.errstate(divide="ignore", invalid="ignore"):
            facing = 1 / (spans @ _NORMALS)  # [wall, ray]
            away, along = areas * facing, -starts @ _NORMALS * facing
        is_hit = (away > 0) & (along >= -0.03) & (along <= 1.03)
        reaches = np.where(is_hit, away, _RANGE).min(axis=0, initial=_RANGE)
        self._reaches.write(((reaches[_BEFORE] + 2 * reaches + reaches[_AFTER]) / 4).tobytes())
        self._point = x, y

    def shine(
        self,
        paint_cache: PaintCache,
        lens: Lens,
        cell: int,
        point: Point,
        theme: Theme,
        vignette: float,
        origin: Point,
        within: Rect | None = None,
    ) -> None:
        """`point` is on a floor that begins at `origin` in the picture."""
        if cell != self._cell:
            self._gather_walls(cell)
            self._cast(*point)
        elif point != self._point:
            self._cast(*point)
        self._reaches.use(1)
        point = point[0] + origin[0], point[1] + origin[1]
        lit = Rect.around(*point, 2 * _RANGE, 2 * _RANGE)
        dimming = theme.ambient, vignette
        paint_cache.show_lit(
            lens, within or lit, reaches=1, lantern=(*point, _RANGE), glow=theme.lantern, dimming=dimming
        )
