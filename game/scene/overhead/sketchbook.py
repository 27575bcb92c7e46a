"""The sketchbook's page on which a side room lies: squared paper, a pencil frame and four strips of tape."""

import math

from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.theme import faded, rgb

_RULING, _PENCIL, _TAPE = faded(rgb(0x5B84A8), 0.26), faded(rgb(0x4A4238), 0.75), faded(rgb(0xD9A441), 0.7)
# These are in cells.
_SQUARE, _FRAME, _OVERSHOOT = 0.5, 0.3, 0.18
_TAPE_LENGTH, _TAPE_WIDTH = 0.8, 0.2
_COARSEST = 0.08  # cells to a pixel; from farther away, the ruling would be a blur


def _draw_ruling(quads: Quads, area: Rect, pixel: float) -> None:
    if not (area.width and area.height):
        return
    for column in range(math.ceil(area.x / _SQUARE), math.floor(area.right / _SQUARE) + 1):
        quads.box(Rect(column * _SQUARE, area.y, 1.2 * pixel, area.height), _RULING)
    for row in range(math.ceil(area.y / _SQUARE), math.floor(area.bottom / _SQUARE) + 1):
        quads.box(Rect(area.x, row * _SQUARE, area.width, 1.2 * pixel), _RULING)


def _draw_tape(quads: Quads, x: float, y: float, slope: int) -> None:
    """It is made of thin lines side by side, which gives it ragged, square ends."""
    for strand in range(-3, 4):
        aside = strand * _TAPE_WIDTH / 7 / math.sqrt(2)
        reach = (_TAPE_LENGTH / 2 + 0.025 * (strand % 2)) / math.sqrt(2)
        middle_x, middle_y = x + aside, y - slope * aside
        ends = (middle_x - reach, middle_y - slope * reach), (middle_x + reach, middle_y + slope * reach)
        quads.line(*ends, _TAPE_WIDTH / 6, _TAPE)


def draw_sketchbook(quads: Quads, board: Rect, view: Rect, pixel: float) -> None:
    """Draw the part of the page that is in view. Nothing is drawn over the board."""
    frame, page = board.inset(-_FRAME), view.inset(-_SQUARE)
    if pixel <= _COARSEST:
        margins = (
            Rect(page.x, page.y, page.width, frame.y - page.y),
            Rect(page.x, frame.bottom, page.width, page.bottom - frame.bottom),
            Rect(page.x, frame.y, frame.x - page.x, frame.height),
            Rect(frame.right, frame.y, page.right - frame.right, frame.height),
        )
        for margin in margins:
            _draw_ruling(quads, margin.overlap(page), pixel)
    for y in (frame.y, frame.bottom):
        quads.line((frame.x - _OVERSHOOT, y), (frame.right + _OVERSHOOT, y), 2 * pixel, _PENCIL)
    for x in (frame.x, frame.right):
        quads.line((x, frame.y - _OVERSHOOT), (x, frame.bottom + _OVERSHOOT), 2 * pixel, _PENCIL)
    for x, y, slope in (
        (frame.x, frame.y, -1),
        (frame.right, frame.y, 1),
        (frame.x, frame.bottom, 1),
        (frame.right, frame.bottom, -1),
    ):
        _draw_tape(quads, x, y, slope)
