"""The one drawing model that PNG, SVG and PDF are written from. Units are points, and y grows downward."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.geometry import Point
from game.maze.jit import Floats

BLACK, WHITE, GREY = "#000000", "#ffffff", "#555555"


class Segment(NamedTuple):
    """A line, or with a radius, the shorter arc between its ends: clockwise if the radius is positive."""

    x0: float
    y0: float
    x1: float
    y1: float
    radius: float

    def arc(self) -> tuple[Point, float, float]:
        """The centre, the first angle and the sweep, in radians."""
        dx, dy = self.x1 - self.x0, self.y1 - self.y0
        chord = math.hypot(dx, dy)
        half = math.asin(max(-1.0, min(1.0, chord / 2 / self.radius)))
        inward = self.radius * math.cos(half) / chord
        x, y = (self.x0 + self.x1) / 2 - dy * inward, (self.y0 + self.y1) / 2 + dx * inward
        return (x, y), math.atan2(self.y0 - y, self.x0 - x), 2 * half


@dataclass(frozen=True, eq=False)
class Path:
    """Segments with round ends and joints."""

    segments: Floats  # rows of Segment
    width: float = 0
    stroke: str = BLACK
    fill: str | None = None
    # When it is seen in an animation, as shares of the whole. A still picture shows every figure.
    appears: float = 0
    vanishes: float = 1

    def placed(self, x: float, y: float, scale: float) -> "Path":
        return replace(self, segments=self.segments * scale + (x, y, x, y, 0), width=self.width * scale)

    def runs(self) -> Iterator[list[Segment]]:
        """The segments, in stretches that join end to end."""
        gaps = np.abs(self.segments[1:, :2] - self.segments[:-1, 2:4]).sum(axis=1) > 1e-6
        bounds = [0, *(np.flatnonzero(gaps) + 1).tolist(), len(self.segments)]
        for first, end in pairwise(bounds):
            if first < end:
                yield list(map(Segment._make, self.segments[first:end].tolist()))


@dataclass(frozen=True)
class Text:
    x: float
    y: float  # of the baseline
    words: str
    size: float
    centred: bool = True
    bold: bool = False
    colour: str = BLACK
    appears: float = 0
    vanishes: float = 1
    # With a radius here, the figure just before the text is its badge, which may grow that far if the text must grow.
    badge_room: float = 0
    runs_down: bool = False  # It is turned clockwise about (x, y), as on a spine. An SVG doesn't do this.

    def placed(self, x: float, y: float, scale: float) -> "Text":
        size, badge_room = self.size * scale, self.badge_room * scale
        return replace(self, x=x + self.x * scale, y=y + self.y * scale, size=size, badge_room=badge_room)


Figure = Path | Text


@dataclass
class Drawing:
    width: float
    height: float
    figures: list[Figure] = field(default_factory=list)

    def add(self, figures: Sequence[Figure], x: float = 0, y: float = 0, scale: float = 1) -> None:
        self.figures += [figure.placed(x, y, scale) for figure in figures]


def joined(segments: Floats) -> Floats:
    """The same ink, with lines that continue one another made into one."""
    arcs, lines = segments[segments[:, 4] != 0], segments[segments[:, 4] == 0]
    along = lines[:, 2:4] - lines[:, :2]
    along /= np.linalg.norm(along, axis=1, keepdims=True)
    is_backward = along @ (1, 1e-3) < 0
    lines[is_backward], along[is_backward] = lines[is_backward][:, [2, 3, 0, 1, 4]], -along[is_backward]
    offsets = along[:, 0] * lines[:, 1] - along[:, 1] * lines[:, 0]
    order = np.lexsort(((lines[:, :2] * along).sum(axis=1), offsets.round(4), along[:, 1].round(4)))
    lines, along = lines[order], along[order]
    breaks = np.abs(np.hstack([lines[1:, :2] - lines[:-1, 2:4], along[1:] - along[:-1]])).sum(axis=1) > 1e-6
    firsts, lasts = np.append(True, breaks)[: len(lines)], np.append(breaks, True)[: len(lines)]
    return np.vstack([arcs, np.hstack([lines[firsts, :2], lines[lasts, 2:]])])


def polyline(points: Sequence[Point] | Floats) -> Floats:
    corners = np.array(points, float)
    return np.column_stack([corners[:-1], corners[1:], np.zeros(len(corners) - 1)])


def polygon(radius: float, corners: int, turn: float = 0) -> Floats:
    """A regular polygon about the origin, with a corner at the top before it is turned."""
    angles = (np.arange(corners + 1) / corners + turn) * math.tau
    return polyline(np.stack([np.sin(angles), -np.cos(angles)], axis=1) * radius)


def circle(radius: float) -> Floats:
    return polygon(radius, 4) + np.array([0, 0, 0, 0, radius])  # type: ignore[no-any-return]
