"""The fuse burns up his map. The explorer sees what he is wishing for, and leaves him a light."""

from game.campaign.story.shared_parts import (
    DARK,
    DOWNCAST,
    FACING_US,
    LOOKING,
    WALKING,
    explorer,
    halo,
    knot,
    minotaur,
    pop,
    spray,
    tears,
    wish,
)
from game.campaign.story.timeline import FLOOR, Puppet, StoryScene, Strand, Wash, at
from game.looks.easing import brake, fall, spring, steady
from game.looks.minotaur_poses import MinotaurPose


def scene() -> StoryScene:
    him = minotaur(
        MinotaurPose.LOST,
        4.4,
        at(2.9, 0.4, MinotaurPose.STARTLED, hop=0.7),
        at(3.3, 0.2, light=0.45),
        at(4.1, 0, MinotaurPose.DAZED),
        at(4.8, 0.6, MinotaurPose.SLUMP, light=0.7),
        at(8.2, 0.8, light=1),
        at(9.2, 0, MinotaurPose.SHEEPISH),
    )
    chart = Puppet(
        "story-map", (4.4, FLOOR + 0.2), 2.3, at(2.9, 0.7, light=0.05), at(3.7, 0.5, size=0, by=fall), angle=180
    )
    flame = Puppet(
        "story-flame",
        (11.4, 7.25),
        0,
        at(0.9, 0.2, size=1.1),
        at(1.0, 1.9, x=4.9, by=steady),
        at(2.9, 0.5, size=2.8, x=4.4, y=7.5, by=spring),
        at(3.7, 0.5, size=0),
    )
    candle = Puppet("prop-candles", (11.4, FLOOR + 0.1), 2.1, at(7.6, 1.4, x=7.1))
    you = explorer(
        WALKING,
        18,
        at(5.2, 1.2, x=12.9, by=brake),
        at(6.4, 0, LOOKING),
        at(7.0, 0, DOWNCAST),
        at(7.6, 1.4, WALKING, x=8.6),
        at(9, 0, LOOKING),
        at(9.7, 0, FACING_US),
        facing=-1,
    )
    parts = [
        Puppet("prop-gravestone", (1.3, 6.7), 3),
        Puppet("prop-bones", (14.4, 8.7), 1.8),
        Wash(DARK, at(3.9, 0.8, alpha=0.68), at(8, 1.2, alpha=0.3), alpha=0.35),
        halo(0, -1, 8, on=candle),
        halo(0, -0.5, 5, at(1, 0.2, alpha=0.7), at(3.7, 0.5, alpha=0), on=flame, alpha=0),
        him,
        Strand(knot(11.4, 7.0), knot(4.9, 7.0), at(1.0, 1.9, burnt=1, by=steady), sag=0.08),
        chart,
        candle,
        flame,
        you,
        *spray("dust", 3.8, (4.4, 6.8), 0.9, 1.3, 1.6),
        *tears(him, 4.9, 5.7, 6.5, 7.3),
        *wish(him, 5.2, 8.3, 2.4, -4.7),
        pop("emote-alarm", 6.5, 7.4, (0, -3.5), you),
        pop("story-heart", 9.4, 12, (2.3, -3.6), him, 1.1),
    ]
    sounds = {
        1.0: "reel",
        2.0: "reel",
        2.9: "trap",
        3.7: "crumble",
        4.9: "snort",
        6.5: "hint",
        7.7: "push",
        9.4: "pickup",
    }
    return StoryScene("catacombs", 11.2, {0: "catacombs"}, parts, sounds, (0.8, 2.0, 3.3, 5.1, 6.9, 10.2))
