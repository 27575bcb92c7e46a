"""Behind the menus, a maze slowly carves itself."""

import random

import numpy as np

from game.graphics.camera import Lens
from game.graphics.paint_cache import PaintCache
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.resources import Graphics
from game.graphics.theme import NIGHT, THEMES, Theme
from game.maze import GENERATORS, generate
from game.maze.playback import Playback
from game.maze.trace import record
from game.play.background import Job
from game.scene.overhead.maze_texture import MazeTexture
from game.scene.overhead.thread import bends_along, draw_thread

STEP = 0.2  # seconds between steps of the carving
_SIZE = 22, 13
_THEME = Theme("keep", NIGHT, roughness=THEMES["keep"].roughness, has_setting=False)


def _prepare() -> Playback:
    seed = random.randrange(10**6)
    playback = Playback(GENERATORS["backtracker"], *record(lambda trace: generate(size=_SIZE, seed=seed, trace=trace)))
    playback.seek(playback.steps * 2 // 5)
    return playback


class MenuBackdrop:
    def __init__(self, graphics: Graphics) -> None:
        self._graphics, self._paint_cache, self._quads = graphics, PaintCache(graphics), Quads(graphics)
        self._job: Job[Playback] | None = None
        self._playback: Playback | None = None
        self._surface: MazeTexture | None = None
        self._stack: list[int] = []
        self._waited = 0.0

    def update(self, seconds: float, is_moving: bool) -> bool:
        """Returns True if the picture has changed."""
        self._waited += seconds
        if self._job is None and (self._playback is None or self._playback.is_finished):
            self._job = Job(_prepare)
        if self._job and self._job.is_done:
            self._playback, self._job, self._stack = self._job.result(), None, []
            self._surface = MazeTexture(self._graphics, self._playback.maze.grid)
            self._paint_cache.invalidate()
            self._show(self._playback, self._surface, self._playback.position)
            return True
        if not (self._playback and self._surface and is_moving and self._waited > STEP):
            return False
        self._waited = 0
        self._playback.seek(self._playback.position + 1)
        self._show(self._playback, self._surface, 1)
        return True

    def _show(self, playback: Playback, surface: MazeTexture, steps: int) -> None:
        # The backtracker's stack is a thread: it unwinds as the maze grows, and winds in on retreat.
        for cell in playback.trail(steps).tolist():
            self._stack = self._stack[:-1] if self._stack[-2:-1] == [cell] else [*self._stack, cell]
        surface.write(None, playback.workings.passages, playback.workings.passages > 0)
        self._paint_cache.invalidate(Rect.around(*surface.grid.centre(self._stack[-1]), 4.4, 4.4))

    def _paint(self, view: Rect, pixel: float) -> None:
        assert self._surface
        grid = self._surface.grid
        self._surface.draw_material(view, pixel, _THEME)
        draw_thread(self._quads, bends_along(grid, np.array(self._stack, np.int32)), pixel)
        self._quads.sprite("clew", *grid.centre(self._stack[-1]), 0.62)
        self._quads.draw(view, pixel)

    def draw(self, pixels: Rect, brightness: float) -> None:
        if self._surface is None:
            self._graphics.aim(pixels)
            self._graphics.ctx.screen.clear(color_normalized=NIGHT)
            return
        zoom = max(pixels.width / _SIZE[0], pixels.height / _SIZE[1])
        self._paint_cache.show(
            Lens(pixels, self._surface.extent.centre, zoom), self._paint, brightness, brightness * 1.2
        )
