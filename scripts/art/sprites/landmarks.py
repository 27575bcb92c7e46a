"""Floor decals. With no ink line and no shadow, they never look like things to touch."""

import numpy as np

from ..paths import arc, box, cog, oval, ray, spiral, star, twinkle
from ..pen import around, both_sides, cut, flat, place, shrink, stroke, tinted, turn, veiled

# Each motif is a white stencil, tinted to suit its theme's floor.
DAISY = around(flat(oval(64, 37, 9, 17)), 8) + flat(oval(64, 64, 7))
CLOVER = around(flat("M64 60C30 42 48 14 64 32C80 14 98 42 64 60Z"), 3) + stroke("M64 68Q62 94 72 108", 5)
BUTTERFLY = both_sides(
    cut(flat("M59 62C48 20 10 26 22 54Q30 68 59 66C20 68 26 112 48 98Q58 88 59 62Z"), flat(oval(37, 48, 7)))
    + stroke("M64 90V48Q62 32 54 26", 4)
)


SHIELD = cut(flat("M28 26H100V62Q98 94 64 110Q30 94 28 62Z"), stroke("M22 82L64 50L106 82", 12))
CHEQUER = turn(flat("".join(box(31 + 23 * (i % 3), 31 + 23 * (i // 3), 21, 21, 2) for i in range(0, 9, 2))), 45)
QUATREFOIL = around(stroke(arc(64, 42, 20, 160, 380), 7), 4) + flat(oval(64, 64, 9))
LILY_PAD = cut(
    flat(oval(64, 64, 42)),
    flat("M64 64L112 34L92 16Z") + stroke("".join(ray(64, 64, 8, 33, a) for a in range(0, 300, 52)), 3),
)
FERN = turn(
    stroke("M64 18V112", 4)
    + "".join(
        both_sides(flat(f"M62 {y}q{-w * 0.8} 2 {-w} -15q{w * 0.7} 0 {w} 15Z"))
        for y, w in ((38, 14), (53, 23), (68, 30), (83, 33), (98, 28))
    ),
    25,
)
TRACKS = "".join(
    place(stroke("M0 14V-18M0 6L-15 -10M0 6L15 -10"), x, y, angle=20) for x, y in ((38, 90), (86, 76), (58, 36))
)
COBWEB = around(stroke("M64 64V16M64 24Q76 38 92 36M64 42Q71 50 80 48", 3.5), 8)
RIBS = stroke("M64 20V108", 7) + "".join(
    both_sides(stroke(f"M56 {y}q{-w} -6 {-w} 13")) for y, w in ((34, 22), (52, 31), (70, 29), (88, 18))
)
AMMONITE = cut(stroke(spiral(62, 60, 2, 40, 800), 13), around(stroke("M64 10V50", 2), 14))
SNOWFLAKE = around(stroke("M64 64V20M52 28L64 40L76 28", 5), 6)
CONSTELLATION = stroke("M26 92L44 44L76 70L100 32", 3) + flat(
    twinkle(26, 92, 16) + twinkle(44, 44, 20) + twinkle(76, 70, 15) + twinkle(100, 32, 17)
)
GEODE = turn(stroke(star(64, 64, 44, 38, 3) + star(64, 64, 27, 23.4, 3), 6) + flat(oval(64, 64, 10)), 15)
MOON = cut(flat(oval(62, 64, 42)), flat(oval(80, 54, 35))) + flat(star(86, 54, 15, 7))
COMPASS = cut(flat(star(64, 64, 50, 13, 4)) + stroke(oval(64, 64, 32), 4), flat(oval(64, 64, 6)))
BOOK = both_sides(
    cut(flat("M61 38Q42 26 20 32V92Q42 86 61 98Z"), stroke("".join(f"M29 {y}q12 -2 23 4" for y in (46, 60, 74)), 4))
)
COG = cut(flat(cog(64, 64, 46, 10)), around(stroke(arc(64, 64, 20, 20, 70), 11), 4))
DIAL = stroke(oval(64, 64, 42) + "M64 40V64L80 74") + around(stroke("M64 24V31", 4), 12)
GRILLE = cut(flat(box(22, 36, 84, 56, 10)), stroke("".join(f"M{x} 50V78" for x in range(38, 96, 13))))
MEANDER = stroke("M26 102V26H102V102H45V45H83V83H64V64", 8)
AMPHORA = cut(
    flat("M48 18H80L73 28V38C104 52 84 88 71 100L78 110H50L57 100C44 88 24 52 55 38V28Z")
    + both_sides(stroke("M54 30C30 22 28 44 42 54", 5)),
    stroke("M38 68l9 -6l8 6l9 -6l9 6l8 -6l9 6", 4),
)
LAUREL = both_sides(
    "".join(
        turn(shrink(flat("M64 64Q40 56 40 30Q62 38 64 64ZM64 64Q80 50 74 30Q58 44 64 64Z"), 32, 72, 0.62), a)
        for a in range(-60, 70, 30)
    )
)

DECALS = {
    "garden": ((DAISY, "#b07ca8"), (CLOVER, "#6f9a58"), (BUTTERFLY, "#6f92b8")),
    "keep": ((SHIELD, "#8ca2cc"), (CHEQUER, "#b8a878"), (QUATREFOIL, "#a8b0b8")),
    "marsh": ((LILY_PAD, "#6cae8c"), (FERN, "#9ab464"), (TRACKS, "#b8b08c")),
    "catacombs": ((COBWEB, "#b0a088"), (RIBS, "#a8a098"), (AMMONITE, "#b89064")),
    "crystal": ((SNOWFLAKE, "#7cb4d8"), (CONSTELLATION, "#b4ace0"), (GEODE, "#a478d0")),
    "tower": ((MOON, "#6878b0"), (COMPASS, "#a07848"), (BOOK, "#5c8c88")),
    "clockwork": ((COG, "#b09460"), (DIAL, "#90b0c0"), (GRILLE, "#8090a8")),
    "labyrinth": ((MEANDER, "#c0b078"), (AMPHORA, "#c8a080"), (LAUREL, "#88c0a0")),
}


def _scuffs(seed: int) -> str:
    """Wear, so that a decal looks painted on long ago and walked over since."""
    specks = np.random.default_rng(seed).uniform((14, 14, 0.8, 0.2), (114, 114, 3.4, 0.8), (130, 4))
    return "".join(flat(oval(x, y, size, size * 0.6), opacity=depth) for x, y, size, depth in specks)


def sprites() -> dict[str, str]:
    return {
        f"landmark-{theme}-{index}": veiled(tinted(cut(stencil, _scuffs(index)), colour), 0.56)
        for theme, decals in DECALS.items()
        for index, (stencil, colour) in enumerate(decals)
    }
