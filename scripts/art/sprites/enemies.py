"""The three enemies. They share hot orange eyes, so each reads as a threat at first sight."""

from ..palette import BONE, BRASS, COPPER, FLAME, GOLD, INK, IRON, STEEL, WHITE, WOOD
from ..paths import arc, box, cog, oval
from ..pen import both_sides, flat, glow, inked, line, mirror, place, rod, shadow, solid, turn
from .explorer import STRIDES

EYE = "#ff7a1f"
FUR = "#94502f"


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


def minotaur_head() -> str:
    horn = solid("M47 38Q18 40 23 12Q30 26 50 25Z", BONE, 2)
    ear = solid("M44 42Q32 38 27 46Q36 54 45 50Z", FUR, 2)
    eye = glow(53, 46, 9, EYE, 0.8) + flat("M47 42L60 47Q50 54 47 42Z", "#ffd257")
    return (
        both_sides(ear + horn)
        + solid("M42 40Q42 21 64 21T86 40L82 62H46Z", FUR, 4)
        + solid("M50 26Q54 14 62 18Q72 13 78 26L71 33L67 29L62 36L57 29Z", "#43262a", 1)
        + both_sides(eye + line("M46 39L60 45", INK, 3.5))
        + solid(box(46, 52, 36, 20, 10), "#e3a680")
        + both_sides(flat(oval(56, 60, 3, 3.6), INK))
        + rod(arc(64, 70, 6.5, -50, 230), GOLD, 2.5)
    )


def minotaur(frame: int) -> str:
    stride = STRIDES[frame]

    def leg(lift: float) -> str:
        return rod(f"M52 92L49 {103 + lift}", FUR, 13) + solid(box(39, 104 + lift, 20, 9, 3), "#3d3348", 2)

    def arm(swing: float) -> str:
        limb = rod(f"M38 60Q22 66 22 {84 + swing}", FUR, 15)
        return limb + solid(oval(22, 90 + swing, 10), FUR) + solid(box(12, 77 + swing, 20, 7, 2), GOLD, 2)

    torso = (
        solid("M31 60Q36 44 64 44T97 60L83 94H45Z", FUR, 6)
        + flat("M46 70H82L76 90H52Z", "#c98452", 0.7)
        + solid("M44 90H84L82 100L72 99L64 108L56 99L46 100Z", "#7a3fa8")
        + rod("M45 90Q64 94 83 90", GOLD, 3.5)
    )
    head = place(turn(minotaur_head(), 3 * stride), 3, 1 + abs(stride))
    arms = arm(4 * stride) + mirror(arm(-4 * stride))
    return shadow(48) + inked(leg(-4 * stride), mirror(leg(4 * stride)), arms, torso, head)


def sprites() -> dict[str, str]:
    return {f"{draw.__name__}-{i}": draw(i) for draw in (guard, beetle, minotaur) for i in range(4)}
