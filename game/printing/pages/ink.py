"""What a press can print: its smallest type, its thinnest line and its palest grey. Lengths are in points."""

from dataclasses import replace
from functools import cache

import numpy as np

from game.looks.figures import BLACK, WHITE, Drawing, Figure, Path, Text
from game.printing.pages.routes import ROUTE_COLOURS

# These are the minimums that Amazon's print-on-demand service asks for. They suit an office printer too.
SMALLEST_TYPE = 7
THINNEST_LINE = 0.75
_PALEST = 229  # This is a 10% grey, where 255 is white.

_BRIGHTNESS_SHARES = 0.299, 0.587, 0.114  # of red, green and blue
_MIDDLE_OF_A_LETTER = 0.36  # ems above the baseline
# A badge has room to spare round its lettering, so the lettering can grow by this much before the badge must.
_SPARE_ROUND_A_LETTER, _SPARE_ROUND_SEVERAL = 1.3, 1.1
_SMALLEST_BADGE = 3.1  # This radius just holds a letter of the smallest type.


@cache
def _printed_colour(colour: str, is_grey: bool) -> str:
    if colour == WHITE:
        return colour
    if is_grey and colour in ROUTE_COLOURS:  # By its brightness alone, red would be a middling grey, like the walls.
        return BLACK
    parts = list(bytes.fromhex(colour[1:]))
    brightness = sum(part * share for part, share in zip(parts, _BRIGHTNESS_SHARES, strict=True))
    if is_grey:
        parts = [min(_PALEST, round(brightness))] * 3
    elif brightness > _PALEST:
        parts = [int(part * _PALEST / brightness) for part in parts]
    return "#" + bytes(parts).hex()


def _printed_path(path: Path, is_grey: bool) -> Path:
    return replace(
        path,
        width=max(path.width, THINNEST_LINE) if path.width else 0,
        stroke=_printed_colour(path.stroke, is_grey),
        fill=_printed_colour(path.fill, is_grey) if path.fill else None,
    )


def _printed_text(text: Text, is_grey: bool) -> Text:
    size = max(text.size, SMALLEST_TYPE)
    baseline = text.y + (size - text.size) * _MIDDLE_OF_A_LETTER
    return replace(text, y=baseline, size=size, colour=_printed_colour(text.colour, is_grey))


def _grown_badge(badge: Figure, text: Text) -> Figure:
    assert isinstance(badge, Path)
    x, y = text.x, text.y - text.size * _MIDDLE_OF_A_LETTER
    spare = _SPARE_ROUND_A_LETTER if len(text.words) == 1 else _SPARE_ROUND_SEVERAL
    radius = float(np.abs(badge.segments[:, :2] - (x, y)).max())
    scale = max(1, min(SMALLEST_TYPE / (text.size * spare), max(text.badge_room, _SMALLEST_BADGE) / radius))
    return replace(badge.placed(x - x * scale, y - y * scale, scale), width=badge.width)


def for_the_press(page: Drawing, is_grey: bool) -> Drawing:
    """Raise whatever is too small, thin or pale to the minimum, and turn colours to grey if that is wanted.

    Every page goes through this, so a mechanic's symbol can be drawn in cells, with no thought of its printed size.
    """
    figures = list(page.figures)
    for place, figure in enumerate(page.figures):
        if isinstance(figure, Text) and figure.badge_room:
            figures[place - 1] = _grown_badge(figures[place - 1], figure)
    printed = [_printed_text(one, is_grey) if isinstance(one, Text) else _printed_path(one, is_grey) for one in figures]
    return Drawing(page.width, page.height, printed)
