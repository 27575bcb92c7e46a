"""Chooses where to break a name into lines, so that its letters can be as large as the page allows."""

import re
import unicodedata
from collections.abc import Callable
from itertools import combinations, pairwise

_MOST_LINES = 3
LINE_HEIGHT = 1.2  # ems, with the gap between lines
# A break must make the letters this many times as large, since a name reads best whole.
_WORTH_A_BREAK_AT_A_SPACE, _WORTH_A_BREAK_IN_A_WORD = 1.1, 1.5
_FEWEST_LETTERS = 2  # in a line that is part of a word

_VOWEL = "[aeiouyæøаеиоуыэюяієαεηιουω]"
_CONSONANT = "[b-df-hj-np-tv-xzбвгджзк-нп-тф-щβ-δζθκ-ξπ-τφ-ψ]"
# A syllable begins with one consonant, or a pair that is said together, before a vowel: Chris-to-pher, A-lexan-dra.
_SYLLABLE = re.compile(rf"(?:[cpstw]h[lr]?|[bcfgp][lr]|[dt]r|qu|(?!x){_CONSONANT}){_VOWEL}")
# Chinese, Japanese and Korean can break between any two signs.
_SQUARE_SIGN = re.compile("[\u3041-\u9fff\uac00-\ud7a3]")


def _breaks(words: str) -> dict[int, float]:
    """Map each place where a line may begin to how much that must gain."""
    # Accents are dropped, and each letter keeps its place.
    bare = "".join(unicodedata.normalize("NFD", letter).lower()[0] for letter in words)
    places = {}
    for word in re.finditer(r"[^ -]+", bare):
        starts = [syllable.start() for syllable in _SYLLABLE.finditer(bare, word.start(), word.end())]
        starts = [start for start in starts if re.search(_VOWEL, bare[word.start() : start])]
        starts += [sign.start() for sign in _SQUARE_SIGN.finditer(words, word.start(), word.end())]
        for start in starts:
            if word.start() + _FEWEST_LETTERS <= start <= word.end() - _FEWEST_LETTERS:
                places[start] = _WORTH_A_BREAK_IN_A_WORD
        if word.start():
            places[word.start()] = _WORTH_A_BREAK_AT_A_SPACE
    return places


def _cost(breaks: list[float]) -> float:
    """Once a name is broken, another break spoils it only a little."""
    return max(breaks) * _WORTH_A_BREAK_AT_A_SPACE ** (len(breaks) - 1) if breaks else 1


def best_lines(
    words: str, aspect: float, width_of: Callable[[str], float], is_cramped: bool = False
) -> tuple[str, ...]:
    """Break the words to suit a room that is `aspect` times as wide as it is tall.

    `width_of` measures in ems. In a cramped room, a word is broken as readily as two words are parted.
    """
    breaks, best_score = _breaks(words), 0.0
    if is_cramped:
        breaks = dict.fromkeys(breaks, _WORTH_A_BREAK_AT_A_SPACE)
    best: tuple[str, ...] = (words,)
    for count in range(_MOST_LINES):
        for places in combinations(sorted(breaks), count):
            lines = tuple(words[start:end].strip() for start, end in pairwise((0, *places, len(words))))
            em = min(aspect / max(map(width_of, lines)), 1 / (len(lines) * LINE_HEIGHT))
            score = em / _cost([breaks[place] for place in places])
            if score > best_score:
                best, best_score = lines, score
    return best
