"""Which levels on a road are open. Being stuck never blocks the way, and side rooms are never needed."""

from collections.abc import Sequence

REACH = 3  # A finished level opens this many levels after it.


def needed_to_pass(levels: int) -> int:
    """Half of either road's levels in a chapter, rounded up, open the next chapter."""
    return max(1, (levels + 1) // 2)


def is_passed(finished: Sequence[bool]) -> bool:
    return sum(finished) >= needed_to_pass(len(finished))


def open_on_road(finished: Sequence[bool], is_chapter_open: bool) -> list[bool]:
    """Return whether each of a road's levels in one chapter is open. Passing that stretch opens all of them."""
    if is_passed(finished):
        return [True] * len(finished)
    opened = []
    for place, is_finished in enumerate(finished):
        is_within_reach = place < REACH or any(finished[place - REACH : place])
        opened.append(is_finished or (is_chapter_open and is_within_reach))
    return opened


def gems_needed(thresholds: Sequence[int], bonus_place: int) -> int:
    """Return the gems that open a chapter's nth bonus level. Levels past the end of the list use its last figure."""
    return thresholds[min(bonus_place, len(thresholds) - 1)] if thresholds else 0
