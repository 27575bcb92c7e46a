"""Things that work on the thread: the peg that it is tied to, and the shears that cut it."""

from ..palette import BRASS, GOLD, INK, STEEL, THREAD, WHITE, WOOD, darker, lighter
from ..paths import oval
from ..pen import flat, inked, line, rod, shadow, shrink, solid, turn

_BLADE = lighter(STEEL, 0.6)


def peg(is_tied: bool) -> str:
    """A wooden bollard in a brass collar. When tied, it has three turns of thread round its waist."""
    coils = [rod(f"M45 {y}Q64 {y + 15} 83 {y}", THREAD, 8) for y in (76, 66, 56)] if is_tied else []
    return shadow(48, 104) + inked(
        solid(oval(64, 93, 40, 20), darker(BRASS, 0.15)),
        flat(oval(64, 90, 25, 11), darker(BRASS, 0.7)),
        solid("M46 34Q52 62 46 88A18 9 0 0 0 82 88Q76 62 82 34Z", lighter(WOOD, 0.3), 5),
        *coils,
        solid("M35 28V35A29 14 0 0 0 93 35V28Z", WOOD, 2),
        solid(oval(64, 27, 29, 14), lighter(WOOD, 0.55), 2),
        line(oval(64, 27, 15, 6.5), WOOD, 2, 0.7),
    )


def _half() -> str:
    """One blade and its handle. The blade points right and cuts downward, and the pivot is the middle of the tile."""
    return (
        rod("M62 64L42 73", GOLD, 8)
        + rod(oval(28, 78, 14, 11), GOLD, 7)
        + solid("M54 62Q58 50 72 50Q102 51 116 66L58 71Z", _BLADE, 2)
        + line("M76 66L108 64", WHITE, 2.5)
    )


def _upside_down(drawing: str) -> str:
    return f'<g transform="matrix(1 0 0 -1 0 128)">{drawing}</g>'


def sprites() -> dict[str, str]:
    rivet = solid(oval(64, 63, 6), BRASS, 1.5) + flat(oval(64, 63, 2), INK)
    upper, lower = inked(_half()) + rivet, inked(_upside_down(_half()))
    return {
        "peg": peg(is_tied=False),
        "peg-tied": peg(is_tied=True),
        "shears-upper": upper,
        "shears-lower": lower,
        "shears": shrink(turn(lower, -25) + turn(upper, -70), 64, 62, 0.9),
    }
