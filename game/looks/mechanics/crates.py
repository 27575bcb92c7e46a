"""Crates."""

from game.geometry import Point
from game.language import phrase, tr
from game.looks import figures
from game.looks.demo import Demo
from game.looks.figures import Figure, Path, polygon, polyline
from game.looks.look import Cue, Look, PieceLook, ToolLook
from game.looks.painters import lying
from game.looks.symbols import LINE
from game.rules.mechanic import Marker
from game.rules.mechanics.crates import CrateEvent, Crates


def _symbol(marker: Marker, toward: Point) -> list[Figure]:
    braces = [Path(polyline([(-0.24, y), (0.24, -y)]), LINE) for y in (-0.24, 0.24)]
    return [Path(polygon(0.34, 4, 1 / 8), LINE, fill=figures.WHITE), *braces]


_ON_PAPER = phrase(
    "Walk into a crate to push it one cell, if the way is clear. You can't pull one, or push two at once, and no "
    "enemy can move one. On ice it slides, and you slide after it. Use a coin for each crate."
)

_DEMO = Demo(
    """
    #########
    #T &    #
    ### #####
    ###E#####
    #########
    """,
    fails="RRR",
    works="RD",
)

LOOK = Look(
    Crates,
    title=phrase("Crates"),
    rule=phrase("Walk into a crate to push it. You can't pull one, and no enemy can move one."),
    on_paper=lambda _: tr(_ON_PAPER),
    picture="crate",
    demo=_DEMO,
    home="marsh",
    pieces={"crate": PieceLook(phrase("Crate: push, never pull"), lying("crate"), _symbol, size=0.74)},
    cues={CrateEvent.MOVED: Cue("push", moves="crate")},
    offers={"crate": ToolLook((phrase("Crate"),), phrase("Put a crate where there is room to push it."), "crate")},
    fields={"places": "The cells that they start on."},
)
