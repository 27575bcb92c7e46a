"""The two characters, and the props and movements that several scenes share."""

from game.campaign.story.timeline import FEET, FLOOR, Flipbook, Keyframe, Part, Puppet, PuppetPose, at
from game.geometry import Point
from game.looks.colours import rgb
from game.looks.easing import brake, overshoot, steady

WALKING = Flipbook(tuple(f"explorer-side-{frame}" for frame in range(4)))
RUNNING = WALKING._replace(rate=16)
LEAVING = Flipbook(tuple(f"explorer-up-{frame}" for frame in range(4)), 6)
LOOKING, FACING_US, DOWNCAST = "explorer-side-0", "explorer-down-0", "explorer-down-blink"
ALARMED, FLOORED, CHEERING = "explorer-alarmed", "explorer-caught", "explorer-cheer"
DARK, WARM = rgb(0x07050F), rgb(0xFFC870)


def explorer(pose: PuppetPose, x: float, *keyframes: Keyframe, facing: float = 1) -> Puppet:
    return Puppet(pose, (x, FLOOR), 3.0, *keyframes, facing=facing, shadow=1)


def minotaur(pose: PuppetPose, x: float, *keyframes: Keyframe, y: float = FLOOR, facing: float = 1) -> Puppet:
    return Puppet(pose, (x, y), 4.4, *keyframes, facing=facing, shadow=1)


def knot(x: float, y: float, *keyframes: Keyframe, on: Puppet | None = None) -> Puppet:
    """A point for a strand to end at."""
    return Puppet("", (x, y), 0, *keyframes, on=on)


def hand(of: Puppet) -> Puppet:
    return knot(0, -0.7, on=of)


def pop(
    sprite: str, start: float, end: float, place: Point, on: Puppet | None = None, size: float = 1.5, angle: float = 0
) -> Puppet:
    """A sprite that springs up about its centre, which is at `place`, and shrinks away."""
    y = place[1]
    grow, shrink = at(start, 0.3, size=size, y=y + FEET * size, by=overshoot), at(end, 0.15, size=0, y=y)
    return Puppet(sprite, place, 0, grow, shrink, on=on, angle=angle)


def wish(thinker: Puppet, start: float, end: float, x: float, y: float) -> list[Part]:
    """A thought bubble with the way out in it, centred this far from the thinker's feet."""
    side = 1 if x > 0 else -1
    return [
        pop("story-puff", start, end, (x - side * 1.3, y + 1.65), thinker, 0.4),
        pop("story-puff", start + 0.1, end, (x - side * 0.95, y + 1.25), thinker, 0.6),
        pop("story-bubble", start + 0.2, end, (x, y), thinker, 3.1),
        pop("story-way-out", start + 0.2, end, (x, y), thinker, 1.75),
    ]


def spray(sprite: str, start: float, place: Point, size: float, reach: float = 2, height: float = 1.5) -> list[Part]:
    """Dust or drops, thrown out to both sides."""
    return [
        Puppet(
            sprite,
            place,
            size,
            at(start, alpha=1),
            at(start, 0.9, x=place[0] + way * reach, hop=height * (1.3 - abs(way)), by=brake),
            at(start + 0.55, 0.3, alpha=0),
            alpha=0,
        )
        for way in (-1, -0.65, -0.3, 0.3, 0.65, 1)
    ]


def tears(weeper: Puppet, *starts: float) -> list[Part]:
    return [
        Puppet(
            "story-drop",
            (side * 0.6, -1.75),
            0.55,
            at(start, alpha=1),
            at(start, 0.8, x=side * 2.0, y=0, hop=1.1, by=steady),
            at(start + 0.8, alpha=0),
            on=weeper,
            alpha=0,
        )
        for start in starts
        for side in (-1, 1)
    ]


def halo(x: float, y: float, size: float, *keyframes: Keyframe, on: Puppet | None = None, alpha: float = 0.6) -> Puppet:
    """Warm light, centred here."""
    return Puppet("glow", (x, y + FEET * size), size, *keyframes, on=on, tint=WARM, alpha=alpha)


def footsteps(sound: str, start: float, end: float, gap: float) -> dict[float, str]:
    return {start + step * gap: f"{sound}-{step % 2}" for step in range(int((end - start) / gap) + 1)}
