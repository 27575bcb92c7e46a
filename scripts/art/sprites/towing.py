"""What the thread is tied to: a barrel, and the loop by which the Minotaur is led."""

from ..palette import BONE, GOLD, INK, STEEL, THREAD, darker, lighter
from ..paths import oval, ray
from ..pen import both_sides, clip, fade, flat, inked, line, rod, shadow, solid

OAK = "#b8733c"
_BODY = "M30 32Q14 68 30 102Q64 122 98 102Q114 68 98 32Z"


def _cask() -> str:
    staves = "M44 40Q35 74 44 112M64 44V116M84 40Q93 74 84 112"
    hoops = rod("M20 48Q64 72 108 48", STEEL, 6) + rod("M20 87Q64 113 108 87", STEEL, 6)
    lid = oval(64, 32, 27, 11)
    return (
        solid(_BODY, OAK, 6)
        + clip(_BODY, line(staves, INK, 2, 0.45) + hoops)
        + solid(oval(64, 32, 34, 16), lighter(OAK, 0.2), 2)
        + fade(lid, darker(OAK, 0.4), OAK)
        + clip(lid, line("M53 18V46M75 18V46", INK, 1.8, 0.45))
        + line(lid, darker(OAK, 0.8), 1.6)
    )


def barrel() -> str:
    return shadow(44) + inked(_cask())


def barrel_tied() -> str:
    turns = rod("M21 62Q64 86 107 62", THREAD, 9) + rod("M21 73Q64 97 107 73", THREAD, 9)
    bow = both_sides(rod("M64 79Q42 52 37 70Q38 86 64 79", lighter(THREAD, 0.15), 6) + rod("M62 82L50 103", THREAD, 6))
    return shadow(44) + inked(_cask(), turns, bow, solid(oval(64, 79, 8), THREAD, 2))


def loop() -> str:
    strands = "".join(ray(64, 64, 42, 54, angle) for angle in range(0, 360, 15))
    return inked(rod(oval(64, 64, 48), THREAD, 12), line(strands, darker(THREAD, 0.6), 2, 0.7))


def emblem_horns() -> str:
    horn = solid("M52 54Q22 54 27 24Q36 39 55 39Z", BONE, 2)
    head = solid("M44 52Q44 36 64 36T84 52L81 80H47Z", "#8a5236", 3) + solid(oval(64, 84, 21, 14), "#f0b89a", 2)
    face = both_sides(flat(oval(55, 58, 4, 5), INK) + flat(oval(56, 84, 3), INK))
    return inked(solid(oval(64, 64, 54), GOLD, 4), both_sides(horn), head, face)


def sprites() -> dict[str, str]:
    return {"barrel": barrel(), "barrel-tied": barrel_tied(), "loop": loop(), "emblem-horns": emblem_horns()}
