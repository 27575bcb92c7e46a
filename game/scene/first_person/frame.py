"""The off-screen frame that first person is drawn into, and how it reaches the window.

A software renderer takes about 15 ms to stretch a picture over a 1280×720 window, and almost no time to copy one of the
same size. So a frame that is drawn small is enlarged with NumPy, which takes about 2 ms, and then copied.
"""

import math

import numpy as np
from numpy.typing import NDArray
from pyglet import gl

from game.graphics.rect import Rect
from game.graphics.resources import Graphics

PackedPixels = NDArray[np.uint32]

_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
_MOST_PIXELS = 1_100_000  # that a software renderer is asked to draw
_HALVED_FROM = 400_000  # pixels, above which a software renderer draws at half size when effects are low
_BYTE_ORDER = gl.GL_BGRA, gl.GL_UNSIGNED_BYTE


def halvings_for(graphics: Graphics, pixels: Rect, has_effects: bool) -> int:
    """How many times the frame's width and height are halved. With a graphics card, they never are."""
    if not any(name in graphics.ctx.info.RENDERER.lower() for name in _SOFTWARE_RENDERERS):
        return 0
    area = pixels.width * pixels.height
    least = 1 if area > _HALVED_FROM and not has_effects else 0
    return max(least, math.ceil(math.log(area / _MOST_PIXELS, 4)))


def _average(first: PackedPixels, second: PackedPixels) -> PackedPixels:
    """Average all four bytes of each pixel at once. The mask stops a bit from shifting into the next byte."""
    mean = first ^ second
    mean &= np.uint32(0xFEFEFEFE)
    mean >>= np.uint32(1)
    mean += first & second
    return mean


def double(small: PackedPixels, large: PackedPixels) -> None:
    """Fill `large` with `small` at twice the size, blending each new pixel from its neighbours."""
    rows = large[::2]
    rows[:, ::2], rows[:, 1:-1:2], rows[:, -1] = small, _average(small[:, :-1], small[:, 1:]), small[:, -1]
    large[1:-1:2], large[-1] = _average(rows[:-1], rows[1:]), rows[-1]


class Frame:
    def __init__(self, graphics: Graphics, width: int, height: int, halvings: int) -> None:
        self._graphics, ctx = graphics, graphics.ctx
        self.key = width, height, halvings
        size = math.ceil(width / 2**halvings), math.ceil(height / 2**halvings)
        self.target = self._full_size = ctx.framebuffer(
            color_attachments=[graphics.window_texture(size)], depth_attachment=ctx.depth_texture(size)
        )
        self._stages: list[PackedPixels] = []  # the picture at each size, from the smallest
        if halvings:
            self._stages = [np.zeros((size[1] << step, size[0] << step), np.uint32) for step in range(halvings + 1)]
            large = graphics.window_texture((size[0] << halvings, size[1] << halvings))
            self._full_size = ctx.framebuffer(color_attachments=[large])

    def _enlarge(self) -> None:
        gl.glReadPixels(0, 0, *self.target.size, *_BYTE_ORDER, self._stages[0].ctypes.data)
        for small, large in zip(self._stages, self._stages[1:], strict=False):
            double(small, large)
        self._full_size.color_attachments[0].use(0)
        gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, *self._full_size.size, *_BYTE_ORDER, self._stages[-1].ctypes.data)

    def show(self, pixels: Rect) -> None:
        """Copy what was just drawn to this part of the window."""
        if self._stages:
            self._enlarge()
        self._graphics.aim(pixels)
        left, bottom, width, height = self._graphics.ctx.screen.viewport
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._full_size.glo)  # type: ignore[attr-defined]
        gl.glDisable(gl.GL_SCISSOR_TEST)
        target = left, bottom + height, left + width, bottom
        gl.glBlitFramebuffer(0, 0, width, height, *target, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)
