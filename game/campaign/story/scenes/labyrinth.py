"""At the very door, the explorer turns back to give him the end of the thread. They walk out into the sunrise."""

from game.campaign.story.shared_parts import (
    CHEERING,
    LEAVING,
    LOOKING,
    WALKING,
    explorer,
    footsteps,
    halo,
    hand,
    knot,
    minotaur,
    pop,
    wish,
)
from game.campaign.story.timeline import Flipbook, Puppet, StoryScene, Strand, Wash, at
from game.looks.colours import rgb
from game.looks.easing import brake, steady
from game.looks.minotaur_poses import MinotaurPose


def scene() -> StoryScene:
    dawn, off = 7.2, at(7.2, alpha=0)
    you = explorer(
        WALKING,
        9.6,
        at(0, 1.2, x=12.4, by=steady),
        at(1.2, 0, LOOKING),
        at(1.7, facing=-1),
        at(2.2, 1, WALKING, x=7.6, by=steady),
        at(3.2, 0, LOOKING),
        at(4.4, 0.4, CHEERING, hop=0.6),
        at(5.1, 2.1, WALKING, x=13.3, by=steady),
        at(5.1, facing=1),
        off,
    )
    him = minotaur(
        MinotaurPose.SLUMP,
        3.4,
        at(3.9, 0.4, MinotaurPose.STARTLED, hop=0.5),
        at(4.4, 0, MinotaurPose.WAVE),
        at(5.1, 2.1, MinotaurPose.STROLL, x=10.2, by=steady),
        off,
    )
    end = knot(0, -0.7, at(3.3, 0.6, x=-3.4, y=-0.9, hop=1.6), at(5.1, 2.1, x=-2.8, by=steady), on=you)
    plodding = Flipbook(tuple(f"minotaur-stroll-up-{frame}" for frame in "1020"), 5)
    on = at(dawn, alpha=1)
    you_outside = Puppet(LEAVING, (9.9, 8.8), 3.2, on, at(dawn, 4.8, x=8.9, y=6.9, size=1.9, by=brake), alpha=0)
    him_outside = Puppet(
        plodding,
        (5.9, 8.8),
        4.7,
        on,
        at(dawn, 4.8, x=6.8, y=6.9, size=2.8, by=brake),
        at(10.1, 0, MinotaurPose.WAVE),
        alpha=0,
    )
    parts = [
        halo(13.3, 5.6, 11, off),
        Puppet("story-way-out", (13.3, 7.3), 5.6, off),
        Strand(hand(you), end, at(3.3, alpha=1), off, alpha=0, sag=0.4),
        him,
        you,
        *wish(him, 0.4, 3.8, 1.9, -4.8),
        pop("story-heart", 4.4, 5.6, (5.9, 3.6), size=2),
        Strand(hand(him_outside), hand(you_outside), on, alpha=0, sag=0.45),
        him_outside,
        you_outside,
        pop("story-heart", 9.4, 13, (8.2, 2.6), size=1.8),
        Wash(rgb(0xFFF3D0), at(6.3, 0.9, alpha=1), at(dawn, 1.1, alpha=0)),
    ]
    sounds = {0.6: "snort", 3.3: "reel", 3.9: "take-hold", 7.0: "tapestry-complete"}
    sounds |= footsteps("step", 2.25, 3.1, 0.25) | footsteps("hoof", 5.2, 6.9, 0.4)
    return StoryScene("labyrinth", 12, {0: "labyrinth", dawn: "sunrise"}, parts, sounds, (1.1, 3.65, 4.9, 6, 8.5, 10.8))
