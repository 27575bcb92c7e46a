"""The Minotaur's head, from the front, the side and behind, with any expression."""

from typing import NamedTuple

from ..palette import BONE, GOLD, INK, WHITE, darker
from ..paths import arc, oval, spiral
from ..pen import both_sides, clip, flat, line, mirror, place, rod, solid, turn

FUR = "#a85c34"
MANE = "#4a2830"
MUZZLE = "#f2bd98"
_LIP = "#6e2f2c"

# Each mouth is drawn about the origin.
_MOUTHS = {
    "glum": line("M-9 2Q0 -3 9 2", _LIP, 2.5),
    "flat": line("M-7 1L8 0", _LIP, 2.5),
    "smile": line("M-12 -3Q0 6 12 -3", _LIP, 2.5),
    "wobbly": line("M-11 1q3 -4 5.5 0t5.5 0t5.5 0t5.5 -1", _LIP, 2.3),
    "gasp": flat(oval(0, 2, 5.5, 5.5), "#5a1c2c"),
    "laugh": flat("M-11 -3H11Q9 8 0 8T-11 -3Z", "#5a1c2c") + flat(oval(0, 5, 5, 2.5), "#ff8878"),
    "teeth": solid("M-13 -2Q0 -4 13 -2L12 5Q0 3 -12 5Z", WHITE, 0, 1.8) + line("M-6 -2V4M0 -3V3M6 -2V4", _LIP, 1.2),
}


class Face(NamedTuple):
    eyes: str = "open"  # or "wide", "shut", "happy" or "dazed"
    lids: float = 0.4  # the share of an open eye that is covered
    gaze: tuple[float, float] = (0, 0)  # from -1 to 1, to the right and down
    frown: float = 0  # degrees by which the brows dip toward the nose. Worry lifts them, and is negative
    mouth: str = "glum"
    ears: float = 0  # degrees by which they droop
    is_blushing: bool = False


def _eye(face: Face, way: int) -> str:
    """About the origin. `way` is 1 if the nose is to its right, and -1 if to its left."""
    is_wide = face.eyes == "wide"
    brow = place(line("M-7 0H7", MANE, 4.5), 0, -13 if is_wide else -9.5, angle=face.frown * way)
    if face.eyes == "shut":
        return line("M-6.5 1Q0 6 6.5 1", INK, 2.8) + brow
    if face.eyes == "happy":
        return line("M-6.5 3Q0 -5 6.5 3", INK, 3) + brow
    ball = oval(0, 0, 8.8, 10) if is_wide else oval(0, 0, 7.8, 8.2)
    if face.eyes == "dazed":
        return flat(ball) + line(spiral(0, 0, 0.5, 6.5, 620), INK, 1.7)
    x, y = face.gaze[0] * 3.6, face.gaze[1] * 3 + 1.5
    inside = flat(oval(x, y, 2.3), INK) if is_wide else flat(oval(x, y, 3.9, 4.3), INK) + flat(oval(x - 1.2, y, 1.2))
    if not is_wide:
        edge = 16.4 * face.lids - 8.2
        lid = flat(f"M-12 -14H12V{edge}H-12Z", darker(FUR, 0.2)) + line(f"M-12 {edge}H12", INK, 2)
        inside += place(lid, angle=face.frown * way * 0.7)
    return flat(ball) + clip(ball, inside) + line(ball, MANE, 1.4) + brow


def _horn() -> str:
    return solid("M47 39Q16 41 20 13Q28 27 49 26Z", BONE, 2.5) + line("M37 27Q34 32 36 38", "#b9a583", 1.6)


def _ear(face: Face) -> str:
    ear = solid("M43 42Q30 38 22 47Q32 56 44 52Z", FUR, 2) + flat("M39 45Q32 44 28 47Q33 51 39 50Z", "#e8907f")
    return turn(ear, -face.ears, 43, 46)


_SKULL = "M38 47Q37 22 64 22T90 47Q91 70 64 72Q37 70 38 47Z"
_FORELOCK = "M50 27Q49 17 58 18Q60 11 67 16Q77 13 78 26Q74 31 70 28Q66 35 61 29Q55 33 50 27Z"


def head_front(face: Face) -> str:
    """The features shift with his gaze, so that the whole head seems to turn."""
    across, down = face.gaze[0] * 3.5, face.gaze[1] * 2
    eyes = place(_eye(face, 1), 53.5, 44) + place(_eye(face, -1), 74.5, 44)
    blush = both_sides(flat(oval(45, 63, 5, 3.6), "#ff5f66", 0.75)) if face.is_blushing else ""
    muzzle = (
        solid("M41 64Q41 51 64 51T87 64Q88 79 64 79T41 64Z", MUZZLE, 2.5)
        + blush
        + both_sides(turn(flat(oval(55.5, 58.5, 3.4, 2.6), _LIP), 25, 55.5, 58.5))
        + place(_MOUTHS[face.mouth], 64, 72.5)
        + rod(arc(64, 61.5, 4.6, -30, 210), GOLD, 1.8)
    )
    return (
        place(both_sides(_ear(face) + _horn()), -across / 3)
        + solid(_SKULL, FUR, 4)
        + place(solid(_FORELOCK, MANE, 1), across / 2)
        + place(eyes, across, down)
        + place(muzzle, across * 1.5, down)
    )


def head_back(face: Face) -> str:
    mane = "M50 27Q49 17 58 18Q60 11 67 16Q77 13 78 26Q80 44 74 56L70 52L64 66L58 53L54 57Q47 44 50 27Z"
    return both_sides(_ear(face) + _horn()) + solid(_SKULL, FUR, 4) + solid(mane, MANE, 2)


def head_side(face: Face) -> str:
    """He looks to the right."""
    blush = flat(oval(80, 64, 5, 3.6), "#ff5f66", 0.75) if face.is_blushing else ""
    return (
        place(mirror(_horn()), -8, 0)
        + solid("M42 47Q42 22 66 22Q90 22 92 50Q92 70 66 72Q42 70 42 47Z", FUR, 4)
        + place(solid(_FORELOCK, MANE, 1), 8)
        + solid("M60 39Q30 41 34 13Q42 26 59 26Q67 32 60 39Z", BONE, 2.5)
        + place(_ear(face), 14, 3)
        + place(_eye(face, 1), 77, 44)
        + solid("M72 65Q73 52 92 51Q108 51 108 63Q108 78 88 78Q72 78 72 65Z", MUZZLE, 2.5)
        + blush
        + turn(flat(oval(99, 58, 3.4, 2.6), _LIP), -25, 99, 58)
        + place(_MOUTHS[face.mouth], 89, 71, 0.85)
        + rod(arc(104, 63, 4.4, -70, 170), GOLD, 1.8)
    )
