"""He hauls himself along the thread toward the way out. The shears close, and he is left with the end."""

from game.campaign.story.shared_parts import WALKING, explorer, footsteps, halo, hand, knot, minotaur, pop, spray, wish
from game.campaign.story.timeline import Puppet, StoryScene, Strand, at
from game.looks.easing import brake, fall, steady
from game.looks.minotaur_poses import MinotaurPose


def scene() -> StoryScene:
    you = explorer(WALKING, 11.5, at(0, 3.2, x=18, by=steady))
    him = minotaur(
        MinotaurPose.STROLL,
        0.5,
        at(0, 2.4, x=5.6, by=steady),
        at(2.4, 0.5, "minotaur-walk-side-1", angle=-22, x=5.2),
        at(3.2, 0.4, angle=-30, x=4.9),
        at(4.0, 0.4, MinotaurPose.STARTLED),
        at(4.6, 0.8, x=3, angle=-360, hop=1, by=steady),
        at(5.4, 0.3, MinotaurPose.DAZED, hop=0.3),
        at(6.6, 0, MinotaurPose.SLUMP),
    )
    closing = at(4.45, 0.12, angle=0), at(5.6, 0.12, angle=0), at(5.95, 0.12, angle=0)
    shears = knot(9.6, -2, at(2.6, 1.3, y=7.2), at(5, 0.5, y=4.5), at(6.6, 1, y=-3, by=fall))
    blades = [
        Puppet(
            f"shears-{name}",
            (0, 0),
            3.6,
            at(0, angle=90 + gape),
            at(3.9, 0.4, angle=90 + 1.4 * gape),
            *(
                cue
                for shut in closing
                for cue in (at(shut.start, 0.1, angle=90), at(shut.start + 0.15, 0.15, angle=90 + gape))
            ),
            on=shears,
        )
        for name, gape in (("lower", 24), ("upper", -24))
    ]
    his_end = knot(9.6, 6.9, at(2.4, 0.4, y=6.6), at(4.55, 1, x=6.2, y=8, hop=2, by=brake))
    your_end = knot(9.6, 6.9, at(2.4, 0.4, y=6.6), at(4.55, 0.4, y=7.8), at(5, 1.2, x=18, by=fall))
    parts = [
        Puppet("prop-brazier", (13.6, 6.5), 3),
        halo(13.6, 4.6, 5),
        Strand(knot(0.3, -1.1, on=him), his_end, at(4.6, 1, sag=0.5)),
        Strand(your_end, hand(you)),
        you,
        him,
        *blades,
        *wish(him, 0.6, 4.5, 1.4, -5.2),
        *spray("spark", 4.55, (9.6, 6.6), 0.8, 1.3, 0.8),
        *spray("dust", 5.4, (3, 8), 1.1, 2.6, 0.4),
        *spray("star-gold", 5.45, (3, 5), 0.7, 2, 1),
        pop("emote-huff", 6.8, 9, (0.2, -4.2), him, 2.2),
    ]
    sounds = {2.5: "taut", 3.2: "taut", 4.45: "snip", 5.0: "reel", 5.4: "thud", 5.6: "snip", 5.95: "snip", 6.8: "snort"}
    sounds |= footsteps("hoof", 0.4, 2.2, 0.4)
    return StoryScene("keep", 8.8, {0: "keep"}, parts, sounds, (1.6, 3.5, 4.35, 4.9, 5.8, 7.8))
