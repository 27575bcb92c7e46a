"""The part of the view from above that is kept from frame to frame: floors, walls, scenery and the slack thread."""

from collections.abc import Collection

from game.geometry import Point
from game.graphics.camera import Lens
from game.graphics.paint_cache import PaintCache
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.resources import Graphics
from game.graphics.theme import Theme
from game.maze.jit import Cells
from game.rules.level import Level
from game.scene.floor_layout import FloorLayout
from game.scene.overhead.bridges import Bridges
from game.scene.overhead.lantern import Lantern
from game.scene.overhead.plan import LevelPlan
from game.scene.overhead.scenery import Scenery
from game.scene.overhead.sketchbook import draw_sketchbook
from game.scene.overhead.thread import SlackThread
from game.scene.shown_thread import ShownThread

_OPENING = 0.9  # seconds in which a new maze spreads out from its start
_VIGNETTE = 0.4
_MOST_PATCHES = 64  # With more changes than this, it is quicker to paint everything again.


class PaintedMaze:
    """It paints into a `PaintCache`, marks what has changed there, and shows the result by lantern light."""

    def __init__(
        self,
        graphics: Graphics,
        paint_cache: PaintCache,
        quads: Quads,
        level: Level,
        plan: LevelPlan,
        thread: ShownThread,
        layout: FloorLayout,
        theme_name: str,
    ) -> None:
        self._paint_cache, self._quads, self._level, self._theme_name = paint_cache, quads, level, theme_name
        self._grid, self._floors, self._explorer = plan.grid, plan.floors, plan.explorer
        self._bridges, self._lantern = Bridges(self._grid), Lantern(graphics, level.ways)
        self._slack_thread = None if level.has_solid_thread else SlackThread(self._grid, thread)
        self._opening_distances: Cells | None = None  # from the start, for as long as the maze is spreading out
        self.configure(plan.theme, has_effects=False)
        self.lay_out(layout)

    def configure(self, theme: Theme, has_effects: bool) -> None:
        self._theme, self._has_effects = theme, has_effects and not theme.flat
        self.invalidate()

    def lay_out(self, layout: FloorLayout) -> None:
        self._layout, self._scenery = layout, Scenery(layout, self._theme_name)
        self.invalidate()

    @property
    def _floor(self) -> int:
        return self._grid.floor_of(self._explorer.cell)

    # The opening, in which a new maze spreads out from its start

    @property
    def is_opening(self) -> bool:
        return self._opening_distances is not None

    def begin_opening(self) -> None:
        self._opening_distances = self._level.maze.distances()[self._grid.cells_on(self._floor)]

    def skip_opening(self) -> None:
        if self.is_opening:
            self._opening_distances = None
            self._floors.refresh_floor(self._floor)
            self.invalidate()

    def update(self, time: float) -> None:
        if time > _OPENING:
            self.skip_opening()

    # What has changed

    def invalidate(self) -> None:
        self._paint_cache.invalidate()

    def _invalidate_around(self, points: list[Point], reach: float) -> None:
        if len(points) > _MOST_PATCHES:
            self.invalidate()
        for point in points[:_MOST_PATCHES]:
            self._paint_cache.invalidate(Rect.around(*self._layout.place(point, self._floor), 2 * reach, 2 * reach))

    def reveal(self, cells: set[int]) -> None:
        """Bring the fog and the marks on dead ends up to date around these cells."""
        level, floors = self._level, self._floors
        for cell in cells:
            changed = floors.refresh(level.sight(cell) or [cell])
            self._invalidate_around(self._grid.centres(changed).tolist() if changed else [], 1.5)
        neighbours = [near for cell in cells for near in level.ways.beyond(cell)]
        self._invalidate_around(floors.mark_dead_ends([*cells, *neighbours]), 0.4)

    def follow_slack_thread(self) -> None:
        if self._slack_thread:
            self._invalidate_around(self._slack_thread.follow(self._floor), 1.1)

    # Painting into the cache

    def _paint(self, view: Rect, pixel: float) -> None:
        layout, quads, theme = self._layout, self._quads, self._theme
        floors = layout.floors_shown(self._floor)
        for floor in floors:
            self._floors.draw_material(layout.view_of(view, floor), pixel, floor, theme, layout.origin(floor))
        if theme.is_on_paper:
            draw_sketchbook(quads, layout.extent, view, pixel)
            quads.draw(view, pixel)
        if theme.has_setting:
            self._scenery.draw_still(quads, view, pixel)
            quads.draw(view, pixel)
        for floor in floors:
            self._paint_marks(layout.view_of(view, floor), pixel, floor)

    def _paint_marks(self, view: Rect, pixel: float, floor: int) -> None:
        quads, theme, surface = self._quads, self._theme, self._floors.surface(floor)
        self._bridges.draw(quads, view, pixel, surface, theme, rails=False)
        if pixel < 0.1:
            self._floors.draw_marks(quads, view, floor, theme, not self.is_opening)
        if self._slack_thread:
            self._slack_thread.paint(quads, view, pixel, floor)
        self._bridges.draw(quads, view, pixel, surface, theme, rails=True)
        quads.draw(view, pixel)

    # Showing it

    @property
    def _has_lantern(self) -> bool:
        return self._has_effects and self._theme.ambient < 1

    def show(self, lens: Lens, time: float) -> None:
        if (distances := self._opening_distances) is not None:
            self._floors.refresh_floor(self._floor, distances <= distances.max() * (time / _OPENING) ** 1.5)
            self.invalidate()
        ambient = self._theme.ambient if self._has_effects else 1
        self._paint_cache.show(lens, self._paint, ambient, _VIGNETTE * self._has_effects)
        if self._has_lantern:
            self._shine_lantern(lens)

    def _shine_lantern(self, lens: Lens, within: Rect | None = None) -> None:
        cell, point, origin = self._explorer.cell, self._explorer.point, self._layout.origin(self._floor)
        self._lantern.shine(self._paint_cache, lens, cell, point, self._theme, _VIGNETTE, origin, within)

    def draw_life(self, lens: Lens, time: float) -> None:
        """Gather the parts of the scenery that move."""
        if self._has_effects and self._theme.has_setting:
            self._scenery.draw_life(self._quads, lens.view, 1 / lens.zoom, time)

    def draw_slack_thread_end(self, lens: Lens) -> None:
        if self._slack_thread:
            self._slack_thread.draw_end(self._quads, 1 / lens.zoom, self._explorer)

    def cover_with_bridges(self, lens: Lens, walkers: Collection[int]) -> bool:
        """Show the bridges again over whoever is passing under them. Returns whether there were any."""
        grid = self._grid
        lowers = self._bridges.lower_cells_near(cell for cell in walkers if grid.floor_of(cell) == self._floor)
        # A bridge that someone is crossing stays beneath them.
        lowers.difference_update(map(grid.cell_under, walkers if lowers else ()))
        for lower in lowers:
            area = self._bridges.area_over(lower).moved(*self._layout.origin(self._floor))
            if self._has_lantern:
                self._shine_lantern(lens, area)
            else:
                self._paint_cache.show_again(lens, area, 1, _VIGNETTE * self._has_effects)
        return bool(lowers)
