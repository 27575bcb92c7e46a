"""Writes a drawing as SVG. It uses plain attributes and no style sheet, so that every viewer shows it alike."""

from dataclasses import replace
from datetime import timedelta
from xml.sax.saxutils import escape

import svg

from game.looks.figures import WHITE, Drawing, Figure, Path, Text
from game.text.direction import is_right_to_left

_RUNS_PER_PATH = 5000  # XML readers refuse an attribute of many megabytes.


def _paths(path: Path) -> list[svg.Element]:
    commands: list[list[svg.PathData]] = []
    for number, run in enumerate(replace(path, segments=path.segments.round(2)).runs()):
        if number % _RUNS_PER_PATH == 0:
            commands.append([])
        commands[-1].append(svg.MoveTo(run[0].x0, run[0].y0))
        for _, _, x, y, radius in run:
            if radius:
                is_clockwise = radius > 0
                commands[-1].append(svg.Arc(abs(radius), abs(radius), 0, False, is_clockwise, x, y))
            else:
                commands[-1].append(svg.LineTo(x, y))
    stroke = path.stroke if path.width else "none"
    width, fill = round(path.width, 2), path.fill or "none"
    return [
        svg.Path(d=d, fill=fill, stroke=stroke, stroke_width=width, stroke_linecap="round", stroke_linejoin="round")
        for d in commands
    ]


def _text(text: Text) -> svg.Element:
    """Write text as text. The SVG viewer shapes it, and finds any letters that these fonts lack."""
    # These marks make the text run from right to left.
    words = f"\u202b{text.words}\u202c" if is_right_to_left(text.words) else text.words
    return svg.Text(
        text=escape(words),  # svg.py doesn't escape text itself.
        x=round(text.x, 2),
        y=round(text.y, 2),
        fill=text.colour,
        font_size=round(text.size, 2),
        font_family="Liberation Sans, Arial, Helvetica, sans-serif",
        font_weight="bold" if text.bold else None,
        text_anchor="middle" if text.centred else None,
    )


def _timed(elements: list[svg.Element], figure: Figure, seconds: float) -> svg.Element:
    """Show a figure's elements for its part of each loop. A viewer that can't animate shows how the loop ends."""
    changes = {0: "hidden", round(figure.appears, 4): "visible"}
    if figure.vanishes < 1:
        changes[round(figure.vanishes, 4)] = "hidden"
    animate = svg.Animate(
        attributeName="visibility",
        values=";".join(changes.values()),
        keyTimes=list(changes),
        calcMode="discrete",
        dur=timedelta(seconds=seconds),
        repeatCount="indefinite",
    )
    return svg.G(elements=[animate, *elements], extra={"visibility": "hidden"} if figure.vanishes < 1 else None)


def write_svg(drawing: Drawing, seconds: float = 0) -> bytes:
    """With `seconds`, it is an animation of that length, which needs no script."""
    width, height = round(drawing.width, 2), round(drawing.height, 2)
    elements: list[svg.Element] = [svg.Rect(width=width, height=height, fill=WHITE)]
    for figure in drawing.figures:
        parts = [_text(figure)] if isinstance(figure, Text) else _paths(figure)
        is_timed = seconds and (figure.appears, figure.vanishes) != (0, 1)
        elements += [_timed(parts, figure, seconds)] if is_timed else parts
    box = svg.ViewBoxSpec(0, 0, width, height)
    return svg.SVG(width=width, height=height, viewBox=box, elements=elements).as_str().encode()
