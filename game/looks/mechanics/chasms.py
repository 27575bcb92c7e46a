"""Chasms, which the player crosses on a tightrope."""

from game.geometry import Point
from game.language import phrase
from game.looks.demo import Demo
from game.looks.figures import Figure, Path, polygon
from game.looks.look import Cue, Look, PieceLook
from game.looks.painters import lying
from game.rules.mechanic import Marker
from game.rules.mechanics.chasms import ChasmEvent, Chasms

_PALE_GREY = "#cccccc"  # A pencil line must show on it.


def _chasm_symbol(marker: Marker, toward: Point) -> list[Figure]:
    return [Path(polygon(0.5, 4, 1 / 8), 0.04, fill=_PALE_GREY)]


_DEMO = Demo(
    """
    #######
    #T J  #
    ### # #
    ###E  #
    #######
    """,
    fails="RD",
    works="RRDL",
)

LOOK = Look(
    Chasms,
    title=phrase("Tightropes"),
    rule=phrase("Over a chasm your thread is a tightrope: go straight across, or back. It bears nobody but you."),
    picture="chasm",
    demo=_DEMO,
    home="tower",
    pieces={
        "chasm": PieceLook(
            phrase("Chasm: only you can cross, and only straight"), lying("chasm"), _chasm_symbol, size=0.98
        )
    },
    cues={ChasmEvent.ON_ROPE: Cue("creak")},
    fields={"places": "The cells that are chasms."},
    refusal_sound="taut",
)
