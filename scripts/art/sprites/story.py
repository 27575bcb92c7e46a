"""The puppets that only the story's scenes use. They stay off the game's sprite sheet."""

from ..palette import BONE, BRASS, FLAME, GOLD, INK, LEAF, THREAD, WHITE
from ..paths import arch, oval, polygon, ray
from ..pen import both_sides, clip, fade, flat, inked, line, shrink, solid
from .explorer import empty_handed

_WATER = "#3f8fa6"


def _way_out() -> str:
    """A golden arch like a maze's exit, with the sun rising over a green hill beyond it."""
    opening = arch(64, 24, 31, 113)
    rays = "".join(line(ray(64, 78, 21, 29, angle), WHITE, 3) for angle in range(-160, 0, 28))
    view = fade(opening, "#7cc4ff", "#ffe2a0") + rays + flat(oval(64, 78, 16), GOLD) + flat(oval(64, 118, 60, 34), LEAF)
    view += flat("M62 84H66L80 114H48Z", BONE)
    joints = "".join(line(ray(64, 55, 32, 42, angle), INK, 1.2, 0.5) for angle in range(-180, 1, 30))
    return inked(solid(arch(64, 12, 43, 113), BRASS), joints, clip(opening, view), line(opening, INK, 2))


def _map() -> str:
    sheet = solid("M12 32L46 36L82 31L116 35V96L82 93L46 98L12 94Z", BONE, 2, 1.6)
    route = line("M22 84H38V66H24V48H50V82H66", THREAD, 3.5)
    return inked(sheet, route, shrink(_way_out(), 89, 64, 0.46))


def _spikes() -> str:
    tips = (40, 20), (20, 36), (10, 58), (16, 84)
    return inked(*(solid(polygon([tip, (92, 62 + tip[1] / 4), (104, 100), (78, 112)]), "#9fe4ff", 4) for tip in tips))


def sprites() -> dict[str, str]:
    cloud = "".join(oval(x, y, 23) for x, y in ((34, 52), (56, 38), (82, 42), (96, 64), (82, 86), (54, 90), (32, 76)))
    pond = flat(oval(64, 64, 57, 14), "#27402c") + flat(oval(64, 64, 54, 12), _WATER)
    ripples = line("M30 68q8 3 16 1M56 71h18M84 69q8 1 14 -2", WHITE, 0.8, 0.6)
    flame = "M64 12Q70 38 88 56Q106 80 90 102Q64 122 38 102Q22 82 38 56Q42 68 50 68Q46 38 64 12Z"
    return {
        "story-way-out": _way_out(),
        "story-explorer-reaching": empty_handed(is_sad=False),
        "story-explorer-forlorn": empty_handed(is_sad=True),
        "story-map": _map(),
        "story-spikes": _spikes(),
        "story-bubble": inked(flat(cloud + oval(64, 64, 34))),
        "story-puff": line(oval(64, 64, 40), INK, 20) + flat(oval(64, 64, 40)),
        "story-heart": inked(solid("M64 108Q10 72 16 42Q26 10 64 40Q102 10 112 42Q118 72 64 108Z", THREAD, 6)),
        "story-drop": inked(solid("M64 14Q104 70 90 96Q64 124 38 96Q24 70 64 14Z", "#8fd8ff", 6)),
        "story-flame": flat(flame, "#ff8a2a") + shrink(flat(flame, FLAME), 64, 84, 0.52),
        "story-glare": both_sides(flat("M22 48L56 66Q38 82 22 48Z", GOLD)),
        "story-pond": pond,
        "story-pond-front": clip("M0 66H128V128H0Z", pond) + ripples,
        "story-ice": flat(oval(64, 64, 57, 8), "#bfeaff", 0.75) + line("M30 66l8 -4M35 67l8 -4M84 67l8 -4", WHITE, 0.5),
    }
