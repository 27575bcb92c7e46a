"""Printed signs that several looks share. Each is one cell across, and reads in black and white."""

import math

from game.geometry import Point
from game.looks.figures import BLACK, WHITE, Figure, Path, Text, circle, polyline
from game.maze.jit import Floats

LINE = 0.05
_WITHIN_WALLS = 0.42  # A badge that reached further from the middle of its cell would hide a wall.


def badge(outline: Floats, letter: str, solid: bool, size: float = 0.42, drop: float = 0) -> list[Figure]:
    paper, ink = (BLACK, WHITE) if solid else (WHITE, BLACK)
    lettering = Text(0, size * 0.36 + drop, letter, size, bold=True, colour=ink, badge_room=_WITHIN_WALLS)
    return [Path(outline, LINE, fill=paper), lettering]


def arrow(tail: float, tip: float, dx: float, dy: float, width: float = 0.08) -> list[Figure]:
    """An arrow along a direction of length 1, between two distances from the origin."""
    back = math.copysign(0.2, tip - tail)

    def at(along: float, aside: float = 0) -> Point:
        return dx * along - dy * aside, dy * along + dx * aside

    head = [at(tip - back, 0.17), at(tip), at(tip - back, -0.17)]
    return [Path(polyline([at(tail), at(tip)]), width), Path(polyline(head), width)]


def gate(toward: Point, letter: str, is_shut: bool) -> list[Figure]:
    """A gate halfway to a neighbour: a bar if it is shut, and two stubs if it is open."""
    (dx, dy), length = toward, math.hypot(*toward)

    def across(offset: float) -> Point:
        return -dy / length * offset, dx / length * offset

    spans = [(-0.42, 0.42)] if is_shut else [(-0.42, -0.32), (0.32, 0.42)]
    figures: list[Figure] = [Path(polyline([across(begin), across(end)]), 0.07) for begin, end in spans]
    figures += badge(circle(0.16), letter, is_shut, 0.24)
    return [figure.placed(dx / 2, dy / 2, 1) for figure in figures]
