"""One floor of a maze on the graphics card: a texel for each slot, which the wall shaders read."""

from functools import cache

import numpy as np
from arcade.gl import Texture2D
from numpy.typing import ArrayLike
from PIL import Image, ImageStat

from game.geometry import Point
from game.graphics.rect import Rect
from game.graphics.resources import Graphics
from game.graphics.theme import Colour, Theme, rgb
from game.looks import GROUNDS
from game.maze import NONE, Grid
from game.maze.jit import Bytes, Cells
from game.maze.shapes.square import NORTH
from game.resources import ASSETS

PLAN_FLOOR, PLAN_WALL, PLAN_VISITED = rgb(0x26253A), rgb(0xDDD8EC), rgb(0x74303E)
_MOST_GROUNDS = 8  # as plan.glsl expects
_GROUND_COLOURS = [part for ground in GROUNDS.values() for part in ground.on_plan]
_GROUND_COLOURS += [0.0] * (4 * _MOST_GROUNDS - len(_GROUND_COLOURS))
_FOGGY, _BRIDGE_EAST, _BRIDGE_NORTH = 2, 4, 8  # flags in walls.glsl
_WIDTH = 2048  # texels in a row, as walls.glsl expects


@cache
def _mean_colour(texture: str) -> Colour:
    with Image.open(ASSETS / "textures" / f"{texture}.png") as picture:
        red, green, blue = ImageStat.Stat(picture.convert("RGB")).mean
    return red / 255, green / 255, blue / 255, 1


class MazeTexture:
    def __init__(self, graphics: Graphics, grid: Grid, has_fog: bool = False) -> None:
        self._graphics, self.grid, self._has_fog = graphics, grid, has_fog
        self._texels = np.zeros((-(-grid.shape.slots // _WIDTH) * _WIDTH, 4), np.uint8)
        self._slots = self._texture("u1")
        self._crossings = grid.crossing_cells()[: len(grid.crossings)]
        # The two cells of a crossing share a texel, so a woven maze keeps each cell's own values to merge them from.
        self._by_cell = np.zeros((grid.per_floor if grid.crossings else 0, 4), np.uint8)
        self._crossing_of = np.full(len(self._by_cell), NONE, np.int32)
        self._crossing_of[self._crossings] = np.arange(len(self._crossings))[:, None]
        self._tints: Texture2D | None = None
        self.extent = Rect(0, 0, *grid.shape.extent)

    def _texture(self, dtype: str) -> Texture2D:
        ctx, size = self._graphics.ctx, (_WIDTH, len(self._texels) // _WIDTH)
        return ctx.texture(size, dtype=dtype, filter=(ctx.NEAREST, ctx.NEAREST), data=bytes(self._texels.nbytes))

    def _where(self, cells: ArrayLike | None) -> slice | Cells:
        if cells is None and self.grid.keep is None and not self.grid.crossings:
            return slice(self.grid.per_floor)
        return self.grid.slots(self.grid.cells_on(0) if cells is None else cells)

    def write(
        self,
        cells: ArrayLike | None,
        passages: Bytes,
        shown: ArrayLike = True,
        ground: ArrayLike = 0,
        visited: ArrayLike = False,
    ) -> None:
        """Set some cells, or with None, the whole floor. Only the rows that hold them go to the graphics card."""
        where = self._where(cells)
        flags = np.asarray(visited, np.uint8) | (_FOGGY if self._has_fog else 0)
        for channel, values in enumerate((passages * np.asarray(shown), shown, ground, flags)):
            self._texels[where, channel] = np.asarray(values)
        if self.grid.crossings:
            self._merge_crossings(cells, (passages, shown, ground, flags))
        low, high = (0, len(self._texels) - 1) if isinstance(where, slice) else (np.min(where), np.max(where))
        first, end = int(low) // _WIDTH, int(high) // _WIDTH + 1
        self._slots.write(self._texels[first * _WIDTH : end * _WIDTH].data, viewport=(0, first, _WIDTH, end - first))

    def _merge_crossings(self, cells: ArrayLike | None, channels: tuple[ArrayLike, ...]) -> None:
        """Give each crossing among these cells a texel that is open all round, and says which way its bridge runs."""
        places = self.grid.cells_on(0) if cells is None else np.asarray(cells) % self.grid.per_floor
        for channel, values in enumerate(channels):
            self._by_cell[places, channel] = np.asarray(values)
        numbers = self._crossing_of[places]
        uppers, lowers = self._crossings[numbers[numbers != NONE]].T
        merged = self._by_cell[uppers] | self._by_cell[lowers]
        merged[:, 0] *= merged[:, 1]
        bridges = np.where(self.grid.neighbours[uppers, NORTH] == NONE, _BRIDGE_EAST, _BRIDGE_NORTH)
        merged[:, 3] |= np.where(merged[:, 0], bridges, 0).astype(np.uint8)
        self._texels[self.grid.slots(uppers)] = merged

    def is_shown(self, cells: list[int]) -> list[int]:
        return self._texels[self.grid.slots(cells), 1].tolist()  # type: ignore[no-any-return]

    def tint(self, colours: np.typing.NDArray[np.uint32]) -> None:
        """Give every cell a colour for `draw_plan`, as packed RGBA."""
        texels = np.zeros(len(self._texels), np.uint32)
        texels[self._where(None)] = colours
        uppers = self._crossings[:, 0]
        texels[self.grid.slots(uppers)] = colours[uppers]
        self._tints = self._tints or self._texture("f1")
        self._tints.write(texels.view(np.uint8).data)

    def _fill(self, look: str, view: Rect, pixel: float, **uniforms: object) -> None:
        shape = self.grid.shape
        program = self._graphics.program("area.vert", "walls.glsl", f"{shape.name}.glsl", look)
        self._slots.use(1)
        self._graphics.fill(program, view, slots=1, size=(shape.width, shape.height), pixel=pixel, **uniforms)

    def draw_material(
        self, view: Rect, pixel: float, theme: Theme, shows_cells: bool = False, floor: str = "", origin: Point = (0, 0)
    ) -> None:
        """`floor` names a texture to take the place of the theme's own.

        `origin` is this floor's place among others, which are drawn in reading order and not painted over.
        """
        graphics = self._graphics
        layers = [f"{theme.name}-land", *(ground.texture for ground in GROUNDS.values()), "mist"]
        stacks = [floor or f"{theme.name}-floor"], [f"{theme.name}-wall"], layers
        textures = [graphics.texture(*(f"textures/{name}.png" for name in stack)) for stack in stacks]
        for unit, texture in enumerate(textures, 2):
            texture.use(unit)
        graphics.blend(False)
        units = {"floor_texture": 2, "wall_texture": 3, "ground_texture": 4}
        self._fill(
            "material.glsl",
            view,
            pixel,
            origin=origin,
            void_colour=theme.void,
            wall_colour=_mean_colour(f"{theme.name}-wall"),
            floor_colour=_mean_colour(stacks[0][0]),
            has_land=theme.has_setting,
            roughness=theme.roughness,
            floor_light=theme.floor_light,
            is_flat=theme.flat,
            seam_depth=0.36 if shows_cells else 0.0,
            grounds=float(len(layers)),
            **units,
        )

    def draw_plan(self, view: Rect, pixel: float, wall: Colour = PLAN_WALL, shows_cells: bool = False) -> None:
        (self._tints or self._graphics.texture("sprites.png")).use(2)
        self._graphics.blend(True)
        colours = {"floor_colour": PLAN_FLOOR, "wall_colour": wall, "visited_colour": PLAN_VISITED}
        self._fill(
            "plan.glsl",
            view,
            pixel,
            tints=2,
            grounds=_GROUND_COLOURS,
            seam_depth=0.14 if shows_cells else 0.0,
            is_tinted=self._tints is not None,
            **colours,
        )
