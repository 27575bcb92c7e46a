"""The mouse in first person, where each part of the scene stands for an arrow key."""

import math

from game.geometry import Point
from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import BLACK, INK, faded
from game.shell.input.actions import DIRECTIONS, Action

_SIDE = 0.3  # the share of the scene's width, at each side, that turns
_FOOT = 0.2  # the share of its height, at the bottom, that steps back
# Where each arrow is drawn, as shares of the scene's width and height.
_MARKS = {Action.UP: (0.5, 0.68), Action.DOWN: (0.5, 0.9), Action.LEFT: (0.08, 0.5), Action.RIGHT: (0.92, 0.5)}


def arrow_at(field: Rect, point: Point) -> Action:
    across, down = (point[0] - field.x) / field.width, (point[1] - field.y) / field.height
    if across < _SIDE:
        return Action.LEFT
    if across > 1 - _SIDE:
        return Action.RIGHT
    return Action.DOWN if down > 1 - _FOOT else Action.UP


def compose_mouse_arrows(canvas: Canvas, field: Rect, pointer: Point) -> None:
    """Show what a click does in each part of the scene, most brightly for the part under the pointer."""
    for arrow, (across, down) in _MARKS.items():
        x, y = field.x + across * field.width, field.y + down * field.height
        opacity = 1 if arrow == arrow_at(field, pointer) else 0.6
        right, downward = DIRECTIONS[arrow]
        canvas.quads.disc(x, y, 24, faded(BLACK, 0.75 * opacity))
        canvas.quads.sprite("chevron", x, y, 28, faded(INK, opacity), math.atan2(downward, right))
