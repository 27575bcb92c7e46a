"""A sign for each marker, one cell across, that reads in black and white."""

import math

from game.formats.print.drawing import BLACK, GREY, WHITE, Figure, Path, Text, circle, polygon, polyline
from game.maze.jit import Floats
from game.rules.mechanics.traps import PERIOD

GROUND = {"road": "#efefef", "mud": "#cdc6bd", "water": "#b5c4d2"}
_LINE = 0.05


def _badge(outline: Floats, letter: str, solid: bool, size: float = 0.42, drop: float = 0) -> list[Figure]:
    paper, ink = (BLACK, WHITE) if solid else (WHITE, BLACK)
    return [Path(outline, _LINE, fill=paper), Text(0, size * 0.36 + drop, letter, size, bold=True, colour=ink)]


def arrow(tail: float, tip: float, dx: float, dy: float, width: float = 0.08) -> list[Figure]:
    """Along a direction of length 1, between two distances from the origin."""
    back = math.copysign(0.2, tip - tail)

    def at(along: float, aside: float = 0) -> tuple[float, float]:
        return dx * along - dy * aside, dy * along + dx * aside

    head = [at(tip - back, 0.17), at(tip), at(tip - back, -0.17)]
    return [Path(polyline([at(tail), at(tip)]), width), Path(polyline(head), width)]


def symbol(kind: str, variant: int = 0, dx: float = 1, dy: float = 0) -> list[Figure]:
    """Centred on the origin. (dx, dy) leads to the neighbour that the marker points at."""
    match kind:
        case "start":
            return _badge(circle(0.29), "S", solid=True)
        case "exit":
            return _badge(polygon(0.39, 4, 1 / 8), "E", solid=True)
        case "up" | "down":
            drop = 0.02 if kind == "up" else -0.02
            return _badge(polygon(0.38, 3, 0 if kind == "up" else 0.5), str(variant), False, 0.28, drop)
        case "wait":
            return _badge(polygon(0.27, 8, 1 / 16), f"+{variant}", False, 0.28)
        case "treasure":
            return [Path(polygon(0.27, 4), _LINE, fill=WHITE), Path(polygon(0.13, 4), fill=BLACK)]
        case "key":
            return _badge(circle(0.27), "abcd"[variant], solid=False)
        case "door":
            return _badge(polygon(0.42, 4, 1 / 8), "ABCD"[variant], solid=False)
        case "portal":
            return [Path(circle(0.33), _LINE / 2, fill=WHITE), *_badge(circle(0.24), str(variant + 1), False, 0.36)]
        case "trap":
            return [Path(polygon(0.36, 4), fill=BLACK), *_badge(circle(0.2), str(variant or PERIOD), True, 0.34)]
        case "gate":
            length = math.hypot(dx, dy)
            return arrow(length / 2 - 0.32, length / 2 + 0.22, dx / length, dy / length)
        case "beat":
            return [Path(circle(0.04), fill=GREY).placed(dx * part / 4, dy * part / 4, 1) for part in range(5)]
        case "road":
            return [Path(polyline([(-0.15, y), (0.15, y)]), 0.03, GREY) for y in (-0.06, 0.06)]
        case "mud":
            return [Path(circle(0.04), fill=GREY).placed(x, y, 1) for x, y in ((-0.15, 0.1), (0, -0.14), (0.15, 0.1))]
        case "water":
            return [Path(polyline([(x / 10, 0.05 * (-1) ** x) for x in range(-2, 3)]), 0.035, GREY)]
        case _:
            return _badge(polygon(0.33, 6), kind[0].upper(), solid=True, size=0.38)
