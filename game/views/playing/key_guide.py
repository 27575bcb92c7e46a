"""Pictures of the keys that walk, for a newcomer. They are the player's own keycaps, and light up when pressed."""

import math
from collections.abc import Collection

from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import BLACK, BODY, GAP, GOLD, INK, MUTED, NIGHT, SMALL, faded
from game.language import tr
from game.shell.input.actions import DIRECTIONS, Action
from game.shell.window import GameWindow
from game.shell.words import action_title

HEIGHT = 84
_KEY = 32  # the width of a key, with the gap beside it
_GROUP_GAP = 30
# The column and row of each key in a cluster of arrows.
_PLACES = {Action.UP: (1, 0), Action.LEFT: (0, 1), Action.DOWN: (1, 1), Action.RIGHT: (2, 1)}
_PAD_BUTTONS = {Action.UNDO: "B", Action.HINT: "X", Action.MAP: "Y"}


def _keycap(canvas: Canvas, rect: Rect, is_down: bool = False, radius: float = 6) -> Rect:
    """Draw a blank key, and return its top."""
    canvas.quads.box(rect, MUTED, radius)
    top = rect.cut_bottom(1 if is_down else 4)[1]
    canvas.quads.box(top, GOLD if is_down else INK, radius)
    return top


def _arrow(canvas: Canvas, rect: Rect, action: Action) -> None:
    right, down = DIRECTIONS[action]
    canvas.quads.sprite("arrow", *rect.centre, rect.width * 0.62, NIGHT, math.atan2(down, right))


def _cluster(window: GameWindow, rect: Rect, held: Collection[Action], has_letters: bool) -> None:
    canvas, cluster = window.ui_canvas, rect.centred(3 * _KEY, 2 * _KEY)
    for action, (column, row) in _PLACES.items():
        key = Rect(cluster.x + column * _KEY, cluster.y + row * _KEY, _KEY, _KEY).inset(1.5)
        top = _keycap(canvas, key, action in held)
        if has_letters:
            canvas.text(window.keymap.name(action), top, SMALL, NIGHT, "center", "bold")
        else:
            _arrow(canvas, top, action)


def _d_pad(canvas: Canvas, rect: Rect, held: Collection[Action]) -> None:
    (x, y), arm = rect.centre, 22
    canvas.quads.box(Rect.around(x, y, 3 * arm, arm), INK, 5)
    canvas.quads.box(Rect.around(x, y, arm, 3 * arm), INK, 5)
    for action, (right, down) in DIRECTIONS.items():
        end = Rect.around(x + right * arm, y + down * arm, arm, arm)
        if action in held:
            canvas.quads.box(end, GOLD, 5)
        _arrow(canvas, end, action)


def compose_corner_guide(window: GameWindow, field: Rect, held: Collection[Action], extras: list[Action]) -> None:
    """A small guide that floats in the field's corner, so that it takes no room from a puzzle's board."""
    canvas, uses_gamepad = window.ui_canvas, window.uses_gamepad
    height = (2 + len(extras)) * _KEY + 3 * GAP
    card = Rect(field.x + GAP, field.bottom - height - GAP, 3 * _KEY + 2 * GAP, height)
    canvas.quads.box(card, faded(BLACK, 0.6), 12)
    arrows, rest = card.inset(GAP).cut_top(2 * _KEY, GAP)
    if uses_gamepad:
        _d_pad(canvas, arrows, held)
    else:
        _cluster(window, arrows, held, has_letters=False)
    for action, row in zip(extras, rest.rows(len(extras)), strict=True):
        key, title = row.cut_left(_KEY, GAP)
        top = _keycap(canvas, key.inset(1.5), radius=_KEY / 2 - 2 if uses_gamepad else 6)
        name = _PAD_BUTTONS[action] if uses_gamepad else window.keymap.name(action)
        canvas.text(name, top, SMALL, NIGHT, "center", "bold")
        canvas.text(action_title(action), title, SMALL + 1)


def compose_key_guide(
    window: GameWindow, area: Rect, held: Collection[Action], is_inside: bool, extras: list[Action]
) -> None:
    """Centre the guide in `area`. The `extras` each get a single key, for as many as there is room."""
    canvas, uses_gamepad = window.ui_canvas, window.uses_gamepad
    meanings = [tr("Up and Down walk"), tr("Left and Right turn")] if is_inside else [tr("Walk"), tr("Hold to run")]
    arrows_width = 3 * _KEY if uses_gamepad else 6 * _KEY + 2 * GAP
    meanings_width = max(canvas.width_of(meaning, BODY, "bold") for meaning in meanings) + 2
    width = arrows_width + 2 * GAP + meanings_width
    singles: list[tuple[str, float, str, float]] = []  # a key's name and width, and its title and width
    for action in extras:
        name, title = _PAD_BUTTONS.get(action) if uses_gamepad else window.keymap.name(action), action_title(action)
        key_width, title_width = max(_KEY, canvas.width_of(name or "", SMALL, "bold") + 14), canvas.width_of(title) + 2
        needed = _GROUP_GAP + key_width + GAP + title_width
        if name and width + needed < area.width - 6 * GAP:
            singles.append((name, key_width, title, title_width))
            width += needed

    rest = area.centred(width, HEIGHT - GAP)
    if is_inside:
        canvas.quads.box(rest.inset(-2 * GAP, -2), faded(BLACK, 0.72), 12)
    arrows, rest = rest.cut_left(arrows_width, 2 * GAP)
    if uses_gamepad:
        _d_pad(canvas, arrows, held)
    else:
        for half, has_letters in zip(arrows.columns(2, 2 * GAP), (False, True), strict=True):
            _cluster(window, half, held, has_letters)
    words, rest = rest.cut_left(meanings_width)
    first, second = words.centred(words.width, 50).rows(2)
    canvas.text(meanings[0], first, BODY, face="bold")
    canvas.text(meanings[1], second, BODY, INK if is_inside else MUTED, face="bold" if is_inside else "plain")
    for name, key_width, title, title_width in singles:
        key, rest = rest.cut_left(_GROUP_GAP)[1].cut_left(key_width, GAP)
        label, rest = rest.cut_left(title_width)
        top = _keycap(canvas, key.centred(key_width, _KEY).inset(1.5), radius=_KEY / 2 - 2 if uses_gamepad else 6)
        canvas.text(name, top, SMALL, NIGHT, "center", "bold")
        canvas.text(title, label)
