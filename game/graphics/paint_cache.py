"""A cache of the maze's painted pixels, kept from frame to frame.

The texture wraps round, so when the camera moves, only the strip that comes into view is painted.
That is what lets the walls be costly to shade, and a frame cheap.

Its rows run from the top and its bytes are blue first, as a window's own are. A software renderer can then copy it to
the window as plain memory, ten times faster than it can draw it.
"""

import math
from collections.abc import Callable

from arcade.gl import Framebuffer
from pyglet import gl

from game.graphics.camera import Lens
from game.graphics.rect import Rect
from game.graphics.resources import Graphics

AreaPainter = Callable[[Rect, float], None]  # fills the viewport with this part of the world, at this pixel size

_SLACK = 20  # pixels painted ahead, so that a slow camera needn't paint on every frame
_EARLY = 7  # on a frame with nothing else to paint, the next strip is painted when the view is this near it
_MOST_PATCHES = 6


def _union(rects: list[Rect]) -> Rect:
    x, y = min(rect.x for rect in rects), min(rect.y for rect in rects)
    return Rect(x, y, max(rect.right for rect in rects) - x, max(rect.bottom for rect in rects) - y)


def _split_at_wrap(begin: int, length: int, wrap: int) -> list[tuple[int, int]]:
    first = min(length, wrap - begin % wrap)
    return [(at, size) for at, size in ((begin, first), (begin + first, length - first)) if size]


class PaintCache:
    def __init__(self, graphics: Graphics) -> None:
        self._graphics = graphics
        self._frame: Framebuffer | None = None
        self._cached_area = Rect(0, 0, 0, 0)  # in the world's pixels, which are cells times zoom
        self._stale: list[Rect] = []  # in cells
        self._zoom = 0.0
        self._painter: AreaPainter | None = None

    def invalidate(self, cells: Rect | None = None) -> None:
        """Mark this part of the maze, or with None all of it, to be painted again."""
        if cells is None:
            self._painter = None
        elif self._stale and self._stale[-1].overlap(cells).width * self._stale[-1].overlap(cells).height:
            self._stale[-1] = _union([self._stale[-1], cells])
        else:
            self._stale = [*self._stale, cells] if len(self._stale) < _MOST_PATCHES else [_union([*self._stale, cells])]

    def _new_frame(self, size: tuple[int, int]) -> Framebuffer:
        return self._graphics.ctx.framebuffer(color_attachments=[self._graphics.window_texture(size)])

    def refresh(self, lens: Lens, painter: AreaPainter) -> Framebuffer:
        zoom = lens.zoom
        needed = Rect(*map(round, lens.view.scaled(zoom)))
        size = int(needed.width) + 2 * _SLACK, int(needed.height) + 2 * _SLACK
        if self._frame is None or self._frame.size != size:
            self._frame, self._painter = self._new_frame(size), None
        was = self._cached_area if (zoom, painter) == (self._zoom, self._painter) else Rect(0, 0, 0, 0)
        held = was
        wanted = needed if self._stale else needed.inset(-_EARLY)
        if was.overlap(wanted) != wanted:
            x = was.x if was.width and was.x <= wanted.x and wanted.right <= was.right else needed.x - _SLACK
            y = was.y if was.height and was.y <= wanted.y and wanted.bottom <= was.bottom else needed.y - _SLACK
            held = Rect(x, y, *size)
        kept = was.overlap(held)
        patches = [held]
        if kept.width and kept.height:
            patches = [
                Rect(held.x if kept.x > held.x else kept.right, held.y, held.width - kept.width, held.height),
                Rect(kept.x, held.y if kept.y > held.y else kept.bottom, kept.width, held.height - kept.height),
                *(Rect(*map(math.floor, stale.scaled(zoom).inset(-2))).overlap(kept) for stale in self._stale),
            ]
        self._cached_area, self._zoom, self._painter, self._stale = held, zoom, painter, []
        for patch in patches:
            for x, width in _split_at_wrap(int(patch.x), int(patch.width), size[0]):
                for y, height in _split_at_wrap(int(patch.y), int(patch.height), size[1]):
                    self._graphics.aim_from_top(self._frame, Rect(x % size[0], y % size[1], width, height))
                    painter(Rect(x, y, width, height).scaled(1 / zoom), 1 / zoom)
        return self._frame

    def show(self, lens: Lens, painter: AreaPainter, ambient: float = 1, vignette: float = 0) -> None:
        self.refresh(lens, painter)
        self._graphics.aim(lens.area)
        if vignette:
            self._light(lens, lens.view, "PLAIN", dimming=(ambient, vignette))
        else:
            self._copy(lens)

    def _copy(self, lens: Lens) -> None:
        assert self._frame
        shown, (width, height) = Rect(*map(round, lens.view.scaled(lens.zoom))), self._frame.size
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._frame.glo)  # type: ignore[attr-defined]
        gl.glDisable(gl.GL_SCISSOR_TEST)
        for x, across in _split_at_wrap(int(shown.x), int(shown.width), width):
            for y, down in _split_at_wrap(int(shown.y), int(shown.height), height):
                left = int(lens.area.x + x - shown.x)
                top = int(self._graphics.ctx.window.height - lens.area.y - (y - shown.y))
                source = x % width, y % height, x % width + across, y % height + down
                gl.glBlitFramebuffer(
                    *source, left, top, left + across, top - down, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
                )
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)

    def show_lit(self, lens: Lens, cells: Rect, **uniforms: object) -> None:
        """Draw part of the cached picture again, lit by the lantern."""
        self._show_part(lens, cells, "LANTERN", **uniforms)

    def show_again(self, lens: Lens, cells: Rect, ambient: float, vignette: float) -> None:
        """Draw part of the cached picture as `show` did, which covers whatever has been drawn there since."""
        self._show_part(lens, cells, "PLAIN", dimming=(ambient, vignette))

    def _show_part(self, lens: Lens, cells: Rect, define: str, **uniforms: object) -> None:
        corner = lens.to_screen(cells.x, cells.y)
        pixels = Rect(*map(round, (*corner, cells.width * lens.zoom, cells.height * lens.zoom))).overlap(lens.area)
        if pixels.width and pixels.height:
            self._graphics.aim(pixels)
            view = Rect(*lens.to_world(pixels.x, pixels.y), pixels.width / lens.zoom, pixels.height / lens.zoom)
            self._light(lens, view, define, **uniforms)

    def _light(self, lens: Lens, view: Rect, define: str, **uniforms: object) -> None:
        assert self._frame
        graphics, area, (width, height) = self._graphics, lens.area, self._frame.size
        shown, bottom = lens.view.scaled(lens.zoom), graphics.ctx.window.height - area.bottom
        shift = round(shown.x) % width - int(area.x), -(round(shown.y) % height) - int(bottom + area.height)
        screen = area.centre[0], bottom + area.height / 2, 1 / area.width, 1 / area.height
        self._frame.color_attachments[0].use(0)
        graphics.blend(False)
        graphics.fill(
            graphics.program("area.vert", "light.frag", define=define),
            view,
            wrap=(*shift, 1 / width, -1 / height),
            screen=screen,
            **uniforms,
        )
