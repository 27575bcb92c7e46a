"""The campaign map's emblems: one scene for each chapter, in a gold-rimmed medallion."""

from ..palette import BONE, FLAME, GOLD, WHITE
from ..paths import labyrinth_rings, oval, twinkle
from ..pen import both_sides, clip, fade, flat, glow, inked, line, rod, shrink, solid
from . import scenery
from .minotaur_head import Face, head_front

DISC = oval(64, 64, 51)
NIGHT_SKY = flat(twinkle(30, 44, 5) + twinkle(98, 52, 4) + twinkle(44, 27, 3), FLAME)


def _medallion(sky: tuple[str, str], ground: str, backdrop: str, subject: str) -> str:
    scene = fade(DISC, *sky) + backdrop + solid(oval(64, 122, 76, 38), ground, 0, 0)
    return inked(clip(DISC, scene), rod(DISC, GOLD, 4)) + subject


def _subject(drawing: str, x: float = 64, y: float = 62, scale: float = 0.76) -> str:
    return shrink(inked(drawing), x, y, scale)


def sprites() -> dict[str, str]:
    garden_path = flat("M58 84H70L82 108Q64 114 46 108Z", "#f2dfae")
    lily = solid(oval(88, 96, 12, 5), "#7fd070", 1, 1) + solid(
        "M80 88l6 3l2 -7l3 7l6 -3q-2 9 -9 9t-8 -9Z", "#ffb0d0", 1, 1
    )
    candles = both_sides(shrink(scenery.candle(), 29, 76, 0.36))
    maze = line(labyrinth_rings(64, 64, 42, 4), BONE, 3.5, 0.55)
    scenes = {
        "garden": (
            ("#6cc8f5", "#e6f8d8"),
            "#7cc858",
            glow(64, 68, 26, FLAME),
            garden_path + _subject(scenery.hedge_arch()),
        ),
        "keep": (("#5068b8", "#ffb890"), "#587860", "", _subject(scenery.castle(), y=60)),
        "marsh": (
            ("#24585c", "#b8d890"),
            "#2c8088",
            flat(oval(90, 42, 11), FLAME),
            _subject(scenery.bulrushes(), 58) + lily,
        ),
        "catacombs": (("#2c1c28", "#885430"), "#50342c", "", candles + _subject(scenery.skull(), scale=0.78)),
        "crystal": (
            ("#201858", "#6848c0"),
            "#30286c",
            NIGHT_SKY + glow(64, 60, 44, "#80e8ff", 0.6),
            _subject(scenery.crystals()),
        ),
        "tower": (
            ("#283880", "#e8a0b8"),
            "#8888c8",
            NIGHT_SKY + flat(oval(90, 36, 8), WHITE),
            _subject(scenery.tower(), y=58, scale=0.88),
        ),
        "clockwork": (("#243850", "#5888a8"), "#2c3c54", "", _subject(scenery.gears(), 63, 64, 0.8)),
        "labyrinth": (("#0c4858", "#20a0a0"), "#146070", maze, _subject(head_front(Face()), 64, 82, 1)),
    }
    return {f"chapter-{theme}": _medallion(*scene) for theme, scene in scenes.items()}
