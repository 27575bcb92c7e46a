"""The Minotaur."""

from game.looks.figures import Figure, Point, polygon
from game.looks.look import Badge, Cue, Look, Piece
from game.looks.painters import paint_enemy
from game.looks.symbols import badge
from game.rules.mechanic import Marker
from game.rules.mechanics.minotaur import STRIDE, Minotaur, MinotaurEvent


def _symbol(marker: Marker, toward: Point) -> list[Figure]:
    return badge(polygon(0.33, 6), "M", solid=True, size=0.38)


def _rule(steps: str) -> str:
    return f"He takes {steps} each turn: only toward you, and sideways first. Trap him behind a wall."


def _rule_in(minotaur: Minotaur) -> str:
    return _rule(("one step", "two steps", "three steps", "four steps")[minotaur.stride - 1])


def _variant(minotaur: Minotaur) -> str:
    return "" if minotaur.stride == STRIDE else str(minotaur.stride)


def _badges(minotaur: Minotaur, own: object) -> list[Badge]:
    """He looks the same at any speed, so an unusual one is always shown."""
    return [Badge("minotaur-0", f"{minotaur.stride} a turn")] if _variant(minotaur) else []


LOOK = Look(
    Minotaur,
    title="The Minotaur",
    rule=_rule("two steps"),
    rule_in=_rule_in,
    variant=_variant,
    badges=_badges,
    picture="minotaur-0",
    home="labyrinth",
    pieces={
        "minotaur": Piece(
            "Minotaur: steps toward you, sideways first, {} a turn",
            paint_enemy,
            _symbol,
            size=0.9,
            caught_by="the Minotaur",
        )
    },
    cues={MinotaurEvent.STEP: Cue("danger", moves="minotaur")},
)
