"""Spikes. They are drawn as they will be after your next move, so what looks deadly is."""

from game.geometry import Point
from game.language import phrase, tr
from game.looks import figures
from game.looks.colours import BLACK, DANGER, faded, rgb
from game.looks.demo import Demo
from game.looks.figures import Figure, Path, circle, polygon
from game.looks.look import Brush, Cue, Look, PieceLook, ShownMarker, ToolLook
from game.looks.symbols import badge
from game.rules.mechanic import Marker
from game.rules.mechanics.traps import TrapEvent, Traps

_DOT_GAP, _LONGEST_ROW = 0.125, 0.46  # cells, from the middle of one dot to another's
_DOT = rgb(0xF0DDB0)
_TITLES = (
    phrase("Spikes that fire on turn 1"),
    phrase("Spikes that fire on turn 2"),
    phrase("Spikes that fire on turn 3"),
    phrase("Spikes that fire on turn 4"),
    phrase("Spikes that fire on turn 5"),
    phrase("Spikes that fire on turn 6"),
)


def _paint(brush: Brush, shown: ShownMarker) -> None:
    (x, y), turns_left = shown.point, shown.marker.variant
    is_deadly = turns_left <= shown.turns_there or shown.marker.is_on
    brush.sprite("trap-fire" if is_deadly else "trap-idle", x, y, shown.size)
    gap = min(_DOT_GAP, _LONGEST_ROW / max(1, turns_left - 1))
    half, row = (turns_left - 1) * gap / 2, y + shown.size * 0.27
    for dot in range(turns_left):
        brush.disc(x - half + dot * gap, row, 0.44 * gap, faded(BLACK, 0.7))
        brush.disc(x - half + dot * gap, row, 0.33 * gap, DANGER if is_deadly else _DOT)


def _symbol(marker: Marker, toward: Point) -> list[Figure]:
    return [Path(polygon(0.36, 4), fill=figures.BLACK), *badge(circle(0.2), str(marker.variant), True, 0.34)]


def _on_paper(traps: Traps) -> str:
    return tr(
        "Count your turns from 1. A trap fires on the turn that is printed on it, and again every "
        "{period} turns. Don't be on it at the end of such a turn: wait, or go another way.",
        period=traps.period,
    )


_DEMO = Demo(
    """
    #########
    #S   * E#
    #########
    """,
    fails="RR",
    works="RWRR",
    fields="pieces.traps.traps = [[2, 2]]",
)

LOOK = Look(
    Traps,
    title=phrase("Traps"),
    rule=phrase(
        "Spikes rise on a beat, and their dots count down. Never step on raised spikes, or stay on them: wait."
    ),
    on_paper=_on_paper,
    picture="trap-fire",
    demo=_DEMO,
    home="catacombs",
    has_small_signs=True,
    pieces={
        "trap": PieceLook(
            phrase("Trap: first fires on this turn"), _paint, _symbol, 0.78, caught_by=phrase("the spikes")
        )
    },
    cues={TrapEvent.STRUCK: Cue("trap")},
    offers={
        "trap": ToolLook(_TITLES, phrase("Put down spikes. Their dots count the turns until they fire."), "trap-fire")
    },
    dial_titles={"period": phrase("Turns between spikes")},
    fields={
        "traps": "Each is a cell, and the beat on which it fires, from 0.",
        "period": "The turns from one firing to the next, from 2 to 6.",
    },
)
