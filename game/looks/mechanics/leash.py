"""The lost Minotaur, the loop that he takes hold of, and the gate that waits for him."""

import math

from game.geometry import Point
from game.language import phrase, tr
from game.looks.colours import GOLD, faded
from game.looks.demo import Demo
from game.looks.figures import Figure, Path, circle, polygon
from game.looks.gates import paint_barred_gate
from game.looks.look import Brush, Cue, Look, PieceLook, ShownMarker, ToolLook
from game.looks.minotaur_poses import MinotaurPose, paint_minotaur
from game.looks.symbols import LINE, badge, gate
from game.rules.mechanic import Marker
from game.rules.mechanics.leash import Leash, LeashEvent


def _paint(brush: Brush, shown: ShownMarker) -> None:
    """Until he is led he looks puzzled, which also tells him from any other Minotaur on the board."""
    (x, y), pose = shown.point, MinotaurPose[shown.pose or "WATCH"]
    paint_minotaur(brush, pose, (x, y - 0.04 - shown.lift), shown.size, shown.facing, shown.pose_seconds)
    if shown.marker.is_on:
        brush.sprite("loop", x, y + 0.2 - shown.lift, 0.36 * shown.size)
    else:
        brush.sprite("emote-puzzled", x - 0.35 * shown.size, y - 0.3 * shown.size - shown.lift, 0.4 * shown.size)


def _paint_loop(brush: Brush, shown: ShownMarker) -> None:
    brush.sprite("glow", *shown.point, shown.size * (1.7 + 0.12 * math.sin(shown.time * 3)), faded(GOLD, 0.45))
    brush.sprite("loop", *shown.point, shown.size)


def _paint_gate(brush: Brush, shown: ShownMarker) -> None:
    paint_barred_gate(brush, shown, GOLD, "emblem-horns")


def _symbol(marker: Marker, toward: Point) -> list[Figure]:
    return badge(polygon(0.33, 6), "m", solid=False)


def _loop_symbol(marker: Marker, toward: Point) -> list[Figure]:
    return [Path(circle(0.42), LINE)]


def _gate_symbol(marker: Marker, toward: Point) -> list[Figure]:
    return gate(toward, "m", is_shut=True)


_ON_PAPER = phrase(
    "After each of your turns, the lost Minotaur (m) takes two steps, after any other. Each must bring him nearer to "
    "you as the crow flies, left or right if he can. Don't let him reach you. If he steps onto the far end of your "
    "line, he takes hold, and is harmless. He then follows it one step each turn, rubbing it out, unless a shut gate "
    "stops him. You can leave only while he holds your line and no shut gate lies across it."
)

_DEMO = Demo(
    """
    #########
    #m   T  #
    ####### #
    #E      #
    #########
    """,
    works="RDLLL",
)

LOOK = Look(
    Leash,
    title=phrase("Leading him out"),
    rule=phrase(
        "Lure him onto the loop, and he follows your thread, a step a turn. "
        "Then the exit opens, unless a shut gate parts you."
    ),
    on_paper=lambda _: tr(_ON_PAPER),
    picture="loop",
    demo=_DEMO,
    home="labyrinth",
    pieces={
        "lost-minotaur": PieceLook(
            phrase("Lost Minotaur: hunts you until he finds the loop"),
            _paint,
            _symbol,
            size=0.92,
            is_minotaur=True,
            caught_by=phrase("the Minotaur"),
        ),
        "loop": PieceLook(phrase("Loop: the far end of your line"), _paint_loop, _loop_symbol, size=0.92),
        "horned-gate": PieceLook(phrase("Gate: opens when he can follow you out"), _paint_gate, _gate_symbol),
    },
    cues={
        LeashEvent.STEP: Cue(moves="lost-minotaur"),
        LeashEvent.BARRED: Cue(stops="lost-minotaur"),
        LeashEvent.TOOK_HOLD: Cue("take-hold", burst=GOLD),
    },
    offers={
        "lost-minotaur": ToolLook(
            (phrase("Lost Minotaur"),), phrase("He must be led out. A level can have only one."), "emblem-horns"
        )
    },
    fields={"lairs": "The one cell where he begins."},
)
