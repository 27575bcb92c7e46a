"""The Minotaur: a weary colleague in a small tie, who is lost too. A pose is a head, a body, and where the hands go.

A sprite's name is minotaur-POSE-VIEW-FRAME, and `game/looks/minotaur_poses.py` lists them. A side view faces right.
"""

from ..palette import BONE, GOLD, INK, THREAD, WHITE
from ..paths import box, oval
from ..pen import both_sides, flat, inked, line, mirror, place, rod, shadow, shrink, solid, turn
from .minotaur_head import FUR, MANE, Face, head_back, head_front, head_side

Spot = tuple[float, float]

_BELLY, _KILT, _HOOF, _TIE, _SWEAT = "#dc9c66", "#7a3fa8", "#3d3348", "#2fc4b2", "#9fe0ff"
_HANGING = (25, 96)  # where a hand is when it does nothing

_WEARY = Face()
_SET = Face(lids=0.3, frown=16, mouth="flat")
_STRAINING = Face(lids=0.25, frown=30, mouth="teeth", ears=-15)
_CONTENT = Face("happy", frown=-8, mouth="smile", is_blushing=True)
_HUFFY = Face("shut", frown=22, ears=18)


def _arm(hand: Spot, shoulder: Spot = (39, 72), elbow: Spot | None = None) -> str:
    bend = elbow or (min(hand[0], shoulder[0]) - 1, (hand[1] + shoulder[1]) / 2 - 4)
    limb = rod(f"M{shoulder[0]} {shoulder[1]}Q{bend[0]} {bend[1]} {hand[0]} {hand[1]}", FUR, 13)
    return limb + solid(oval(*hand, 8.5), FUR, 2.5)


def _arms(left: Spot = _HANGING, right: Spot = _HANGING) -> str:
    """Both hands are given as if they were on the left of the picture."""
    return _arm(left) + mirror(_arm(right))


def _leg(hip: float, x: float, lift: float = 0) -> str:
    y = 105 - lift
    hoof = solid(box(x - 9.5, y, 19, 9, 3.5), _HOOF, 2) + line(f"M{x} {y + 4}v5", INK, 1.6)
    return rod(f"M{hip} 96L{x} {y}", FUR, 12) + hoof


def _legs(stride: int = 0) -> str:
    return _leg(52, 50, 7 * (stride > 0)) + _leg(76, 78, 7 * (stride < 0))


def _soles() -> str:
    """His hooves, as he sits with his legs out toward us."""
    return both_sides(turn(solid(oval(41, 105, 9, 10), _HOOF, 2) + line("M41 96v8", INK, 1.8), -25, 41, 105))


def _tail(x: float, y: float, swish: float) -> str:
    tail = rod("M0 0Q-10 6 -16 -4", FUR, 3.5) + solid("M-14 -2Q-25 -4 -21 -16Q-11 -12 -14 -2Z", MANE, 1)
    return place(tail, x, y, angle=swish)


def _trunk() -> str:
    kilt = solid("M39 92Q64 98 89 92L90 103Q64 109 38 103Z", _KILT, 2) + rod("M39 92Q64 99 89 92", GOLD, 2.5)
    return solid("M34 72Q36 56 64 56T94 72Q94 88 87 98H41Q34 88 34 72Z", FUR, 5) + kilt


def _front() -> str:
    collar = both_sides(solid("M64 80L48 73L53 87Z", WHITE, 1, 1.5))
    tie = turn(solid("M60 79H68L67 85L71 96L64 102L57 96L61 85Z", _TIE, 1.5, 1.6), -7, 64, 80)
    return _trunk() + flat(oval(64, 83, 18, 10), _BELLY) + collar + tie


def _back(swish: float = 0) -> str:
    return _trunk() + rod("M48 71Q64 79 80 71", WHITE, 4) + _tail(64, 99, swish)


def _flank() -> str:
    return (
        solid("M36 74Q36 56 58 56Q82 58 84 82Q84 92 80 98H42Q36 88 36 74Z", FUR, 5)
        + flat(oval(75, 85, 7, 10), _BELLY)
        + solid("M40 92Q62 98 83 92L84 103Q62 109 38 103Z", _KILT, 2)
        + rod("M40 92Q62 99 83 92", GOLD, 2.5)
        + solid("M76 77L82 77L91 90L88 97L81 93Z", _TIE, 1.5, 1.6)
    )


def _figure(*parts: str) -> str:
    return shadow(44) + inked(*parts)


def _drop(x: float, y: float) -> str:
    return place(solid("M0 -8Q7 2 4 5Q0 8 -4 5Q-7 2 0 -8Z", _SWEAT, 1, 1.4), x, y)


def _stand(face: Face, breath: int = 0) -> str:
    hand = 25 - breath, 96 - 2 * breath
    upper = place(_front(), 0, -breath) + place(head_front(face), 0, 2 - 2.2 * breath)
    return _figure(mirror(_tail(33, 102, 12 * breath)), _legs(), _arms(hand, hand), upper)


def _walk(view: str, face: Face, stride: int) -> str:
    if view == "side":
        legs = _leg(64, 66 - 14 * stride, 5 * (stride < 0)) + _leg(54, 52 + 22 * stride, 5 * (stride > 0))
        near_arm = _arm((52 - 15 * stride, 95 - 3 * abs(stride)), (52, 74))
        upper = _tail(40, 97, 14 * stride) + _flank() + near_arm + place(head_side(face), 0, 2)
        return _figure(legs, turn(upper, 3 * abs(stride), 64, 100))
    arms = _arms((25, 95 + 4 * stride), (25, 95 - 6 * stride))
    body = _front() + place(head_front(face), 0, 3) if view == "down" else _back(20 * stride) + head_back(face)
    return _figure(_legs(stride), turn(arms + body, 4 * stride, 64, 100))


def _lunge(view: str) -> str:
    """His head is down and his arms are out."""
    if view == "side":
        upper = _flank() + shrink(head_side(_STRAINING), 62, 71, 0.95, 6) + _arm((84, 98), (52, 82), (60, 98))
        return _figure(_leg(52, 30, 3), _leg(62, 60), _tail(42, 92, 40), turn(upper, 9, 60, 100))
    if view == "up":
        return _figure(_legs(1), _arms((21, 52), (21, 52)), place(head_back(_STRAINING), 0, 3), _back(50))
    hands = both_sides(_arm((34, 103), elbow=(14, 84)))
    return _figure(_legs(), _front(), hands, place(head_front(_STRAINING), 0, 13))


def _sulk(view: str, is_peeking: bool) -> str:
    """He sits with his arms folded and his nose in the air, and now and then looks to see whether it is working."""
    face = _HUFFY._replace(eyes="open", lids=0.42, gaze=(-1, -0.2)) if is_peeking else _HUFFY
    if view == "side":
        leg = rod("M58 106H88", FUR, 13) + solid(box(90, 94, 10, 20, 4), _HOOF, 2)
        folded = _arm((80, 90), (50, 83), (54, 104))
        head = shrink(head_side(face), 60, 75, 1, 0 if is_peeking else -13)
        return _figure(_tail(39, 108, -8), place(_flank(), 0, 8), leg, head, folded)
    if view == "up":
        elbows = both_sides(rod("M40 80Q22 90 40 96", FUR, 13))
        head = (
            place(head_side(face._replace(gaze=(-0.6, 0.8))), -2, 10) if is_peeking else place(head_back(face), 0, 12)
        )
        return _figure(both_sides(solid(oval(32, 106, 9, 7), _HOOF, 2)), elbows, place(_back(), 0, 6), head)
    folded = mirror(_arm((74, 95), (37, 80), (22, 102))) + _arm((78, 99), (37, 80), (22, 106))
    return _figure(place(_front(), 0, 7), _soles(), folded, shrink(head_front(face), 64, 73, 1, -6))


def _startled() -> str:
    face = Face("wide", frown=-14, mouth="gasp", ears=-24)
    legs = both_sides(_leg(52, 42, 5))
    return shadow(30) + inked(legs, _arms((20, 68), (20, 68)), _front(), head_front(face))


def _sheepish(frame: int) -> str:
    """He scratches the back of his head. He had not thought what to do if he ever caught up."""
    face = Face(lids=0.12, gaze=(-0.8, 0.4), frown=-22, mouth="wobbly", ears=22, is_blushing=True)
    scratching = mirror(_arm((28, 50 + 5 * frame), elbow=(10, 72)))
    head = shrink(head_front(face), 63, 68, 1, -5)
    return _figure(_legs(), scratching, _front(), _arm((44, 96), elbow=(20, 88)), head, _drop(88, 36 + 4 * frame))


def _slump(frame: int) -> str:
    face = Face("shut" if frame else "open", 0.5, (0, 0.9), -24, "gasp" if frame else "glum", 42)
    head = place(head_front(face), 0, 15 + 2 * frame)
    return _figure(_arms((21, 106), (21, 106)), place(_front(), 0, 7), _soles(), head)


def _wave(frame: int) -> str:
    waving = mirror(_arm((19 + 6 * frame, 62 - 7 * frame), elbow=(16, 80)))
    head = shrink(head_front(_CONTENT._replace(mouth="laugh", ears=-10)), 62, 67, 1, -5 + 2 * frame)
    return _figure(_legs(), _arm(_HANGING), _front(), head, waving)


def _lost(frame: int) -> str:
    """He studies a map, and then tries it another way up."""
    route = line("M-14 7H-6V-6H3V4H10", "#8a6a48", 2) + line("M10 -8l6 6m0 -6l-6 6", THREAD, 2.4)
    sheet = solid("M-22 -13L-7 -11L7 -14L22 -12V13L7 11L-7 14L-22 12Z", BONE, 1.5, 1.6) + route
    face = Face(lids=0.35, gaze=(0.5 - frame, 1), frown=-16, mouth="wobbly", ears=12)
    head = shrink(head_front(face), 64, 67, 1, 10 * frame - 5)
    hands = both_sides(_arm((38, 94), elbow=(18, 88)))
    return _figure(_legs(), _front(), head, place(sheet, 64, 94, angle=(-6, 187)[frame]), hands)


def _asleep(frame: int) -> str:
    face = Face("shut", frown=-6, mouth="gasp" if frame else "flat", ears=30)
    head = shrink(head_front(face), 63, 78 - 2 * frame, 1, -10)
    return _figure(place(_front(), 0, 7), both_sides(_arm((48, 100), (37, 80), (20, 100))), _soles(), head)


def _dazed() -> str:
    head = shrink(head_front(Face("dazed", mouth="wobbly", ears=30)), 65, 76, 1, 9)
    return _figure(_arms((21, 104), (21, 104)), place(_front(), 0, 7), _soles(), head)


def _poses() -> dict[str, list[str]]:
    """The frames of each pose and view."""
    poses = {}
    for view, gaze in {"down": (0, 0.7), "up": (0, -1), "side": (1, 0)}.items():
        watching = _WEARY._replace(gaze=gaze, lids=0.2 if view == "up" else 0.42)
        poses[f"watch-{view}"] = [_stand(watching), _stand(watching, 1), _stand(watching._replace(eyes="shut"))]
        poses[f"walk-{view}"] = [_walk(view, _SET._replace(gaze=gaze), stride) for stride in (0, 1, -1)]
        poses[f"stroll-{view}"] = [_walk(view, _CONTENT, stride) for stride in (0, 1, -1)]
        poses[f"lunge-{view}"] = [_lunge(view)]
        poses[f"sulk-{view}"] = [_sulk(view, is_peeking=False), _sulk(view, is_peeking=True)]
    poses["content-down"] = [_stand(_CONTENT, breath) for breath in (0, 1)]
    poses["startled-down"], poses["dazed-down"] = [_startled()], [_dazed()]
    for name, draw in {"sheepish": _sheepish, "slump": _slump, "wave": _wave, "lost": _lost, "asleep": _asleep}.items():
        poses[f"{name}-down"] = [draw(0), draw(1)]
    return poses


def sprites() -> dict[str, str]:
    frames = {
        f"minotaur-{pose}-{i}": drawing for pose, drawings in _poses().items() for i, drawing in enumerate(drawings)
    }
    return {"minotaur-0": _stand(_WEARY)} | frames
