"""Parses paper sizes and lengths as people write them. Results are in points."""

import re

from game.errors import ClewError
from game.language import tr

INCH = 72.0
MM = INCH / 25.4
PAPERS = {
    "a4": (210 * MM, 297 * MM),
    "letter": (8.5 * INCH, 11 * INCH),
    "a5": (148 * MM, 210 * MM),
    "a3": (297 * MM, 420 * MM),
    "legal": (8.5 * INCH, 14 * INCH),
}

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "pt": 1.0}
# This matches "15", "0.5", "0,5" and ".5".
_NUMBER = r"(\d{1,6}(?:[.,]\d{1,6})?|\.\d{1,6})"
_UNIT = f"({'|'.join(_UNITS)})"
_SHORTEST_SIDE, _LONGEST_SIDE = 70, 1200  # millimetres


def _points(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * _UNITS[unit]


def parse_length(words: str, what: str) -> float:
    """Parse a length such as "15mm" or "0.5 in". `what` names it in an error."""
    if words.strip() == "0":
        return 0.0
    length = re.fullmatch(rf"{_NUMBER}\s*{_UNIT}", words.strip().lower())
    if not length:
        raise ClewError(
            tr(
                "Write the {what} as a length with its unit, such as 15mm or 0.5in, not {words!r}.",
                what=what,
                words=words[:40],
            )
        )
    return _points(length[1], length[2])


def parse_paper(words: str) -> tuple[float, float]:
    """Return the width and height of a paper such as "A4", "6x9in" or "15cm x 220mm"."""
    name = words.strip().lower()
    if name in PAPERS:
        return PAPERS[name]
    sides = re.fullmatch(rf"{_NUMBER}\s*{_UNIT}?\s*[x×]\s*{_NUMBER}\s*{_UNIT}", name)
    if not sides:
        raise ClewError(
            tr(
                "There is no paper called {words!r}. Choose from {papers}, or give its sides with their unit, "
                "such as 6x9in or 150x220mm.",
                words=words[:40],
                papers=", ".join(PAPERS),
            )
        )
    size = _points(sides[1], sides[2] or sides[4]), _points(sides[3], sides[4])
    if not all(_SHORTEST_SIDE <= round(side / MM, 3) <= _LONGEST_SIDE for side in size):
        raise ClewError(
            tr(
                "Each side of the paper must be from {shortest_side} to {longest_side:,} mm, not {name}.",
                shortest_side=_SHORTEST_SIDE,
                longest_side=_LONGEST_SIDE,
                name=name,
            )
        )
    return size
