"""Pressure plates and their gates."""

from game.geometry import Point
from game.language import phrase, tr
from game.looks.colours import rgb
from game.looks.demo import Demo
from game.looks.figures import Figure, Path, polygon
from game.looks.gates import paint_barred_gate
from game.looks.look import Brush, Look, PieceLook, ShownMarker, ToolLook
from game.looks.symbols import LINE, badge, gate
from game.rules.mechanic import Marker
from game.rules.mechanics.plates import Plates

_COLOURS = rgb(0xA8DCA0), rgb(0xC9A8F5), rgb(0xB0F5EE)


def _paint_plate(brush: Brush, shown: ShownMarker) -> None:
    sprite = "plate-down" if shown.marker.is_on else "plate"
    brush.sprite(f"{sprite}-{shown.marker.variant}", *shown.point, shown.size)
    if shown.ground and shown.ground.coating:
        brush.sprite(shown.ground.coating, *shown.point, shown.size)


def _paint_gate(brush: Brush, shown: ShownMarker) -> None:
    paint_barred_gate(brush, shown, _COLOURS[shown.marker.variant], f"seal-{shown.marker.variant}")


def _plate_symbol(marker: Marker, toward: Point) -> list[Figure]:
    letter = Plates.letters["plate"][marker.variant]
    return [Path(polygon(0.44, 4, 1 / 8), LINE / 2), *badge(polygon(0.34, 4, 1 / 8), letter, False, 0.34, -0.03)]


def _gate_symbol(marker: Marker, toward: Point) -> list[Figure]:
    return gate(toward, Plates.gap_letters["plate-gate"][marker.variant], is_shut=True)


_ON_PAPER = phrase(
    "A gate is open only while every plate with its letter is held down: by you, a crate, an enemy or a solid thread."
)

_DEMO = Demo(
    """
    #########
    #T    XE#
    # # # ###
    #  x  ###
    #########
    """,
    fails="RRR",
    works="DRRUR",
    if_slack=Demo(
        """
        #########
        #S    XE#
        # # # ###
        #  & x###
        #########
        """,
        fails="RRR",
        works="DRURR",
    ),
)

LOOK = Look(
    Plates,
    title=phrase("Plates"),
    rule=phrase("A gate stands open only while every plate with its sign is held down, by anyone or anything."),
    on_paper=lambda _: tr(_ON_PAPER),
    picture="plate-0",
    demo=_DEMO,
    pieces={
        "plate": PieceLook(phrase("Plate"), _paint_plate, _plate_symbol, size=0.8, switch_sound="plate"),
        "plate-gate": PieceLook(
            phrase("Open while all its plates are held down"), _paint_gate, _gate_symbol, switch_sound="gate"
        ),
    },
    offers={
        "plate": ToolLook(
            (phrase("Green plate"), phrase("Purple plate"), phrase("Blue plate")),
            phrase("A plate works the gates that have its sign."),
            "plate-{}",
        ),
        "plate-gate": ToolLook(
            (phrase("Green gate"), phrase("Purple gate"), phrase("Blue gate")),
            phrase("Put a gate between two cells."),
            "seal-{}",
        ),
    },
    fields={
        "plates": "Each is a cell and a sign, from 0 to 2.",
        "gates": "Each is two cells, and the sign of its plates.",
    },
)
