"""Portals."""

from game.geometry import Point
from game.language import phrase, tr
from game.looks import figures
from game.looks.colours import HINT
from game.looks.demo import Demo
from game.looks.figures import Figure, Path, circle
from game.looks.look import Cue, Look, PieceLook, ToolLook
from game.looks.painters import lying
from game.looks.symbols import LINE, badge
from game.rules.mechanic import Marker
from game.rules.mechanics.portals import PortalEvent, Portals


def _symbol(marker: Marker, toward: Point) -> list[Figure]:
    rim = Path(circle(0.33), LINE / 2, fill=figures.WHITE)
    return [rim, *badge(circle(0.24), str(marker.variant + 1), False, 0.36)]


_ON_PAPER = phrase("Step into a portal, and you come out of the other one with the same number, in the same turn.")

_DEMO = Demo(
    """
    #########
    #S   1###
    #########
    ###1   E#
    #########
    """,
    works="RRRR",
)

LOOK = Look(
    Portals,
    title=phrase("Portals"),
    rule=phrase("Step into a portal to come out of its twin."),
    on_paper=lambda _: tr(_ON_PAPER),
    picture="portal-1",
    demo=_DEMO,
    home="crystal",
    pieces={"portal": PieceLook(phrase("Portal to its twin"), lying("portal-{}"), _symbol)},
    cues={PortalEvent.CAME_OUT: Cue("portal", HINT)},
    offers={
        "portal": ToolLook(
            (phrase("Portal"),), phrase("Put down two portals, and each leads to the other."), "portal-{}"
        )
    },
    fields={"pairs": "Each is two cells."},
)
