"""Small things: the clew, treasure, the award star and the player's marks."""

from ..palette import GOLD, INK, STONE, THREAD, WHITE, WOOD, darker, lighter
from ..paths import box, oval, polar, polygon, star, twinkle
from ..pen import clip, fade, flat, glow, inked, line, place, rod, shadow, shrink, solid, turn


def thread_ball(strand: float = 8) -> str:
    """Three bands of winding, each laid over the last. Thicker strands suit a smaller ball."""
    ball = oval(64, 64, 46)
    winding = ""
    for angle, first, last in ((75, 14, 116), (-42, 44, 78), (32, 80, 112)):
        for y in range(first, last, round(strand)):
            loop = f"M8 {y + 6}Q64 {y - 22 + (y - 64) * 0.25} 120 {y + 6}"
            thread = line(loop, "#8c1630", strand + 2.5) + line(loop, THREAD, strand * 0.74)
            winding += turn(thread + place(line(loop, "#ff7d68", strand * 0.2), 0, -strand / 6), angle)
    light = glow(44, 40, 40, "#ffd0a0", 0.4) + glow(100, 106, 62, "#3c0828", 0.55)
    return flat(ball, THREAD) + clip(ball, winding + light) + line(ball, "#4a0f26", strand * 0.35)


def clew() -> str:
    loose_end = rod("M60 98C78 116 92 112 98 102S116 94 114 112", THREAD, 5)
    return inked(loose_end, shrink(thread_ball(), 59, 58, 1))


def spool() -> str:
    winding = "".join(rod(f"M37 {y}Q62 {y + 9} 87 {y + 2}", THREAD, 7) for y in range(86, 32, -9))
    return inked(
        rod("M86 66C108 62 98 92 113 98", THREAD, 5),
        solid(oval(62, 101, 38, 14), "#d9a468"),
        flat(box(36, 30, 52, 64), darker(THREAD)),
        winding,
        solid(oval(62, 25, 38, 14), "#d9a468"),
        flat(oval(62, 24, 9, 4), darker(WOOD, 0.7)),
    )


def treasure(frame: int) -> str:
    outline = "M44 32H84L102 55L64 100L26 55Z"
    facets = {
        "M44 32L48 55H26Z": "#f0c8ff",
        "M44 32H64L48 55Z": "#d68cff",
        "M64 32L80 55H48Z": "#f7e0ff",
        "M64 32H84L80 55Z": "#c56eff",
        "M84 32L102 55H80Z": "#a54cf0",
        "M26 55H48L64 100Z": "#c06cff",
        "M48 55H80L64 100Z": "#9c44ee",
        "M80 55H102L64 100Z": "#6a28c0",
    }
    gem = "".join(flat(facet, colour) + line(facet, WHITE, 1, 0.45) for facet, colour in facets.items())
    sheen = clip(outline, line(f"M{30 + frame * 28} 24l-36 76", WHITE, 10, 0.4))
    x, y, size = ((44, 34, 10), (46, 36, 19), (86, 50, 15), (92, 54, 7))[frame]
    glint = line(twinkle(x, y, size), "#8a3ce0", 1.5) + flat(twinkle(x, y, size))
    return shadow(28, 106) + glow(64, 62, 56, "#d68cff", 0.4) + inked(line(outline), gem, sheen) + glint


def gold_star() -> str:
    outline = star(64, 68, 50, 26)
    bevels = ""
    for tip, tone in enumerate((0.2, 0.45, 0.75, 0.55, 0.15)):
        for side, colour in ((-36, lighter(GOLD, 0.7 - tone * 0.8)), (36, "#f08c14")):
            corners = [(64, 68), polar(64, 68, 50, tip * 72 - 90), polar(64, 68, 26, tip * 72 - 90 + side)]
            bevels += flat(polygon(corners), colour, 1 if side < 0 else tone)
    rim = line(outline, "#8a4a12", 11) + line(outline, "#ffdf70", 6)
    return inked(rim, fade(outline, "#ffe47a", GOLD), bevels) + flat(twinkle(52, 52, 10), WHITE, 0.9)


def flag() -> str:
    cloth = "M48 22C66 14 80 34 106 28L94 44L106 62C80 68 66 50 48 58Z"
    return shadow(30, 108) + inked(
        solid(oval(46, 105, 16, 7), STONE),
        rod("M46 102V20", WOOD, 5),
        solid(cloth, "#ffd84a", 5),
        line("M62 26V50", darker(GOLD), 3, 0.3),
        solid(oval(46, 16, 5.5), GOLD, 2),
    )


def chalk_cross() -> str:
    strokes = "M32 31Q62 58 97 96M95 30Q60 62 33 98"
    grain = line("M36 38L52 52M74 70L92 88M88 39L74 51M52 73L39 89", "#b9b6c6", 1.5)
    return line(strokes, INK, 19, 0.6) + line(strokes, WHITE, 13) + grain


def sprites() -> dict[str, str]:
    gems = {f"treasure-{frame}": treasure(frame) for frame in range(4)}
    return gems | {"flag": flag(), "cross": chalk_cross(), "clew": clew(), "spool": spool(), "star-gold": gold_star()}
