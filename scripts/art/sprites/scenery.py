"""Buildings and plants, a tile each, shared by the chapter emblems and the island map."""

from ..palette import BONE, BRASS, COPPER, FLAME, GOLD, INK, LEAF, STONE, THREAD, WOOD, darker, lighter
from ..paths import arch, box, cog, oval
from ..pen import both_sides, flat, glow, line, place, rod, solid


def _window(x: float, y: float) -> str:
    return glow(x, y + 6, 12, GOLD, 0.5) + solid(arch(x, y, 4, y + 12), GOLD, 0, 1.5)


def _battlements(x: float, y: float, merlons: int, bottom: float) -> str:
    return f"M{x} {bottom}V{y}" + "h7v6h5v-6" * (merlons - 1) + f"h7V{bottom}Z"


def tree(colour: str = LEAF) -> str:
    boughs = ((42, 68, 22), (86, 68, 22), (64, 42, 27), (64, 70, 23))
    return rod("M64 108V80", WOOD, 10) + "".join(solid(oval(*bough), colour, 7, 1) for bough in boughs)


def pine(colour: str = "#2f7a62") -> str:
    tiers = (f"M64 {y}L{64 + w} {y + 42}Q64 {y + 52} {64 - w} {y + 42}Z" for y, w in ((54, 34), (32, 27), (10, 19)))
    return rod("M64 110V90", WOOD, 8) + "".join(solid(tier, colour, 6, 1) for tier in tiers)


def peak(colour: str = "#8c8096") -> str:
    return (
        flat("M6 108L36 58L44 62L62 20L88 66L96 60L122 108Q64 120 6 108Z", darker(colour, 0.4))
        + flat("M6 108L36 58L44 62L62 20L68 56L56 76L68 114Q36 114 6 108Z", colour)
        + flat("M62 20L50 48L58 44L66 50Z", lighter(colour, 0.6))
    )


def boulders(colour: str) -> str:
    return solid("M18 106L28 66L58 50L84 68L90 106Z", colour, 12, 1) + solid(
        "M70 112L80 86L102 84L114 110Z", colour, 8, 1
    )


def cottage(roof: str) -> str:
    walls = solid(box(30, 62, 68, 46), BONE, 6) + solid(box(78, 22, 11, 28), STONE)
    return walls + solid("M20 68L38 34H90L108 68Z", roof, 5) + _window(46, 79) + _window(80, 79)


def sailboat() -> str:
    wake = line("M6 108q14 6 28 2M84 112q18 2 36 -6", "#b8e4e8", 3, 0.6)
    sail = solid("M38 26H88Q102 52 90 76H40Q50 52 38 26Z", BONE, 6) + line("M64 28Q75 52 66 74", THREAD, 9)
    return (
        wake + rod("M63 16V90", WOOD, 3) + sail + solid("M12 76Q64 102 118 74Q108 108 84 108H42Q20 106 12 76Z", WOOD, 5)
    )


def hedge_arch() -> str:
    tufts = ((30, 94), (28, 74), (31, 54), (44, 37), (64, 31))
    hedge = both_sides("".join(solid(oval(x, y, 15), LEAF, 4, 1) for x, y in tufts))
    roses = ((27, 80), (38, 44), (68, 27), (96, 54), (99, 90))
    return hedge + "".join(solid(oval(x, y, 5), "#ff8fb8", 1, 1) + flat(oval(x, y, 1.7), FLAME) for x, y in roses)


def castle() -> str:
    turret = solid(_battlements(16, 46, 3, 108), STONE, 4) + _window(31, 64)
    return (
        rod("M64 36V12", WOOD, 1.5)
        + solid("M65 11L86 17L65 24Z", THREAD, 1, 1.5)
        + solid(_battlements(42.5, 33, 4, 108), lighter(STONE), 3)
        + turret
        + place(turret, 65)
        + _window(64, 48)
        + solid(arch(64, 76, 12, 108), WOOD, 2)
        + line("M64 78V107M22 90h8M33 98h8M88 92h8", INK, 1.5, 0.5)
    )


def bulrushes() -> str:
    blades = solid("M58 110Q46 70 22 58Q40 82 46 110ZM70 110Q84 72 108 64Q88 86 82 110Z", "#86b84a", 2, 1.5)
    for x, y, lean in ((46, 40, -10), (66, 22, 2), (86, 44, 14)):
        blades += rod(f"M{(x + 64) / 2} 108L{x} {y}", "#b8c860", 2.5)
        blades += place(solid(box(-6, -6, 12, 30, 6), WOOD, 2), x, y, angle=lean)
    return blades


def skull() -> str:
    return (
        solid("M44 84C14 66 26 24 64 24S114 66 84 84V98Q64 108 44 98Z", BONE, 5)
        + both_sides(flat(oval(49, 62, 10, 11), INK) + glow(49, 63, 7, "#7dffd0") + line("M57 91V101"))
        + flat("M64 72l6 11H58Z", INK)
        + line("M72 25l-4 10l7 6", darker(BONE, 0.6))
    )


def candle() -> str:
    flame = solid("M64 26Q80 48 64 56Q48 48 64 26Z", GOLD, 0, 1)
    return glow(64, 44, 40, GOLD, 0.6) + solid(box(52, 60, 24, 48, 5), BONE, 4) + flame


def crystals() -> str:
    shards = ""
    for x, height, lean, colour in ((52, 66, -30, "#b07cff"), (76, 72, 28, "#e08cff"), (64, 94, 0, "#5fdcff")):
        outline = f"M-9 0L-15 {20 - height}L0 {-height}L15 {20 - height}L9 0Z"
        facets = flat(f"M-9 0L-15 {20 - height}L0 {-height}L-4 {24 - height}L-2 0Z", lighter(colour, 0.65))
        facets += flat(f"M9 0L15 {20 - height}L0 {-height}L6 {24 - height}L3 0Z", darker(colour))
        shards += place(flat(outline, colour) + facets + line(outline, darker(colour, 0.8)), x, 108, angle=lean)
    return shards


def tower() -> str:
    return (
        solid("M47 50H81L86 110Q64 116 42 110Z", BONE, 5)
        + line("M46 86Q66 86 82 72M44 104Q66 104 84 90", darker(BONE), 2.5)
        + solid("M64 10Q72 36 91 49Q64 59 37 49Q56 36 64 10Z", "#4c6fe0", 5)
        + _window(64, 61)
        + solid(arch(64, 95, 7, 112), WOOD, 1)
    )


def gears() -> str:
    wheels = ((90, 40, 23, 8, COPPER), (54, 74, 37, 10, GOLD))
    works = "".join(solid(cog(x, y, r, teeth), colour) for x, y, r, teeth, colour in wheels)
    face = solid(oval(54, 74, 21), BONE, 0) + line("M54 59V74L64 80", INK, 3.5)
    return works + solid(oval(90, 40, 7), darker(BRASS), 0) + face


def column() -> str:
    flutes = line("M58 36V98M66 36V98", darker(BONE), 2)
    return solid(box(50, 28, 28, 76), BONE, 5) + flutes + solid(box(42, 20, 44, 11, 3) + box(42, 100, 44, 10, 3), BONE)
