"""Levers and plates, the gates that they work, and the badges that say which works which."""

from ..palette import BRASS, INK, IRON, STEEL, STONE, WHITE, darker, lighter, mix
from ..paths import box, oval, polar, polygon, polyline
from ..pen import both_sides, fade, flat, glow, inked, line, place, rod, shadow, solid
from .locks import Identity

_SUN_RAYS = "".join(
    polygon((polar(0, 0, 18, angle - 15), polar(0, 0, 28, angle), polar(0, 0, 18, angle + 15)))
    for angle in range(0, 360, 45)
)
SUN = Identity(oval(0, 0, 13.5) + _SUN_RAYS, "#ff8a1f")
MOON = Identity("M4 -24A24 24 0 1 0 23 9A19.5 19.5 0 0 1 4 -24Z", "#3d7bf5")
# No sign has a point, which on a gate would read as an arrow.
_RING = oval(0, 0, 24) + "M-12 0a12 12 0 1 0 24 0a12 12 0 1 0 -24 0Z"
PLATES = (
    Identity(_RING, "#6cc82c"),
    Identity(box(-19, -19, 38, 38, 2), "#a45cf5"),
    Identity("M-8 -25H8V-8H25V8H8V25H-8V8H-25V-8H-8Z", "#14b8ae"),
)
GATE_GREY = "#dcdcdc"  # with no hue of its own, so that a tint comes out true


def _medallion(identity: Identity, x: float, y: float, radius: float) -> str:
    emblem, colour = identity
    sign = line(emblem, darker(colour, 0.75), 4) + flat(emblem)
    return solid(oval(x, y, radius), colour, radius / 10) + place(sign, x, y, radius / 34)


def badge(identity: Identity) -> str:
    return inked(_medallion(identity, 64, 64, 53))


def lever(identity: Identity, lean: float) -> str:
    """`lean` is in degrees, clockwise from upright."""
    pivot = 64, 96
    knob = polar(*pivot, 62, lean - 90)
    return shadow(54, 108) + inked(
        solid(box(20, 97, 88, 18, 6), STONE),
        rod(polyline([pivot, knob]), STEEL, 9),
        solid("M38 101A26 26 0 0 1 90 101Z", IRON),
        solid(oval(64, 90, 6), STEEL, 1.5),
        both_sides(flat(oval(29, 106, 2.5), darker(STONE, 0.6))),
        _medallion(identity, *knob, 25),
    )


def plate_raised(identity: Identity) -> str:
    emblem, colour = identity
    slab = mix(STONE, colour, 0.12)
    return inked(
        solid(box(9, 9, 110, 110, 10), darker(colour, 0.25), 2),
        flat(box(21, 24, 86, 85, 7), darker(colour, 0.85)),
        solid(box(24, 32, 80, 74, 6), darker(slab, 0.5), 0),
        solid(box(24, 17, 80, 76, 6), slab),
        place(solid(emblem, darker(colour, 0.25), 2, 2.5), 64, 57, 1.1),
    )


def plate_pressed(identity: Identity) -> str:
    emblem, colour = identity
    return inked(
        solid(box(9, 9, 110, 110, 10), lighter(colour, 0.15), 2),
        line(box(19, 19, 90, 90, 8), WHITE, 3, 0.85),
        flat(box(22, 22, 84, 84, 7), darker(colour, 0.85)),
        fade(box(26, 29, 78, 75, 5), darker(colour, 0.55), darker(colour, 0.3)),
        glow(64, 66, 42, lighter(colour, 0.3)),
        place(line(emblem, darker(colour, 0.5), 5) + flat(emblem), 64, 67, 1.1),
    )


def bars() -> str:
    pickets = "".join(f"M{x - 5} 80V53L{x} 45L{x + 5} 53V80Z" for x in (20, 42, 64, 86, 108))
    rail = fade(box(9, 61, 110, 10, 3), GATE_GREY, "#b4b4b4")
    return inked(rail, line(pickets, INK, 3), fade(pickets, WHITE, GATE_GREY))


def portcullis() -> str:
    """The gate that is dropped in a chase: spiked iron bars under a brass beam."""
    uprights = (28, 52, 76, 100)
    spikes = "".join(polygon(((x - 8, 98), (x + 8, 98), (x, 119))) for x in uprights)
    return inked(
        *(rod(f"M{x} 22V98", STEEL, 8) for x in uprights),
        *(rod(f"M17 {y}H111", STEEL, 7) for y in (54, 82)),
        solid(spikes, STEEL, 1.5),
        solid(box(10, 12, 108, 20, 5), BRASS),
        *(flat(oval(x, 22, 3), INK) for x in uprights),
    )


def post() -> str:
    return inked(
        flat(oval(64, 68, 50), "#8c8c8c"),
        fade(oval(64, 60, 50), WHITE, "#c4c4c4", 0.5),
        line(oval(64, 60, 50), INK, 4),
        fade(oval(64, 60, 24), "#b4b4b4", WHITE, 0.5),
    )


def sprites() -> dict[str, str]:
    found = {"lever-0": lever(SUN, -27), "lever-1": lever(MOON, 27), "emblem-0": badge(SUN), "emblem-1": badge(MOON)}
    for name, draw in (("plate", plate_raised), ("plate-down", plate_pressed), ("seal", badge)):
        found |= {f"{name}-{index}": draw(identity) for index, identity in enumerate(PLATES)}
    return found | {"bars": bars(), "post": post(), "portcullis": portcullis()}
