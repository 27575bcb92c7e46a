"""Which way each part of a line runs, by Unicode's bidirectional algorithm."""

import re
import unicodedata
from itertools import groupby
from string import Formatter

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
OPEN_ISOLATE, CLOSE_ISOLATE = "\u2068", "\u2069"  # Text between these two can't reorder the text round it.
# These are Unicode's blocks for right-to-left scripts, such as Hebrew and Arabic, and the right-to-left mark.
_RIGHT_TO_LEFT = re.compile(
    r"[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_LIST_DOT = " · "  # Items that Clew joins with this stay in Clew's order, whatever script each is in.
# fpdf2 recurses once for each space or sign in a row, so longer text than any line holds is resolved in pieces.
_LONGEST_PIECE = 500


def has_right_to_left(text: str) -> bool:
    return _RIGHT_TO_LEFT.search(text) is not None


class _Isolating(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec)
        return OPEN_ISOLATE + text + CLOSE_ISOLATE if has_right_to_left(text) else text


def format_with_isolates(message: str, fields: dict[str, object]) -> str:
    """A message with its fields filled in, so that a Hebrew or Arabic one can't reorder the sentence round it."""
    filled = message.format_map(fields)
    return _Isolating().vformat(message, (), fields) if has_right_to_left(filled) else filled


def is_right_to_left(text: str) -> bool:
    """Whether the text as a whole runs from right to left. The first letter that isn't isolated decides."""
    depth = 0
    for sign in text.partition(_LIST_DOT)[0]:
        kind = unicodedata.bidirectional(sign)
        if kind in ("FSI", "LRI", "RLI"):
            depth += 1
        elif kind == "PDI":
            depth = max(0, depth - 1)
        elif kind in ("L", "R", "AL") and not depth:
            return kind != "L"
    return False


def levels(text: str) -> list[int]:
    """Each character's bidirectional embedding level. At an odd level, it runs from right to left."""
    if not has_right_to_left(text):
        return [0] * len(text)
    first, *others = text.split(_LIST_DOT)
    found = _levels(first)
    for part in others:
        found += [0] * len(_LIST_DOT) + _levels(part)
    return found


def _levels(text: str) -> list[int]:
    from fpdf.bidi import BidiParagraph  # fpdf2 is slow to import, and most text doesn't need it.
    from fpdf.enums import TextDirection

    level = 1 if is_right_to_left(text) else 0
    direction = TextDirection.RTL if level else TextDirection.LTR
    found = []
    for start in range(0, len(text), _LONGEST_PIECE):
        piece = text[start : start + _LONGEST_PIECE]
        characters = BidiParagraph(piece, direction).get_characters()
        resolved = {character.character_index: character.embedding_level for character in characters}
        for index in range(len(piece)):
            # The algorithm drops joiners and other invisible controls. They stay with the character before them.
            level = resolved.get(index, level)
            found.append(level)
    return found


def visual_order(run_levels: list[int]) -> list[int]:
    """The indices of runs with these levels, in order from left to right."""
    order = list(range(len(run_levels)))
    for level in range(max(run_levels, default=0), 0, -1):
        stretches = groupby(order, lambda place: run_levels[place] >= level)  # noqa: B023
        order = [place for turns, places in stretches for place in list(places)[:: -1 if turns else 1]]
    return order


def line_keeping_direction(paragraph: str, start: int, end: int) -> str:
    """Cut one line from a paragraph, and add the marks that keep its direction as it was there."""
    line = paragraph[start:end]
    if not has_right_to_left(paragraph):
        return line
    before = paragraph[:start]
    reopened = ""
    if before.count(OPEN_ISOLATE) > before.count(CLOSE_ISOLATE):
        isolated = paragraph[before.rindex(OPEN_ISOLATE) + 1 :]
        reopened = OPEN_ISOLATE + _mark_of(isolated)
    line = reopened + line
    return line if is_right_to_left(line) == is_right_to_left(paragraph) else _mark_of(paragraph) + line


def _mark_of(text: str) -> str:
    return RIGHT_TO_LEFT_MARK if is_right_to_left(text) else LEFT_TO_RIGHT_MARK
