"""One renderer for every algorithm. It knows only marks, sets and the current cell."""

from enum import StrEnum

import numpy as np

from game.maze import NONE
from game.maze.trace import Mark
from game.ui.lab.experiment import PLAIN, YOU, Lane
from game.ui.rect import Rect
from game.ui.render.camera import Lens
from game.ui.render.graphics import Graphics
from game.ui.render.quads import Quads
from game.ui.render.surface import Surface
from game.ui.render.thread import bends_along, draw_curves
from game.ui.theme import BLACK, WHITE, Colour, faded, rgb


class Colouring(StrEnum):
    STATE = "Working state"
    DISTANCE = "Distance from start"
    ORDER = "Order of visit"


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
_MOST_BENDS = 5000  # of a path that are drawn
_MUD = 2  # all slow ground is drawn as this: water's blue would be lost among the marks


def _packed(colours: list[Colour] | np.typing.NDArray[np.float64]) -> np.typing.NDArray[np.uint32]:
    return (np.array(colours) * 255).round().astype(np.uint8).view(np.uint32).ravel()  # type: ignore[no-any-return]


_BY_MARK = _packed([_UNTOUCHED, *MARK_COLOURS.values()])
_BY_HEAT = _packed(
    np.stack(
        [np.interp(np.arange(256), np.linspace(0, 255, len(HEAT)), part) for part in zip(*HEAT, strict=True)], axis=1
    )
)
# Hues a golden angle apart, so that sets with close numbers look unlike.
_HUES = np.arange(97)[:, None] * 0.381966 + (0, 1 / 3, 2 / 3)
_BY_SET = _packed(np.column_stack([0.66 + 0.26 * np.cos(_HUES * 2 * np.pi), np.ones(97)]))
SET_SAMPLES = [rgb(0xEB8787), rgb(0x76C3DC), rgb(0xB7D96A)]


def _colours(lane: Lane, colouring: Colouring) -> np.typing.NDArray[np.uint32]:
    playback, workings = lane.playback, lane.playback.workings
    colours = _BY_MARK[workings.marks]
    if colouring != Colouring.STATE:
        values = workings.first_visits
        if colouring == Colouring.DISTANCE:
            values = playback.distances()
        heat = _BY_HEAT[(values.clip(0) * (255 / max(1, values.max()))).astype(np.uint8)]
        heat[values == NONE] = _BY_MARK[Mark.NONE]
        return np.where(workings.marks == Mark.PATH, colours, heat)
    if lane.algorithm.shows_sets:
        roots = playback.roots()
        is_plain = (roots != NONE) & (workings.marks != Mark.ACTIVE) & (workings.marks != Mark.FRONTIER)
        return np.where(is_plain, _BY_SET[roots % len(_BY_SET)], colours)
    return colours


class LanePicture:
    def __init__(self, graphics: Graphics, quads: Quads, lane: Lane) -> None:
        self._graphics, self._quads, self.lane = graphics, quads, lane
        self._maze, self._grid = lane.playback.maze, lane.playback.maze.grid
        self._surface = Surface(graphics, self._grid)
        costs = np.ones(self._maze.cells, np.uint8) if self._maze.costs is None else self._maze.costs
        self._ground = np.where(costs > PLAIN, _MUD, 0).astype(np.uint8)
        self._shown: tuple[int, str] | None = None
        self.lens: Lens | None = None
        self.floor = 0

    def draw(self, pixels: Rect, colouring: Colouring) -> None:
        playback, grid, quads = self.lane.playback, self._grid, self._quads
        trail = playback.trail(_TRAIL)
        if self._shown != (playback.position, colouring):
            self._shown = playback.position, colouring
            self.floor = grid.floor_of(int(trail[-1])) if len(trail) else 0
            cells = slice(self.floor * grid.per_floor, (self.floor + 1) * grid.per_floor)
            self._surface.write(None, playback.workings.passages[cells], ground=self._ground[cells])
            self._surface.tint(_colours(self.lane, colouring)[cells])
        self.lens = lens = Lens.fitting(self._surface.extent, pixels)
        pixel = 1 / lens.zoom
        self._graphics.aim(pixels)
        self._surface.draw_plan(lens.view, pixel, _WALLS)

        solution = self.lane.solution
        if solution and solution.found and playback.is_finished and self.lane.algorithm is not YOU:
            stride = 1 + len(solution.path) // _MOST_BENDS
            places = np.flatnonzero(solution.path // grid.per_floor == self.floor)[::stride]
            draw_curves(quads, bends_along(grid, solution.path, places.astype(np.int32)), pixel, width=0.16)
        if solution or playback.is_finished:
            exits = [("exit-0", cell) for cell in self._maze.exits[:50]]
            for sprite, cell in [("explorer-down-0", self._maze.start), *exits]:
                if grid.floor_of(cell) == self.floor:
                    quads.sprite(sprite, *grid.centre(cell), max(1.05, 24 * pixel))
        if len(trail) and not playback.is_finished:
            points, size = grid.centres(trail).tolist(), max(0.3, 4 * pixel)
            for age, (x, y) in enumerate(reversed(points[:-1])):
                quads.disc(x, y, size * 0.5 * (1 - age / _TRAIL), faded(WHITE, 0.7))
            x, y = points[-1]
            quads.disc(x, y, size * 1.2, BLACK)
            quads.disc(x, y, size * 0.9, WHITE)
        quads.draw(lens.view, pixel)
