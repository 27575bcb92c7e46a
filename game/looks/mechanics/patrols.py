"""Guards, beetles and their beats."""

import math

from game.geometry import Point
from game.language import phrase, tr
from game.looks.colours import DANGER, OUTLINE, faded
from game.looks.demo import Demo
from game.looks.figures import GREY, Figure, Path, circle, polygon
from game.looks.look import Brush, Cue, Look, PieceLook, ShownMarker, ToolLook
from game.looks.painters import paint_enemy
from game.looks.symbols import arrow, badge
from game.rules.mechanic import Marker
from game.rules.mechanics.patrols import PatrolEvent, Patrols


def _paint_beat(brush: Brush, shown: ShownMarker) -> None:
    """A band, with a dot on each cell that is walked, so that it is plain where a beat ends."""
    brush.line(shown.point, shown.toward, 0.24, faded(DANGER, 0.35))
    for point in (shown.point, shown.toward):
        brush.disc(*point, 0.155, OUTLINE)
        brush.disc(*point, 0.125, DANGER)


def _beat_symbol(marker: Marker, toward: Point) -> list[Figure]:
    dot = Path(circle(0.04), fill=GREY)
    return [dot.placed(toward[0] * part / 4, toward[1] * part / 4, 1) for part in range(5)]


def _walker_symbol(marker: Marker, toward: Point) -> list[Figure]:
    length = math.hypot(*toward) or 1
    heading = arrow(0.3, 0.6, toward[0] / length, toward[1] / length, 0.05)
    return [*heading, *badge(polygon(0.33, 6), marker.kind[0].upper(), solid=True, size=0.38)]


_ON_PAPER = phrase(
    "After each of your turns, every guard (G) and beetle (B) takes a step along its dotted route, starting the "
    "way that its arrow points. It turns back at an end, and waits if its way is barred. Never share a cell with "
    "one, or swap places with it. Use a coin for each."
)

_DEMO = Demo(
    """
    #########
    ###S#####
    ### #####
    #P P P P#
    ### #####
    ###E#####
    #########
    """,
    fails="D",
    works="WWDD",
)

LOOK = Look(
    Patrols,
    title=phrase("Patrols"),
    rule=phrase("Guards pace their beat and beetles follow a wall, a step for each of yours. If barred, they wait."),
    on_paper=lambda _: tr(_ON_PAPER),
    picture="guard-0",
    demo=_DEMO,
    home="clockwork",
    has_small_signs=True,
    pieces={
        "guard": PieceLook(phrase("Guard"), paint_enemy, _walker_symbol, size=0.9, caught_by=phrase("a guard")),
        "beetle": PieceLook(
            phrase("Wall follower"), paint_enemy, _walker_symbol, size=0.9, caught_by=phrase("a beetle")
        ),
        "beat": PieceLook(phrase("Patrol route"), _paint_beat, _beat_symbol),
    },
    cues={PatrolEvent.GUARD_STEP: Cue(moves="guard"), PatrolEvent.BEETLE_STEP: Cue(moves="beetle")},
    offers={
        "guard": ToolLook(
            (phrase("Guard"),), phrase("Drag along the route. End where you began to make it a loop."), "guard-0"
        ),
        "beetle": ToolLook(
            (phrase("Beetle"),), phrase("Put a beetle beside the wall that it should follow."), "beetle-0"
        ),
    },
    hidden_dials=("is_unstoppable",),
    fields={
        "guards": "Each is a loop of cells, one for each turn.",
        "beetles": "Each is a loop of cells, one for each turn.",
        "is_unstoppable": "Whether they walk on when their way is barred.",
    },
)
