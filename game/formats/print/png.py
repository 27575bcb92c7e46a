"""A drawing as pixels."""

import io
import math

from PIL import Image, ImageDraw, ImageFont

from game.errors import ClewError
from game.language import tr
from game.looks.figures import WHITE, Drawing, Path, Point, Segment, Text
from game.resources import font_file

MAX_PIXELS = 160_000_000
_SMOOTH_UP_TO = 50_000_000  # pixels drawn, before they are averaged down to smooth the edges
_PIXELS_PER_POINT = 2


def _points(run: list[Segment]) -> list[Point]:
    points = [run[0][:2]]
    for segment in run:
        if segment.radius:
            (x, y), first, sweep = segment.arc()
            radius = abs(segment.radius)
            parts = max(2, math.ceil(abs(sweep) * math.sqrt(radius)))  # within an eighth of a pixel
            angles = (first + sweep * part / parts for part in range(1, parts))
            points += [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
        points.append(segment[2:4])
    return points


def _draw_path(pen: ImageDraw.ImageDraw, path: Path) -> None:
    width = round(path.width)
    reach = (width - 1) / 2
    for run in path.runs():
        points = [(round(x), round(y)) for x, y in _points(run)]
        if path.fill:
            pen.polygon(points, path.fill)
        if path.width:
            # An odd width is the only kind that Pillow centres on the line.
            odd_width = width if width % 2 else width + 1
            pen.line(points, path.stroke, odd_width)
        if width > 1:
            for point in points:  # round ends and corners
                pen.circle(point, math.ceil(reach), path.stroke)


def rasterise(drawing: Drawing, scale: float) -> Image.Image:
    width, height = math.ceil(drawing.width * scale), math.ceil(drawing.height * scale)
    if width * height > MAX_PIXELS:
        raise ClewError(
            tr("That picture would have over {max_pixels:,} pixels. Write it as .svg instead.", max_pixels=MAX_PIXELS)
        )
    affordable = math.isqrt(_SMOOTH_UP_TO // (width * height))
    fine = max(1, min(3, affordable))  # pixels drawn along each side of one that is kept
    image = Image.new("RGB", (width * fine, height * fine), WHITE)
    pen = ImageDraw.Draw(image)
    for figure in (figure.placed(0, 0, scale * fine) for figure in drawing.figures):
        if isinstance(figure, Text):
            font = ImageFont.truetype(font_file("Sans_Bold" if figure.bold else "Sans_Regular"), max(1, figure.size))
            pen.text((figure.x, figure.y), figure.words, figure.colour, font, "ms" if figure.centred else "ls")
        else:
            _draw_path(pen, figure)
    return image.reduce(fine) if fine > 1 else image


def write_png(drawing: Drawing) -> bytes:
    data = io.BytesIO()
    rasterise(drawing, _PIXELS_PER_POINT).save(data, "PNG", dpi=(72 * _PIXELS_PER_POINT,) * 2)
    return data.getvalue()
