"""Draws a level's opening position as the game does, but with nothing hidden. An edit repaints only what it changed."""

from collections.abc import Sequence

import numpy as np

from game.graphics.camera import Lens
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.theme import theme_for
from game.maze import Grid
from game.rules.level import Level
from game.rules.mechanic import Layer, Marker
from game.rules.run import Run
from game.scene.explorer import Explorer
from game.scene.floor_layout import FloorLayout
from game.scene.overhead.floors import footing_of, ground_kinds
from game.scene.overhead.maze_texture import MazeTexture
from game.scene.overhead.scenery import Scenery
from game.scene.pieces import Pieces
from game.shell.window import GameWindow

_MAX_PATCHES = 24  # If more cells than this have changed, it is quicker to repaint everything.
_MIN_PIECE_SIZE = 14  # pixels


def _in_full_view(level: Level) -> Level:
    maze = level.maze
    return Level(maze, tuple(one for one in level.mechanics if not one.limits_sight))


class BoardRenderer:
    def __init__(self, window: GameWindow) -> None:
        self._window, self.quads = window, Quads(window.graphics)
        # When any of these changes, everything is repainted.
        self._look: tuple[Grid, int, str, bool, str] | None = None
        self._texels = np.zeros((0, 2), np.uint8)  # This holds the passages and the ground of each cell on the floor.

    def show(self, level: Level, strays: Sequence[Marker], theme: str, floor: int) -> None:
        """`strays` are the markers of unfinished pieces, which are left out of the level."""
        window, grid = self._window, level.maze.grid
        level = _in_full_view(level)
        cells, ground = grid.cells_on(floor), ground_kinds(level)
        self._theme = theme_for(theme, window.settings.high_contrast).evenly_lit()
        self._footing = footing_of(ground) if self._theme.has_dark_floor else ""
        texels = np.column_stack([level.ways.passages[cells], ground[cells]])
        look = grid, floor, theme, self._theme.flat, self._footing
        if look != self._look:
            self._surface, self._surroundings = MazeTexture(window.graphics, grid), Scenery(FloorLayout(grid), theme)
            window.paint_cache.invalidate()
        elif len(changed := cells[(texels != self._texels).any(axis=1)]) > _MAX_PATCHES:
            window.paint_cache.invalidate()
        else:
            for x, y in grid.centres(changed).tolist():
                window.paint_cache.invalidate(Rect.around(x, y, 3, 3))
        self._look, self._texels, self._floor = look, texels, floor
        self._surface.write(None, texels[:, 0], ground=texels[:, 1])
        self._pieces, self._explorer = Pieces(Run(level), strays), Explorer(grid, level.maze.start)
        self._pieces.masonry = self._theme.masonry
        self._has_explorer = grid.floor_of(level.maze.start) == floor

    def _paint(self, view: Rect, pixel: float) -> None:
        self._surface.draw_material(view, pixel, self._theme, True, self._footing)
        if self._theme.has_setting:
            self._surroundings.draw_still(self.quads, view, pixel)
            self.quads.draw(view, pixel)

    def draw_ground(self, lens: Lens) -> None:
        self._window.paint_cache.show(lens, self._paint)

    def gather_lying(self, lens: Lens) -> None:
        self._pieces.draw(self.quads, lens.view, self._floor, 0, _MIN_PIECE_SIZE / lens.zoom, range(Layer.ITEM))

    def gather_standing(self, lens: Lens) -> None:
        least = _MIN_PIECE_SIZE / lens.zoom
        self._pieces.draw(self.quads, lens.view, self._floor, 0, least, range(Layer.ITEM, Layer.ACTOR + 1))
        if self._has_explorer:
            self._explorer.draw(self.quads, max(0.86, least))
        self._pieces.draw_covered_exits(self.quads, self._floor, least, self._explorer.point)

    def draw_gathered(self, lens: Lens) -> None:
        self._window.graphics.aim(lens.area)
        self.quads.draw(lens.view, 1 / lens.zoom)

    def draw(self, lens: Lens) -> None:
        self.draw_ground(lens)
        self.gather_lying(lens)
        self.gather_standing(lens)
        self.draw_gathered(lens)
