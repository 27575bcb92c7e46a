"""Fog, and the draught that is a clue in it."""

import math

from game.language import phrase, tr
from game.looks.colours import WHITE, faded
from game.looks.demo import Demo
from game.looks.look import Brush, Look, PieceLook, ShownMarker
from game.looks.painters import between, heading
from game.rules.mechanics.fog import Fog


def _paint_draught(brush: Brush, shown: ShownMarker) -> None:
    """It blows toward the exit, since players take its marks for arrows, and is plainer the nearer that is."""
    drift = (shown.time * 0.5 + shown.marker.cell * 0.37) % 1
    strength = min(1.0, 0.4 + shown.marker.variant * 0.08) * (0.45 + 0.55 * math.sin(drift * math.pi))
    point = between(shown.point, shown.toward, 0.4 * drift - 0.2)
    brush.sprite("draught", *point, shown.size, faded(WHITE, 0.8 * strength), heading(shown.point, shown.toward))


_ON_PAPER = phrase(
    "Paper has no fog, so you can see the whole maze. For the feel of it, look through a hole cut in another sheet."
)

_DEMO = Demo(
    """
    #########
    #S    # #
    ##### # #
    #E#     #
    # # #####
    #       #
    #########
    """,
    works="RRDLDLU",
    fields="pieces.fog.reach = 2",
)

LOOK = Look(
    Fog,
    title=phrase("Fog"),
    rule=phrase(
        "You see only along the passages. The exit glows gold and keys blue, and a draught blows toward the way out."
    ),
    on_paper=lambda _: tr(_ON_PAPER),
    picture="chapter-catacombs",
    demo=_DEMO,
    home="catacombs",
    pieces={"draught": PieceLook("", _paint_draught, size=0.7)},
    dial_titles={"reach": phrase("Cells that you can see in fog")},
    fields={"reach": "How many cells can be seen down a passage."},
)
