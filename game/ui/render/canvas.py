"""Where menus and the HUD are drawn, in units that scale with the window.

A view says what it wants every frame. Text is slow to lay out, so each label is kept for as long as it is wanted.
"""

import textwrap
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any, Literal

import arcade
import pyglet
from arcade.gl import Texture2D

from game.errors import plain
from game.resources import font_file, packaged_font_file
from game.ui.rect import Rect
from game.ui.render.graphics import Graphics
from game.ui.render.quads import Quads
from game.ui.theme import BODY, INK, Colour

Align = Literal["left", "center", "right"]
Face = Literal["plain", "bold", "title", "code"]

SMALLEST_AREA = 880, 560  # every view fits in this many units
_TITLE_GROWTH = 1.12  # its letters are small for their size
_FACES = {
    "plain": ("Fira Sans", "normal", packaged_font_file("Fira Sans", "Regular")),
    "bold": ("Fira Sans", "bold", packaged_font_file("Fira Sans", "Bold")),
    "title": ("Alegreya Sans", "bold", packaged_font_file("Alegreya Sans", "Bold")),
    "code": ("Liberation Mono", "normal", font_file("Mono_Regular")),
}


@lru_cache(maxsize=32)  # pyglet forgets a font, and all its glyphs, as soon as nothing holds it
def _font(face: Face, pixels: int) -> Any:
    name, weight, _ = _FACES[face]
    return pyglet.font.load(name, pixels * 0.75, weight=weight)


@lru_cache(maxsize=4096)
def _width(words: str, face: Face, pixels: int) -> int:
    return sum(glyph.advance for glyph in _font(face, pixels).get_glyphs(words)[0])


class _Layer:
    """Things drawn by a view's own code, then quads, then text."""

    def __init__(self, graphics: Graphics) -> None:
        self.painters: list[Callable[[], None]] = []
        self.quads = Quads(graphics)
        self.wanted: list[tuple[Any, ...]] = []
        self._batch = pyglet.graphics.Batch()
        self._labels: dict[tuple[Any, ...], pyglet.text.Label] = {}

    def draw_text(self) -> None:
        wanted = dict.fromkeys(self.wanted)
        for key in self._labels.keys() - wanted.keys():
            self._labels.pop(key).delete()
        for key in wanted.keys() - self._labels.keys():
            words, x, y, face, pixels, colour = key
            name, weight, _ = _FACES[face]
            ink = tuple(round(part * 255) for part in colour)
            self._labels[key] = pyglet.text.Label(
                words, x, y, font_name=name, font_size=pixels * 0.75, weight=weight, color=ink, batch=self._batch
            )
        if wanted:
            self._batch.draw()


class Canvas:
    def __init__(self, window: arcade.Window, graphics: Graphics) -> None:
        for _, _, file in _FACES.values():
            pyglet.font.add_file(str(file))
        self._window, self._graphics = window, graphics
        self._layers = [_Layer(graphics)]
        self.scratch = Quads(graphics)  # for painters, which draw what they gather at once
        self._depth = 0
        self.begin(100)

    def begin(self, ui_scale: int) -> None:
        width, height = max(1, self._window.width), max(1, self._window.height)
        wanted = min(width / 1000, height / 720) * ui_scale / 100
        self.scale = min(wanted, width / SMALLEST_AREA[0], height / SMALLEST_AREA[1])
        self.pixels = Rect(0, 0, width, height)
        self.area = self.pixels.scaled(1 / self.scale)
        self.written: list[Rect] = []  # where there is text
        for layer in self._layers:
            layer.painters, layer.wanted = [], []
            layer.quads.clear()
        self._depth = 0

    @property
    def quads(self) -> Quads:
        return self._layers[self._depth].quads

    def lift(self) -> None:
        """What comes next covers everything so far, text included."""
        self._depth += 1
        if self._depth == len(self._layers):
            self._layers.append(_Layer(self._graphics))

    def in_pixels(self, rect: Rect) -> Rect:
        return Rect(*map(round, rect.scaled(self.scale))).overlap(self.pixels)

    def paint(self, rect: Rect, painter: Callable[[Rect], None]) -> None:
        """Have something else draw here. It is given the place in whole pixels."""
        self.lift()
        pixels = self.in_pixels(rect)
        if pixels.width >= 1 and pixels.height >= 1:
            self._layers[self._depth].painters.append(partial(painter, pixels))

    def clear(self, rect: Rect, colour: Colour) -> None:
        """Without a graphics card, this is several times cheaper than drawing a box."""

        def painter(pixels: Rect) -> None:
            self._graphics.aim(pixels)
            screen = self._graphics.ctx.screen
            screen.clear(color_normalized=colour, viewport=screen.viewport)

        self.paint(rect, painter)

    def slab(self, rect: Rect, colour: Colour, radius: float) -> None:
        """A large opaque box with round corners, of which only the rim is drawn."""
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
        return max(4, round(size * self.scale * (_TITLE_GROWTH if face == "title" else 1)))

    def width_of(self, words: str, size: float = BODY, face: Face = "plain") -> float:
        return _width(words, face, self._pixels(size, face)) / self.scale

    def text(
        self,
        words: str,
        rect: Rect,
        size: float = BODY,
        colour: Colour = INK,
        align: Align = "left",
        face: Face = "plain",
    ) -> float:
        """One line, in the middle of the rectangle's height, cut short if it must be. Returns its width."""
        words = plain(words[:200])
        while len(words) > 1 and self.width_of(words, size, face) > rect.width + 1:
            words = words[: min(len(words) - 2, len(words) * 15 // 16)].rstrip() + "…"
        width = self.width_of(words, size, face)
        x = rect.x + (rect.width - width) * {"left": 0, "center": 0.5, "right": 1}[align]
        baseline = self.pixels.height - (rect.centre[1] + size * 0.35) * self.scale
        pixels = self._pixels(size, face)
        if words:
            self.written.append(Rect(x, rect.centre[1] - size / 2, width, size))
            self._layers[self._depth].wanted.append(
                (words, round(x * self.scale), round(baseline), face, pixels, colour)
            )
        return width

    def wrap(self, words: str, width: float, size: float = BODY) -> list[str]:
        lines = [""]
        for word in plain(words).split():
            if self.width_of(longer := f"{lines[-1]} {word}".lstrip(), size) <= width:
                lines[-1] = longer
            elif self.width_of(word, size) <= width:
                lines.append(word)
            else:  # a path or a code has no spaces to break at
                lines += textwrap.wrap(word, max(1, int(width / size / 0.62)), break_on_hyphens=False)
        return [line for line in lines if line]

    def paragraph(
        self, words: str, rect: Rect, size: float = BODY, colour: Colour = INK, align: Align = "left"
    ) -> Rect:
        """As many lines as fit. Returns the room that is left."""
        for line in self.wrap(words, rect.width, size)[: max(1, int(rect.height / size / 1.35 + 0.01))]:
            row, rect = rect.cut_top(size * 1.35)
            self.text(line, row, size, colour, align)
        return rect

    def draw(self) -> None:
        for layer in self._layers:
            for painter in layer.painters:
                painter()
            if layer.wanted or not layer.quads.is_empty:
                self._graphics.aim(self.pixels)
            layer.quads.draw(self.area, 1 / self.scale)
            layer.draw_text()
