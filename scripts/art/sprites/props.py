"""What stands round a maze, and what moves there. None has the heavy outline that marks a piece of the board."""

from ..palette import BONE, BRASS, COPPER, FLAME, GOLD, IRON, STEEL, STONE, WHITE, WOOD, darker, lighter
from ..paths import arch, box, cog, oval, polar, twinkle
from ..pen import around, both_sides, cut, fade, flat, glow, line, place, rod, shadow, shrink, solid
from . import scenery

_FIRE = "M64 14Q70 26 77 33Q84 52 64 54Q44 52 51 34Q54 38 57 37Q56 24 64 14Z"


def _standing(drawing: str, radius: float = 42) -> str:
    return shadow(radius, 107) + shrink(drawing, 64, 63, 0.92)


def _flower(x: float, y: float, colour: str) -> str:
    petals = "".join(oval(*polar(x, y, 7, angle), 6) for angle in range(-90, 270, 72))
    return line(f"M{x} {y}Q{x} 90 {(x + 64) / 2} 106", "#4c9c48", 3) + flat(petals, colour) + flat(oval(x, y, 4), GOLD)


def grass(colour: str) -> str:
    return flat("M44 108Q42 84 24 68Q48 78 55 98Q54 70 62 48Q70 74 69 98Q80 76 104 70Q86 86 84 108Z", colour)


def flowers(colour: str) -> str:
    return grass("#3f8c44") + _flower(36, 60, colour) + _flower(66, 42, lighter(colour)) + _flower(92, 66, colour)


def bush() -> str:
    leaves = "".join(solid(oval(*tuft), "#3f9850", 6, 1) for tuft in ((38, 86, 22), (90, 86, 22), (64, 74, 30)))
    return leaves + "".join(solid(oval(*at, 5), "#ff9fc0", 1, 1) for at in ((34, 82), (56, 60), (72, 84), (94, 80)))


def tent() -> str:
    cloth = solid("M64 30L106 64L112 108H16L22 64Z", BONE, 6)
    stripes = flat("M64 30L36 64L33 108H46L49 64ZM64 30L92 64L95 108H82L79 64Z", "#5878c8")
    pennant = rod("M64 30V12", WOOD, 1.5) + flat("M65 10L84 16L65 22Z", GOLD)
    return pennant + cloth + stripes + line("M22 64H106", darker(BONE), 3) + flat("M64 70L75 108H53Z", "#2c2038")


def brazier() -> str:
    stand = rod("M64 70V104M50 108L64 96L78 108", IRON, 5) + solid("M40 52H88Q84 74 64 74T40 52Z", IRON)
    fire = flat(_FIRE, "#ff9a3d") + shrink(flat(_FIRE, FLAME), 64, 59, 0.55)
    return glow(64, 48, 42, GOLD, 0.45) + fire + stand


def lily_pads(bloom: str = "") -> str:
    pad = "M0 0L24 -9A28 17 0 1 0 27 4Z"
    pads = ((50, 72, 1.2), (92, 92, 0.75), (88, 48, 0.6))
    ripple = line(oval(52, 74, 42, 27), "#78b8b0", 1.5, 0.35)
    return ripple + "".join(place(solid(pad, "#5aa860", 2, 1), *at) for at in pads) + bloom


def lily() -> str:
    return lily_pads(solid("M30 58l12 5l2 -16l7 10l7 -10l2 16l12 -5q-4 19 -21 19t-21 -19Z", "#ffc0dc", 2, 1))


def willow() -> str:
    fronds = "".join(f"M64 26Q{x} 16 {x} {88 - abs(x - 64) / 4 + x % 3 * 5}" for x in range(20, 110, 11))
    return (
        rod("M62 108Q70 80 64 40", darker(WOOD), 10) + flat(oval(64, 48, 36, 26), "#356840") + rod(fronds, "#68a050", 5)
    )


def gravestone() -> str:
    carving = line("M64 48V78M53 58H75M48 90H80", darker(STONE, 0.65), 4)
    return solid(arch(64, 28, 28, 104), STONE, 6) + carving + solid(box(28, 100, 72, 10, 3), darker(STONE, 0.2))


def bones() -> str:
    bone = rod("M-30 0H30", BONE, 7) + solid("".join(oval(x, y, 6) for x in (-32, 32) for y in (-5, 5)), BONE, 1, 1)
    return place(bone, 60, 84, 1, 18) + place(bone, 68, 80, 0.9, -32)


def candles() -> str:
    places = ((42, 78, 0.6), (86, 82, 0.5), (64, 64, 0.95))
    return "".join(shrink(scenery.candle(), *at) for at in places)


def stalagmites() -> str:
    spires = ((38, 52, 20), (90, 62, 19), (62, 16, 25))
    return "".join(
        solid(f"M{x - w} 106Q{x - 7} 80 {x - 3} {y}h6Q{x + 7} 80 {x + w} 106Q{x} 114 {x - w} 106Z", "#7868b8", 7, 1)
        for x, y, w in spires
    )


def pool() -> str:
    return solid(oval(64, 90, 50, 20), "#584c98", 2, 1) + fade(oval(64, 91, 42, 14), "#284888", "#58a8d8")


def cloud() -> str:
    puffs = oval(34, 76, 20) + oval(60, 60, 27) + oval(88, 70, 21) + box(12, 72, 104, 24, 12)
    return fade(puffs, "#e0e0f8", "#8088c8")


def wisps() -> str:
    streaks = box(10, 66, 84, 14, 7) + box(36, 54, 56, 16, 8) + box(62, 86, 56, 10, 5)
    return fade(streaks, "#c8c8f0", "#7880c0")


def stars() -> str:
    return flat(twinkle(40, 44, 13) + twinkle(90, 70, 8) + oval(56, 96, 2.5) + oval(96, 30, 2), FLAME)


def pipes() -> str:
    run = rod("M34 106V56Q34 40 50 40H78Q94 40 94 56V106", COPPER, 13)
    flanges = solid(box(22, 98, 24, 10, 2) + box(82, 98, 24, 10, 2) + box(23, 64, 22, 7, 2), BRASS, 1)
    return run + flanges + solid(oval(66, 38, 16), BRASS) + flat(oval(66, 38, 11), BONE) + line("M66 38l6 -7")


def boiler() -> str:
    body = solid(box(72, 14, 14, 34), IRON) + solid(arch(64, 32, 34, 108), COPPER, 8)
    bands = line("M31 66H97M31 102H97", BRASS, 4)
    return body + bands + solid(box(48, 76, 32, 19, 4), "#ff9a3d", 0) + line("M56 77V94M64 77V94M72 77V94", IRON, 3)


def wheel() -> str:
    holes = around(flat(oval(64, 39, 9)), 5)
    return cut(solid(cog(64, 64, 55, 12), STEEL, 2), holes) + solid(oval(64, 64, 9), BRASS, 1)


def mounting() -> str:
    """A wheel turns on it."""
    return solid("M56 60H72L88 108H40Z", IRON) + solid(oval(64, 64, 17), IRON) + solid(oval(64, 64, 7), BRASS, 1)


def nuts() -> str:
    nut = cut(solid("M40 64L52 44H76L88 64L76 84H52Z", STEEL), flat(oval(64, 64, 10)))
    return shrink(nut, 46, 84, 0.9) + shrink(nut, 88, 94, 0.6, 20)


def cypress() -> str:
    return rod("M64 110V96", WOOD, 6) + solid("M64 8Q88 52 82 84Q78 102 64 102T46 84Q40 52 64 8Z", "#3c7850", 7, 1)


def ruin() -> str:
    stump = solid("M34 102V52L43 60L50 46L62 58V102Z", BONE, 5) + line("M43 66V98M52 62V98", darker(BONE), 2)
    return stump + solid(box(26, 100, 44, 10, 3), BONE) + place(solid(box(0, 0, 34, 22, 4), BONE, 4), 76, 84, 1, 10)


def amphora() -> str:
    handles = both_sides(rod("M55 36Q34 34 44 58", COPPER, 3))
    body = solid("M52 26H76L72 44Q104 62 72 102L78 108H50L56 102Q24 62 56 44Z", COPPER, 6)
    return handles + body + line("M43 66H85M46 78H82", "#40242c", 4)


def butterfly() -> str:
    return both_sides(flat("M62 62Q40 14 16 30Q8 58 46 66Q20 80 34 100Q54 104 62 70Z")) + line("M64 44V86", IRON, 7)


def bird() -> str:
    return both_sides(flat("M64 66Q42 34 10 56Q42 50 64 80Z", WHITE))


def sprites() -> dict[str, str]:
    standing = {
        "tree": scenery.tree(),
        "blossom": scenery.tree("#e890b0"),
        "bush": bush(),
        "pine": scenery.pine(),
        "tent": tent(),
        "rocks": scenery.boulders("#8c8894"),
        "rubble": scenery.boulders("#94785c"),
        "gravestone": gravestone(),
        "skull": scenery.skull(),
        "candles": candles(),
        "crystals": scenery.crystals(),
        "stalagmites": stalagmites(),
        "pipes": pipes(),
        "boiler": boiler(),
        "column": scenery.column(),
        "cypress": cypress(),
        "ruin": ruin(),
    }
    props = {name: _standing(drawing) for name, drawing in standing.items()} | {
        "amphora": _standing(amphora(), 26),
        "brazier": _standing(brazier(), 24),
        "mounting": shadow(32, 108) + mounting(),
        "daisies": flowers("#f8f0e0"),
        "bluebells": flowers("#98a8ff"),
        "grass": grass("#4c9058"),
        "willow": line(oval(63, 108, 28, 7), "#78b8b0", 1.5, 0.4) + willow(),
        "bulrushes": line(oval(64, 108, 34, 8), "#78b8b0", 1.5, 0.4) + scenery.bulrushes(),
        "pads": lily_pads(),
        "lily": lily(),
        "bones": bones(),
        "pool": pool(),
        "cloud": cloud(),
        "wisps": wisps(),
        "stars": stars(),
        "nuts": nuts(),
        "wheel": wheel(),
        "butterfly": butterfly(),
        "bird": bird(),
    }
    return {f"prop-{name}": drawing for name, drawing in props.items()}
