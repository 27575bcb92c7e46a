"""Draws one first-person frame: the solid surfaces, then the sky in what is left, and then the cards."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from arcade.gl import BufferDescription, Program, Texture2D
from pyglet import gl

from game.graphics.rect import Rect
from game.graphics.resources import Graphics
from game.graphics.theme import THEMES, Colour
from game.scene.first_person.camera import FirstPersonCamera
from game.scene.first_person.cards import CARD_FLOATS, Cards
from game.scene.first_person.frame import Frame, halvings_for
from game.scene.first_person.meshes import Mesh, Vector, pillar_mesh
from game.scene.first_person.styles import WorldStyle, style_for

_VERTEX_BYTES, _SPRITE_TEXELS = 36, 128
_SKY_TOP = 0.61  # the tangent of the angle above the horizon at which a sky's picture ends


class Lighting(NamedTuple):
    ambient: Vector
    sunlight: Vector
    lantern: Vector
    haze: Colour  # its alpha is the density
    exit_place: Vector


def _sky_vertices() -> bytes:
    shares = np.linspace(0, 1, 65)
    rows = [
        (math.cos(share * math.tau), math.sin(share * math.tau), height, share, 1 - height / _SKY_TOP)
        for share in shares
        for height in (-4, 4)
    ]
    return np.array(rows, np.float32).tobytes()


class Renderer:
    def __init__(self, graphics: Graphics) -> None:
        self._graphics, ctx = graphics, graphics.ctx
        self._frame: Frame | None = None
        self._vertices, self._cards = (ctx.buffer(reserve=180, usage="stream") for _ in range(2))
        self._surfaces = ctx.geometry(
            [BufferDescription(self._vertices, "3f 3f 2f 1f", ["place", "normal", "uv", "shade"])]
        )
        sky = BufferDescription(ctx.buffer(data=_sky_vertices()), "3f 2f", ["direction", "uv"])
        self._sky = ctx.geometry([sky], mode=ctx.TRIANGLE_STRIP)
        cards = BufferDescription(
            self._cards, "3f 3f 3f 4f 2f", ["centre", "across", "up", "tint", "style"], instanced=True
        )
        self._card = ctx.geometry([graphics.corners, cards], mode=ctx.TRIANGLE_STRIP)

    def _texture(self, material: str, style: WorldStyle) -> Texture2D:
        if material in ("wall", "pillar", "ground", "sky"):
            return self._graphics.texture(f"first-person/{style.name}-{material}.jpg")
        if material == "ceiling":
            return self._texture("ground", style)
        is_own = material in ("wood", "rope", "banners")
        return self._graphics.texture(f"first-person/{material}.jpg" if is_own else f"textures/{material}.png")

    def _frame_for(self, pixels: Rect, has_effects: bool) -> Frame:
        key = int(pixels.width), int(pixels.height), halvings_for(self._graphics, pixels, has_effects)
        if self._frame is None or self._frame.key != key:
            self._frame = Frame(self._graphics, *key)
        return self._frame

    def _program(self, vertex: str, fragment: str, camera: FirstPersonCamera, pixels: Rect) -> Program:
        program = self._graphics.program(("eye.glsl", vertex), fragment)
        lens = camera.lens(pixels.width / pixels.height)
        self._graphics.set_uniforms(program, eye=camera.eye, forward=camera.forward, lens=lens)
        return program

    def draw(
        self,
        pixels: Rect,
        camera: FirstPersonCamera,
        style: WorldStyle,
        lighting: Lighting,
        surfaces: Mesh,
        cards: bytes,
        has_effects: bool,
    ) -> None:
        graphics, ctx, frame = self._graphics, self._graphics.ctx, self._frame_for(pixels, has_effects)
        frame.target.use()
        gl.glClear(gl.GL_DEPTH_BUFFER_BIT)  # The sky covers every pixel that nothing else does.
        graphics.blend(False)
        with ctx.enabled(ctx.DEPTH_TEST):
            program = self._program("surface.vert", "surface.frag", camera, pixels)
            graphics.set_uniforms(program, **lighting._asdict())
            self._draw_surfaces(program, style, surfaces)
            gl.glDepthMask(gl.GL_FALSE)
            sky = self._texture("sky", style)
            sky.use(0)
            if sky.wrap_y != ctx.CLAMP_TO_EDGE:
                sky.wrap_y, sky.filter = ctx.CLAMP_TO_EDGE, (ctx.LINEAR, ctx.LINEAR)
                sky.use(0)
            self._sky.render(self._program("sky.vert", "picture.frag", camera, pixels))
            self._draw_cards(self._program("card.vert", "card.frag", camera, pixels), cards)
            gl.glDepthMask(gl.GL_TRUE)
        frame.show(pixels)

    def warm_up(self, pixels: Rect) -> Iterator[bool]:
        """Have the driver compile the shaders, in two steps, by drawing a pillar and then a card as well."""
        camera, style = FirstPersonCamera(), style_for(next(iter(THEMES.values())))
        lighting = Lighting((1, 1, 1), (0, 0, 0), (0, 0, 0), style.haze, (0, 0, 0))
        pillar, cards = pillar_mesh((1, 0), style, is_slim=False), Cards(camera, 0)
        for _ in range(2):
            self.draw(pixels, camera, style, lighting, pillar, cards.packed(), has_effects=True)
            cards.stand("dot", (0.6, 0, 0.4), 1)
            yield True

    def _draw_surfaces(self, program: Program, style: WorldStyle, surfaces: Mesh) -> None:
        ctx, data, first = self._graphics.ctx, b"".join(surfaces.values()), 0
        self._vertices.orphan(size=len(data))
        self._vertices.write(data)
        for material, triangles in surfaces.items():
            count = len(triangles) // _VERTEX_BYTES
            self._texture(material, style).use(0)
            if material == "pillar":
                ctx.enable(ctx.CULL_FACE)
            self._surfaces.render(program, first=first, vertices=count)
            ctx.disable(ctx.CULL_FACE)
            first += count

    def _draw_cards(self, program: Program, cards: bytes) -> None:
        if not cards:
            return
        ctx, sheet = self._graphics.ctx, self._graphics.texture("sprites.png")
        self._graphics.set_uniforms(program, tiles=(sheet.width / _SPRITE_TEXELS, sheet.height / _SPRITE_TEXELS))
        sheet.use(0)
        self._cards.orphan(size=len(cards))
        self._cards.write(cards)
        self._graphics.blend(True)
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA, ctx.ZERO, ctx.ONE  # card.frag multiplies by alpha itself
        self._card.render(program, instances=len(cards) // (4 * CARD_FLOATS), vertices=4)
        self._graphics.blend(True)
