"""Levers and plates, the gates that they work, and the badges that say which works which."""

from ..palette import BRASS, INK, IRON, STEEL, STONE, WHITE, channels, darker, lighter
from ..paths import box, oval, polar, polygon, polyline
from ..pen import both_sides, clip, fade, flat, inked, line, place, rod, shadow, solid
from .locks import Identity

_SUN_RAYS = "".join(
    polygon((polar(0, 0, 18, angle - 15), polar(0, 0, 28, angle), polar(0, 0, 18, angle + 15)))
    for angle in range(0, 360, 45)
)
SUN = Identity(oval(0, 0, 13.5) + _SUN_RAYS, "#ffc85a")
MOON = Identity("M4 -24A24 24 0 1 0 23 9A19.5 19.5 0 0 1 4 -24Z", "#2848b0")
# No sign has a point, which on a gate would read as an arrow.
_RING = oval(0, 0, 24) + "M-12 0a12 12 0 1 0 24 0a12 12 0 1 0 -24 0Z"
PLATES = (
    Identity(_RING, "#2f8f2c"),
    Identity(box(-19, -19, 38, 38, 2), "#6428b4"),
    Identity("M-8 -25H8V-8H25V8H8V25H-8V8H-25V-8H-8Z", "#6ce8dc"),
)
_LIGHT = 500  # the sum of a colour's channels, above which it is light
GATE_GREY = "#dcdcdc"  # with no hue of its own, so that a tint comes out true


def _sign(identity: Identity, x: float, y: float, radius: float) -> str:
    """A sign is dark on a light ground and white on a dark one, so that it reads without its colour."""
    emblem, colour = identity
    is_light = sum(channels(colour)) > _LIGHT
    return place(flat(emblem, darker(colour, 0.85) if is_light else WHITE), x, y, radius / 34)


def _medallion(identity: Identity, x: float, y: float, radius: float) -> str:
    return solid(oval(x, y, radius), identity.colour, radius / 10) + _sign(identity, x, y, radius)


def badge(identity: Identity) -> str:
    return inked(_medallion(identity, 64, 64, 53))


def seal(identity: Identity) -> str:
    """A plate's gate has a square sign, like the plate, where a lever's has a round one."""
    return inked(solid(box(14, 14, 100, 100, 12), identity.colour, 5), _sign(identity, 64, 64, 52))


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


def _socket() -> str:
    """A recess in the floor, which shows through: its far edges are in shade, and its near ones catch the light."""
    return line(box(12, 12, 106, 106, 12), WHITE, 3, 0.3) + flat(box(10, 10, 106, 106, 12), INK, 0.8)


def _corner_signs(identity: Identity, drop: float) -> str:
    """The sign is repeated where a rope across the middle leaves it in view."""
    return "".join(place(flat(identity.emblem, INK, 0.75), x, y + drop, 0.3) for x in (30, 96) for y in (26, 86))


def plate_raised(identity: Identity) -> str:
    slab = lighter(STONE, 0.25)
    sides, top = solid(box(16, 30, 94, 80, 8), darker(slab, 0.5), 0), solid(box(16, 12, 94, 88, 8), slab)
    inlay = solid(box(38, 31, 50, 50, 7), identity.colour, 0) + _sign(identity, 63, 56, 27)
    return _socket() + sides + top + inlay + _corner_signs(identity, 0)


def plate_pressed(identity: Identity) -> str:
    """It sinks below the floor, and lights up."""
    face, lit = box(16, 16, 96, 96, 8), lighter(identity.colour, 0.5)
    shade = clip(face, line("M16 112V16H112", INK, 16, 0.5))
    inlay = solid(box(40, 43, 50, 50, 7), identity.colour, 0) + _sign(identity, 65, 68, 27)
    return _socket() + fade(face, darker(lit, 0.15), lit) + shade + inlay + _corner_signs(identity, 10)


def glaze() -> str:
    """A sheet of ice to lay over a plate. It covers the whole socket, and glints as the floor does."""
    sheet = box(9, 9, 110, 110, 12)
    glints = line("M2 52L52 2M70 126L126 70", WHITE, 11, 0.75) + line("M2 70L70 2M92 122L122 92", WHITE, 4, 0.75)
    return flat(sheet, "#7fd0f5", 0.3) + clip(sheet, glints) + line(sheet, "#e2f6ff", 4, 0.8)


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
    """A square pier with a pointed cap. It has no hue of its own, so that it can be tinted to match the walls."""
    facets = (("M22 14H106L64 50Z", WHITE), ("M22 14V86L64 50Z", "#ececec"), ("M106 14V86L64 50Z", "#b8b8b8"))
    return inked(
        fade(box(26, 70, 76, 44, 5), "#606060", "#909090"),
        flat(box(22, 14, 84, 72, 3), "#cccccc"),
        *(flat(facet, grey) for facet, grey in facets),
        line(box(22, 14, 84, 72, 3), INK, 5),
    )


def sprites() -> dict[str, str]:
    found = {"lever-0": lever(SUN, -27), "lever-1": lever(MOON, 27), "emblem-0": badge(SUN), "emblem-1": badge(MOON)}
    for name, draw in (("plate", plate_raised), ("plate-down", plate_pressed), ("seal", seal)):
        found |= {f"{name}-{index}": draw(identity) for index, identity in enumerate(PLATES)}
    return found | {"glaze": glaze(), "bars": bars(), "post": post(), "portcullis": portcullis()}
