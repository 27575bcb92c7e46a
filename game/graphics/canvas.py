"""Where menus and the HUD are drawn, in units that scale with the window.

A view says what it wants every frame. Text is slow to lay out, so each label is kept for as long as it is wanted.
"""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Literal

import arcade
from arcade.gl import Texture2D

from game.graphics import typesetting
from game.graphics.glyphs import GlyphSheet, Label, Labels
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.resources import Graphics
from game.graphics.theme import BODY, INK, Colour
from game.graphics.typesetting import TITLE_GROWTH, Face, SetLine

Align = Literal["left", "center", "right"]

SMALLEST_AREA = 880, 560  # every view fits in this many units
_LEADING = 1.35


def _lines_in(rect: Rect, size: float) -> int:
    return max(1, int(rect.height / size / _LEADING + 0.01))


class _Layer:
    """One layer of the canvas. Its painters are drawn first, then its quads, and then its text."""

    def __init__(self, graphics: Graphics, sheet: GlyphSheet) -> None:
        self.painters: list[Callable[[], None]] = []
        self.quads = Quads(graphics)
        self.wanted: list[Label] = []
        self.labels = Labels(graphics, sheet)


class Canvas:
    def __init__(self, window: arcade.Window, graphics: Graphics) -> None:
        self._window, self._graphics = window, graphics
        self._sheet = GlyphSheet(graphics)
        self._layers = [_Layer(graphics, self._sheet)]
        self.scratch = Quads(graphics)  # for painters, which draw their quads immediately
        self._depth = 0
        self.begin(100)

    def begin(self, ui_scale: int) -> None:
        width, height = max(1, self._window.width), max(1, self._window.height)
        wanted = min(width / 1000, height / 720) * ui_scale / 100
        self.scale = min(wanted, width / SMALLEST_AREA[0], height / SMALLEST_AREA[1])
        self.pixels = Rect(0, 0, width, height)
        self.area = self.pixels.scaled(1 / self.scale)
        self.text_boxes: list[Rect] = []  # where there is text
        self.lines_shown: list[str] = []  # each line, as it was given
        self.clipped: list[str] = []  # each text, whole, that was cut short or lost lines
        self.missing = ""  # letters that were shown as boxes, since no font has them
        for layer in self._layers:
            layer.painters, layer.wanted = [], []
            layer.quads.clear()
        self._depth = 0

    @property
    def quads(self) -> Quads:
        return self._layers[self._depth].quads

    def new_layer(self) -> None:
        """Start a layer that covers everything drawn so far, text included."""
        self._depth += 1
        if self._depth == len(self._layers):
            self._layers.append(_Layer(self._graphics, self._sheet))

    def in_pixels(self, rect: Rect) -> Rect:
        return Rect(*map(round, rect.scaled(self.scale))).overlap(self.pixels)

    def paint(self, rect: Rect, painter: Callable[[Rect], None]) -> None:
        """Have `painter` draw here, on a new layer. It is given the rectangle in whole pixels."""
        self.new_layer()
        pixels = self.in_pixels(rect)
        if pixels.width >= 1 and pixels.height >= 1:
            self._layers[self._depth].painters.append(partial(painter, pixels))

    def clear(self, rect: Rect, colour: Colour) -> None:
        """Fill a rectangle. Without a graphics card, this is several times cheaper than drawing a box."""

        def painter(pixels: Rect) -> None:
            self._graphics.aim(pixels)
            screen = self._graphics.ctx.screen
            screen.clear(color_normalized=colour, viewport=screen.viewport)

        self.paint(rect, painter)

    def opaque_box(self, rect: Rect, colour: Colour, radius: float) -> None:
        """Draw a large box with round corners cheaply: only the rim is blended, and the inside is cleared."""
        inner = rect.inset(radius)
        corners = [(inner.x, inner.y), (inner.right, inner.y), (inner.right, inner.bottom), (inner.x, inner.bottom)]
        for start, end in pairwise([*corners, corners[0]]):
            self.quads.line(start, end, 2 * radius, colour)
        self.clear(inner, colour)

    def picture(self, texture: Texture2D, rect: Rect, within: Rect) -> None:
        def painter(pixels: Rect) -> None:
            self._graphics.aim(pixels)
            self.scratch.picture(texture, rect, within, 1 / self.scale)

        self.paint(within, painter)

    def _pixels(self, size: float, face: Face) -> int:
        return max(4, round(size * self.scale * (TITLE_GROWTH if face == "title" else 1)))

    def width_of(self, words: str, size: float = BODY, face: Face = "plain") -> float:
        return typesetting.width(words, face, self._pixels(size, face)) / self.scale

    def set_line(self, words: str, size: float) -> SetLine:
        """Return where each letter falls, in pixels."""
        return typesetting.set_line(words, "plain", self._pixels(size, "plain"))

    def text(
        self,
        words: str,
        rect: Rect,
        size: float = BODY,
        colour: Colour = INK,
        align: Align = "left",
        face: Face = "plain",
    ) -> float:
        """Draw one line, centred vertically, and shrunk or cut short if it must be. Returns its width."""
        pixels = self._pixels(size, face)
        shown, fitted, is_whole = typesetting.fitted(words, face, pixels, self._room(rect.width + 1))
        if not is_whole:
            self.clipped.append(words)
        line = typesetting.set_line(shown, face, fitted)
        width = line.width / self.scale
        x = rect.x + (rect.width - width) * {"left": 0, "center": 0.5, "right": 1}[align]
        baseline = round((rect.centre[1] + size * 0.35 * fitted / pixels) * self.scale)
        if shown:
            self.lines_shown.append(words)
            self.missing += line.missing
            self.text_boxes.append(Rect(x, rect.centre[1] - size / 2, width, size))
            self._layers[self._depth].wanted.append(Label(shown, round(x * self.scale), baseline, face, fitted, colour))
        return width

    def _room(self, width: float) -> int:
        """Convert a width to whole pixels. Text that was measured to fit must not lose a pixel to rounding."""
        return int(width * self.scale + 1e-6)

    def wrap(self, words: str, width: float, size: float = BODY) -> list[str]:
        return list(typesetting.wrapped(words, self._pixels(size, "plain"), self._room(width)))

    def paragraph(
        self, words: str, rect: Rect, size: float = BODY, colour: Colour = INK, align: Align = "left"
    ) -> Rect:
        """Draw as many lines as fit, in smaller type if that shows them all. Returns the room that is left."""
        pixels = self._pixels(size, "plain")
        for smaller in typesetting.smaller_sizes(pixels):
            tried = size * smaller / pixels
            if len(self.wrap(words, rect.width, tried)) <= _lines_in(rect, tried):
                size = tried
                break
        else:
            self.clipped.append(words)
        for line in self.wrap(words, rect.width, size)[: _lines_in(rect, size)]:
            row, rect = rect.cut_top(size * _LEADING)
            self.text(line, row, size, colour, align)
        return rect

    def draw(self) -> None:
        for layer in self._layers:
            for painter in layer.painters:
                painter()
            if layer.wanted or not layer.quads.is_empty:
                self._graphics.aim(self.pixels)
            layer.quads.draw(self.area, 1 / self.scale)
            layer.labels.draw(layer.wanted, self.pixels)
