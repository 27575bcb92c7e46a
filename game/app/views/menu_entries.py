"""The large buttons that the main menu and its submenus are made of."""

from typing import NamedTuple

from game.graphics.rect import Rect
from game.graphics.theme import GAP, GOLD, INK, LARGE, MUTED, PRIMARY, RAISED, SMALL, WHITE
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback, Control

_ICON_SIZE = 30


class MenuEntry(NamedTuple):
    label: str
    caption: str  # what the player will find there
    sprite: str
    choose: Callback
    is_illustrated: bool = False  # True if the sprite is a picture in its own colours, and not a white icon


def compose_entry(view: Screen, entry: MenuEntry, rect: Rect, is_primary: bool = False) -> None:
    canvas = view.canvas
    has_focus = view.ui.add(Control(rect, entry.label, entry.choose), PRIMARY if is_primary else RAISED, 12)
    spot, words = rect.inset(1.25 * GAP, 0).cut_left(56, 1.25 * GAP)
    if entry.is_illustrated:
        canvas.quads.sprite(entry.sprite, *spot.centre, min(spot.width, spot.height - GAP / 2))
    else:
        canvas.quads.sprite(entry.sprite, *spot.centre, _ICON_SIZE, WHITE if is_primary else GOLD)
    arrow, words = words.cut_right(20)
    if has_focus:
        canvas.quads.sprite("chevron", *arrow.centre, 16, GOLD)
    label, caption = words.centred(words.width, 47).cut_top(28)
    canvas.text(entry.label, label, LARGE + 2 if is_primary else LARGE, WHITE if is_primary else INK, face="title")
    canvas.text(entry.caption, caption, SMALL + 1 if is_primary else SMALL, WHITE if is_primary else MUTED)
