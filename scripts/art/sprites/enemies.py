"""The two clockwork enemies. They share hot orange eyes, so each reads as a threat at first sight."""

from ..palette import BONE, BRASS, COPPER, FLAME, GOLD, INK, IRON, STEEL, WHITE, WOOD
from ..paths import cog, oval
from ..pen import flat, glow, inked, line, place, rod, shadow, solid, turn
from .explorer import STRIDES

EYE = "#ff7a1f"


def _winding_key(x: float, y: float, frame: int, angle: float) -> str:
    """The wings narrow and widen as the key spins on its shaft."""
    spread = (8, 5.5, 2, 5.5)[frame]
    wings = oval(-17, -spread, 6, spread * 0.8 + 1) + oval(-17, spread, 6, spread * 0.8 + 1)
    holes = flat(oval(-17, -spread, 2, spread / 3) + oval(-17, spread, 2, spread / 3), INK)
    return place(rod("M0 0H-14", BRASS, 4) + solid(wings, GOLD, 2) + holes, x, y, angle=angle)


def guard(frame: int) -> str:
    stride = STRIDES[frame]
    legs = "".join(
        rod(f"M{x} 92V{y}", IRON, 7) + solid(f"M{x - 8} {y + 6}q0 -11 9 -11t11 11Z", STEEL, 2)
        for x, y in ((52, 106 - 4 * stride), (73, 106 + 4 * stride))
    )
    spear = rod("M102 108V36", WOOD, 3.5) + solid("M102 13Q114 32 102 42Q90 32 102 13Z", "#dfe8f5", 2)
    body = (
        _winding_key(39, 80, frame, 0)
        + spear
        + rod("M84 72L100 80", IRON, 7)
        + solid(oval(101, 80, 6), BRASS, 2)
        + solid("M40 64H86Q90 92 76 99H50Q36 92 40 64Z", STEEL, 5)
        + flat(oval(65, 83, 11), INK)
        + turn(solid(cog(65, 83, 10), GOLD, 1, 1), frame * 11.25, 65, 83)
        + flat(oval(65, 83, 3), INK)
        + solid(oval(41, 68, 9, 8) + oval(86, 68, 8, 7), BRASS)
        + solid("M40 33Q36 12 60 12Q76 12 76 24L60 32Z", EYE)
        + line("M47 21l5 7M58 16l1 8M68 17l-2 6", "#b04418")
        + solid("M40 62V47Q40 25 64 25T88 47V62Q64 73 40 62Z", STEEL, 4)
        + rod("M41 41Q64 45 87 41", BRASS, 3)
        + flat("M48 47Q68 51 86 47V56Q80 59 73 58V66H64V58Q54 59 48 56Z", INK)
        + flat("M53 49l11 3v3q-9 2 -11 -6ZM84 49l-11 3v3q9 2 11 -6Z", "#ffb03a")
        + line("M49 35Q52 30 59 29", WHITE, 2.5, 0.8)
        + glow(59, 53, 9, EYE, 0.6)
        + glow(78, 53, 9, EYE, 0.6)
    )
    return shadow(38) + inked(legs, turn(body, 2.5 * stride, 64, 96))


def beetle(frame: int) -> str:
    stride = STRIDES[frame]
    far_legs = near_legs = ""
    for x, splay, phase in ((34, -10, 1), (55, -2, -1), (76, 9, 1)):
        reach = 6 * stride * phase
        far_legs += rod(f"M{x + 6} 80l{splay} 10l{4 - reach} 9", "#383c54", 3.5)
        near_legs += rod(f"M{x} 84l{splay + reach / 2} 11l{reach / 2 + 2} 12", STEEL, 4)
    body = (
        _winding_key(50, 45, frame, 80)
        + solid(f"M100 86Q114 {96 + stride} 116 82Q110 87 104 79Z", BONE, 1)
        + solid("M96 64Q108 54 104 36Q122 52 109 76Z", GOLD, 2)
        + solid(oval(92, 75, 17, 16), IRON)
        + solid("M15 80Q14 42 52 42Q88 42 87 80Q52 98 15 80Z", COPPER, 6)
        + line("M19 63Q52 48 82 59M62 56Q72 70 68 86", "#6b2c20", 2.5)
        + turn(solid(cog(43, 72, 12), GOLD, 1, 1.5), frame * 11.25, 43, 72)
        + flat(oval(43, 72, 3.5), INK)
        + rod("M15 81Q52 99 87 81", BRASS, 4)
        + line("M27 54Q33 48 42 47", WHITE, 3, 0.75)
        + glow(98, 74, 13, EYE, 0.8)
        + solid(oval(98, 74, 6.5), "#ffb03a", 1, 1.5)
        + flat(oval(99, 75, 2.5), FLAME)
        + line("M90 65L105 71", INK, 4)
    )
    return shadow(52, 105) + inked(far_legs, near_legs, place(body, 0, -2 * abs(stride)))


def sprites() -> dict[str, str]:
    return {f"{draw.__name__}-{i}": draw(i) for draw in (guard, beetle) for i in range(4)}
