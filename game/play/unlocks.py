"""Which levels of a campaign are open. One hard level never blocks a player."""

from collections.abc import Sequence

STARS_PER_CHAPTER = 8


def stars_to_open(chapter: int) -> int:
    return STARS_PER_CHAPTER * chapter


def open_levels(stars: Sequence[Sequence[int]]) -> list[list[bool]]:
    """From the best stars in each level of each chapter.

    A chapter opens on stars, or once all but one level of the last is finished.
    Within it, a level opens when either of the two before it is finished.
    """
    total = sum(map(sum, stars))
    opened = []
    for chapter, levels in enumerate(stars):
        before = stars[chapter - 1]
        is_open = total >= stars_to_open(chapter) or sum(map(bool, before)) >= max(1, len(before) - 1)
        opened.append(
            [
                won > 0 or (is_open and (place == 0 or any(levels[max(0, place - 2) : place])))
                for place, won in enumerate(levels)
            ]
        )
    return opened
