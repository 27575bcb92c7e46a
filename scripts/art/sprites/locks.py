"""Keys, doors and portals. Each identity has a shape as well as a colour."""

from typing import NamedTuple

from ..palette import BONE, INK, IRON, STEEL, WHITE, darker, lighter, mix
from ..paths import arch, box, oval, spiral
from ..pen import around, cut, fade, flat, glow, inked, line, place, rod, shadow, solid, turn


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


def door(identity: Identity) -> str:
    emblem, colour = identity
    planks = "".join(f"M{x} 22V94" for x in range(36, 100, 19))
    bracket = solid("M12 20Q12 11 21 11H36V20H21V35H12Z", STEEL, 2)
    keyhole = flat(oval(64, 54, 5.5) + "M61 56h6l3 13H58Z", INK)
    return inked(
        solid(box(12, 40, 104, 77, 9), darker(colour, 0.6)),
        line("M38 106v9M64 106v9M90 106v9", INK, 2, 0.6),
        solid(box(12, 11, 104, 94, 9), colour),
        fade(box(23, 21, 82, 74, 5), darker(colour, 0.85), darker(colour, 0.62)),
        line(planks, INK, 2, 0.45),
        line(box(23, 21, 82, 74, 5), darker(colour, 0.9)),
        bracket,
        place(bracket, 128, 116, angle=180),
        place(bracket, 127, -1, angle=90),
        place(bracket, 1, 117, angle=-90),
        place(solid(emblem, lighter(colour, 0.1), 3), 64, 59, 1.22),
        keyhole,
    )


def iron_key() -> str:
    """Smaller than the others, with no colour or glow, as it fits any padlock and is then spent."""
    outline = oval(35, 64, 15) + "M51 64H108M105 64V81M89 64V78"
    return shadow(30, 106) + inked(turn(rod(outline, lighter(STEEL, 0.4), 11), 42))


def iron_door() -> str:
    rivets = "".join(oval(x, y, 3) for x in (21, 107) for y in (21, 45, 71, 95))
    keyhole = flat(oval(64, 66, 5.5) + "M61 68h6l3 13H58Z", INK)
    padlock = inked(rod(arch(64, 25, 15, 58), STEEL, 7), solid(box(39, 50, 50, 39, 7), mix(STEEL, BONE, 0.5)), keyhole)
    return inked(
        solid(box(12, 40, 104, 77, 9), darker(IRON, 0.5)),
        solid(box(12, 11, 104, 94, 9), mix(IRON, STEEL, 0.7)),
        fade(box(29, 20, 70, 76, 4), darker(IRON, 0.55), darker(IRON, 0.2)),
        line(box(29, 20, 70, 76, 4), INK),
        flat(rivets, darker(IRON)),
        padlock,
    )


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
    return matched | {"key-4": iron_key(), "door-4": iron_door()}
