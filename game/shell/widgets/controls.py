"""Buttons, steppers and sliders. A view declares them afresh each frame; keys, mouse and gamepad work them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import (
    BLACK,
    BODY,
    FOCUSED,
    GAP,
    GOLD,
    INK,
    MUTED,
    NIGHT,
    PANEL,
    PRIMARY,
    RAISED,
    SMALL,
    THREAD,
    WHITE,
    Colour,
    faded,  # fmt: skip
)
from game.language import tr
from game.shell.input.actions import DIRECTIONS, Action

T = TypeVar("T")
Callback = Callable[[], object]

RADIUS = 9
_TOUCHING = 2  # controls may overlap by this much, and still count as side by side
_WRAP_DISTANCE = 10_000  # wrapping round counts as farther than any control that is ahead
_SIDEWAYS_WEIGHT = 4  # a distance to the side counts this many times as much as one ahead


@dataclass(frozen=True)
class Control:
    rect: Rect
    label: str
    activate: Callback | None = None
    adjust: Callable[[int], object] | None = None  # called with -1 for Left, and 1 for Right
    point: Callable[[float], object] | None = None  # called with the x of a click
    is_draggable: bool = False
    is_picture: bool = False  # True if its label isn't written on it


class Controls:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.all: list[Control] = []
        self.focus: int | None = 0

    @property
    def focused(self) -> Control | None:
        if not self.all or self.focus is None:
            return None
        return self.all[min(self.focus, len(self.all) - 1)]

    def at(self, x: float, y: float) -> int | None:
        """Return the index of the topmost control at this point."""
        under = [place for place, control in enumerate(self.all) if control.rect.holds(x, y)]
        return under[-1] if under else None

    def move_focus(self, direction: Action) -> None:
        """Focus the nearest control in that direction, or wrap round to the farthest in the opposite one."""
        if not (here := self.focused):
            self.focus = 0
            return
        (right, down), rect = DIRECTIONS[direction], here.rect

        def distance(place: int) -> float:
            other = self.all[place].rect
            gap_x = max(other.x - rect.right, rect.x - other.right)
            gap_y = max(other.y - rect.bottom, rect.y - other.bottom)
            along = (other.centre[0] - rect.centre[0]) * right + (other.centre[1] - rect.centre[1]) * down
            ahead, aside = (gap_x, gap_y) if right else (gap_y, gap_x)
            if ahead < -_TOUCHING:  # it is level with this one
                return math.inf
            if along <= 0:
                ahead = _WRAP_DISTANCE - ahead
            return ahead + _SIDEWAYS_WEIGHT * max(0, aside + _TOUCHING)

        if distance(nearest := min(range(len(self.all)), key=distance)) < math.inf:
            self.focus = nearest

    def add(self, control: Control, fill: Colour | None = RAISED, radius: float = RADIUS) -> bool:
        """Draw a control's background and its focus ring. Returns True if it has the focus."""
        has_focus = len(self.all) == self.focus
        self.all.append(control)
        quads = self._canvas.quads
        if has_focus and fill in (RAISED, None):
            fill = FOCUSED
        if fill:
            quads.box(control.rect, fill, radius)
        if has_focus:
            quads.box(control.rect.inset(-2), GOLD, radius + 2, 2.5)
        return has_focus

    def panel(self, rect: Rect) -> Rect:
        """Draw a panel, and return the room inside it."""
        self._canvas.quads.box(rect, faded(PANEL, 0.96), 16)
        return rect.inset(2.5 * GAP)

    def button(
        self, rect: Rect, label: str, callback: Callback, icon: str = "", is_primary: bool = False, size: float = BODY
    ) -> None:
        self.add(Control(rect, label, callback), PRIMARY if is_primary else RAISED)
        inside = rect.inset(1.5 * GAP, 0)
        if icon:
            spot, inside = inside.cut_left(size * 1.4, 1.25 * GAP)
            self._canvas.quads.sprite(icon, *spot.centre, size * 1.4, WHITE if is_primary else GOLD)
        self._canvas.text(
            label,
            inside,
            size,
            WHITE if is_primary else INK,
            "left" if icon else "center",
            "bold" if is_primary else "plain",
        )

    def link(self, rect: Rect, label: str, callback: Callback, icon: str) -> None:
        """A minor button, with no background until it has the focus."""
        self.add(Control(rect, label, callback), fill=None)
        spot, words = rect.inset(GAP, 0).cut_left(20, GAP)
        self._canvas.quads.sprite(icon, *spot.centre, 20, MUTED)
        self._canvas.text(label, words, SMALL + 1)

    def icon(
        self, rect: Rect, icon: str, label: str, callback: Callback, fill: Colour | None = RAISED, flip: bool = False
    ) -> bool:
        has_focus = self.add(Control(rect, label, callback, is_picture=True), fill)
        self._canvas.quads.sprite(icon, *rect.centre, min(24, rect.height * 0.66), INK, flip=flip)
        return has_focus

    def toggle(
        self, rect: Rect, label: str, is_on: bool, change: Callable[[bool], object], size: float = BODY,
        wraps: bool = False,
    ) -> None:  # fmt: skip
        self.add(Control(rect, label, lambda: change(not is_on)))
        spot, words = rect.inset(GAP * 1.25, 0).cut_left(20, GAP)
        box, quads = spot.centred(20, 20), self._canvas.quads
        quads.box(box, GOLD if is_on else MUTED, 5, 0 if is_on else 2)
        if is_on:
            quads.sprite("check", *box.centre, 18, NIGHT)
        if wraps:
            self.wrapped(label, words, size)
        else:
            self._canvas.text(label, words, size)

    def wrapped(self, words: str, rect: Rect, size: float, colour: Colour = INK) -> None:
        """Draw text centred vertically, in smaller type if it takes more than one line."""
        if self._canvas.width_of(words, size) > rect.width:
            size -= 2
        lines = len(self._canvas.wrap(words, rect.width, size))
        self._canvas.paragraph(words, rect.centred(rect.width, lines * size * 1.35), size, colour)

    def counter(self, rect: Rect, label: str, value: int, step: Callable[[int], object], size: float = BODY) -> None:
        """A number between a minus and a plus, which leaves most of the room to its label."""
        figure, words = rect.inset(1.25 * GAP, 0).cut_right(84, GAP / 2)

        def point(x: float) -> object:
            return step(-1 if x < figure.centre[0] else 1) if x > figure.x - GAP else None

        self.add(Control(rect, label, lambda: step(1), step, point))
        self.wrapped(label, words, size)
        self._canvas.text(f"{value:,}", figure, size, INK, "center", "bold")
        for x, icon in ((figure.x + 10, "minus"), (figure.right - 10, "plus")):
            self._canvas.quads.disc(x, figure.centre[1], 12, PANEL)
            self._canvas.quads.sprite(icon, x, figure.centre[1], 13, GOLD)

    def stepper(
        self,
        rect: Rect,
        label: str,
        shown: str,
        step: Callable[[int], object],
        edit: Callback | None = None,
        size: float = BODY,
    ) -> None:
        """A value between two arrows. With `edit`, choosing the value itself lets it be typed."""
        inside = rect.inset(1.25 * GAP, 0)
        words, value = inside.cut_left(self._canvas.width_of(label, size) + GAP if label else 0)
        if label:
            value, _ = value.cut_right(min(value.width, 190))

        def point(x: float) -> object:
            is_on_value = value.x + 28 <= x <= value.right - 28
            if edit and is_on_value:
                return edit()
            is_on_left_arrow = value.x - 16 < x < value.x + 28
            return step(-1 if is_on_left_arrow else 1)

        self.add(Control(rect, label or shown, edit or (lambda: step(1)), step, point))
        self._canvas.text(label, words, size, MUTED)
        self._canvas.text(shown, value.inset(14, 0), size, INK, "center", "bold")
        for x, flip in ((value.x + 5, True), (value.right - 5, False)):
            self._canvas.quads.sprite("chevron", x, value.centre[1], 15, GOLD, flip=flip)

    def choice(
        self, rect: Rect, label: str, value: T, options: Sequence[T], change: Callable[[T], object],
        name: Callable[[T], str] = str, size: float = BODY,
    ) -> None:  # fmt: skip
        place = options.index(value) if value in options else 0
        self.stepper(rect, label, name(value), lambda by: change(options[(place + by) % len(options)]), size=size)

    def number(
        self,
        rect: Rect,
        label: str,
        value: int,
        values: range,
        change: Callable[[int], object],
        unit: str = "",
        size: float = BODY,
    ) -> None:
        def step(by: int) -> object:
            return change(max(values[0], min(values[-1], value + by * values.step)))

        self.stepper(rect, label, f"{value}{unit}", step, size=size)

    def timeline(self, rect: Rect, share: float, seek: Callable[[float], object]) -> None:
        track, quads = rect.inset(12, rect.height / 2 - 3), self._canvas.quads

        def point(x: float) -> object:
            return seek(max(0.0, min(1.0, (x - track.x) / track.width)))

        def nudge(by: int) -> object:
            return point(track.x + track.width * (share + by / 50))

        self.add(Control(rect, tr("Timeline"), adjust=nudge, point=point, is_draggable=True), fill=None)
        self.progress(track, share)
        quads.disc(track.x + track.width * share, track.centre[1], 8, INK)

    def progress(self, track: Rect, share: float) -> None:
        self._canvas.quads.box(track, FOCUSED, track.height / 2)
        self._canvas.quads.box(track._replace(width=max(track.height, track.width * share)), THREAD, track.height / 2)

    def stars(self, rect: Rect, won: int, size: float = 20) -> None:
        for star in range(3):
            x, y = rect.centre[0] + (star - 1) * size * 1.05, rect.centre[1]
            if star < won:
                self._canvas.quads.sprite("star-gold", x, y, size)
            else:
                self._canvas.quads.sprite("star-empty", x, y, size, faded(MUTED, 0.6))

    def pill(self, words: str, x: float, y: float, colour: Colour = INK, size: float = SMALL) -> None:
        rect = Rect.around(x, y, self._canvas.width_of(words, size) + 2.5 * GAP, size + 1.5 * GAP)
        self._canvas.quads.box(rect, faded(BLACK, 0.85), rect.height / 2)
        self._canvas.text(words, rect, size, colour, "center")
