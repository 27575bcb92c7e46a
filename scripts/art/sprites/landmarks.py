"""Floor decals. With no ink line and no shadow, they never look like things to touch."""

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
CROWN = flat("M28 84L20 40L46 60L64 28L82 60L108 40L100 84Z" + box(28, 90, 72, 11, 3))
SWORDS = both_sides(turn(flat("M64 10L71 22V84H57V22Z") + stroke("M50 88H78M64 88V110", 7), 42))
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
    place(stroke("M0 14V-18M0 6L-15 -10M0 6L15 -10"), x, y, angle=20)
    for x, y in ((38, 90), (86, 76), (58, 36))
)
SKULL = cut(
    flat(oval(64, 54, 36, 32) + box(44, 70, 40, 32, 7)),
    both_sides(flat(oval(49, 58, 10)) + stroke("M57 90V104", 3)) + flat("M64 69l6 11H58Z"),
)
RIBS = stroke("M64 20V108", 7) + "".join(
    both_sides(stroke(f"M56 {y}q{-w} -6 {-w} 13")) for y, w in ((34, 22), (52, 31), (70, 29), (88, 18))
)
AMMONITE = cut(stroke(spiral(62, 60, 2, 40, 800), 13), around(stroke("M64 10V50", 2), 14))
SNOWFLAKE = around(stroke("M64 64V20M52 28L64 40L76 28", 5), 6)
CONSTELLATION = stroke("M26 92L44 44L76 70L100 32", 3) + flat(
    twinkle(26, 92, 16) + twinkle(44, 44, 20) + twinkle(76, 70, 15) + twinkle(100, 32, 17)
)
FISSURE = around(stroke("M64 64L58 46L68 34L62 16M58 46L42 38L38 26M68 34L82 28", 5), 3)
MOON = cut(flat(oval(62, 64, 42)), flat(oval(80, 54, 35))) + flat(star(86, 54, 15, 7))
COMPASS = cut(flat(star(64, 64, 50, 13, 4)) + stroke(oval(64, 64, 32), 4), flat(oval(64, 64, 6)))
QUILL = cut(flat("M34 94Q32 34 104 20Q100 86 34 94Z"), stroke("M36 92L84 42M66 62L94 66M54 74L46 48", 3))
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
    "keep": ((SHIELD, "#8ca2cc"), (CROWN, "#b8a878"), (SWORDS, "#a8b0b8")),
    "marsh": ((LILY_PAD, "#6cae8c"), (FERN, "#9ab464"), (TRACKS, "#b8b08c")),
    "catacombs": ((SKULL, "#b0a088"), (RIBS, "#a8a098"), (AMMONITE, "#b89064")),
    "crystal": ((SNOWFLAKE, "#7cb4d8"), (CONSTELLATION, "#b4ace0"), (FISSURE, "#a478d0")),
    "tower": ((MOON, "#6878b0"), (COMPASS, "#a07848"), (QUILL, "#5c8c88")),
    "clockwork": ((COG, "#b09460"), (DIAL, "#90b0c0"), (GRILLE, "#8090a8")),
    "labyrinth": ((MEANDER, "#c0b078"), (AMPHORA, "#c8a080"), (LAUREL, "#88c0a0")),
}


def sprites() -> dict[str, str]:
    return {
        f"landmark-{theme}-{index}": veiled(tinted(*decal), 0.62)
        for theme, decals in DECALS.items()
        for index, decal in enumerate(decals)
    }
