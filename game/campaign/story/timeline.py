"""What a scene is made of: puppets, threads and washes of light, each with keyframes that change it over time.

The stage is 16 units wide and 9 high, with y growing downward. A puppet's place is where its feet are.
"""

from typing import NamedTuple

from game.geometry import Point
from game.looks.colours import WHITE, Colour
from game.looks.easing import Easing, smooth
from game.looks.minotaur_poses import MinotaurPose, sprite_of

WIDTH, HEIGHT, FLOOR = 16, 9, 7.7
PUPPET_TILE = 320  # texels across a puppet. The game's own sprites are too small to be shown so large.
FEET = 0.38  # how far a sprite's feet are below its centre, as a share of its size


class Flipbook(NamedTuple):
    sprites: tuple[str, ...]
    rate: float = 8  # frames each second


PuppetPose = str | Flipbook | MinotaurPose  # A string names a sprite, and an empty one shows nothing.


class Keyframe(NamedTuple):
    start: float
    seconds: float
    targets: dict[str, float]
    pose: PuppetPose | None
    hop: float  # the height of an arc that is added to the move
    easing: Easing


def at(
    start: float,
    seconds: float = 0,
    pose: PuppetPose | None = None,
    *,
    hop: float = 0,
    by: Easing = smooth,
    **targets: float,
) -> Keyframe:
    """From `start`, take up the pose, and spend `seconds` bringing the named values to their targets."""
    return Keyframe(start, seconds, targets, pose, hop, by)


class Part:
    """Anything on the stage. Its keyframes are in order of time, and where two overlap, the later takes over."""

    def __init__(self, keyframes: tuple[Keyframe, ...], **first: float) -> None:
        self.keyframes, self._first = keyframes, {"alpha": 1.0, "y": 0.0, **first}

    def values(self, time: float) -> dict[str, float]:
        values, lift = dict(self._first), 0.0
        for keyframe in self.keyframes:
            if time >= keyframe.start:
                share = min(1, (time - keyframe.start) / keyframe.seconds) if keyframe.seconds else 1
                lift += 4 * keyframe.hop * share * (1 - share)
                for name, target in keyframe.targets.items():
                    values[name] += (target - values[name]) * keyframe.easing(share)
        values["y"] -= lift
        return values


class Puppet(Part):
    """`facing` is 1 for right, -1 for left and 0 for toward us. A `light` of 0 makes a silhouette."""

    def __init__(
        self,
        pose: PuppetPose,
        place: Point,
        size: float,
        *keyframes: Keyframe,
        on: "Puppet | None" = None,
        tint: Colour = WHITE,
        **first: float,
    ) -> None:
        """A puppet that is `on` another measures its place from that one's feet."""
        usual = {"angle": 0.0, "facing": 1.0, "light": 1.0, "shadow": 0.0}
        super().__init__(keyframes, x=place[0], y=place[1], size=size, **(usual | first))
        self._on, self.tint = on, tint
        self._poses = [
            (0.0, pose),
            *((keyframe.start, keyframe.pose) for keyframe in keyframes if keyframe.pose is not None),
        ]

    def place(self, time: float) -> Point:
        values = self.values(time)
        x, y = self._on.place(time) if self._on else (0, 0)
        return x + values["x"], y + values["y"]

    def sprite(self, time: float) -> str:
        since, pose = [(since, pose) for since, pose in self._poses if since <= time][-1]
        if isinstance(pose, MinotaurPose):
            return sprite_of(pose, (self.values(time)["facing"], 0), time - since)
        if isinstance(pose, Flipbook):
            return pose.sprites[int((time - since) * pose.rate) % len(pose.sprites)]
        return pose


class Strand(Part):
    """A length of the red thread between two puppets. It hangs by `sag`, and a share of it may be `burnt` away."""

    def __init__(self, start: Puppet, end: Puppet, *keyframes: Keyframe, **first: float) -> None:
        super().__init__(keyframes, **({"sag": 0.0, "burnt": 0.0} | first))
        self.start, self.end = start, end


class Wash(Part):
    """A colour over everything that comes before it in the scene."""

    def __init__(self, colour: Colour, *keyframes: Keyframe, alpha: float = 0) -> None:
        super().__init__(keyframes, alpha=alpha)
        self.colour = colour


class StoryScene(NamedTuple):
    name: str  # This is stored, among the scenes that a player has seen.
    seconds: float
    backdrops: dict[float, str]  # each by the time that it appears
    parts: list[Part]  # from back to front
    sounds: dict[float, str]
    stills: tuple[float, ...]  # With reduced motion, these moments are shown in turn, as in a picture book.
    width: float = WIDTH  # how much of the middle of the stage has to be in view

    def still_at(self, time: float) -> float:
        return self.stills[min(len(self.stills) - 1, int(time / self.seconds * len(self.stills)))]

    def backdrop_at(self, time: float) -> str:
        return self.backdrops[max(since for since in self.backdrops if since <= time)]

    def sprites(self) -> set[str]:
        """Every sprite that it shows, found by playing it through."""
        puppets = [part for part in self.parts if isinstance(part, Puppet)]
        return {puppet.sprite(frame / 60) for puppet in puppets for frame in range(int(self.seconds * 60) + 1)} - {""}
