"""Fitting text to a width, by breaking it into lines or by cutting it short. The caller says how to measure it."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise

from game.text.clusters import boundaries
from game.text.direction import CLOSE_ISOLATE, OPEN_ISOLATE, line_keeping_direction

Measure = Callable[[str], float]

_LONGEST_LINE = 512  # No more characters than this are measured at once.


def wrap(text: str, width: float, measure: Measure) -> list[str]:
    text = " ".join(text.split())
    places = [*line_starts(text, width, measure), len(text)]
    return [line_keeping_direction(text, start, end).rstrip() for start, end in pairwise(places) if start < end]


def line_starts(text: str, width: float, measure: Measure) -> list[int]:
    """The index at which each line starts. Every character is on some line, and spaces at a line's end may overhang."""
    starts = [0]

    def fits(end: int) -> bool:
        return end - starts[-1] <= _LONGEST_LINE and measure(text[starts[-1] : end].rstrip()) <= width

    for start, end in _unbreakable_spans(text):
        if fits(end):
            continue
        if start > starts[-1]:
            starts.append(start)
        while not fits(end):  # A path or a code has nowhere to break, so it is cut wherever the line is full.
            stretch = text[starts[-1] : min(end, starts[-1] + _LONGEST_LINE)].rstrip()
            cut = starts[-1] + _fitting_length(stretch, width, measure)
            if not text[cut:end].strip():
                break
            starts.append(cut)
    return starts


def cut_short(text: str, width: float, measure: Measure) -> str:
    """The text if it fits, and otherwise as many whole clusters as fit before an ellipsis."""
    if measure(text) <= width:
        return text

    def with_ellipsis(start: str) -> str:
        return start.rstrip() + "…" + CLOSE_ISOLATE * (start.count(OPEN_ISOLATE) - start.count(CLOSE_ISOLATE))

    kept = _fitting_length(text, width, lambda start: measure(with_ellipsis(start)))
    if kept == len(text):
        return text  # A single letter says more than an ellipsis would.
    return with_ellipsis(text[:kept]) if measure(with_ellipsis(text[:kept])) <= width else "…"


def _fitting_length(text: str, width: float, measure: Measure) -> int:
    """The length of the longest start that fits, though never less than one cluster."""
    ends = boundaries(text)[1:] or [1]
    return ends[max(0, bisect_right(ends, width, key=lambda end: measure(text[:end])) - 1)]


def _unbreakable_spans(text: str) -> Iterator[tuple[int, int]]:
    """The stretches that a line may end after: words with their spaces, and in Chinese, most single letters."""
    pieces = (piece for word in re.findall(r"[^ ]+ *| +", text) for piece in _pieces(word))
    stops = set(boundaries(text))
    return pairwise([0, *(end for end in accumulate(map(len, pieces)) if end in stops)])


def _pieces(word: str) -> list[str]:
    """Split a word where a line may break.

    Unicode's rules keep a comma off the start of a line, and an opening bracket off the end.
    """
    if word.isascii() or not any(map(_breaks_freely, word)):
        return [word]
    from uniseg.linebreak import line_break_units  # It is imported here because its tables are slow to load.

    pieces: list[str] = []
    for unit in line_break_units(word):
        if pieces and not _breaks_freely(pieces[-1][-1]) and not _breaks_freely(unit[0]):
            pieces[-1] += unit  # Don't break between narrow letters, such as at the hyphen in "1-1".
        else:
            pieces.append(unit)
    return pieces


def _breaks_freely(sign: str) -> bool:
    return sign == "\u200b" or unicodedata.east_asian_width(sign) in "WF"
