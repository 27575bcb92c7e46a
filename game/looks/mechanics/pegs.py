"""Pegs, to which the thread is tied afresh."""

from game.geometry import Point
from game.language import phrase, tr
from game.looks.colours import rgb
from game.looks.demo import Demo
from game.looks.figures import BLACK, Figure, Path, circle
from game.looks.look import Brush, Cue, Look, PieceLook, ShownMarker, ToolLook
from game.looks.symbols import LINE
from game.rules.mechanic import Marker
from game.rules.mechanics.pegs import PegEvent, Pegs


def _paint_peg(brush: Brush, shown: ShownMarker) -> None:
    brush.sprite("peg-tied" if shown.marker.is_on else "peg", *shown.point, shown.size)


def _peg_symbol(marker: Marker, toward: Point) -> list[Figure]:
    return [Path(circle(0.28), LINE), Path(circle(0.12), fill=BLACK)]


_ON_PAPER = phrase("When you step onto a peg, rub out your whole line, and start a new one from the peg.")

_DEMO = Demo(
    """
    #######
    ###E###
    ### ###
    #T    #
    ### # #
    ###I  #
    #######
    """,
    works="RRDLUU",
)

LOOK = Look(
    Pegs,
    title=phrase("Pegs"),
    rule=phrase("Step on a peg, and the thread is tied there afresh. All that lay behind you is wound in."),
    on_paper=lambda _: tr(_ON_PAPER),
    picture="peg-tied",
    demo=_DEMO,
    home="clockwork",
    pieces={
        "peg": PieceLook(phrase("Peg: your line starts afresh"), _paint_peg, _peg_symbol, size=0.8, is_anchor=True)
    },
    cues={PegEvent.TIED: Cue("reel", burst=rgb(0xE23B3B), is_dust=True)},
    offers={"peg": ToolLook((phrase("Peg"),), phrase("A peg winds in the thread, and ties it afresh."), "peg")},
    fields={"places": "Their cells."},
)
