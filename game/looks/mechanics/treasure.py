"""Gems."""

from game.geometry import Point
from game.language import phrase, tr
from game.looks import figures
from game.looks.colours import rgb
from game.looks.demo import Demo
from game.looks.figures import Figure, Path, polygon
from game.looks.look import Badge, Cue, Look, PieceLook, ToolLook
from game.looks.painters import floating
from game.looks.symbols import LINE
from game.rules.mechanic import Marker
from game.rules.mechanics.treasure import Treasure, TreasureEvent


def _symbol(marker: Marker, toward: Point) -> list[Figure]:
    return [Path(polygon(0.27, 4), LINE, fill=figures.WHITE), Path(polygon(0.13, 4), fill=figures.BLACK)]


def _badges(treasure: Treasure, own: int) -> list[Badge]:
    return [Badge("treasure-0", f"{len(treasure.prizes_taken(own))}/{len(treasure.places)}")]


_ON_PAPER = phrase("Gems are extra: you needn't collect any, and par leaves them out.")

_DEMO = Demo(
    """
    #########
    #S $   E#
    ##### ###
    #####$###
    #########
    """,
    works="RRDUR",
)

LOOK = Look(
    Treasure,
    title=phrase("Treasure"),
    rule=phrase("Gems add to your score, and the steps that it takes to fetch them cost no stars."),
    on_paper=lambda _: tr(_ON_PAPER),
    picture="treasure-1",
    demo=_DEMO,
    pieces={"treasure": PieceLook(phrase("Treasure"), floating("treasure-{frame}"), _symbol, size=0.66)},
    cues={TreasureEvent.TAKEN: Cue("pickup", rgb(0xD9A6FF))},
    badges=_badges,
    offers={"treasure": ToolLook((phrase("Gem"),), phrase("Put a gem somewhere worth the trip."), "treasure-1")},
    fields={"places": "Their cells."},
)
