"""Drawings as the pages of a vector PDF."""

import io
import math
from collections.abc import Iterable

from reportlab.pdfgen.canvas import Canvas

from game.formats.print.fonts import font
from game.language import tr
from game.looks.figures import Drawing, Path, Text

_ROUND = 1


def _draw_path(canvas: Canvas, path: Path) -> None:
    outline = canvas.beginPath()
    for run in path.runs():
        outline.moveTo(run[0].x0, run[0].y0)
        for segment in run:
            if segment.radius:
                (x, y), first, sweep = segment.arc()
                r = abs(segment.radius)
                outline.arcTo(x - r, y - r, x + r, y + r, math.degrees(first), math.degrees(sweep))  # type: ignore[arg-type]
            else:
                outline.lineTo(segment.x1, segment.y1)
    canvas.setLineWidth(path.width)
    canvas.setStrokeColor(path.stroke)
    canvas.setFillColor(path.fill or path.stroke)
    canvas.drawPath(outline, stroke=int(path.width > 0), fill=int(path.fill is not None))


def _draw_text(canvas: Canvas, text: Text) -> None:
    canvas.setFont(font(text.bold).fontName, text.size)
    canvas.setFillColor(text.colour)
    draw = canvas.drawCentredString if text.centred else canvas.drawString
    draw(text.x, text.y, text.words)


def write_pdf(pages: Iterable[Drawing], size: tuple[float, float], title: str) -> bytes:
    data = io.BytesIO()
    canvas = Canvas(data, size, bottomup=0, invariant=1, initialFontName=font(False).fontName)  # type: ignore[arg-type]
    canvas.setTitle(title or tr("Mazes"))
    canvas.setCreator("Clew")
    canvas.setAuthor("")
    canvas.setSubject("")
    for page in pages:
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)
        for figure in page.figures:
            if isinstance(figure, Text):
                _draw_text(canvas, figure)
            else:
                _draw_path(canvas, figure)
        canvas.showPage()
    canvas.save()
    return data.getvalue()
