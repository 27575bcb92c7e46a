"""Outlines, as SVG path data. Angles are in degrees, clockwise from the right."""

import math
from collections.abc import Iterable

Point = tuple[float, float]


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    return x + radius * math.cos(math.radians(angle)), y + radius * math.sin(math.radians(angle))


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    half = f"a{rx} {ry or rx} 0 1 1"
    return f"M{x - rx} {y}{half} {2 * rx} 0{half} {-2 * rx} 0Z"


def box(x: float, y: float, width: float, height: float, r: float = 0) -> str:
    across, down, corner = width - 2 * r, height - 2 * r, f"a{r} {r} 0 0 1"
    return (
        f"M{x + r} {y}h{across}{corner} {r} {r}v{down}{corner} {-r} {r}"
        f"h{-across}{corner} {-r} {-r}v{-down}{corner} {r} {-r}Z"
    )


def arch(x: float, top: float, radius: float, bottom: float) -> str:
    return f"M{x - radius} {bottom}V{top + radius}a{radius} {radius} 0 0 1 {2 * radius} 0V{bottom}Z"


def arc(x: float, y: float, radius: float, start: float, end: float) -> str:
    (x0, y0), (x1, y1) = polar(x, y, radius, start), polar(x, y, radius, end)
    return f"M{x0:.2f} {y0:.2f}A{radius} {radius} 0 {int(end - start > 180)} 1 {x1:.2f} {y1:.2f}"


def ray(x: float, y: float, inner: float, outer: float, angle: float) -> str:
    return polyline([polar(x, y, inner, angle), polar(x, y, outer, angle)])


def spiral(x: float, y: float, inner: float, outer: float, sweep: float, start: float = 0) -> str:
    along = [i / 80 for i in range(81)]
    return polyline(polar(x, y, inner + (outer - inner) * t, start + sweep * t) for t in along)


def star(x: float, y: float, outer: float, inner: float, tips: int = 5) -> str:
    return polygon(polar(x, y, inner if i % 2 else outer, 180 * i / tips - 90) for i in range(2 * tips))


def twinkle(x: float, y: float, r: float) -> str:
    pull = r * 0.1
    return (
        f"M{x} {y - r}Q{x + pull} {y - pull} {x + r} {y}Q{x + pull} {y + pull} {x} {y + r}"
        f"Q{x - pull} {y + pull} {x - r} {y}Q{x - pull} {y - pull} {x} {y - r}Z"
    )


def cog(x: float, y: float, radius: float, teeth: int = 8) -> str:
    profile = ((-0.3, 0.76), (-0.17, 1), (0.17, 1), (0.3, 0.76))
    return polygon(
        polar(x, y, radius * reach, (tooth + offset) * 360 / teeth)
        for tooth in range(teeth)
        for offset, reach in profile
    )


def labyrinth_rings(x: float, y: float, radius: float, rings: int) -> str:
    """Concentric walls, each with one gap, joined by a spoke beside the gap."""
    pitch = radius / rings
    walls = []
    for ring in range(rings):
        r, gap = radius - ring * pitch, 90 + ring * 140
        half_gap = min(45, 32 * pitch / r)
        walls.append(arc(x, y, r, gap + half_gap, gap + 360 - half_gap))
        if ring < rings - 1:
            walls.append(ray(x, y, r - pitch, r, gap + half_gap))
    return "".join(walls)
