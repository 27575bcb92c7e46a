"""The tightrope bears the explorer and not him. One good heave turns it into a catapult."""

from game.campaign.story.shared_parts import (
    ALARMED,
    CHEERING,
    FLOORED,
    LOOKING,
    RUNNING,
    WALKING,
    explorer,
    footsteps,
    hand,
    knot,
    minotaur,
    pop,
    spray,
)
from game.campaign.story.timeline import FLOOR, Puppet, StoryScene, Strand, at
from game.looks.easing import spring, steady
from game.looks.minotaur_poses import MinotaurPose


def scene() -> StoryScene:
    wobbles = (at(step * 0.45, 0.45, angle=7 if step % 2 else -7) for step in range(4))
    you = explorer(
        WALKING,
        6.5,
        at(0, shadow=0),
        at(0, 2.2, x=12.4, by=steady),
        *wobbles,
        at(1.9, 0.3, angle=0),
        at(2.2, 0, LOOKING, facing=-1),
        at(4.4, 0.3, ALARMED, hop=0.7),
        at(5.3, 0.7, RUNNING, x=12.9, angle=30),
        at(6.2, 0.3, FLOORED, angle=0, x=11.2, hop=0.4),
        at(8.2, 0.4, CHEERING, hop=0.7),
    )
    him = minotaur(
        MinotaurPose.SHEEPISH,
        2.6,
        at(2.4, 1.4, MinotaurPose.WALK, x=7.8, by=steady),
        at(3, shadow=0),
        at(3.8, 0, MinotaurPose.STARTLED),
        at(4.1, 0.9, y=10.5, by=spring),
        at(5.4, 0.7, y=10.9),
        at(6.2, 1.4, x=13.7, y=FLOOR, angle=720, hop=4.9, by=steady),
        at(7.6, 0.3, MinotaurPose.DAZED, hop=0.3, shadow=1),
        at(8.4, 0, MinotaurPose.WAVE),
    )
    foothold = knot(
        7.8,
        FLOOR,
        at(0, 0.4, y=FLOOR + 0.15),
        at(1.2, 0.8, y=FLOOR),
        at(4.1, 0.9, y=10.5, by=spring),
        at(5.4, 0.7, y=10.9),
        at(6.2, 1.2, y=FLOOR, by=spring),
    )
    left, right = knot(4.4, FLOOR - 0.1), knot(11.0, FLOOR - 0.1)
    parts = [
        Strand(left, foothold),
        Strand(foothold, right),
        Strand(right, hand(you), at(1.8, alpha=1), alpha=0),
        Puppet("peg-tied", (4.3, FLOOR + 0.25), 1.1),
        Puppet("peg-tied", (11.0, FLOOR + 0.25), 1.1),
        him,
        you,
        pop("emote-alarm", 4.5, 5.3, (0, -3.4), you),
        *spray("dust", 7.6, (13.7, 8), 1.1, 2.2, 0.4),
        pop("emote-tune", 8.5, 11, (11.4, 3.9)),
    ]
    sounds = footsteps("step", 0.3, 2.1, 0.3) | footsteps("hoof", 2.5, 3.7, 0.4)
    sounds |= {4.1: "fall", 5.4: "taut", 6.2: "twang", 7.6: "thud", 8.4: "pickup"}
    return StoryScene("tower", 10.2, {0: "tower"}, parts, sounds, (0.9, 3.95, 5.1, 5.9, 6.75, 9.2))
