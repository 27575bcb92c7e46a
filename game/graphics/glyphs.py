"""Text on the graphics card: one sheet of the glyphs in use, and for each layer of the canvas, one call to draw them.

FreeType draws each glyph from its own file, so that text, and its weight, is the same on every system.
"""

from array import array
from functools import lru_cache
from typing import NamedTuple

import freetype
from arcade.gl import BufferDescription

from game.graphics.rect import Rect
from game.graphics.resources import Graphics
from game.graphics.theme import Colour
from game.graphics.typesetting import Face, set_line
from game.text import system_fonts
from game.text.fonts import Font

_FIRST_SIDE, _LONGEST_SIDE = 1024, 4096
_FLOATS = 10  # for each glyph


class Label(NamedTuple):
    words: str
    x: int
    baseline: int  # from the top
    face: Face
    pixels: int
    colour: Colour


class _GlyphImage(NamedTuple):
    """A glyph's picture: where it lies from its origin, its size, and where it is on the sheet."""

    left: int
    top: int
    width: int
    height: int
    sheet_x: int
    sheet_y: int


class _SheetFullError(Exception):
    pass


@lru_cache(maxsize=32)
def _outlines(font: Font) -> freetype.Face:
    # On Windows, FreeType can't open a path that has a letter outside ASCII, so Python opens it.
    with font.path.open("rb") as file:
        face = freetype.Face(file, font.number)
    if axes := font.shaper.face.axis_infos:
        face.set_var_design_coords([font.weight if axis.tag == "wght" else axis.default_value for axis in axes])
    return face


class GlyphSheet:
    def __init__(self, graphics: Graphics, side: int = _FIRST_SIDE) -> None:
        self._ctx = graphics.ctx
        self.generation = 0  # it rises with each reset, which makes every place on the sheet invalid
        self._start(side)

    def _start(self, side: int) -> None:
        self.texture = self._ctx.texture((side, side), components=1)
        self._images: dict[tuple[Font, int, int], _GlyphImage] = {}
        self._x = self._y = self._row_height = 0

    def reset(self) -> None:
        """Empty the sheet, and enlarge it if it can grow. This is how sizes that are no longer used are dropped."""
        side = min(2 * self.texture.width, _LONGEST_SIDE)
        self.texture.delete()
        self.generation += 1
        self._start(side)

    def image_of(self, font: Font, pixels: int, glyph: int) -> _GlyphImage:
        key = font, pixels, glyph
        if key not in self._images:
            self._images[key] = self._add(*key)
        return self._images[key]

    def _add(self, font: Font, pixels: int, glyph: int) -> _GlyphImage:
        try:
            face = _outlines(font)
            face.set_pixel_sizes(0, pixels)
            face.load_glyph(glyph, freetype.FT_LOAD_RENDER | freetype.FT_LOAD_NO_BITMAP)
        except (freetype.FT_Exception, OSError):
            if font.path not in system_fonts.installed_files():
                raise
            # A damaged font of the system's must not stop every frame that shows a name.
            return _GlyphImage(0, 0, 0, 0, 0, 0)
        bitmap = face.glyph.bitmap
        width, height = bitmap.width, bitmap.rows
        if self._x + width > self.texture.width:
            self._x, self._y, self._row_height = 0, self._y + self._row_height, 0
        if self._y + height > self.texture.height or width > self.texture.width:
            raise _SheetFullError
        image = _GlyphImage(face.glyph.bitmap_left, face.glyph.bitmap_top, width, height, self._x, self._y)
        if width and height:
            self.texture.write(bytes(bitmap.buffer), viewport=(self._x, self._y, width, height))
        self._x, self._row_height = self._x + width, max(self._row_height, height)
        return image


class Labels:
    """The text of one layer. It is sent to the card again only when some of it has changed."""

    def __init__(self, graphics: Graphics, sheet: GlyphSheet) -> None:
        self._graphics, self._sheet = graphics, sheet
        self._generation = sheet.generation
        self._sent: list[Label] = []
        self._quads: dict[Label, bytes] = {}
        self._count = 0
        self._buffer = graphics.ctx.buffer(reserve=4 * _FLOATS, usage="dynamic")
        instances = BufferDescription(self._buffer, "4f 2f 4f", ["box", "source", "tint"], instanced=True)
        self._geometry = graphics.ctx.geometry([graphics.corners, instances], mode=graphics.ctx.TRIANGLE_STRIP)

    def draw(self, labels: list[Label], screen: Rect) -> None:
        if labels != self._sent or self._generation != self._sheet.generation:
            self._send(labels)
        if self._count:
            program = self._graphics.program("glyph.vert", "glyph.frag")
            self._graphics.set_uniforms(program, screen=(screen.width, screen.height))
            self._sheet.texture.use(0)
            self._graphics.blend(True)
            self._geometry.render(program, instances=self._count, vertices=4)

    def _send(self, labels: list[Label]) -> None:
        known = self._quads if self._generation == self._sheet.generation else {}
        for _ in range(3):  # by then the sheet is empty, and as large as it gets
            try:
                self._quads = {label: known.get(label) or self._quads_of(label) for label in labels}
                break
            except _SheetFullError:
                self._sheet.reset()
                self._quads = known = {}
        data = b"".join(self._quads.values())
        self._sent, self._generation, self._count = list(labels), self._sheet.generation, len(data) // (4 * _FLOATS)
        if data:
            self._buffer.orphan(size=len(data))
            self._buffer.write(data)

    def _quads_of(self, label: Label) -> bytes:
        data = array("f")
        for font, pixels, glyph, x, y in set_line(label.words, label.face, label.pixels).glyphs:
            left, top, width, height, *source = self._sheet.image_of(font, pixels, glyph)
            if width:
                data.extend((label.x + x + left, label.baseline - y - top, width, height, *source, *label.colour))
        return data.tobytes()
