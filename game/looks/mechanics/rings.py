"""Turning walls, as arrowed bands, and their cranks."""

import math
from itertools import pairwise

from game.geometry import Point
from game.language import phrase, tr
from game.looks import figures
from game.looks.colours import OUTLINE, faded, rgb
from game.looks.demo import Demo
from game.looks.figures import Figure, Path, circle, polygon, polyline
from game.looks.look import Brush, Cue, Look, PieceLook, ShownMarker, ToolLook
from game.looks.symbols import LINE, arrow
from game.rules.mechanic import Marker
from game.rules.mechanics.rings import RingEvent, Rings

_BAND, _SHINE = rgb(0xA9BCD4), rgb(0xF2F8FF)  # steel, beside the brass of the walls that stay
_WIDTH = 0.2
_PARTS = 6  # straight lines to a notch


def _paint_ring(brush: Brush, shown: ShownMarker) -> None:
    """One notch, which slides in from the place before it."""
    assert shown.wall
    (x, y), first, sweep = shown.wall.arc()
    radius, way = abs(shown.wall.radius), -1 if shown.marker.variant else 1
    first -= way * abs(sweep) * (1 - shown.stir)

    def at(share: float) -> Point:
        return x + radius * math.cos(first + sweep * share), y + radius * math.sin(first + sweep * share)

    points = [at(part / _PARTS) for part in range(_PARTS + 1)]
    if shown.marker.is_on:
        for point in points[1:-1]:  # the track
            brush.disc(*point, 0.025, faded(_BAND, 0.7))
        return
    for width, colour in ((_WIDTH + 0.06, OUTLINE), (_WIDTH, _BAND), (_WIDTH / 4, _SHINE)):
        # The outline stops short, or it would cut the band where the next notch joins.
        line = points[1:-1] if colour == OUTLINE else points
        for start, end in pairwise(line):
            brush.line(start, end, width, colour)
    brush.sprite("chevron", *at(0.5), 0.24, OUTLINE, first + sweep / 2 + way * math.pi / 2)


def _paint_crank(brush: Brush, shown: ShownMarker) -> None:
    brush.sprite("crank", *shown.point, shown.size, angle=shown.stir * math.tau)


def _ring_symbol(marker: Marker, toward: Point) -> list[Figure]:
    """In each gap, an arrow for the way that it moves. `toward` is inward."""
    if not marker.is_on:
        return []
    length, way = math.hypot(*toward), -1 if marker.variant else 1
    along = arrow(-0.2, 0.2, way * toward[1] / length, -way * toward[0] / length, 0.04)
    return [figure.placed(toward[0] / 2, toward[1] / 2, 1) for figure in along]


def _crank_symbol(marker: Marker, toward: Point) -> list[Figure]:
    spokes = [Path(polyline([(0, 0), corner]), LINE) for corner in polygon(0.28, 6)[:, :2].tolist()]
    return [Path(circle(0.28), 0.07, fill=figures.WHITE), *spokes]


def _rule_in(rings: Rings) -> str:
    if rings.cranks:
        return tr("Each step onto a crank turns every arrowed wall a notch, the way that it points.")
    return tr("Each move that you make, or wait, turns every arrowed wall a notch, the way that it points.")


def _on_paper(rings: Rings) -> str:
    if rings.cranks:
        return tr(
            "Each time you step onto a crank, every arrowed gap moves one cell the way that it points. Keep a tally."
        )
    return tr("After each of your turns, every arrowed gap moves one cell the way that it points. Count your turns.")


_BOARD = """
shape = "polar"
size = 1
walls = "0)1 0-2 0-3 0-4 0-5 0-6"
"""
# The moves are sides: 0 is inward, and 1 is anticlockwise.
_DEMO = Demo(fails="0", works="10", fields=_BOARD + 'layout = "E .@T..."')
_RUNNING_DEMO = Demo(fails="0", works="WW0", fields=_BOARD + 'layout = "E ..T..."')

LOOK = Look(
    Rings,
    title=phrase("Rings"),
    rule=phrase("Arrowed walls turn a notch at each step onto a crank, or where there is no crank, with every move."),
    rule_in=_rule_in,
    variant=lambda rings: "" if rings.cranks else "running",
    on_paper=_on_paper,
    picture="crank",
    demo=_DEMO,
    variant_demo={"running": _RUNNING_DEMO}.get,
    home="clockwork",
    pieces={
        "ring": PieceLook(
            phrase("This gap moves a cell at each crank, or with none, each move"), _paint_ring, _ring_symbol
        ),
        "crank": PieceLook(phrase("Crank"), _paint_crank, _crank_symbol, size=0.74),
    },
    cues={RingEvent.TURNED: Cue("grind")},
    offers={
        "ring": ToolLook(
            (phrase("Wall that turns clockwise"), phrase("Wall that turns anticlockwise")),
            phrase("Choose a circular wall to make it turn."),
            "chevron",
        ),
        "crank": ToolLook(
            (phrase("Crank"),), phrase("With a crank, the walls turn only when it is stepped on."), "crank"
        ),
    },
    fields={"walls": "Each is the ring outside it, and 1 for clockwise or -1.", "cranks": "Their cells."},
)
