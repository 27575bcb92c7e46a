"""The programs and textures that all views share. Each is made on first use, and lives as long as the window."""

import json
from collections import defaultdict
from pathlib import Path

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription, Framebuffer, Geometry, Program, Texture2D
from PIL import Image
from pyglet import gl

from game.graphics.rect import Rect
from game.resources import ASSETS

_SHADERS = Path(__file__).with_name("shaders")
SPRITES = {name: tile for tile, name in enumerate(json.loads((ASSETS / "sprites.json").read_bytes()))}


class Graphics:
    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self.upright = 1.0  # -1 while drawing into a frame whose rows run from the top
        self._programs: dict[tuple[str, ...], Program] = {}
        self._textures: dict[tuple[str, ...], Texture2D] = {}
        self._uniforms: dict[Program, dict[str, object]] = defaultdict(dict)
        corners = ctx.buffer(data=np.array([-1, -1, 1, -1, -1, 1, 1, 1], "f4").tobytes())
        self.corners = BufferDescription(corners, "2f", ["corner"])
        self._area: Geometry = ctx.geometry([self.corners], mode=ctx.TRIANGLE_STRIP)

    def program(self, vertex: str | tuple[str, ...], *fragments: str, define: str = "PLAIN") -> Program:
        """Where a shader is given as several files, they are joined in order."""
        vertices = (vertex,) if isinstance(vertex, str) else vertex
        key = (*vertices, *fragments, define)
        if key not in self._programs:
            self._programs[key] = self.ctx.program(
                vertex_shader="\n".join((_SHADERS / name).read_text("utf-8") for name in vertices),
                fragment_shader="\n".join((_SHADERS / name).read_text("utf-8") for name in fragments).replace(
                    "#version 330", f"#version 330\n#define {define}"
                ),
            )
        return self._programs[key]

    def texture(self, *names: str) -> Texture2D:
        """Return one picture from the assets, or several stacked from top to bottom."""
        if names not in self._textures:
            stacked = np.vstack([np.asarray(Image.open(ASSETS / name).convert("RGBA")) for name in names])
            self._textures[names] = self.upload(Image.fromarray(stacked))
        return self._textures[names]

    def upload(self, image: Image.Image) -> Texture2D:
        texture = self.ctx.texture(image.size, data=image.convert("RGBA").tobytes())
        texture.build_mipmaps()
        texture.filter = self.ctx.LINEAR_MIPMAP_NEAREST, self.ctx.LINEAR
        return texture

    def window_texture(self, size: tuple[int, int]) -> Texture2D:
        """A texture whose bytes are blue first, as a window's are, so that a software renderer can copy it quickly."""
        texture = self.ctx.texture(size, filter=(self.ctx.NEAREST, self.ctx.NEAREST))
        texture.use(0)  # Arcade can't ask for this order of bytes
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
        return texture

    def aim(self, pixels: Rect) -> None:
        """Draw into this part of the window from now on."""
        screen, height = self.ctx.screen, self.ctx.window.height
        screen.use()
        self.upright = 1.0
        screen.viewport = int(pixels.x), int(height - pixels.bottom), int(pixels.width), int(pixels.height)

    def aim_from_top(self, frame: Framebuffer, pixels: Rect) -> None:
        """Draw into this part of a frame whose first row is its top."""
        frame.use()
        self.upright = -1.0
        frame.viewport = int(pixels.x), int(pixels.y), int(pixels.width), int(pixels.height)

    def blend(self, on: bool) -> None:
        if on:
            self.ctx.enable(self.ctx.BLEND)
            self.ctx.blend_func = (self.ctx.SRC_ALPHA, self.ctx.ONE_MINUS_SRC_ALPHA, self.ctx.ZERO, self.ctx.ONE)
        else:
            self.ctx.disable(self.ctx.BLEND)

    def set_uniforms(self, program: Program, **uniforms: object) -> None:
        """Send only the uniforms that have changed, as most are the same in every frame."""
        known = self._uniforms[program]
        for name, value in uniforms.items():
            if known.get(name) != value:
                known[name] = value
                program.set_uniform_safe(name, value)

    def fill(self, program: Program, view: Rect, **uniforms: object) -> None:
        """Run a program over the whole viewport, which shows `view`."""
        self.set_uniforms(program, view=view, upright=self.upright, **uniforms)
        self._area.render(program)
