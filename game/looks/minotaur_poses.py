"""The Minotaur's poses, and how to paint one. A puzzle, the chase and a story all show him through this."""

import math
from enum import Enum
from typing import NamedTuple

from game.geometry import Point
from game.looks.colours import WHITE, Colour
from game.looks.look import Brush


class PoseFrames(NamedTuple):
    """The sprites of a pose are called minotaur-NAME-VIEW-FRAME."""

    name: str
    frames: str = "0"  # one digit for each, in the order shown
    rate: float = 5  # frames each second. An idle scene is drawn no more often than 5
    turns: bool = False  # it has the views "up" and "side" as well as "down"
    emote: str = ""  # a sprite that is shown beside his head


class MinotaurPose(Enum):
    WATCH = PoseFrames("watch", "0000111100021111000011110202", turns=True)  # he breathes, and frame 2 is a blink
    STAND = PoseFrames("walk", turns=True)
    WALK = PoseFrames("walk", "1020", 8, turns=True)
    STROLL = PoseFrames("stroll", "1020", 8, turns=True)
    LUNGE = PoseFrames("lunge", turns=True)
    SULK = PoseFrames("sulk", "0000111000", 1.5, turns=True, emote="emote-huff")
    STARTLED = PoseFrames("startled", emote="emote-alarm")
    CONTENT = PoseFrames("content", "01", 1.25, emote="emote-tune")
    SHEEPISH = PoseFrames("sheepish", "01")
    SLUMP = PoseFrames("slump", "000011", 2.5)
    WAVE = PoseFrames("wave", "01")
    LOST = PoseFrames("lost", "01", 0.5, emote="emote-puzzled")
    ASLEEP = PoseFrames("asleep", "01", 1, emote="emote-sleep")
    DAZED = PoseFrames("dazed")


def view_toward(facing: Point) -> str:
    """Which view of a character shows them facing this way. The side view faces right."""
    return "side" if abs(facing[0]) > abs(facing[1]) * 0.5 else "up" if facing[1] < 0 else "down"


def sprite_of(pose: MinotaurPose, facing: Point, seconds: float) -> str:
    name, frames, rate, turns, _ = pose.value
    return f"minotaur-{name}-{view_toward(facing) if turns else 'down'}-{frames[int(seconds * rate) % len(frames)]}"


def paint_minotaur(
    brush: Brush, pose: MinotaurPose, point: Point, size: float, facing: Point, seconds: float, colour: Colour = WHITE
) -> None:
    """`seconds` is how long he has held the pose."""
    x, y = point
    is_flipped = pose.value.turns and view_toward(facing) == "side" and facing[0] < 0
    brush.sprite(sprite_of(pose, facing, seconds), x, y, size, colour, flip=is_flipped)
    if pose.value.emote:
        bob = 0.02 * math.sin(seconds * 4)
        brush.sprite(pose.value.emote, x + 0.33 * size, y - (0.3 + bob) * size, 0.4 * size, colour)
