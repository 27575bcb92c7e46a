"""Candles, and the flame that runs along the thread."""

import math

from game.geometry import Point
from game.language import phrase, tr
from game.looks.colours import rgb
from game.looks.demo import Demo
from game.looks.figures import BLACK, WHITE, Figure, Path, polyline
from game.looks.look import Brush, Cue, Look, PieceLook, ShownMarker
from game.looks.painters import lying
from game.looks.symbols import LINE
from game.rules.mechanic import Marker
from game.rules.mechanics.candles import CandleEvent, Candles

_SPARKS = rgb(0xFFB23B)


def _paint_flame(brush: Brush, shown: ShownMarker) -> None:
    brush.sprite("fuse-flame", *shown.point, shown.size, angle=0.12 * math.sin(shown.time * 9))


def _candle_symbol(marker: Marker, toward: Point) -> list[Figure]:
    wax = polyline([(-0.1, -0.04), (0.1, -0.04), (0.1, 0.32), (-0.1, 0.32), (-0.1, -0.04)])
    flame = polyline([(0, -0.36), (0.07, -0.18), (0, -0.1), (-0.07, -0.18), (0, -0.36)])
    return [Path(wax, LINE * 0.7, fill=WHITE), Path(flame, fill=BLACK)]


_ON_PAPER = phrase(
    "At a candle, start a new line. At the end of that turn and each one after it, rub out one cell of the old line, "
    "from the candle backward."
)

_DEMO = Demo(
    """
    ###########
    #T x     F#
    #####X#X###
    #####  E###
    ###########
    """,
    fails="RRRRLLD",
    works="RRRRLD",
)

LOOK = Look(
    Candles,
    title=phrase("Candles"),
    rule=phrase("A candle lights your thread like a fuse. It burns back the way you came, one cell each turn."),
    on_paper=lambda _: tr(_ON_PAPER),
    picture="fuse-candle",
    demo=_DEMO,
    home="catacombs",
    pieces={
        "candle": PieceLook(phrase("Candle: it burns your line"), lying("fuse-candle"), _candle_symbol, size=0.8),
        "flame": PieceLook("", _paint_flame, size=0.6),
    },
    cues={CandleEvent.LIT: Cue("ignite", burst=_SPARKS), CandleEvent.BURNT: Cue("sizzle", burst=_SPARKS)},
    fields={"places": "The cells that have a candle."},
    refusal_sound="taut",
)
