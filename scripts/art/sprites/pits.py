"""Floor that crumbles, and the holes that it leaves."""

from ..palette import GOLD, INK, darker, lighter
from ..paths import box, polygon
from ..pen import clip, fade, flat, glow, inked, line, place, solid, turn

# Between the light floors and the dark ones in tone, so that it shows on both.
SLAB = "#b09c8a"
PALE = "#f4f8ff"  # for the game to tint, like the ground that it lies in
DEPTHS = "#07040d"

# Each shard's corners, and how it has shifted: across, down and round.
SHARDS = (
    (((15, 19), (19, 15), (55, 15), (50, 33), (63, 45), (58, 62), (39, 55), (30, 66), (15, 61)), (-1.5, -1.5, -1.5)),
    (((55, 15), (101, 15), (113, 28), (113, 47), (96, 56), (84, 49), (58, 62), (63, 45), (50, 33)), (2, -2, 1.5)),
    (((113, 47), (113, 108), (108, 113), (88, 113), (90, 94), (73, 84), (58, 62), (84, 49), (96, 56)), (2, 1.5, -1)),
    (((88, 113), (38, 113), (47, 98), (42, 84), (58, 62), (73, 84), (90, 94)), (0, 3, 1)),
    (((38, 113), (26, 113), (15, 101), (15, 61), (30, 66), (39, 55), (58, 62), (42, 84), (47, 98)), (-3, 1, 1)),
)
RIM = (
    *((14, 22), (30, 13), (44, 19), (60, 11), (76, 18), (96, 12), (114, 24), (110, 42), (117, 60), (110, 78)),
    *((116, 100), (100, 115), (82, 110), (66, 117), (48, 110), (28, 116), (12, 102), (18, 82), (11, 64), (18, 44)),
)


def cracked(slab: str = SLAB) -> str:
    shards = "".join(
        place(turn(solid(polygon(corners), slab, 2.5, 2.5), angle), across, down)
        for corners, (across, down, angle) in SHARDS
    )
    hairlines = line("M20 34l10 4l4 8M84 19l-4 12l8 7M110 82l-11 -3l-5 -9M64 111l3 -11l-5 -7", darker(slab, 0.75), 2)
    return flat(box(17, 17, 94, 94, 12), INK) + shards + hairlines


def _pit(below: str = "", slab: str = SLAB) -> str:
    mouth = polygon((64 + (x - 64) * 0.84, 64 + (y - 64) * 0.84) for x, y in RIM)
    far_wall = fade(box(0, 16, 128, 30), darker(slab, 0.45), darker(slab, 0.95))
    inside = far_wall + place(flat(mouth, DEPTHS), 0, 15) + below
    rim = solid(polygon(RIM), slab, 2, 2.5)
    return rim + flat(mouth, DEPTHS) + clip(mouth, inside) + line(mouth, INK, 2)


def hole() -> str:
    return _pit()


def hole_through() -> str:
    flags = "".join(box(x, y, 19, 15, 2) for x in range(23, 100, 21) for y in range(46, 110, 17))
    floor = flat(flags, "#4a5578") + glow(64, 30, 62, DEPTHS, 1, 0.6) + glow(64, 88, 34, lighter(GOLD), 0.3)
    arrow = inked(solid("M64 96L44 72H56V50H72V72H84Z", GOLD, 2))
    return _pit(floor) + arrow


def sprites() -> dict[str, str]:
    stone = {"cracked": cracked(), "hole": hole(), "hole-through": hole_through()}
    return stone | {"cracked-pale": cracked(PALE), "hole-pale": _pit(slab=PALE)}
