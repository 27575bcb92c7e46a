"""Shears, which hang on a gatepost, and open and shut with the gate."""

import math

from game.geometry import Point
from game.language import phrase, tr
from game.looks.colours import rgb
from game.looks.demo import Demo
from game.looks.figures import WHITE, Figure, Path, circle, polyline
from game.looks.look import Brush, Cue, Look, PieceLook, ShownMarker
from game.looks.painters import between, heading
from game.looks.symbols import LINE
from game.rules.mechanic import Marker
from game.rules.mechanics.shears import Shears, ShearsEvent

_SHUT, _OPEN = math.radians(3), math.radians(30)  # between each blade and the line of the gate


def _paint_shears(brush: Brush, shown: ShownMarker) -> None:
    assert shown.wall
    post, far_post = sorted([(shown.wall.x0, shown.wall.y0), (shown.wall.x1, shown.wall.y1)])
    pivot, across = between(post, far_post, 0.12), heading(post, far_post)
    spread = _SHUT + (_OPEN - _SHUT) * shown.swing
    size = shown.size * min(1.0, math.dist(post, far_post))
    brush.sprite("shears-lower", *pivot, size, angle=across + spread)
    brush.sprite("shears-upper", *pivot, size, angle=across - spread)


def _shears_symbol(marker: Marker, toward: Point) -> list[Figure]:
    """Small open shears at one end of the gate, which is halfway to the neighbour."""
    (dx, dy), length = toward, math.hypot(*toward)
    figures: list[Figure] = []
    for side in (1, -1):
        figures.append(Path(polyline([(-0.1 * side, 0.12), (0.12 * side, -0.17)]), LINE * 0.7))
        figures.append(Path(circle(0.06), LINE * 0.6, fill=WHITE).placed(-0.1 * side, 0.13, 1))
    x, y = dx * 0.3 - dy / length * 0.28, dy * 0.3 + dx / length * 0.28
    return [figure.placed(x, y, 0.8) for figure in figures]


_ON_PAPER = phrase(
    "A gate that shuts on your line cuts it. Ink in the part behind the gate: it stays for good, and nobody can cross "
    "it. Rub out the rest, and start a new line where you stand."
)

_DEMO = Demo(
    """
    #########
    #V    / #
    ### ### #
    #E     L#
    #########
    """,
    fails="RRRDLLU",
    works="RRRDLLL",
)

LOOK = Look(
    Shears,
    title=phrase("Shears"),
    rule=phrase(
        "A gate with shears cuts the thread as it shuts. The piece behind it stays as a fence, and your end winds in "
        "to you."
    ),
    on_paper=lambda _: tr(_ON_PAPER),
    picture="shears",
    demo=_DEMO,
    home="keep",
    pieces={"shears": PieceLook(phrase("Shears: this gate cuts your line"), _paint_shears, _shears_symbol, size=0.56)},
    cues={ShearsEvent.CUT: Cue("snip", burst=rgb(0xE23B3B))},
    refusal_sound="taut",
)
