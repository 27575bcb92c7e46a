"""The chase: the Minotaur on the thread, and the gates that hold him."""

import math
from typing import Any

from game.language import phrase, tr
from game.looks.colours import DANGER, WHITE, faded, rgb
from game.looks.demo import Demo
from game.looks.look import Badge, Brush, Cue, Look, PieceLook, ShownMarker
from game.looks.minotaur_poses import MinotaurPose, paint_minotaur
from game.looks.painters import between
from game.rules.mechanics.chase import Chase, ChaseEvent
from game.rules.pursuit import Pose, Pursuit

_IRON, _DUST = rgb(0x9AA8C0), rgb(0xD6C4A0)
_RAGE = rgb(0xFF3B2F)


def _paint_chaser(brush: Brush, shown: ShownMarker) -> None:
    """He glows only while he is dangerous. Asleep he is faint, and stuck in a gate he sees stars."""
    (x, y), size, pose = shown.point, shown.size, Pose(shown.marker.variant)
    if shown.pose:
        paint_minotaur(brush, MinotaurPose[shown.pose], (x, y - 0.06), size, shown.facing, shown.time)
    elif pose is Pose.RUNNING:
        seconds = shown.time * 1.5 if shown.is_moving else 0
        brush.sprite("glow", x, y, size * 2.8, faded(_RAGE, 0.8))
        hop = 0.07 * abs(math.sin(seconds * MinotaurPose.WALK.value.rate * math.pi / 2))
        paint_minotaur(brush, MinotaurPose.WALK, (x, y - 0.06 - hop), size, shown.facing, seconds)
    elif pose is Pose.ASLEEP:
        paint_minotaur(
            brush, MinotaurPose.ASLEEP, (x, y - 0.06), size * 0.9, shown.facing, shown.time, faded(WHITE, 0.8)
        )
    else:
        paint_minotaur(brush, MinotaurPose.DAZED, (x, y - 0.06), size, shown.facing, shown.time, faded(WHITE, 0.9))
        for star in range(3):
            angle = shown.time * 5 + star * math.tau / 3
            brush.sprite("star-gold", x + 0.36 * size * math.cos(angle), y - size * (0.45 - 0.1 * math.sin(angle)), 0.3)


def _paint_portcullis(brush: Brush, shown: ShownMarker) -> None:
    """It stands in its doorway, and rattles while he is stuck in it."""
    assert shown.wall
    ends = (shown.wall.x0, shown.wall.y0), (shown.wall.x1, shown.wall.y1)
    x, y = between(*ends, 0.5)
    brush.line(*ends, 0.12, _IRON)
    rattle = 0.1 * math.sin(shown.time * 40) * shown.marker.variant
    brush.sprite("portcullis", x, y - 0.04, shown.size, WHITE, rattle)


def _badges(chase: Chase, own: Any) -> list[Badge]:
    return [Badge("portcullis", str(Pursuit(*own).gates_left))] if chase.gates else []


def _on_paper(chase: Chase) -> str:
    return tr("On screen, the Minotaur chases you through this maze. On paper, take your time.")


_DEMO = Demo(
    """
    #########
    #S      #
    ####### #
    #E      #
    #########
    """,
    fails="RRRDLLL",
    works="RRGRDLLL",
    fields="pieces.chase = { pace = 15, head_start = 1, lead = 1, gates = 1 }",
)

LOOK = Look(
    Chase,
    title=phrase("The chase"),
    rule=phrase(
        "The Minotaur follows your thread, and won't wait. Drop a gate behind you: while he is stuck in it, "
        "you can even slip past him."
    ),
    picture="portcullis",
    demo=_DEMO,
    home="labyrinth",
    pieces={
        "chaser": PieceLook(
            phrase("Minotaur"), _paint_chaser, size=1.15, caught_by=phrase("the Minotaur"), glow=DANGER
        ),
        "portcullis": PieceLook(phrase("Gate"), _paint_portcullis, size=0.95),
    },
    cues={
        ChaseEvent.WAKE: Cue("roar", DANGER),
        ChaseEvent.DROP_GATE: Cue("gate-drop", _DUST, is_dust=True),
        ChaseEvent.LIFT_GATE: Cue("menu-select", lifts="portcullis"),
        ChaseEvent.HIT_GATE: Cue("gate-crash", _IRON),
        ChaseEvent.BREAK_GATE: Cue("roar", _IRON),
    },
    badges=_badges,
    on_paper=_on_paper,
    verb_title=phrase("Drop a gate"),
    dial_titles={
        "pace": phrase("Chase: his cells in five seconds"),
        "head_start": phrase("Chase: head start in seconds"),
        "lead": phrase("Chase: seconds behind before he charges"),
        "gates": phrase("Chase: gates to drop"),
    },
    fields={
        "pace": "The cells that he walks in five seconds, from 1 to 15.",
        "head_start": "The seconds from your first move until he wakes, from 1 to 20.",
        "lead": "He charges when he is more than this many seconds behind, from 1 to 20.",
        "gates": "How many you can drop, from 0 to 9.",
    },
)
