"""The explorer tows away the barrel that he is asleep on, and for the first time looks back."""

from game.campaign.story.shared_parts import (
    LOOKING,
    RUNNING,
    WALKING,
    explorer,
    hand,
    knot,
    minotaur,
    pop,
    spray,
    tears,
    wish,
)
from game.campaign.story.timeline import FLOOR, Puppet, StoryScene, Strand, at
from game.looks.easing import brake, fall, spring, steady
from game.looks.minotaur_poses import MinotaurPose


def scene() -> StoryScene:
    tugs = 1.3, 2.3
    you = explorer(
        WALKING,
        10.4,
        at(0, 1.2, x=11.6, by=steady),
        *(
            cue
            for tug in tugs
            for cue in (at(tug, 0.4, RUNNING, x=12.1, angle=22), at(tug + 0.6, 0.3, LOOKING, x=11.6, angle=0))
        ),
        at(3.3, 0.3, RUNNING, x=12.2, angle=30),
        at(3.6, 0.4, x=14, angle=0, by=brake),
        at(4, 0, LOOKING),
        at(6.2, facing=-1),
    )
    barrel = Puppet(
        "barrel-tied",
        (5, 7.6),
        2.7,
        *(cue for tug in tugs for cue in (at(tug + 0.2, 0.3, angle=7), at(tug + 0.6, 0.5, angle=0, by=spring))),
        at(3.6, 0.5, x=10.8, y=FLOOR, by=brake),
    )
    him = minotaur(
        MinotaurPose.ASLEEP,
        5,
        at(0, shadow=0),
        at(4.3, 0, "minotaur-watch-down-0"),
        at(4.8, 0, MinotaurPose.STARTLED),
        at(5.2, 0.3, y=8.2, by=fall),
        at(5.5, 0, MinotaurPose.DAZED),
        at(6.9, 0, MinotaurPose.SLUMP),
        y=5.95,
    )
    lily = Puppet(
        "prop-lily", (3, 8.3), 1.9, at(5.5, 1.2, x=5, y=5.95, angle=360, hop=4, by=steady), at(6.9, 0.1, y=6.1)
    )
    parts = [
        Puppet("prop-willow", (1.6, 6.6), 5),
        Puppet("prop-bulrushes", (8.6, 6.7), 2.6),
        Puppet("story-pond", (5, 10.4), 7),
        Strand(knot(0.7, -1, on=barrel), hand(you), at(0.8, 0.6, sag=0), at(4, 0.6, sag=0.4), sag=0.6),
        barrel,
        him,
        Puppet("story-pond-front", (5, 10.4), 7),
        lily,
        you,
        pop("emote-sleep", 0.3, 4.2, (-1.9, -3), him),
        *wish(him, 0.3, 4.2, 3.1, -3.7),
        pop("emote-alarm", 4.8, 5.3, (1.9, -3.4), him),
        *spray("story-drop", 5.5, (5, 7.8), 1, 3.4, 4),
        *tears(him, 7.2, 8.1),
        pop("emote-puzzled", 6.9, 10, (0, -3.5), you),
    ]
    sounds = {1.5: "taut", 2.5: "taut", 3.6: "roll", 4.8: "twang", 5.5: "splash", 6.7: "plate", 7.2: "snort"}
    return StoryScene("marsh", 9.4, {0: "marsh"}, parts, sounds, (1.2, 2.75, 4.15, 5.1, 5.85, 8.4))
