"""Barrels."""

import math

from game.geometry import Point
from game.language import phrase, tr
from game.looks import figures
from game.looks.colours import OUTLINE, rgb
from game.looks.demo import Demo
from game.looks.figures import Figure, Path, circle, polyline
from game.looks.look import Badge, Brush, Cue, Look, PieceLook, ShownMarker, ToolLook
from game.looks.painters import between
from game.looks.symbols import LINE
from game.maze import NONE
from game.rules.mechanic import Marker
from game.rules.mechanics.barrels import BarrelEvent, Barrels, Load

_ROPE, _ROPE_SHINE = rgb(0xE23B3B), rgb(0xFF9A80)
_REACH = 0.9  # cells from the middle of a barrel to the hands that hold its rope


def _paint(brush: Brush, shown: ShownMarker) -> None:
    if not shown.marker.is_on:
        brush.sprite("barrel", *shown.point, shown.size)
        return
    hands = between(shown.point, shown.toward, _REACH / max(_REACH, math.dist(shown.point, shown.toward)))
    for width, colour in ((0.17, OUTLINE), (0.12, _ROPE), (0.03, _ROPE_SHINE)):
        brush.line(shown.point, hands, width, colour)
    rock = 0.16 * math.sin(shown.stir * math.tau)
    brush.sprite("barrel-tied", *shown.point, shown.size, angle=rock)


def _symbol(marker: Marker, toward: Point) -> list[Figure]:
    hoops = [Path(polyline([(-0.28, y), (0.28, y)]), LINE) for y in (-0.11, 0.11)]
    return [Path(circle(0.3), LINE, fill=figures.WHITE), *hoops]


def _badges(barrels: Barrels, own: Load) -> list[Badge]:
    return [] if own[1] == NONE else [Badge("barrel-tied", tr("tied on"))]


_ON_PAPER = phrase(
    "Nobody can push a barrel. Spend a turn walking into one to tie on. Each step back along your line then tows it "
    "into the cell that you left, and any other step lets go. It holds plates down. Use a coin for each barrel."
)

_DEMO = Demo(
    """
    #########
    #T   H E#
    # # # ###
    #     ###
    #########
    """,
    fails="RRR",
    works="RRLDRRUR",
)

LOOK = Look(
    Barrels,
    title=phrase("Barrels"),
    rule=phrase("Walk into a barrel to tie on, then wind back to tow it. Any other step lets go."),
    on_paper=lambda _: tr(_ON_PAPER),
    picture="barrel-tied",
    demo=_DEMO,
    home="marsh",
    pieces={"barrel": PieceLook(phrase("Barrel: tie on, and wind back to tow"), _paint, _symbol, size=0.8)},
    badges=_badges,
    cues={
        BarrelEvent.TIED: Cue("knot", burst=_ROPE, is_dust=True),
        BarrelEvent.TOWED: Cue("roll", moves="barrel"),
        BarrelEvent.LET_GO: Cue("slip"),
    },
    offers={"barrel": ToolLook((phrase("Barrel"),), phrase("It can be towed back the way that you came."), "barrel")},
    fields={"places": "The cells that they start on."},
)
