"""Perils for the thread: the candle that burns it, and the chasm that it spans."""

from ..palette import BRASS, GOLD, INK, WHITE, WOOD, darker, lighter
from ..paths import box, oval
from ..pen import fade, flat, glow, inked, line, shadow, shrink, solid

_WAX, _FIRE = "#f6ecd2", "#ff8a2a"


def flame() -> str:
    outer = "M66 14Q70 36 86 52Q102 72 90 94Q82 106 64 106Q42 106 35 86Q30 70 44 50Q48 60 53 60Q48 34 66 14Z"
    inner = "M64 52Q82 74 78 88Q75 99 64 99Q52 99 50 88Q48 74 64 52Z"
    return glow(64, 68, 58, GOLD, 0.6) + inked(solid(outer, _FIRE), flat(inner, GOLD), flat(oval(64, 88, 7, 9), WHITE))


def candle() -> str:
    stick = inked(
        solid(oval(64, 98, 36, 14), BRASS),
        solid("M49 56V94A15 7 0 0 0 79 94V56Z", _WAX, 4),
        solid(oval(64, 56, 15, 6), lighter(_WAX), 1),
        line("M56 62V76M71 62V70", darker(_WAX, 0.2), 4),
    )
    return shadow(42, 106) + stick + shrink(flame(), 64, 32, 0.5)


def chasm() -> str:
    """A square shaft with night sky far below, and an eye on each side to tie a rope to."""
    shaft = fade(box(13, 13, 102, 102, 3), "#0b0c24", "#34508f") + fade(box(13, 13, 102, 24), darker(WOOD), "#10142f")
    clouds = glow(46, 88, 26, WHITE, 0.3, 0.35) + glow(84, 66, 22, WHITE, 0.2, 0.35)
    eyes = "".join(solid(oval(x, y, 5), BRASS, 1.5) for x, y in ((64, 11), (117, 64), (64, 117), (11, 64)))
    frame = solid(box(7, 7, 114, 114, 5), WOOD, 2)
    return shrink(frame + shaft + clouds + line(box(13, 13, 102, 102, 3), INK, 2) + eyes, 64, 64, 0.94)


def sprites() -> dict[str, str]:
    return {"fuse-candle": candle(), "fuse-flame": flame(), "chasm": chasm()}
