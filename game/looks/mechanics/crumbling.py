"""Cracked floor, and the holes that it leaves."""

from game.geometry import Point
from game.language import phrase, sentences, tr
from game.looks import figures
from game.looks.colours import rgb
from game.looks.demo import Demo
from game.looks.figures import GREY, Figure, Path, polygon, polyline
from game.looks.look import Brush, Cue, Look, PieceLook, ShownMarker, ToolLook
from game.looks.painters import lying
from game.rules.mechanic import Marker
from game.rules.mechanics.crumbling import Crumbling, CrumblingEvent

_RULE = phrase("Cracked floor falls once you leave it, and no enemy can cross the hole.")
_HOLES = phrase("A hole drops you to the floor below, if there is one. No enemy can cross it.")
_DUST = rgb(0xC9BBA5)


def _paint_like_its_ground(brush: Brush, shown: ShownMarker) -> None:
    """Ground that is cracked still works as that ground, so it keeps its colour."""
    if shown.ground:
        red, green, blue, _ = shown.ground.on_plan
        brush.sprite(f"{shown.marker.kind}-pale", *shown.point, shown.size, (red, green, blue, 1))
    else:
        brush.sprite(shown.marker.kind, *shown.point, shown.size)


def _paint_hole(brush: Brush, shown: ShownMarker) -> None:
    if shown.marker.is_on:
        brush.sprite("hole-through", *shown.point, shown.size)
    else:
        _paint_like_its_ground(brush, shown)


def _cracked_symbol(marker: Marker, toward: Point) -> list[Figure]:
    cracks = ([(-0.26, -0.2), (-0.06, -0.04), (-0.1, 0.1), (0.06, 0.27)], [(-0.06, -0.04), (0.1, -0.1), (0.27, -0.02)])
    return [Path(polygon(0.42, 4, 1 / 8), 0.02, GREY), *(Path(polyline(crack), 0.04) for crack in cracks)]


def _hole_symbol(marker: Marker, toward: Point) -> list[Figure]:
    return [Path(polygon(0.32, 7), fill=figures.BLACK)]


def _on_paper(floor: Crumbling) -> str:
    holes = tr(
        "No enemy can enter a hole, and nor can you, unless there is a floor below to drop to. A crate fills a "
        "hole for good."
    )
    if floor.cracked:
        return sentences(tr("Cracked floor becomes a hole once you leave it, so shade it in."), holes)
    return holes


_DEMO = Demo(
    """
    #########
    #T ? ?  #
    ##### ###
    #####E###
    #########
    """,
    fails="RRRL",
    works="RRD",
)
_HOLES_DEMO = Demo(
    """
    #########
    #T   U E#
    # # ### #
    #       #
    #########
    """,
    fails="RR",
    works="RDRRU",
)

LOOK = Look(
    Crumbling,
    title=phrase("Crumbling floor"),
    rule=phrase(
        "Cracked floor falls once you leave it, and no enemy can cross the hole. A crate fills one. "
        "Upstairs, a hole drops you a floor."
    ),
    rule_in=lambda floor: tr(_RULE) if floor.cracked else tr(_HOLES),
    variant=lambda floor: "" if floor.cracked else "holes",
    on_paper=_on_paper,
    picture="cracked",
    demo=_DEMO,
    variant_demo={"holes": _HOLES_DEMO}.get,
    home="catacombs",
    pieces={
        "cracked": PieceLook(
            phrase("Floor that falls once you leave it"), _paint_like_its_ground, _cracked_symbol, size=0.78
        ),
        "hole": PieceLook(phrase("Hole"), _paint_hole, _hole_symbol, size=0.92, drops=True),
        "filled": PieceLook("", lying("crate-sunk"), size=0.9),
    },
    cues={
        CrumblingEvent.FELL_AWAY: Cue("crumble", _DUST, is_dust=True),
        CrumblingEvent.DROPPED: Cue("fall", _DUST, is_dust=True),
        CrumblingEvent.FILLED: Cue("thud", _DUST, is_dust=True),
    },
    offers={
        "cracked": ToolLook(
            (phrase("Cracked floor"),), phrase("Drag over the floor that should fall once it is left."), "cracked"
        ),
        "hole": ToolLook((phrase("Hole"),), phrase("Put a hole in the floor."), "hole"),
    },
    fields={"cracked": "The cells that fall once they are left.", "holes": "The cells that have fallen already."},
)
