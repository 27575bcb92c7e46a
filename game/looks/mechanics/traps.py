"""Spikes. They are drawn as they will be after the next turn, so what looks deadly is."""

from game.looks import figures
from game.looks.colours import BLACK, DANGER, WHITE, faded
from game.looks.figures import Figure, Path, Point, circle, polygon
from game.looks.look import Brush, Cue, Look, Piece, Shown
from game.looks.symbols import badge
from game.rules.mechanic import Marker
from game.rules.mechanics.traps import TrapEvent, Traps

_DOT_GAP = 0.15


def _paint(brush: Brush, shown: Shown) -> None:
    (x, y), turns_left = shown.point, shown.marker.variant
    is_deadly = turns_left == 1 or shown.marker.is_on
    brush.sprite("trap-fire" if is_deadly else "trap-idle", x, y, shown.size)
    half = (turns_left - 1) * _DOT_GAP / 2
    brush.line((x - half, y + 0.27), (x + half, y + 0.27), 0.19, faded(BLACK, 0.85))
    for dot in range(turns_left):
        brush.disc(x - half + dot * _DOT_GAP, y + 0.27, 0.055, DANGER if is_deadly else WHITE)


def _symbol(marker: Marker, toward: Point) -> list[Figure]:
    return [Path(polygon(0.36, 4), fill=figures.BLACK), *badge(circle(0.2), str(marker.variant), True, 0.34)]


LOOK = Look(
    Traps,
    title="Traps",
    rule="Spikes rise on a beat, and their dots count down. Never step on raised spikes, or stay on them: wait.",
    picture="trap-fire",
    home="catacombs",
    pieces={"trap": Piece("Trap: first fires on this turn", _paint, _symbol, 0.78, caught_by="the spikes")},
    cues={TrapEvent.STRUCK: Cue("trap")},
)
