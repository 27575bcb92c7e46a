"""A monstrous shadow sends the explorer running. It shrinks into someone who has his map upside down."""

from game.campaign.story.shared_parts import (
    ALARMED,
    DARK,
    LOOKING,
    RUNNING,
    WALKING,
    explorer,
    footsteps,
    hand,
    knot,
    pop,
    spray,
    wish,
)
from game.campaign.story.timeline import FLOOR, Puppet, StoryScene, Strand, Wash, at
from game.looks.easing import fall, spring, steady
from game.looks.minotaur_poses import MinotaurPose


def scene() -> StoryScene:
    you = explorer(
        WALKING,
        6.2,
        at(0, 1.9, x=11.2, by=steady),
        at(1.9, 0, LOOKING),
        at(2.5, 0, facing=-1),
        at(3.0, 0.4, ALARMED, hop=1.2),
        at(3.7, 0.9, RUNNING, x=19, by=fall),
        at(3.7, facing=1),
    )
    him = Puppet(
        "minotaur-startled-down-0",
        (7.0, 7.2),
        3,
        at(1.4, 0.3, alpha=0.9),
        at(1.4, 1.4, size=7.7),
        at(2.9, 0.6, size=8.1, by=spring),
        at(4.3, 0.9, "minotaur-lost-down-0", size=4.4, y=FLOOR, x=6.8, alpha=1),
        at(4.7, 0.5, light=1, shadow=1),
        at(5.3, 0, MinotaurPose.LOST),
        at(8.3, 0.3, "minotaur-watch-side-0", hop=0.4),
        at(9.3, 2.6, MinotaurPose.STROLL, x=15.5, by=steady),
        light=0,
        alpha=0,
    )
    eyes = Puppet(
        "story-glare",
        (0, -3.75),
        2.4,
        at(2.5, 0.2, alpha=1),
        at(2.9, 0.6, y=-3.95, by=spring),
        at(4.1, 0.2, alpha=0),
        on=him,
        alpha=0,
    )
    chart = Puppet(
        "story-map",
        (0, 0.25),
        2.3,
        at(4.9, 0.3, alpha=1),
        at(6.2, 0.4, angle=90),
        at(7.1, 0.4, angle=180),
        at(8.3, 0.2, alpha=0),
        on=him,
        angle=180,
        alpha=0,
    )
    parts = [
        Wash(DARK, at(1.4, 1.2, alpha=0.4), at(4.3, 0.8, alpha=0)),
        him,
        eyes,
        chart,
        Puppet("prop-daisies", (12.3, 8.9), 1.6),
        Strand(knot(4.1, 7.75), hand(you), at(3.7, 0.4, sag=0), at(4.6, 0.8, sag=0.8, by=spring), sag=0.35),
        Puppet("peg-tied", (4.0, 8.3), 1.5),
        you,
        pop("emote-alarm", 3.0, 3.6, (0, -3.4), you),
        *spray("dust", 3.75, (11.2, FLOOR), 0.9, 1.2, 0.5),
        *wish(him, 5.5, 8.2, 2.9, -4.7),
        pop("emote-puzzled", 6.3, 8.2, (-0.2, -4.3), him),
        pop("emote-alarm", 8.4, 9.2, (0.3, -4.3), him),
        *wish(him, 9.2, 12, 1.9, -5.2),
    ]
    sounds = {2.9: "roar", 3.7: "reel", 5.3: "snort", 6.2: "slip", 7.1: "slip", 8.4: "hint"}
    sounds |= footsteps("step", 0.3, 1.8, 0.25) | {1.45: "stomp-0", 2.1: "stomp-1"} | footsteps("hoof", 9.4, 11, 0.4)
    return StoryScene("opening", 11.5, {0: "garden"}, parts, sounds, (1.2, 3.5, 7.9, 9.1, 10), width=10)
