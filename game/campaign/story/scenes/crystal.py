"""He skids over the ice toward the spikes, and the explorer's lasso stops him an inch short."""

from game.campaign.story.shared_parts import (
    ALARMED,
    CHEERING,
    FLOORED,
    LOOKING,
    RUNNING,
    explorer,
    hand,
    knot,
    minotaur,
    pop,
    spray,
)
from game.campaign.story.timeline import Puppet, StoryScene, Strand, at
from game.looks.easing import brake, spring, steady
from game.looks.minotaur_poses import MinotaurPose


def scene() -> StoryScene:
    wobbles = (at(1 + step * 0.35, 0.35, angle=18 if step % 2 else -18) for step in range(7))
    him = minotaur(
        MinotaurPose.STARTLED,
        -2.5,
        at(0.8, 2.9, x=10.6, by=steady),
        *wobbles,
        at(3.7, 0.5, x=11.5, angle=24, by=brake),
        at(5.2, 1.2, x=8.4, angle=0),
        at(6.4, 0, MinotaurPose.DAZED),
        at(7.2, 0, MinotaurPose.SHEEPISH),
        at(8.2, 0, MinotaurPose.WAVE),
    )
    you = explorer(
        LOOKING,
        2.6,
        at(0, y=8.3),
        at(1.4, 0.4, ALARMED, hop=0.8),
        at(2.6, 0.3, CHEERING, hop=0.4),
        at(3.7, 0.5, LOOKING, x=4.6, angle=-28, by=brake),
        at(5.2, 1.2, RUNNING, x=3.4),
        at(6.4, 0.3, FLOORED, angle=0, hop=0.4),
        at(8.2, 0.4, CHEERING, hop=0.6),
    )
    lasso = Puppet(
        "loop",
        (2.6, 7),
        1.2,
        at(2.7, alpha=1),
        at(2.7, 1, x=10.6, y=7.3, size=2.2, hop=3.6, by=steady),
        at(3.7, alpha=0),
        alpha=0,
    )
    belt = knot(-1.15, -0.85, on=him), knot(0.85, -0.7, on=him)
    caught = at(3.7, alpha=1)
    parts = [
        Puppet("story-ice", (7, 14.2), 17),
        Puppet("prop-crystals", (1.5, 6.3), 2.6),
        him,
        Puppet("story-spikes", (14.6, 8.1), 4.8),
        Strand(hand(you), knot(-0.4, -0.6, on=lasso), at(2.7, alpha=1), at(3.7, alpha=0), alpha=0, sag=-0.5),
        Strand(hand(you), belt[0], caught, at(3.7, 0.9, sag=0, by=spring), at(6.4, 0.5, sag=0.5), alpha=0, sag=0.7),
        Strand(*belt, caught, alpha=0, sag=0.2),
        lasso,
        you,
        pop("emote-alarm", 1.6, 2.5, (0, -3.4), you),
        pop("story-drop", 4.2, 5.4, (-1.3, -3.6), him, 0.9),
        pop("spark", 4.2, 5, (12.9, 5.6), size=1.4),
        *spray("spark", 8.3, (5.7, 5), 0.8),
    ]
    sounds = {
        0.9: "slide",
        1.5: "slip",
        2.1: "slide",
        2.7: "reel",
        3.7: "twang",
        5.2: "taut",
        6.4: "thud",
        8.2: "pickup",
    }
    return StoryScene("crystal", 10, {0: "crystal"}, parts, sounds, (2.55, 3.25, 4.7, 6.0, 6.9, 9))
