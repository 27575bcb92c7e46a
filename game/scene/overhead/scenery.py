"""The scenery round a maze.

The land is divided into plots, each with at most one prop. A plot is filled when it is first seen, and always the same
way, so scenery costs the same round a maze of any size.
"""

import math
import random
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.graphics.rect import Rect
from game.graphics.theme import Colour, rgb
from game.looks.look import Brush
from game.maze import NONE
from game.scene.floor_layout import FloorLayout
from game.scene.overhead import wildlife


class Prop(NamedTuple):
    sprite: str
    life: wildlife.Life | None = None


class PropSet(NamedTuple):
    shade: Colour  # props are dimmer than anything on the board
    large: tuple[Prop, ...]
    small: tuple[Prop, ...]


class PlacedProp(NamedTuple):
    prop: Prop
    x: float
    y: float
    size: float
    is_flipped: bool


_BRAZIER, _GRASS, _ROCKS = Prop("brazier", wildlife.flame), Prop("grass"), Prop("rocks")
SETTINGS = {
    "garden": PropSet(
        rgb(0xB4C0B0),
        (Prop("tree"), Prop("tree"), Prop("blossom"), Prop("bush", wildlife.butterfly)),
        (Prop("daisies"), Prop("bluebells"), _GRASS),
    ),
    "keep": PropSet(
        rgb(0x9498B0), (Prop("pine"), Prop("pine"), Prop("pine"), Prop("tent"), _BRAZIER), (_GRASS, _GRASS, _ROCKS)
    ),
    "marsh": PropSet(
        rgb(0x88A0A0),
        (Prop("willow"), Prop("bulrushes", wildlife.firefly), Prop("lily")),
        (Prop("pads"), Prop("bulrushes")),
    ),
    "catacombs": PropSet(
        rgb(0x988880),
        (Prop("gravestone"), Prop("rubble"), Prop("ruin"), Prop("candles", wildlife.flame)),
        (Prop("bones"), Prop("skull"), Prop("rubble")),
    ),
    "crystal": PropSet(
        rgb(0x8884B0),
        (Prop("stalagmites"), Prop("stalagmites"), Prop("crystals", wildlife.glint), Prop("pool", wildlife.drip)),
        (Prop("stalagmites"), _ROCKS),
    ),
    "tower": PropSet(
        rgb(0x747CA8),
        (Prop("cloud"), Prop("wisps"), Prop("wisps", wildlife.bird)),
        (Prop("stars"), Prop("stars", wildlife.glint)),
    ),
    "clockwork": PropSet(
        rgb(0x908888), (Prop("pipes"), Prop("boiler"), Prop("mounting", wildlife.wheel)), (Prop("nuts"), Prop("pipes"))
    ),
    "labyrinth": PropSet(
        rgb(0xA09898), (Prop("column"), Prop("cypress"), Prop("ruin"), _BRAZIER), (Prop("amphora"), _ROCKS, _GRASS)
    ),
}

_PLOTS_DOWN = 5.5  # plots beside a maze that fills the window, so that props look as large round any maze
_NARROWEST_PLOT, _WIDEST_PLOT = 1.0, 2.4  # cells
_LARGE_SHARE, _FILLED_SHARE = 0.5, 0.88  # of the plots
_CLEARANCE = 0.3  # cells between a prop and the maze
_COARSEST = 0.07  # cells to a pixel; from farther away, props would be specks
_MOST_ANIMATED = 14
_CIRCLE = [(math.cos(part * math.tau / 16), math.sin(part * math.tau / 16)) for part in range(16)]


class Scenery:
    def __init__(self, layout: FloorLayout, world: str) -> None:
        self._layout, self._props = layout, SETTINGS[world]
        _, _, width, height = layout.extent
        self._pitch = min(_WIDEST_PLOT, max(_NARROWEST_PLOT, height / _PLOTS_DOWN, width / _PLOTS_DOWN / 2))
        self._plot = lru_cache(maxsize=4096)(self._fill_plot)
        self._animated_in = lru_cache(maxsize=1)(self._find_animated)

    def _is_clear(self, x: float, y: float, size: float) -> bool:
        reach = size / 2 + _CLEARANCE
        rings = product((reach, reach / 2), _CIRCLE)
        return all(self._layout.cell_at((x + dx * radius, y + dy * radius), 0) == NONE for radius, (dx, dy) in rings)

    def _fill_plot(self, row: int, column: int) -> PlacedProp | None:
        x, y = (column + row % 2 / 2) * self._pitch, row * self._pitch
        if self._layout.cell_at((x, y), 0) != NONE:
            return None
        rng = random.Random(hash((row, column, self._layout.grid.cells)))
        x, y = x + rng.uniform(-0.25, 0.25) * self._pitch, y + rng.uniform(-0.25, 0.25) * self._pitch
        luck, size, is_flipped = rng.random(), rng.uniform(0.9, 1.2) * self._pitch, rng.random() < 0.5
        if luck < _LARGE_SHARE and self._is_clear(x, y, size):
            return PlacedProp(rng.choice(self._props.large), x, y, size, is_flipped)
        size *= 0.45
        if luck < _FILLED_SHARE and self._is_clear(x, y, size):
            return PlacedProp(rng.choice(self._props.small), x, y, size, is_flipped)
        return None

    def _plots(self, view: Rect) -> tuple[range, range]:
        """Return the rows and columns whose props could reach into view."""
        plots = view.scaled(1 / self._pitch).inset(-0.85)
        rows = range(math.ceil(plots.y), math.floor(plots.bottom) + 1)
        return rows, range(math.ceil(plots.x - 0.5), math.floor(plots.right) + 1)

    def props_in(self, view: Rect) -> list[PlacedProp]:
        """Return the props in drawing order, from the back to the front."""
        return self._props_on(*self._plots(view))

    def _props_on(self, rows: range, columns: range) -> list[PlacedProp]:
        return [placed for row in rows for column in columns if (placed := self._plot(row, column))]

    def _find_animated(self, rows: range, columns: range) -> list[PlacedProp]:
        animated = [placed for placed in self._props_on(rows, columns) if placed.prop.life]
        return sorted(animated, key=lambda placed: placed.size, reverse=True)[:_MOST_ANIMATED]

    def draw_still(self, brush: Brush, view: Rect, pixel: float) -> None:
        if pixel <= _COARSEST:
            for prop, x, y, size, is_flipped in self.props_in(view):
                brush.sprite(f"prop-{prop.sprite}", x, y, size, self._props.shade, flip=is_flipped)

    def draw_life(self, brush: Brush, view: Rect, pixel: float, time: float) -> None:
        if pixel <= _COARSEST:
            for prop, x, y, size, _ in self._animated_in(*self._plots(view)):
                assert prop.life
                prop.life(brush, x, y, size, time + 7 * x + 3 * y)  # the offset keeps the props out of step
