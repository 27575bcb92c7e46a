"""Small signs of a mood, which are shown beside a character's head, and dust. They are bold, to be read at 20 px."""

from ..palette import GOLD, WHITE
from ..paths import oval
from ..pen import flat, inked, line, rod, solid


def sprites() -> dict[str, str]:
    cloud = "M34 84Q12 82 16 62Q19 48 34 49Q36 26 60 28Q78 22 88 44Q112 42 112 64Q112 84 92 84Z"
    note = solid(oval(44, 90, 20, 16), "#ff8fb0") + rod("M59 88V22Q66 42 88 46", "#ff8fb0", 12)
    puff = oval(46, 72, 28) + oval(80, 74, 26) + oval(64, 50, 27)
    return {
        "dust": line(puff, "#8f7c66", 7, 0.7) + flat(puff, "#d8c8ac") + flat(oval(56, 50, 16), "#f5ecd8"),
        "emote-alarm": inked(solid("M46 16H82L74 76H54Z", GOLD, 4) + solid(oval(64, 99, 14), GOLD)),
        "emote-huff": inked(solid(cloud, "#7d7896", 6), solid("M68 60L48 90H62L56 113L84 80H69L78 60Z", GOLD, 2)),
        "emote-puzzled": inked(
            rod("M42 42Q44 21 66 21Q90 24 84 46Q80 56 65 62V72", WHITE, 15), flat(oval(65, 101, 11))
        ),
        "emote-sleep": inked(line("M56 22H100L56 66H100", WHITE, 13), line("M22 76H48L22 104H48", WHITE, 10)),
        "emote-tune": inked(note),
    }
