"""One-way gates."""

import math

from game.geometry import Point
from game.language import phrase
from game.looks.colours import OUTLINE, faded
from game.looks.demo import Demo
from game.looks.figures import Figure
from game.looks.look import Brush, Look, PieceLook, ShownMarker, ToolLook
from game.looks.painters import between, heading
from game.looks.symbols import arrow
from game.rules.mechanic import Marker
from game.rules.mechanics.one_way import OneWay


def _paint(brush: Brush, shown: ShownMarker) -> None:
    doorway = between(shown.point, shown.toward, 0.5)
    brush.disc(*doorway, 0.48 * shown.size, faded(OUTLINE, 0.7))
    brush.sprite("gate", *doorway, shown.size, angle=heading(shown.point, shown.toward))


def _symbol(marker: Marker, toward: Point) -> list[Figure]:
    length = math.hypot(*toward)
    return arrow(length / 2 - 0.32, length / 2 + 0.22, toward[0] / length, toward[1] / length)


_DEMO = Demo(
    """
    #########
    #S   < E#
    # ##### #
    #  >    #
    #########
    """,
    fails="RR",
    works="DRRRU",
)

LOOK = Look(
    OneWay,
    title=phrase("One-way gates"),
    rule=phrase("Arrows let anyone through only the way that they point."),
    picture="gate",
    demo=_DEMO,
    home="crystal",
    has_small_signs=True,
    pieces={"arrow": PieceLook(phrase("One way only"), _paint, _symbol, size=0.84)},
    offers={
        "arrow": ToolLook(
            (phrase("One-way gate"),),
            phrase("Put an arrow between two cells. Choose it again to turn it round."),
            "gate",
        )
    },
    fields={"gates": "Each is the cell that it leads from, and the one that it leads to."},
)
