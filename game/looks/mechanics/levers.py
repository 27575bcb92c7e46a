"""Levers, and their gates of the sun and of the moon."""

from game.geometry import Point
from game.language import phrase, tr
from game.looks import figures
from game.looks.colours import rgb
from game.looks.demo import Demo
from game.looks.figures import Figure, Path, circle, polyline
from game.looks.gates import paint_swing_gate
from game.looks.look import Brush, Cue, Look, PieceLook, ShownMarker, ToolLook
from game.looks.painters import lying
from game.looks.symbols import gate
from game.rules.mechanic import Marker
from game.rules.mechanics.levers import LeverEvent, Levers

_COLOURS = rgb(0xFFCF70), rgb(0x86A8F4)


def _paint_gate(brush: Brush, shown: ShownMarker) -> None:
    paint_swing_gate(brush, shown, _COLOURS[shown.marker.variant], f"emblem-{shown.marker.variant}")


def _lever_symbol(marker: Marker, toward: Point) -> list[Figure]:
    arm, base = polyline([(0, 0.2), (0.16, -0.14)]), polyline([(-0.24, 0.22), (0.24, 0.22)])
    return [Path(arm, 0.07), Path(base, 0.1), Path(circle(0.09), fill=figures.BLACK).placed(0.18, -0.18, 1)]


def _gate_symbol(marker: Marker, toward: Point) -> list[Figure]:
    return gate(toward, "L", is_shut=not marker.is_on)


_ON_PAPER = phrase(
    "Each time you step onto a lever, every black L gate opens and every white one shuts. Keep a tally: after an "
    "even number, the gates are as printed."
)

_DEMO = Demo(
    """
    #########
    #T    !E#
    ### #####
    ###L#####
    #########
    """,
    fails="RRR",
    works="RDURR",
)

LOOK = Look(
    Levers,
    title=phrase("Levers"),
    rule=phrase("Stepping on any lever opens every shut gate of the sun or moon, and shuts every open one."),
    on_paper=lambda _: tr(_ON_PAPER),
    picture="lever-0",
    demo=_DEMO,
    home="keep",
    pieces={
        "lever": PieceLook(phrase("Lever: swaps the L gates"), lying("lever-{}"), _lever_symbol, size=0.8),
        "lever-gate": PieceLook(
            phrase("Gate: black is shut, white is open"), _paint_gate, _gate_symbol, switch_sound="gate"
        ),
    },
    cues={LeverEvent.THROWN: Cue("lever")},
    offers={
        "lever": ToolLook((phrase("Lever"),), phrase("Any lever swaps all the gates of the sun and moon."), "lever-0"),
        "lever-gate": ToolLook(
            (phrase("Sun gate, open at first"), phrase("Moon gate, shut at first")),
            phrase("Put a gate between two cells."),
            "emblem-{}",
        ),
    },
    fields={"levers": "Their cells.", "gates": "Each is two cells, and 1 if it is shut at first, or else 0."},
)
