"""Compiling shaders ahead of time, by drawing a few pixels of each kind of maze where they won't be seen.

A driver compiles a shader when it is first used, which can take half a second. That is better spent on a still menu, or
while kernels compile, than on the first frame of a level.
"""

from collections.abc import Iterator
from functools import partial
from itertools import chain

import numpy as np

from game.graphics.camera import Lens
from game.graphics.paint_cache import PaintCache
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.resources import Graphics
from game.graphics.theme import THEMES
from game.maze import SHAPES, Grid, Maze
from game.scene.first_person.renderer import Renderer
from game.scene.overhead.lantern import Lantern
from game.scene.overhead.maze_texture import MazeTexture

_CORNER = Rect(0, 0, 4, 4)  # pixels, which the view then draws over
_THEME = next(iter(THEMES.values()))


class ShaderWarmup:
    def __init__(self, graphics: Graphics) -> None:
        self._graphics = graphics
        first, *others = SHAPES
        self._urgent = self._steps(first)
        self._rest = chain(self._first_person_steps(), *map(self._steps, others))

    def _paint(self, surface: MazeTexture, view: Rect, pixel: float) -> None:
        surface.draw_material(view, pixel, _THEME)
        quads = Quads(self._graphics)
        quads.sprite("start", *view.centre, 1)
        quads.draw(view, pixel)

    def _steps(self, shape: str) -> Iterator[bool]:
        grid = Grid(SHAPES[shape](2, 2))
        surface, paint_cache = MazeTexture(self._graphics, grid), PaintCache(self._graphics)
        lens, painter = Lens(_CORNER, grid.centre(0), 4), partial(self._paint, surface)
        paint_cache.show(lens, painter)
        yield True
        paint_cache.show(lens, painter, 1, 0.4)
        lantern = Lantern(self._graphics, Maze(grid, np.zeros(grid.cells, np.uint8), 0, (1,)))
        lantern.shine(paint_cache, lens, 0, lens.centre, _THEME, 0.4, (0, 0))
        yield True
        self._graphics.aim(_CORNER)
        surface.draw_plan(lens.view, 1 / lens.zoom)
        yield True

    def _first_person_steps(self) -> Iterator[bool]:
        yield from Renderer(self._graphics).warm_up(_CORNER)

    def step(self, is_idle: bool) -> bool:
        """Take one step, or return False. The first shape is warmed up at once, and the others only when idle."""
        return next(self._urgent, False) or (is_idle and next(self._rest, False))
