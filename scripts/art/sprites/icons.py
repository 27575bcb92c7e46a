"""Interface icons and particles, in pure white so that the game can tint them."""

from ..palette import WHITE
from ..paths import arc, arch, box, cog, oval, star, twinkle
from ..pen import both_sides, cut, flat, glow, mirror, place, stroke

WEIGHT = 11
BOLD = 16


def _soft(path: str) -> str:
    """A filled shape with rounded corners."""
    return flat(path) + stroke(path, 8)


def _slider(x: float, y: float) -> str:
    return stroke(f"M18 {y}H110", 9) + flat(oval(x, y, 13))


RING = stroke(oval(64, 64, 46), WEIGHT)
FOOTPRINT = flat("M-13 8C-24 -40 22 -44 13 8Z" + "M-12 15H12Q13 34 0 34T-12 15Z")
UNDO = stroke("M36 46H78A29 29 0 0 1 78 104H46", 13) + _soft("M16 46L44 22V70Z")
JIGSAW_PIECE = cut(
    flat(box(14, 40, 76, 74, 8) + oval(52, 26, 15) + oval(103, 77, 15)) + stroke("M52 30V44M86 77H100", 16),
    flat(oval(31, 77, 14)) + stroke("M10 77H30", 15),
)
FLASK = "M52 18V50L24 98Q19 111 33 111H95Q109 111 104 98L76 50V18"

PARTICLES = {
    "glow": glow(64, 64, 58, WHITE, 0.75) + glow(64, 64, 34, WHITE),
    "spark": flat(twinkle(64, 64, 56)) + glow(64, 64, 28, WHITE, 0.8),
    "dot": flat(oval(64, 64, 54)),
    "ring": stroke(oval(64, 64, 52), 8),
}

ICONS = {
    "star": _soft(star(64, 68, 52, 25)),
    "star-empty": stroke(star(64, 68, 52, 25), 8),
    "lock": stroke(arch(64, 18, 23, 62), WEIGHT)
    + cut(flat(box(24, 54, 80, 60, 11)), flat(oval(64, 78, 9)) + stroke("M64 80V97", 8)),
    "check": stroke("M22 68L50 96L106 34", BOLD),
    "clock": RING + stroke("M64 38V66L83 77", 10),
    "steps": place(FOOTPRINT, 41, 80, angle=-10) + place(FOOTPRINT, 87, 46, angle=10),
    "target": RING + stroke(oval(64, 64, 25), 9) + flat(oval(64, 64, 10)),
    "bulb": flat("M48 86C48 72 30 68 30 46A34 34 0 0 1 98 46C98 68 80 72 80 86Z") + stroke("M51 97H77M57 111H71", 9),
    "eye": stroke("M12 64Q64 4 116 64Q64 124 12 64Z", 10) + flat(oval(64, 64, 17)),
    "undo": UNDO,
    "redo": mirror(UNDO),
    "wait": stroke("M30 16H98M30 112H98", 10)
    + both_sides(stroke("M39 18C37 50 58 52 58 64S37 78 39 110", 8))
    + flat("M48 42H80L64 64ZM42 108L64 84L86 108Z"),
    "restart": stroke(arc(64, 68, 41, 10, 305), 13) + _soft("M108 52L72 48L100 18Z"),
    "map": cut(_soft("M16 30L48 20L80 32L112 22V98L80 108L48 96L16 106Z"), stroke("M48 10V110M80 20V118", 6)),
    "pause": both_sides(flat(box(28, 20, 26, 88, 7))),
    "play": _soft("M36 22L106 64L36 106Z"),
    "step": _soft("M26 26L80 64L26 102Z") + flat(box(88, 22, 17, 84, 5)),
    "skip": _soft("M14 34L52 64L14 94ZM56 34L94 64L56 94Z") + flat(box(101, 29, 14, 70, 5)),
    "arrow": stroke("M18 64H106M72 28L108 64L72 100", BOLD),
    "chevron": stroke("M46 22L88 64L46 106", BOLD),
    "plus": stroke("M22 64H106M64 22V106", BOLD),
    "minus": stroke("M22 64H106", BOLD),
    "close": stroke("M28 28L100 100M100 28L28 100", BOLD),
    "trash": stroke("M22 31H106M50 29V16H78V29", 9)
    + cut(_soft("M32 48H96L90 110H38Z"), both_sides(stroke("M53 60L54 97", 8))),
    "copy": flat(box(44, 42, 68, 72, 11)) + stroke("M30 86Q19 86 19 76V28Q19 18 29 18H72Q82 18 82 28", 10),
    "trophy": _soft("M38 18H90V48A26 28 0 0 1 38 48ZM42 104H86V110H42Z")
    + stroke("M64 74V102", 13)
    + both_sides(stroke("M36 28H16Q14 60 44 64", 8)),
    "gear": cut(_soft(cog(64, 64, 49)), flat(oval(64, 64, 18))),
    "flask": stroke(FLASK + "M44 17H84", 9)
    + cut(flat("M38 76H90L104 110H24Z"), flat(oval(54, 95, 6) + oval(75, 88, 4))),
    "printer": flat(box(36, 14, 56, 22, 4))
    + cut(flat(box(13, 42, 102, 52, 11)), flat(box(30, 68, 68, 40) + oval(99, 56, 5)))
    + cut(flat(box(36, 74, 56, 40, 4)), stroke("M49 87H79M49 101H70", 6)),
    "calendar": stroke("M42 15V30M86 15V30", WEIGHT)
    + cut(flat(box(16, 24, 96, 90, 12)), flat(box(26, 50, 76, 54, 4)))
    + flat("".join(box(x, y, 14, 14, 3) for x in (36, 57, 78) for y in (59, 81))),
    "infinity": both_sides(stroke("M64 64C46 28 15 38 15 64S46 100 64 64", 12)),
    "sliders": _slider(44, 28) + _slider(86, 64) + _slider(56, 100),
    "folder": cut(_soft("M18 26H50L60 38H110V102H18Z"), stroke("M10 53H118", 5)),
    "person": flat(oval(64, 38, 24) + "M20 106Q20 70 64 70T108 106Q108 113 101 113H27Q20 113 20 106Z"),
    "help": cut(
        flat(oval(64, 64, 53)), stroke("M47 49C47 27 82 27 82 49C82 62 64 60 64 74", 12) + flat(oval(64, 95, 8))
    ),
    "pennant": stroke("M30 16V113", 10) + _soft("M34 20L106 46L34 72Z"),
    "exit-door": stroke("M72 36V17H20V111H72V92", WEIGHT) + mirror(stroke("M78 64H18M36 45L16 64L36 83", 12)),
    "puzzle": JIGSAW_PIECE,
    "turn-arrow": stroke(arc(58, 92, 52, 215, 305), 14) + _soft("M114 76L74 68L102 34Z"),
    "pencil": cut(_soft("M18 110L26 80L88 18L110 40L48 102Z"), stroke("M70 26L102 58M22 74L54 106", 5)),
    "eraser": cut(_soft("M16 80L74 22L110 58L62 106H42Z"), stroke("M36 48L84 96", 6)) + stroke("M62 108H110", 8),
    "pin": _soft("M42 16H86L80 26V54L98 76H30L48 54V26Z") + stroke("M64 78V114", 8),
    "move": stroke("M64 24V104M24 64H104", 9)
    + _soft("M64 13L78 29H50ZM64 115L78 99H50ZM13 64L29 50V78ZM115 64L99 50V78Z"),
    "link": stroke(oval(34, 94, 16) + oval(94, 34, 16) + "M47 81L81 47", 10),
    "bricks": cut(flat(box(12, 24, 104, 80, 7)), stroke("M8 51H120M8 77H120M64 20V51M38 51V77M90 51V77M64 77V108", 6)),
    "outline": flat("".join(box(x, y, 30, 30, 5) for x, y in ((49, 14), (14, 49), (49, 49), (84, 49), (49, 84)))),
    "resize": stroke("M22 52V22H52M106 76V106H76M26 26L102 102", WEIGHT),
    "route": stroke("M30 100H82A18 18 0 0 0 82 64H46A18 18 0 0 1 46 28H96", 10)
    + flat(oval(26, 100, 14))
    + _soft("M114 28L94 14V42Z"),
    "save": stroke("M64 16V76M38 54L64 80L90 54M20 84V108H108V84", 12),
}


def sprites() -> dict[str, str]:
    return PARTICLES | ICONS
