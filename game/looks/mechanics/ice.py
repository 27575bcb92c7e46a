"""Ice."""

from game.geometry import Point
from game.language import phrase, tr
from game.looks.colours import rgb
from game.looks.demo import Demo
from game.looks.figures import GREY, Figure, Path, polyline
from game.looks.look import Ground, Look, PieceLook, ToolLook
from game.rules.mechanic import Marker
from game.rules.mechanics.ice import Ice

_GROUND = Ground("ice", rgb(0xBFE8FF, 0), "#e2f0f8", footing="bare-rock", coating="glaze")


def _symbol(marker: Marker, toward: Point) -> list[Figure]:
    return [Path(polyline([(x - 0.1, 0.12), (x + 0.1, -0.12)]), 0.025, GREY) for x in (-0.08, 0.08)]


_ON_PAPER = phrase(
    "On ice you slide straight on, until something stops you or the ice ends. A whole slide is one turn. Enemies "
    "don't slip."
)

_DEMO = Demo(
    """
    #########
    #T : : :#
    # # # # #
    #: : : :#
    # # # # #
    #: :#E :#
    #########
    """,
    works="RDL",
)

LOOK = Look(
    Ice,
    title=phrase("Ice"),
    rule=phrase("On ice you slide until something stops you. Enemies don't slip."),
    on_paper=lambda _: tr(_ON_PAPER),
    picture="chapter-crystal",
    demo=_DEMO,
    home="crystal",
    pieces={"ice": PieceLook(phrase("Ice: slide until stopped"), symbol=_symbol, ground=_GROUND)},
    carry_sound="slide",
    offers={"ice": ToolLook((phrase("Ice"),), phrase("Drag over the floor to freeze it."))},
    fields={"places": "The icy cells."},
)
