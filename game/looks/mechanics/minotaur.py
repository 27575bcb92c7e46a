"""The Minotaur."""

from game.geometry import Point
from game.language import phrase, sentences, tr
from game.looks.demo import Demo
from game.looks.figures import Figure, polygon
from game.looks.look import Badge, Brush, Cue, Look, PieceLook, ShownMarker, ToolLook
from game.looks.minotaur_poses import MinotaurPose, paint_minotaur
from game.looks.symbols import badge
from game.rules.hunting import STRIDE
from game.rules.mechanic import Marker
from game.rules.mechanics.minotaur import Minotaur, MinotaurEvent

_STEPS = (phrase("one step"), phrase("two steps"), phrase("three steps"), phrase("four steps"))


def _paint(brush: Brush, shown: ShownMarker) -> None:
    (x, y), pose = shown.point, MinotaurPose[shown.pose or "WATCH"]
    paint_minotaur(brush, pose, (x, y - 0.04 - shown.lift), shown.size, shown.facing, shown.pose_seconds)
    if shown.marker.is_on:
        brush.sprite("star-gold", shown.point[0] + 0.27, shown.point[1] + 0.22, 0.34)


def _symbol(marker: Marker, toward: Point) -> list[Figure]:
    return badge(polygon(0.33, 6), "M1" if marker.is_on else "M", solid=True, size=0.3 if marker.is_on else 0.38)


def _rule_in(minotaur: Minotaur) -> str:
    steps = tr(_STEPS[minotaur.stride - 1])
    if len(minotaur.lairs) > 1:
        return tr(
            "Each takes {steps} a turn toward you, left or right first. The one with the star goes first.", steps=steps
        )
    return tr(
        "He takes {steps} each turn: only toward you, and left or right first. Walls and solid thread stop him.",
        steps=steps,
    )


def _variant(minotaur: Minotaur) -> str:
    if len(minotaur.lairs) > 1:
        return "several"
    return "" if minotaur.stride == STRIDE else str(minotaur.stride)


def _badges(minotaur: Minotaur, own: object) -> list[Badge]:
    """He looks the same at any speed, so an unusual one is always shown."""
    return [Badge("minotaur-0", tr("{steps} a turn", steps=minotaur.stride))] if minotaur.stride != STRIDE else []


def _on_paper(minotaur: Minotaur) -> str:
    steps = tr(_STEPS[minotaur.stride - 1])
    rule = tr(
        "After each of your turns, the Minotaur (M) takes {steps}. A step must bring him nearer to you "
        "as the crow flies: left or right if he can, or else up or down. If no step would, he stands "
        "still. Don't let him reach you. Use a coin for him, and one for yourself.",
        steps=steps,
    )
    return sentences(rule, tr("M1 moves first, and no two share a cell.")) if len(minotaur.lairs) > 1 else rule


_DEMO = Demo(
    """
    ###########
    #    T    #
    # ####### #
    #  M    # #
    ######### #
    #########E#
    ###########
    """,
    fails="LL",
    works="RRDD",
)
_SEVERAL_DEMO = Demo(
    """
    #########
    #    T  #
    # ##### #
    #M M  # #
    # ##### #
    #      E#
    #########
    """,
    fails="L",
    works="RDD",
)


def _variant_demo(variant: str) -> Demo:
    if variant == "several":
        return _SEVERAL_DEMO
    # The variant is his stride, and this pen is long enough to show the longest.
    return Demo(
        """
        #############
        #########T  #
        ########### #
        #M        # #
        ########### #
        ###########E#
        #############
        """,
        works="RDD",
        fields=f"pieces.minotaur.stride = {variant}",
    )


LOOK = Look(
    Minotaur,
    title=phrase("The Minotaur"),
    rule=phrase(
        "He takes two steps each turn: only toward you, and left or right first. Walls and solid thread stop him."
    ),
    rule_in=_rule_in,
    variant=_variant,
    badges=_badges,
    on_paper=_on_paper,
    picture="minotaur-0",
    demo=_DEMO,
    variant_demo=_variant_demo,
    home="labyrinth",
    pieces={
        "minotaur": PieceLook(
            phrase("Minotaur: steps toward you, sideways first, {} a turn"),
            _paint,
            _symbol,
            size=0.92,
            is_minotaur=True,
            caught_by=phrase("the Minotaur"),
        )
    },
    cues={MinotaurEvent.STEP: Cue(moves="minotaur"), MinotaurEvent.BARRED: Cue(stops="minotaur")},
    offers={
        "minotaur": ToolLook(
            (phrase("Minotaur"),), phrase("Put him where he begins. The first one placed moves first."), "minotaur-0"
        )
    },
    dial_titles={"stride": phrase("Minotaur's steps each turn")},
    fields={
        "lairs": "The cell where each begins, in the order in which they move.",
        "stride": "His steps to your one, from 1 to 4.",
    },
)
