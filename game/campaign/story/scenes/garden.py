"""With his nose in his map, he walks into the fence of thread, and lands among the flowers."""

from game.campaign.story.shared_parts import WALKING, explorer, footsteps, hand, knot, minotaur, pop, spray, wish
from game.campaign.story.timeline import FLOOR, Puppet, StoryScene, Strand, at
from game.looks.easing import brake, spring, steady
from game.looks.minotaur_poses import MinotaurPose


def scene() -> StoryScene:
    far_peg, near_peg = Puppet("peg-tied", (7.6, 6.7), 1.5), Puppet("peg-tied", (6.2, 8.8), 1.8)
    you = explorer(WALKING, 8, at(0, 3.4, x=18, by=steady))
    him = minotaur(
        MinotaurPose.LOST,
        -2,
        at(0.8, 2.7, x=5.9, by=steady),
        *(at(0.8 + step * 0.45, 0.45, hop=0.18) for step in range(6)),
        at(3.5, 0.25, MinotaurPose.STARTLED, angle=35, x=6.4),
        at(3.8, 1.1, x=11.4, angle=360, hop=3.2, by=steady),
        at(4.9, 0.3, MinotaurPose.DAZED, hop=0.3),
        at(7.2, 0, MinotaurPose.SULK, facing=0),
    )
    chart = Puppet(
        "story-map",
        (-2, FLOOR + 0.2),
        2.2,
        at(0.8, 2.7, x=5.9, by=steady),
        *(at(0.8 + step * 0.45, 0.45, hop=0.18) for step in range(6)),
        at(3.45, 0.45, x=8.5, y=2.2, angle=380, by=brake),
        at(3.9, 1.5, x=13.4, y=3.4, angle=330),
        at(5.4, 0.8, x=8.6, y=5.6, angle=385),
        at(6.2, 0.8, x=8.9, y=8.5, angle=350),
        angle=180,
    )
    flower = Puppet(
        "prop-daisies", (11.4, FLOOR), 2.1, at(4.9, 1.3, y=5.3, angle=360, hop=3.2, by=steady), at(7.2, 0.1, y=4.95)
    )
    far, near = knot(7.6, 6.1), knot(6.2, 8.0)
    middle = knot(6.9, 7.1, at(3.3, 0.4, x=7.9), at(3.8, 1, x=6.9, by=spring))
    parts = [
        Puppet("prop-blossom", (1.9, 6.6), 4.4),
        far_peg,
        Strand(far, hand(you), sag=0.3),
        you,
        Strand(far, middle),
        him,
        Strand(middle, near),
        near_peg,
        flower,
        chart,
        Puppet("prop-bluebells", (10.2, 8.3), 1.8),
        Puppet("prop-daisies", (12.8, 8.3), 1.8),
        pop("emote-tune", 0.5, 3, (0.6, -3.2), you, 1.1),
        *wish(him, 1.5, 3.4, 1.6, -5.2),
        *spray("dust", 4.9, (11.4, 8), 1.1, 2.6, 0.4),
        *spray("star-gold", 4.95, (11.4, 5), 0.7, 2.2, 1),
        pop("emote-huff", 7.3, 9, (1.9, -4), him, 1.9),
    ]
    sounds = footsteps("hoof", 1.25, 3.2, 0.45) | {3.5: "twang", 4.9: "thud", 6.2: "plate", 7.3: "snort"}
    return StoryScene("garden", 9, {0: "garden"}, parts, sounds, (0.65, 2.9, 3.75, 4.3, 5.5, 8))
