"""Keys, doors and portals. Each identity has a shape as well as a colour."""

from typing import NamedTuple

from ..palette import BONE, INK, IRON, STEEL, WHITE, WOOD, darker, lighter, mix
from ..paths import arch, box, oval, ray, spiral
from ..pen import around, clip, cut, fade, flat, glow, inked, line, place, rod, shadow, solid, turn


class Identity(NamedTuple):
    emblem: str  # centred on the origin, about 24 in radius
    colour: str


IDENTITIES = (
    Identity(oval(0, 0, 22), "#ffb01f"),
    Identity("M0 -26L26 18H-26Z", "#4cb8ff"),
    Identity(box(-19, -19, 38, 38, 2), "#f0509f"),
    Identity("M0 -27L23 0L0 27L-23 0Z", "#b8ffd6"),
)


def key(identity: Identity) -> str:
    emblem, colour = identity
    blade = solid("M54 57H114V87H104V79H97V87H87V71H54Z", colour) + solid(box(69, 53, 8, 22, 3), colour, 2)
    # The blade slants to fill the tile, but the bow stays upright: a tilted square would be a diamond.
    bow = place(solid(emblem, colour, 4), 44, 44, 1.2)
    pierced = cut(place(turn(blade, 42, 38, 64), 6, -20) + bow, place(flat(emblem), 44, 44, 0.46))
    return shadow(38) + glow(64, 64, 57, colour, 0.35) + inked(pierced)


_DOORWAY = arch(64, 27, 35, 116)


def door_frame() -> str:
    """A piece of wall with an arch in it. It has no hue of its own, so that it can be tinted to match the walls."""
    joints = "".join(ray(64, 62, 35, 52, angle) for angle in (180, 208, 236, 304, 332, 360))
    joints += "M11 80H29M99 80H117M11 98H29M99 98H117"
    wall = fade(box(11, 11, 106, 105, 6), WHITE, "#b4b4b4", 0.5) + line(joints, "#686868", 2.5)
    keystone = "M54 11H74L71 29H57Z"
    wall += line(box(11, 11, 106, 105, 6), INK, 4) + line(_DOORWAY, INK, 7)
    return cut(wall, flat(_DOORWAY)) + flat(keystone) + line(keystone, "#484848", 2.5)


def _door(colour: str, lock: str) -> str:
    planks = line("M46 27V116M64 27V116M82 27V116", darker(colour, 0.7), 2)
    hinges = "".join(solid(box(26, y, 30, 7, 3), IRON, 1, 1.5) for y in (50, 101))
    leaf = fade(_DOORWAY, lighter(colour, 0.12), darker(colour, 0.25)) + planks + hinges
    return clip(_DOORWAY, leaf + place(line(_DOORWAY, INK, 8, 0.35), 3, 3)) + lock + door_frame()


def door(identity: Identity) -> str:
    emblem, colour = identity
    keyhole = flat(oval(64, 72, 4.5) + "M61.5 74h5l2 10H59.5Z", INK)
    return _door(darker(WOOD, 0.1), place(line(emblem, INK, 7) + solid(emblem, lighter(colour, 0.1)), 64, 76) + keyhole)


def iron_key() -> str:
    """Smaller than the others, with no colour or glow, as it fits any padlock and is then spent."""
    outline = oval(35, 64, 15) + "M51 64H108M105 64V81M89 64V78"
    return shadow(30, 106) + inked(turn(rod(outline, lighter(STEEL, 0.4), 11), 42))


def iron_door() -> str:
    keyhole = flat(oval(64, 80, 4.5) + "M61.5 82h5l2 9H59.5Z", INK)
    shackle = rod(arch(64, 51, 11, 76), STEEL, 6)
    return _door(IRON, inked(shackle, solid(box(45, 69, 38, 29, 6), mix(STEEL, BONE, 0.7)), keyhole))


def portal(identity: Identity) -> str:
    emblem, colour = identity
    arm = spiral(64, 64, 22, 45, 130)
    swirl = around(line(arm, colour, 7, 0.6) + line(arm, lighter(colour, 0.7), 2.2), 5)
    runes = turn(around(solid(oval(64, 16, 4.5), IRON, 1, 1) + flat(oval(64, 16, 2), WHITE), 8), 22.5)
    return (
        inked(flat(oval(64, 64, 50), darker(colour, 0.78)))
        + swirl
        + glow(64, 64, 42, INK)
        + rod(oval(64, 64, 48), colour, 5)
        + runes
        + place(solid(emblem, lighter(colour, 0.25), 2, 3), 64, 64, 0.8)
    )


def sprites() -> dict[str, str]:
    matched = {
        f"{draw.__name__}-{index}": draw(identity)
        for draw in (key, door, portal)
        for index, identity in enumerate(IDENTITIES)
    }
    return matched | {"key-4": iron_key(), "door-4": iron_door(), "door-frame": door_frame()}
