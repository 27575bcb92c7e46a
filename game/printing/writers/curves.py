"""Approximates arcs with short straight lines."""

import math

from game.geometry import Point
from game.looks.figures import Segment


def points_along(run: list[Segment], tolerance: float) -> list[Point]:
    """Return points along the segments, such that no line strays further than `tolerance` from its arc."""
    points = [run[0][:2]]
    for segment in run:
        if segment.radius:
            (x, y), first, sweep = segment.arc()
            radius = abs(segment.radius)
            parts = max(2, math.ceil(abs(sweep) * math.sqrt(radius / (8 * tolerance))))
            angles = (first + sweep * part / parts for part in range(1, parts))
            points += [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
        points.append(segment[2:4])
    return points
