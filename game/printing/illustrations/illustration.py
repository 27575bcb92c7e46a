"""A small picture in the style of a colouring book, and the parts that one is drawn from.

Parts are SVG path strings on a grid of about 100 by 100, with y growing downward. Later parts cover earlier ones.
A picture is scaled to fit its box and its lines keep their widths, so it needn't fill the grid exactly.
"""

import math
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from fontTools.misc.bezierTools import cubicPointAtT
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from game.geometry import Point
from game.looks.figures import BLACK, WHITE, Path, polyline
from game.maze.jit import Floats

# Widths are shares of the box. In a box of 11 mm, a detail is just over the 0.75 pt that printers ask for.
OUTLINE, DETAIL = 0.035, 0.025
_GRID = 100
_STEPS_PER_ROOT_LENGTH = 1.6  # A curve 25 units long becomes 8 lines, which look smooth at the printed size.


class IllustrationLayer(NamedTuple):
    svg_path: str
    width: float
    fill: str | None = None
    stroke: str = BLACK
    is_mirrored: bool = False

    def on_grid(self) -> Path:
        pen = _FlatteningPen()
        parse_path(self.svg_path, pen)
        segments = np.vstack([polyline(points) for points in pen.runs])
        if self.is_mirrored:
            segments[:, [0, 2]] = _GRID - segments[:, [0, 2]]
        return Path(segments, self.width, self.stroke, self.fill)


Part = list[IllustrationLayer]


class Illustration:
    def __init__(self, *parts: Part) -> None:
        self._layers = [layer for part in parts for layer in part]
        self._figures: list[Path] = []

    def figures(self) -> list[Path]:
        """The picture, as large as fits from -0.5 to 0.5 in x and in y."""
        if not self._figures:
            self._figures = _fitted([layer.on_grid() for layer in self._layers])
        return list(self._figures)


def oval(x: float, y: float, across: float, down: float | None = None, turn: float = 0) -> str:
    """The SVG path of a circle or an ellipse, from its centre, its radii and a clockwise turn in degrees."""
    dx, dy = across * math.cos(math.radians(turn)), across * math.sin(math.radians(turn))
    first, opposite = f"{x - dx:f} {y - dy:f}", f"{x + dx:f} {y + dy:f}"
    half = f"A{across} {down or across} {turn} 0 1"
    return f"M{first} {half} {opposite} {half} {first} Z"


def shape(svg_path: str, fill: str | None) -> Part:
    return [IllustrationLayer(svg_path, OUTLINE, fill)]


def detail(svg_path: str, fill: str | None = None) -> Part:
    return [IllustrationLayer(svg_path, DETAIL, fill)]


def patch(svg_path: str, fill: str) -> Part:
    """Colour with no outline."""
    return [IllustrationLayer(svg_path, 0, fill)]


def tube(svg_path: str, colour: str, inner_width: float = 0.05) -> Part:
    """An outlined band along a line, such as a tail or a stem."""
    return [
        IllustrationLayer(svg_path, inner_width + 2 * OUTLINE),
        IllustrationLayer(svg_path, inner_width, stroke=colour),
    ]


def eye(x: float, y: float, radius: float = 4.2) -> Part:
    glint = oval(x + 0.28 * radius, y - 0.42 * radius, 0.36 * radius)
    return patch(oval(x, y, radius, 1.18 * radius), BLACK) + patch(glint, WHITE)


def both_sides(*parts: Part) -> Part:
    """These parts, and their mirror images across the middle of the grid."""
    layers = [layer for part in parts for layer in part]
    return layers + [layer._replace(is_mirrored=True) for layer in layers]


class _FlatteningPen(BasePen):  # type: ignore[misc]
    """Collects a path's runs as points. fontTools names the methods."""

    def __init__(self) -> None:
        super().__init__()
        self.runs: list[list[Point]] = []

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.runs.append([point])

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.runs[-1].append(point)

    def _curveToOne(self, *controls: Point) -> None:  # noqa: N802
        curve = self.runs[-1][-1], *controls
        length = sum(math.dist(*leg) for leg in pairwise(curve))
        steps = math.ceil(_STEPS_PER_ROOT_LENGTH * math.sqrt(length))
        self.runs[-1] += [cubicPointAtT(*curve, step / steps) for step in range(1, steps + 1)]


def _fitted(paths: list[Path]) -> list[Path]:
    """Centre the paths on the origin, and scale them until their ink touches the box. Line widths don't change."""
    points = np.vstack([_points(path) for path in paths])
    half_widths = np.concatenate([np.full(len(_points(path)), path.width / 2) for path in paths])
    centre = (points.min(axis=0) + points.max(axis=0)) / 2
    reaches = np.abs(points - centre).max(axis=1)
    scale = 1 / float((reaches / (0.5 - half_widths)).max())
    x, y = -centre * scale
    return [replace(path.placed(x, y, scale), width=path.width) for path in paths]


def _points(path: Path) -> Floats:
    return path.segments[:, :4].reshape(-1, 2)
