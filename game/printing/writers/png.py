"""Renders a drawing as pixels."""

import io
import math

from PIL import Image, ImageDraw

from game.errors import ClewError
from game.language import tr
from game.looks.figures import WHITE, Drawing, Path, Text
from game.printing.fonts import placed_line
from game.printing.writers.curves import points_along
from game.text.rasterizing import rasterize_line

MAX_PIXELS = 160_000_000
_SMOOTH_UP_TO = 50_000_000  # At most this many pixels are drawn when supersampling to smooth the edges.
_PIXELS_PER_POINT = 2
_TOLERANCE = 1 / 8  # An arc may be off by this share of a pixel.


def _draw_path(pen: ImageDraw.ImageDraw, path: Path) -> None:
    width = round(path.width)
    reach = (width - 1) / 2
    for run in path.runs():
        points = [(round(x), round(y)) for x, y in points_along(run, _TOLERANCE)]
        if path.fill:
            pen.polygon(points, path.fill)
        if path.width:
            # An odd width is the only kind that Pillow centres on the line.
            odd_width = width if width % 2 else width + 1
            pen.line(points, path.stroke, odd_width)
        if width > 1:
            for point in points:  # Circles make the ends and corners round.
                pen.circle(point, math.ceil(reach), path.stroke)


def _draw_text(image: Image.Image, text: Text) -> None:
    line, x = placed_line(text)
    ink = rasterize_line(line, text.size)
    if ink and text.runs_down:
        corner = round(text.x) - ink.top - ink.mask.height, round(text.y + x - text.x) + ink.left
        image.paste(text.colour, corner, ink.mask.transpose(Image.Transpose.ROTATE_270))
    elif ink:
        image.paste(text.colour, (round(x) + ink.left, round(text.y) + ink.top), ink.mask)


def rasterize(drawing: Drawing, scale: float) -> Image.Image:
    width, height = math.ceil(drawing.width * scale), math.ceil(drawing.height * scale)
    if width * height > MAX_PIXELS:
        raise ClewError(
            tr("That picture would have over {max_pixels:,} pixels. Write it as .svg instead.", max_pixels=MAX_PIXELS)
        )
    affordable = math.isqrt(_SMOOTH_UP_TO // (width * height))
    supersampling = max(1, min(3, affordable))
    image = Image.new("RGB", (width * supersampling, height * supersampling), WHITE)
    pen = ImageDraw.Draw(image)
    for figure in (figure.placed(0, 0, scale * supersampling) for figure in drawing.figures):
        if isinstance(figure, Text):
            _draw_text(image, figure)
        else:
            _draw_path(pen, figure)
    return image.reduce(supersampling) if supersampling > 1 else image


def write_png(drawing: Drawing) -> bytes:
    data = io.BytesIO()
    rasterize(drawing, _PIXELS_PER_POINT).save(data, "PNG", dpi=(72 * _PIXELS_PER_POINT,) * 2)
    return data.getvalue()
