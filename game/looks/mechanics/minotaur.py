"""The Minotaur."""

from game.looks.figures import Figure, Point, polygon
from game.looks.look import Cue, Look, Piece
from game.looks.painters import paint_enemy
from game.looks.symbols import badge
from game.rules.mechanic import Marker
from game.rules.mechanics.minotaur import Minotaur, MinotaurEvent


def _symbol(marker: Marker, toward: Point) -> list[Figure]:
    return badge(polygon(0.33, 6), "M", solid=True, size=0.38)


def _rule(steps: str) -> str:
    return f"He takes {steps} to your one: only toward you, and sideways first. Trap him behind a wall."


def _rule_in(minotaur: Minotaur) -> str:
    return _rule(("one step", "two steps", "three steps", "four steps")[minotaur.stride - 1])


LOOK = Look(
    Minotaur,
    title="The Minotaur",
    rule=_rule("two steps"),
    rule_in=_rule_in,
    picture="minotaur-0",
    home="labyrinth",
    pieces={
        "minotaur": Piece(
            "Minotaur: two steps toward you a turn, sideways first",
            paint_enemy,
            _symbol,
            size=0.96,
            caught_by="the Minotaur",
        )
    },
    cues={MinotaurEvent.STEP: Cue("danger", moves="minotaur")},
)
