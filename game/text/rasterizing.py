"""Shaped text as pixels, with no window, and on any thread."""

from typing import NamedTuple

import uharfbuzz as hb
from PIL import Image

from game.text.shaping import ShapedLine


class RasterLine(NamedTuple):
    mask: Image.Image  # grey
    left: int  # In pixels, from where the line begins.
    top: int  # In pixels, downward from the baseline.


def rasterize_line(line: ShapedLine, em: float, spacing: float = 0) -> RasterLine | None:
    """Draw a line at `em` pixels to the em, or return None if it is blank.

    `spacing` is added between letters, in ems.
    """
    raster, x = hb.RasterDraw(), 0.0
    for run in line.runs:
        shaper = run.font.shaper
        scale = em / shaper.face.upem
        for glyph in run.glyphs:
            raster.transform = scale, 0, 0, scale, (x + glyph.dx) * em, glyph.dy * em
            raster.draw_glyph(shaper, glyph.id)
            x += glyph.advance + spacing if glyph.advance else 0
    image = raster.render()
    if not image or not image.extents.width or not image.extents.height:
        return None
    box, from_the_bottom = image.extents, -1
    mask = Image.frombytes("L", (box.width, box.height), bytes(image.buffer), "raw", "L", box.stride, from_the_bottom)
    return RasterLine(mask, box.x_origin, -box.y_origin - box.height)
