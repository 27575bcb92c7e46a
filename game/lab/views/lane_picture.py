"""Draws one lane, for any algorithm. It knows only marks, sets, the wall under test and the current cell."""

from enum import StrEnum
from itertools import pairwise

import numpy as np

from game.graphics.camera import Lens
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.resources import Graphics
from game.graphics.theme import BLACK, WHITE, Colour, faded, rgb
from game.lab.experiment import PLAIN, SET_PALETTE, YOU, Lane
from game.language import phrase
from game.maze import NONE, Grid
from game.maze.playback import WallOutcome, WallTest
from game.maze.trace import Mark
from game.scene.overhead.maze_texture import MazeTexture
from game.scene.overhead.thread import draw_curves, visible_bends


class Colouring(StrEnum):
    STATE = phrase("Working state")
    DISTANCE = phrase("Distance from start")
    ORDER = phrase("Order of visit")


# These differ in lightness as well as hue, so that they stay apart under any colour blindness.
MARK_COLOURS = {
    Mark.FRONTIER: rgb(0xFFB52E),
    Mark.ACTIVE: rgb(0xD9485A),
    Mark.VISITED: rgb(0x4F8FE0),
    Mark.RETREATED: rgb(0x8FD8C8),
    Mark.PATH: rgb(0xFFF6D6),
}
HEAT = (rgb(0x3B3A9E), rgb(0x2E9BB5), rgb(0x7BD17A), rgb(0xFFE85C))
_WALLS = rgb(0x0B0A12)
_UNTOUCHED = rgb(0x45435F)
_TRAIL = 14
_RING_FROM = 18  # From this many pixels a cell, the current cell is ringed instead of dotted.
_MAX_BENDS = 5000  # At most this many of a path's bends are drawn.
_MUD = 2  # All slow ground is drawn as mud, because water's blue would be lost among the marks.


def _packed(colours: list[Colour] | np.typing.NDArray[np.float64]) -> np.typing.NDArray[np.uint32]:
    return (np.array(colours) * 255).round().astype(np.uint8).view(np.uint32).ravel()  # type: ignore[no-any-return]


_BY_MARK = _packed([_UNTOUCHED, *MARK_COLOURS.values()])
_BY_HEAT = _packed(
    np.stack(
        [np.interp(np.arange(256), np.linspace(0, 255, len(HEAT)), part) for part in zip(*HEAT, strict=True)], axis=1
    )
)
_SET_CODES = (
    0x6FB7F2, 0xF2917E, 0x9BD770, 0xC39BF0, 0xF0D95C, 0x3FB8A6,
    0xF5A9D6, 0x5E78E0, 0xD98A3D, 0xB5EBE4, 0x4C9A4F, 0xC2559B,
)  # fmt: skip
SET_SAMPLES = [rgb(code) for code in _SET_CODES[:SET_PALETTE]]
# These spare hues, a golden angle apart, are for the rare set whose neighbours have taken all the colours above.
_SPARE_HUES = np.arange(52)[:, None] * 0.381966 + (0, 1 / 3, 2 / 3)
_SPARES = np.column_stack([0.66 + 0.26 * np.cos(_SPARE_HUES * 2 * np.pi), np.ones(len(_SPARE_HUES))])
_BY_SET = _packed(np.vstack([SET_SAMPLES, _SPARES]))
# A set of one cell is dim, so that growing sets stand out.
_BY_LONE_SET = _packed(np.vstack([SET_SAMPLES, _SPARES]) * (0.5, 0.5, 0.5, 1))
VERDICT_COLOURS = {
    WallOutcome.PENDING: WHITE,
    WallOutcome.KNOCKED_DOWN: rgb(0x7BE88A),
    WallOutcome.KEPT: rgb(0xFF6B6B),
    WallOutcome.ALREADY_DOWN: rgb(0xBDB8D0),
}


def room_in_a_cell(grid: Grid) -> float:
    """Return the side of the square that text can fill in a cell, in the maze's own units."""
    return 0.66 if grid.shape.sides == 3 else 0.88


def cell_colours(lane: Lane, colouring: Colouring) -> np.typing.NDArray[np.uint32]:
    playback, workings = lane.playback, lane.playback.workings
    colours = _BY_MARK[workings.marks]
    if colouring != Colouring.STATE:
        values = workings.first_visits
        if colouring == Colouring.DISTANCE:
            values = playback.distances()
        # Count from the first visit, because a trace may open with a long list of cells that are still to come.
        elif (values != NONE).any():
            values = np.where(values == NONE, NONE, values - values[values != NONE].min())
        heat = _BY_HEAT[(values.clip(0) * (255 / max(1, values.max()))).astype(np.uint8)]
        heat[values == NONE] = _BY_MARK[Mark.NONE]
        return np.where(workings.marks == Mark.PATH, colours, heat)
    if lane.set_colours is not None:
        roots, numbers = playback.roots(), lane.set_colours % len(_BY_SET)
        if lane.algorithm.starts_in_sets:
            colours = _BY_LONE_SET[numbers]
        is_plain = (roots != NONE) & (workings.marks != Mark.ACTIVE) & (workings.marks != Mark.FRONTIER)
        return np.where(is_plain, _BY_SET[numbers[roots]], colours)
    return colours


class LanePicture:
    def __init__(self, graphics: Graphics, quads: Quads, lane: Lane) -> None:
        self._graphics, self._quads, self.lane = graphics, quads, lane
        self._maze, self._grid = lane.playback.maze, lane.playback.maze.grid
        self._surface = MazeTexture(graphics, self._grid)
        costs = np.ones(self._maze.cells, np.uint8) if self._maze.costs is None else self._maze.costs
        self._ground = np.where(costs > PLAIN, _MUD, 0).astype(np.uint8)
        self._shown: tuple[int, str, int] | None = None
        self.lens: Lens | None = None
        self.floor = 0

    def aim(self, pixels: Rect, floor: int | None = None) -> Lens:
        """Call this before each `draw`. With no floor given, it follows the current cell."""
        trail = self.lane.playback.trail(1)
        current = int(trail[0]) if len(trail) else self._maze.start
        self.floor = self._grid.floor_of(current) if floor is None else min(floor, self._grid.floors - 1)
        self.lens = Lens.fitting(self._surface.extent, pixels)
        return self.lens

    def draw(self, pixels: Rect, colouring: Colouring) -> None:
        playback, grid, quads = self.lane.playback, self._grid, self._quads
        trail = playback.trail(_TRAIL)
        trail = trail[trail // grid.per_floor == self.floor]
        if self._shown != (playback.position, colouring, self.floor):
            self._shown = playback.position, colouring, self.floor
            cells = slice(self.floor * grid.per_floor, (self.floor + 1) * grid.per_floor)
            self._surface.write(None, playback.workings.passages[cells], ground=self._ground[cells])
            self._surface.tint(cell_colours(self.lane, colouring)[cells])
        lens = Lens.fitting(self._surface.extent, pixels)
        pixel = 1 / lens.zoom
        self._graphics.aim(pixels)
        self._surface.draw_plan(lens.view, pixel, _WALLS, shows_cells=self.lane.agenda is not None)
        self._draw_stairs(pixel)

        solution = self.lane.solution
        agenda = self.lane.agenda
        if solution and solution.found and playback.is_finished and self.lane.algorithm is not YOU:
            stride = 1 + len(solution.path) // _MAX_BENDS
            places = np.flatnonzero(solution.path // grid.per_floor == self.floor)[::stride]
            draw_curves(quads, visible_bends(grid, solution.path, places.astype(np.int32)), pixel, width=0.16)
        if solution or playback.is_finished:
            exits = [("exit-0", cell) for cell in self._maze.exits[:50]]
            for sprite, cell in [("explorer-down-0", self._maze.start), *exits]:
                if grid.floor_of(cell) == self.floor:
                    quads.sprite(sprite, *grid.centre(cell), max(1.05, 24 * pixel))
        if test := playback.wall_test():
            self._draw_wall_test(test, pixel)
        elif len(trail) and not playback.is_finished and agenda and lens.zoom > _RING_FROM:
            # A dot would hide the cell's name and figures.
            x, y = grid.centre(int(trail[-1]))
            side = room_in_a_cell(grid)
            radius = 0.08 if grid.shape.has_rows else side / 2
            quads.box(Rect.around(x, y, side, side), WHITE, radius, max(0.05, 2 * pixel))
        elif len(trail) and not playback.is_finished:
            points, size = grid.centres(trail).tolist(), max(0.3, 4 * pixel)
            for age, (x, y) in enumerate(reversed(points[:-1])):
                quads.disc(x, y, size * 0.5 * (1 - age / _TRAIL), faded(WHITE, 0.7))
            x, y = points[-1]
            quads.disc(x, y, size * 1.2, BLACK)
            quads.disc(x, y, size * 0.9, WHITE)
        quads.draw(lens.view, pixel)

    def _draw_stairs(self, pixel: float) -> None:
        passages = self.lane.playback.workings.passages
        for foot in self._grid.stairs:
            for cell, sprite in ((foot, "stairs-up"), (foot + self._grid.per_floor, "stairs-down")):
                if passages[foot] >> self._grid.up & 1 and self._grid.floor_of(cell) == self.floor:
                    self._quads.sprite(sprite, *self._grid.centre(cell), max(0.8, 12 * pixel))

    def _draw_wall_test(self, test: WallTest, pixel: float) -> None:
        """Draw the wall under test: solid while it stands, and dotted once it is down."""
        grid, quads, colour = self._grid, self._quads, VERDICT_COLOURS[test.verdict]
        x0, y0, x1, y1, _ = grid.walls([test.cell])[0, test.side].tolist()
        middle = tuple(grid.doorways([test.cell])[0, test.side].tolist())
        points, width = [(x0, y0), middle, (x1, y1)], max(0.17, 4 * pixel)
        quads.disc(middle[0], middle[1], max(0.85, 12 * pixel), WHITE, max(0.04, 2 * pixel))
        for size, shade in ((1.6 * width, BLACK), (width, colour)):
            for start, end in pairwise(points):
                if test.verdict in (WallOutcome.PENDING, WallOutcome.KEPT):
                    quads.line(start, end, size, shade)
                else:
                    for x, y in np.linspace(start, end, 3).tolist():
                        quads.disc(x, y, size * 0.42, shade)
