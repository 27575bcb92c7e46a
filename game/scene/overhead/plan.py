"""A run as a flat diagram."""

from collections.abc import Sequence

import numpy as np

from game.geometry import Point
from game.graphics.camera import Lens
from game.graphics.quads import Quads
from game.graphics.resources import Graphics
from game.graphics.theme import THREAD, WHITE, Theme, rgb
from game.looks.painters import heading
from game.maze.jit import Flags
from game.rules.mechanic import Layer
from game.rules.run import Run
from game.rules.search import Route
from game.rules.turn import State
from game.scene.explorer import Explorer
from game.scene.overhead.floors import Floors
from game.scene.overhead.hint_arrows import HintArrows
from game.scene.overhead.thread import draw_curves, visible_bends
from game.scene.pieces import Pieces
from game.scene.protocol import RouteStyle, Underlay

_WALL = rgb(0xB9B4CF)
_ROPE = RouteStyle(THREAD, 0.2)
_MOST_CURVES = 6000
_LEAST_ROUTE_ZOOM = 11  # pixels for each cell; a route gets no thinner on the screen below this


class LevelPlan:
    """Any scene can offer one. The scene moves the plan's explorer, syncs its pieces and refreshes its floors."""

    def __init__(self, graphics: Graphics, run: Run, theme: Theme, explored: Flags | None = None) -> None:
        """With `explored`, only the cells that are true in it are shown. The scene keeps it up to date."""
        self._explored = explored
        self.facing: Point | None = None  # If it is set, the explorer is drawn as an arrow that points this way.
        self._graphics, self._run, self.theme = graphics, run, theme
        self.grid = run.level.maze.grid
        self.explorer = Explorer(self.grid, run.state.cell)
        self.floors, self.pieces = Floors(graphics, run, explored), Pieces(run, explored=explored)
        self.pieces.masonry = theme.masonry
        self.hint: HintArrows | None = None
        self._hinted_route: Route | None = None
        self._quads = Quads(graphics)
        self._roped_state: State | None = None
        self._ropes: list[Underlay] = []  # the solid thread's lengths in that state

    @property
    def explorer_point(self) -> Point:
        return self.explorer.point

    def lift_fog(self) -> None:
        self.facing = None
        if self._explored is not None:
            self._explored[:] = True
        self.floors.lift_fog()

    def show_hint(self, route: Route | None, followed: int) -> None:
        if route is not self._hinted_route:
            self._hinted_route = route
            self.hint = HintArrows(self.grid, route.cells, route.moves) if route else None
        while route and self.hint and len(self.hint) > len(route.moves) - followed:
            self.hint.take_step()

    def route_underlay(self, cells: Sequence[int], style: RouteStyle) -> Underlay:
        # A very long route is drawn from a sample of its cells, which at that zoom looks the same.
        places = np.arange(0, len(cells), 1 + len(cells) // _MOST_CURVES, dtype=np.int32)
        floors = np.array(cells, np.int32)[places] // self.grid.per_floor
        curves = [visible_bends(self.grid, cells, places[floors == floor]) for floor in range(self.grid.floors)]

        def draw_route(quads: Quads, lens: Lens, floor: int) -> None:
            width = max(style.width, style.width * _LEAST_ROUTE_ZOOM / lens.zoom)
            draw_curves(quads, curves[floor], 1 / lens.zoom, style.colour, width)

        return draw_route

    def _draw_solid_thread(self, lens: Lens, floor: int) -> None:
        """It bars the way, so a plan shows it as it shows the walls."""
        run = self._run
        if run.state is not self._roped_state:
            lengths = [run.thread, *run.level.loose_threads(run.state)]
            self._roped_state, self._ropes = run.state, [self.route_underlay(cells, _ROPE) for cells in lengths]
        for draw_rope in self._ropes:
            draw_rope(self._quads, lens, floor)

    def _draw_explorer(self, size: float) -> None:
        if self.facing is None:
            self.explorer.draw(self._quads, size)
            return
        self._quads.disc(*self.explorer.point, size * 0.48, THREAD)
        self._quads.sprite("arrow", *self.explorer.point, size * 0.8, WHITE, heading((0, 0), self.facing))

    def draw(self, lens: Lens, floor: int, least: float, underlay: Underlay | None = None) -> None:
        view, pixel, quads = lens.view, 1 / lens.zoom, self._quads
        self._graphics.aim(lens.area)
        wall = WHITE if self.theme.flat else _WALL
        self.floors.surface(floor).draw_plan(view, pixel, wall, self._run.level.is_board)
        if underlay:
            underlay(quads, lens, floor)
        self.pieces.draw(quads, view, floor, 0, least * pixel, range(Layer.FLOOR + 1))
        if self._run.level.has_solid_thread and not underlay:
            self._draw_solid_thread(lens, floor)
        self.pieces.draw(quads, view, floor, 0, least * pixel, range(Layer.FLOOR + 1, Layer.ACTOR + 1))
        for cell in self._run.flags:
            if self.grid.floor_of(cell) == floor:
                quads.sprite("flag", *self.pieces.point_of(cell), max(0.8, least * pixel))
        if floor == self.grid.floor_of(self.explorer.cell):
            self._draw_explorer(max(1.1, least * pixel * 1.3))
        if self.hint:
            self.hint.draw(quads, view, floor, least * pixel)
        quads.draw(view, pixel)
