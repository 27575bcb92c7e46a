"""The works wind the explorer's ball up out of reach. He looms up behind, only to give a lift."""

from game.campaign.story.shared_parts import CHEERING, FACING_US, explorer, footsteps, hand, knot, minotaur, pop
from game.campaign.story.timeline import FLOOR, Puppet, StoryScene, Strand, at
from game.looks.easing import brake, steady
from game.looks.minotaur_poses import MinotaurPose


def scene() -> StoryScene:
    ride = at(6.3, 0.8, x=9.3, y=4.75, hop=1.2, shadow=0), at(8.2, 0.7, x=10.9, y=FLOOR, hop=0.8, shadow=1)
    you = explorer(
        FACING_US,
        9.6,
        at(1.0, 0.3, "story-explorer-reaching", hop=0.4),
        at(2.3, 0.5, hop=1),
        at(3, 0.5, hop=1.25),
        at(3.7, 0, "story-explorer-forlorn"),
        at(5.4, 0.3, "story-explorer-reaching", hop=0.5),
        ride[0],
        at(7.4, 0.4, CHEERING, hop=0.35),
        ride[1],
    )
    him = minotaur(
        MinotaurPose.WALK,
        -2.5,
        at(0, light=0.05),
        at(3.6, 1.7, x=6.6, by=steady),
        at(5.3, 0, "minotaur-watch-side-0"),
        at(5.8, 0.3, MinotaurPose.WAVE, light=1),
        at(6.3, 0.8, MinotaurPose.CONTENT, x=9.3),
        at(8.2, 0.7, x=7.7),
        at(9, 0, MinotaurPose.SHEEPISH),
    )
    ball = Puppet(
        "clew", (8.8, 7.4), 1.2, at(1, alpha=1), at(1, 1.1, x=8.5, y=3.3, by=brake), at(7.4, alpha=0), alpha=0
    )
    pegs = knot(8.5, 1.1), knot(5.6, 2.9), knot(2.9, 1.9)
    parts = [
        Puppet("prop-wheel", (2.9, 3.3), 3.7, at(0.6, 1.6, angle=-300)),
        Puppet("cog", (0.9, 4.6), 2.4, at(0.6, 1.6, angle=460)),
        Puppet("prop-boiler", (13.8, 6.7), 4),
        Strand(pegs[2], pegs[1]),
        Strand(pegs[1], pegs[0]),
        Strand(pegs[0], knot(0, -0.5, on=ball), at(7.4, alpha=0)),
        Strand(pegs[0], hand(you), at(7.4, alpha=1), alpha=0, sag=0.3),
        Puppet("peg-tied", (8.5, 1.6), 1.2),
        Puppet("peg-tied", (5.6, 3.4), 1.2),
        him,
        ball,
        you,
        pop("emote-huff", 3.8, 5.2, (1.2, -3.3), you),
        pop("emote-alarm", 5.4, 6, (1.2, -3.2), you),
        pop("story-heart", 9, 12, (9.7, 3.7), size=2),
    ]
    sounds = {0.6: "grind", 1.0: "reel", 2.3: "step-0", 3.0: "step-1", 6.3: "stairs", 7.4: "key", 9.0: "pickup"}
    sounds |= footsteps("stomp", 3.9, 5.3, 0.45)
    return StoryScene("clockwork", 10.8, {0: "clockwork"}, parts, sounds, (0.8, 1.4, 3.25, 5.1, 7.2, 9.8))
