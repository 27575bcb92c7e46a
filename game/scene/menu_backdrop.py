"""Behind the menus, the explorer searches a hedge maze, and the thread follows."""

import random
from collections import deque
from dataclasses import replace

import numpy as np

from game.graphics.camera import Lens
from game.graphics.paint_cache import PaintCache
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.resources import Graphics
from game.graphics.theme import NIGHT, THEMES
from game.maze import Maze, generate
from game.play.background import Job
from game.scene.overhead.maze_texture import MazeTexture
from game.scene.overhead.thread import bends_along, draw_thread

STEP = 0.2  # seconds between the explorer's steps
_SIZE = 12, 11
_THEME = replace(THEMES["garden"], has_setting=False)


def _prepare() -> tuple[Maze, list[int]]:
    """Return a maze, and the cells of a depth-first search of it from its start to its exit, retreats included."""
    maze = generate(size=_SIZE, seed=random.randrange(10**6))
    walk, stack, seen = [maze.start], [maze.start], {maze.start}
    while stack[-1] not in maze.exits:
        beyond = (maze.cross(stack[-1], side) for side in maze.open_sides(stack[-1]))
        if unseen := [cell for cell in beyond if cell not in seen]:
            stack.append(random.choice(unseen))
            seen.add(stack[-1])
        else:
            stack.pop()
        walk.append(stack[-1])
    return maze, walk


class MenuBackdrop:
    def __init__(self, graphics: Graphics) -> None:
        self._graphics, self._paint_cache, self._quads = graphics, PaintCache(graphics), Quads(graphics)
        self._job: Job[tuple[Maze, list[int]]] | None = None
        self._surface: MazeTexture | None = None
        self._ahead: deque[int] = deque()  # the cells that the explorer has yet to walk through
        self._thread: list[int] = []
        self._exit = 0
        self._heading = 0.0, 1.0
        self._waited = 0.0

    def update(self, seconds: float, is_moving: bool) -> bool:
        """Returns True if the picture has changed."""
        self._waited += seconds
        if self._job is None and not self._ahead:
            self._job = Job(_prepare)
        if self._job and self._job.is_done:
            (maze, walk), self._job = self._job.result(), None
            self._begin(maze, walk)
            return True
        if not (self._ahead and is_moving and self._waited > STEP):
            return False
        self._waited = 0
        self._step()
        return True

    def _begin(self, maze: Maze, walk: list[int]) -> None:
        self._surface = MazeTexture(self._graphics, maze.grid)
        self._surface.write(None, maze.passages)
        self._ahead, self._thread, self._exit = deque(walk[1:]), walk[:1], walk[-1]
        for _ in range(len(walk) * 2 // 5):
            self._step()
        self._paint_cache.invalidate()

    def _step(self) -> None:
        """The thread unwinds as the explorer goes on, and winds in when they turn back."""
        assert self._surface
        grid, cell = self._surface.grid, self._ahead.popleft()
        (from_x, from_y), (x, y) = grid.centre(self._thread[-1]), grid.centre(cell)
        self._heading = x - from_x, y - from_y
        self._thread = self._thread[:-1] if self._thread[-2:-1] == [cell] else [*self._thread, cell]
        self._paint_cache.invalidate(Rect.around(x, y, 4.4, 4.4))

    def _paint(self, view: Rect, pixel: float) -> None:
        assert self._surface
        grid, (across, down) = self._surface.grid, self._heading
        self._surface.draw_material(view, pixel, _THEME)
        draw_thread(self._quads, bends_along(grid, np.array(self._thread, np.int32)), pixel)
        self._quads.sprite("exit-0", *grid.centre(self._exit), 0.9)
        facing = "side" if across else "down" if down > 0 else "up"
        pose = f"explorer-{facing}-{len(self._ahead) % 4}"
        self._quads.sprite(pose, *grid.centre(self._thread[-1]), 0.9, flip=across < 0)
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
