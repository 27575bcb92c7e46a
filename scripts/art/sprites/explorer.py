"""The explorer, with a big hat, a blue coat, a lantern and the ball of thread, and the rival who races them."""

from typing import NamedTuple

from ..palette import BRASS, FLAME, GOLD, INK, WHITE, WOOD
from ..paths import arc, box, oval, spiral, star, twinkle
from ..pen import both_sides, fade, flat, glow, inked, line, mirror, place, rod, shadow, shrink, solid, turn
from .tokens import thread_ball

SKIN = "#ffcb9c"
HAIR = "#83472a"
HAT = "#f6dfa4"
TEAL = "#1fb8c4"
PACK = "#dba55c"
TROUSERS = "#39406b"
_COAT = "#2f9fe6"
STRIDES = (0, 1, 0, -1)


class Outfit(NamedTuple):
    coat: str  # a colour
    hat: str  # a drawing


def _lantern(x: float, y: float) -> str:
    """Hangs from a hand at x, y."""
    lamp = (
        line(arc(0, 6, 6, 180, 360), INK, 2.5)
        + fade(box(-8, 9, 16, 16, 4), FLAME, "#ffb52e")
        + glow(0, 17, 8, WHITE)
        + line(box(-8, 9, 16, 16, 4), "#6b4018")
        + solid("M-9 10Q0 0 9 10Z" + box(-8, 24, 16, 4, 2), BRASS, 1, 1.5)
    )
    return place(lamp, x, y)


def _arm(outfit: Outfit, shoulder_x: float, x: float, y: float) -> str:
    return rod(f"M{shoulder_x} 77L{x} {y}", outfit.coat, 8) + solid(oval(x, y, 5), SKIN, 1, 1.5)


def _ball(x: float, y: float) -> str:
    return shrink(thread_ball(16), x, y, 0.27)


def _leg(hip: float, x: float, y: float, toe: float = 0) -> str:
    return rod(f"M{hip} 96L{x} {y - 4}", TROUSERS, 8) + solid(oval(x + toe, y, 7.5 + toe / 2, 5.5), WOOD, 2)


def _sun_hat() -> str:
    return (
        solid("M92 31Q104 20 100 11Q86 14 82 30Z", "#3fd0a8", 2, 1.5)
        + solid(oval(64, 36, 35, 10.5), HAT)
        + solid("M43 34Q42 13 64 13Q86 13 85 34Q64 43 43 34Z", HAT, 4)
        + flat("M44 27Q64 35 84 27L84.5 34Q64 42 43.5 34Z", "#7a4a2c")
        + line("M51 22Q54 18 60 17", WHITE, 2.5, 0.8)
    )


def _bobble_hat() -> str:
    """It is tall and striped, and has plaits beneath it, so that its outline is nothing like the sun hat's."""
    plait = solid(oval(35, 60, 6.5, 7.5), HAIR, 2) + solid(oval(31, 71, 5.5, 7), HAIR, 2)
    return (
        both_sides(plait)
        + solid("M40 40Q44 21 64 19Q84 21 88 40Z", TEAL, 4)
        + line("M47 29Q64 34 81 29", WHITE, 4)
        + solid("M37 35Q64 42 91 35L91 44Q64 51 37 44Z", WHITE, 2, 1.5)
        + solid(oval(64, 19, 8, 6), WHITE, 2, 1.5)
    )


def _eye(x: float) -> str:
    return flat(oval(x, 57, 3.5, 4.8), INK) + flat(oval(x - 1, 55, 1.4))


def _shut_eye(x: float) -> str:
    return line(f"M{x - 4} 58q4 3 8 0", INK, 2.5)


def _cheek(x: float) -> str:
    return flat(oval(x, 64, 4.5, 2.8), "#ff8878", 0.6)


SMILE = _eye(54) + _eye(74) + line("M60 65Q64 69 68 65", "#8a3a30")
BLINK = _shut_eye(54) + _shut_eye(74) + line("M60 65Q64 69 68 65", "#8a3a30")
JOY = both_sides(line("M49 58Q54 51 59 58", INK, 3)) + flat("M57 62H71Q70 71 64 71T57 62Z", "#8a2a38")
ALARM = both_sides(solid(oval(54, 56, 5.5, 6.5), WHITE, 0, 1.4) + flat(oval(54.5, 56, 2), INK)) + flat(
    oval(64, 67, 3.5, 4.5), "#8a2a38"
)
DAZE = both_sides(line(spiral(54, 57, 0.5, 6, 620), INK, 1.7)) + flat(oval(64, 67, 3.5, 3), "#8a2a38")


def _head(face: str | None) -> str:
    """From the front, or from behind when there is no face."""
    hair = solid(oval(64, 52, 26, 19), HAIR)
    if face is None:
        return both_sides(solid(oval(39, 58, 4.5), SKIN, 1)) + hair + line("M55 58l1 8M71 58l-1 8", "#45231c")
    fringe = flat("M41 54Q40 40 64 40T87 54Q80 51 77 46Q68 52 60 47Q50 48 41 54Z", HAIR)
    return hair + solid(oval(64, 55, 22.5, 18), SKIN, 2) + fringe + both_sides(_cheek(48)) + face


def _coat(outfit: Outfit) -> str:
    return (
        solid("M50 70H78L83 99Q64 106 45 99Z", outfit.coat, 4)
        + line("M48 91Q64 96 80 91", "#53321f", 4)
        + solid("M47 69Q64 76 81 69L80 77Q64 85 48 77Z", GOLD, 2, 1.5)
    )


def _front(outfit: Outfit) -> str:
    return _coat(outfit) + solid("M68 79l8 -1l2 11l-8 1Z", GOLD, 1, 1.5) + solid(box(59, 90, 8, 7, 2), GOLD, 1, 1)


def _back(outfit: Outfit) -> str:
    pack = solid(box(55, 81, 18, 17, 5), PACK) + solid(box(54, 80, 20, 9, 4), HAT, 2)
    return _coat(outfit) + pack + solid(box(61.5, 86, 5, 6, 2), WOOD, 1, 1)


def _walk_along(outfit: Outfit, stride: int, facing_us: bool, face: str = SMILE) -> str:
    swing = 4 * stride
    hands = _arm(outfit, 50, 38, 89 + swing) + _ball(32, 88 + swing) + _lantern(94, 82 - swing)
    hands += _arm(outfit, 78, 93, 82 - swing)
    body = hands + _front(outfit) + _head(face) if facing_us else mirror(hands) + _back(outfit) + _head(None)
    legs = _leg(56, 55, 108 - swing) + _leg(72, 73, 108 + swing)
    figure = inked(legs, place(turn(body + outfit.hat, 2.5 * stride, 64, 96), 0, 1 - 2 * abs(stride)))
    return shadow(34) + figure + glow(94 if facing_us else 34, 99 - swing, 22, FLAME, 0.4)


def _walk_across(outfit: Outfit, stride: int, is_blinking: bool = False) -> str:
    legs = _leg(66, 68 - 15 * stride, 107, 3) + _leg(60, 58 + 17 * stride, 109, 3)
    hand_y = 76 + 2 * stride
    upper = (
        _lantern(98, hand_y)
        + _arm(outfit, 70, 97, hand_y)
        + solid(box(35, 72, 20, 24, 7), PACK)
        + solid("M52 70H75L80 99Q64 105 47 99Z", outfit.coat, 4)
        + line("M50 91Q64 96 77 91", "#53321f", 4)
        + solid(f"M54 70L33 {63 + stride * 3}l2 9L54 77Z" + box(50, 69, 28, 10, 5), GOLD, 2, 1.5)
        + _ball(66 - 7 * stride, 92)
        + _arm(outfit, 58, 56 - 7 * stride, 90)
        + solid(oval(62, 52, 24, 19), HAIR)
        + solid("M58 46H86Q88 52 88 57Q93 60 88 63Q84 73 68 73Q56 72 55 62Q63 57 58 46Z", SKIN, 2, 1.5)
        + solid(oval(55, 59, 4.5), SKIN, 1, 1.5)
        + (_shut_eye(78) if is_blinking else _eye(78))
        + _cheek(70)
        + line("M78 67Q81 68 84 66", "#8a3a30")
        + turn(mirror(outfit.hat), -4, 64, 36)
    )
    figure = inked(legs, place(turn(upper, 3 * abs(stride), 64, 96), 0, 1 - 2 * abs(stride)))
    return shadow(34) + figure + glow(98, hand_y + 18, 22, FLAME, 0.4)


def caught(outfit: Outfit) -> str:
    slumped = (
        both_sides(_arm(outfit, 50, 36, 94)) + _front(outfit) + turn(_head(DAZE) + turn(outfit.hat, -9, 64, 40), -9)
    )
    soles = both_sides(turn(solid(oval(46, 106, 7, 9), WOOD, 2), -25, 46, 106))
    stars = solid(star(106, 44, 10, 5) + star(20, 76, 8, 4) + star(100, 19, 8, 4), GOLD, 1, 1)
    return shadow(40) + inked(place(slumped, 3, 7), soles, _ball(104, 104), stars)


def alarmed(outfit: Outfit) -> str:
    """Their hands are up, and their hat has jumped."""
    arms = _lantern(101, 68) + _arm(outfit, 78, 99, 69) + _arm(outfit, 50, 31, 72) + _ball(26, 66)
    legs = both_sides(_leg(56, 57, 108))
    return shadow(34) + inked(legs, arms, _front(outfit), place(_head(ALARM), 0, 3), turn(outfit.hat, 7, 64, 40))


def cheer(outfit: Outfit) -> str:
    arms = _lantern(106, 56) + _arm(outfit, 78, 104, 57) + _arm(outfit, 50, 27, 63) + _ball(23, 54)
    figure = inked(both_sides(_leg(56, 49, 105)), arms, _front(outfit), _head(JOY), outfit.hat)
    return shadow(24) + place(figure, 0, -1) + flat(twinkle(18, 24, 10) + twinkle(108, 102, 8), GOLD)


def empty_handed(is_sad: bool) -> str:
    """The explorer without the ball, either reaching up for it or giving it up for lost."""
    outfit = Outfit(_COAT, _sun_hat())
    sorrow = _shut_eye(54) + _shut_eye(74) + line("M59 68Q64 63 69 68", "#8a3a30")
    left, right = ((42, 95), (90, 85)) if is_sad else ((29, 58), (99, 69))
    arms = _lantern(right[0] + 2, right[1] - 1) + _arm(outfit, 78, *right) + _arm(outfit, 50, *left)
    head = place(_head(sorrow if is_sad else ALARM) + outfit.hat, 0, 5 if is_sad else 0)
    return inked(both_sides(_leg(56, 57, 108)), arms, _front(outfit), head)


def _poses(name: str, outfit: Outfit) -> dict[str, str]:
    walks = {
        "down": [_walk_along(outfit, stride, facing_us=True) for stride in STRIDES],
        "up": [_walk_along(outfit, stride, facing_us=False) for stride in STRIDES],
        "side": [_walk_across(outfit, stride) for stride in STRIDES],
    }
    frames = {f"{name}-{way}-{i}": pose for way, poses in walks.items() for i, pose in enumerate(poses)}
    frames[f"{name}-down-blink"] = _walk_along(outfit, 0, facing_us=True, face=BLINK)
    frames[f"{name}-side-blink"] = _walk_across(outfit, 0, is_blinking=True)
    return frames | {
        f"{name}-alarmed": alarmed(outfit),
        f"{name}-caught": caught(outfit),
        f"{name}-cheer": cheer(outfit),
    }


def sprites() -> dict[str, str]:
    return _poses("explorer", Outfit(_COAT, _sun_hat())) | _poses("rival", Outfit("#f2762e", _bobble_hat()))
