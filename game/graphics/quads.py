"""Boxes, lines and sprites, gathered in order and drawn in one call."""

import math
from array import array
from typing import NamedTuple

import numpy as np
from arcade.gl import BufferDescription, Texture2D
from numpy.typing import ArrayLike

from game.geometry import Point
from game.graphics.rect import Rect
from game.graphics.resources import SPRITES, Graphics
from game.graphics.theme import WHITE, Colour
from game.maze.jit import Floats

_BOX = -1  # the tile number that tells the shader to draw a plain box
_TILE = 128  # texels across one sprite


class SpriteSheet(NamedTuple):
    texture: Texture2D
    tiles: dict[str, int]  # the place of each sprite, by its name
    tile_size: int  # texels


class Quads:
    def __init__(self, graphics: Graphics, sheet: SpriteSheet | None = None) -> None:
        """Sprites come from the game's own sheet, unless another is given."""
        self._sheet, self._tiles = sheet, sheet.tiles if sheet else SPRITES
        self._graphics, self._data = graphics, array("f")
        self._buffer = graphics.ctx.buffer(reserve=48, usage="stream")
        instances = BufferDescription(self._buffer, "4f 4f 4f", ["box", "form", "tint"], instanced=True)
        self._geometry = graphics.ctx.geometry([graphics.corners, instances], mode=graphics.ctx.TRIANGLE_STRIP)

    @property
    def is_empty(self) -> bool:
        return not self._data

    def clear(self) -> None:
        del self._data[:]

    def box(self, rect: Rect, colour: Colour, radius: float = 0, border: float = 0) -> None:
        x, y, width, height = rect
        self._data.extend((x + width / 2, y + height / 2, width, height, 0, radius, border, _BOX, *colour))

    def stamp(self, boxes: Floats, points: Floats) -> None:
        """Draw a group of boxes at each point. A box is a row of its centre, size, corner radius and colour."""
        rows = np.zeros((len(points), len(boxes), 12), np.float32)
        rows[..., :4], rows[..., 5], rows[..., 7], rows[..., 8:] = boxes[:, :4], boxes[:, 4], _BOX, boxes[:, 5:]
        rows[..., :2] += points[:, None]
        self._data.frombytes(rows.tobytes())

    def disc(self, x: float, y: float, radius: float, colour: Colour, border: float = 0) -> None:
        self._data.extend((x, y, 2 * radius, 2 * radius, 0, radius, border, _BOX, *colour))

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        box = start[0] + dx / 2, start[1] + dy / 2, math.hypot(dx, dy) + width, width
        self._data.extend((*box, math.atan2(dy, dx), width / 2, 0, _BOX, *colour))

    def lines(self, starts: Floats, ends: Floats, width: float, colour: Colour) -> None:
        rows = np.empty((len(starts), 12), np.float32)
        dx, dy = (ends - starts).T
        rows[:, :2], rows[:, 2], rows[:, 4] = ((starts + ends) / 2, np.hypot(dx, dy) + width, np.arctan2(dy, dx))
        rows[:, 3], rows[:, 5:] = width, (width / 2, 0, _BOX, *colour)
        self._data.frombytes(rows.tobytes())

    def sprite(
        self, name: str, x: float, y: float, size: float, colour: Colour = WHITE, angle: float = 0, flip: bool = False
    ) -> None:
        self._data.extend((x, y, -size if flip else size, size, angle, 0, 0, self._tiles[name], *colour))

    def sprites(self, tiles: ArrayLike, points: Floats, size: float, colour: Colour = WHITE) -> None:
        rows = np.zeros((len(points), 12), np.float32)
        rows[:, :2], rows[:, 2:4], rows[:, 7], rows[:, 8:] = points, size, tiles, colour
        self._data.frombytes(rows.tobytes())

    def picture(self, texture: Texture2D, rect: Rect, view: Rect, pixel: float) -> None:
        """Draw a whole texture now."""
        self._data.extend((*rect.centre, rect.width, rect.height, 0, 0, 0, 0, *WHITE))
        self.draw(view, pixel, texture)

    def draw(self, view: Rect, pixel: float, texture: Texture2D | None = None) -> None:
        """Draw what has been gathered into the viewport, which shows `view`, and start afresh."""
        if self.is_empty:
            return
        sheet = texture or (self._sheet.texture if self._sheet else self._graphics.texture("sprites.png"))
        tile = self._sheet.tile_size if self._sheet else _TILE
        program = self._graphics.program("quad.vert", "quad.frag")
        tiles = (1, 1, sheet.height) if texture else (sheet.width / tile, sheet.height / tile, tile)
        self._graphics.set_uniforms(program, view=view, pixel=pixel, upright=self._graphics.upright, tiles=tiles)
        sheet.use(0)
        self._buffer.orphan(size=4 * len(self._data))
        self._buffer.write(self._data)
        self._graphics.blend(True)
        self._geometry.render(program, instances=len(self._data) // 12, vertices=4)
        self.clear()
