"""What every view has in common: controls with a focus, the mouse, a frame with pages, and a way back."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar, TypeVar

import arcade

from game.formats.packs.sources import is_pack_source
from game.geometry import Point
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, HEADING, MUTED, NIGHT, ROW, SMALL, faded
from game.language import tr
from game.maze.own.loading import names_python_file
from game.shell.action_view import ActionView
from game.shell.input.actions import DIRECTIONS, Action
from game.shell.toast_layer import ToastLayer
from game.shell.widgets.controls import Control, Controls
from game.shell.window import GameWindow

T = TypeVar("T")

LONGEST_FRAME = 0.1  # seconds that one update may count for
_FADE = 0.2  # seconds that a view takes to fade in
_IDLE_AFTER = 1.5  # seconds without input
_BACKDROP_RESTS_AFTER = 45  # seconds without input


class Screen(ActionView):
    """The base of every view. A subclass declares its controls and text afresh in each frame, in `compose`."""

    backdrop: ClassVar[float] = 0.3  # its brightness; 0 for a view that fills the window itself
    backdrop_moves: ClassVar[bool] = True
    warms_up_shaders: ClassVar[bool] = False  # True where a slow frame would go unnoticed

    def __init__(self, window: GameWindow, parent: "Screen | None" = None) -> None:
        super().__init__(window)
        self.parent, self.canvas, self.store = parent, window.ui_canvas, window.store
        self.ui = Controls(window.ui_canvas)
        self.age, self.page = 0.0, 0
        self._pages = 1
        self._part_of_a_notch = 0.0
        self._dragged: Control | None = None
        self._toast_layer = ToastLayer(window)

    def compose(self) -> None:
        """Declare everything that is on the screen now."""
        raise NotImplementedError

    def tick(self, seconds: float) -> None:
        """Advance the view's animations. `seconds` is never more than LONGEST_FRAME."""

    @property
    def frame_gap(self) -> float:
        """The number of seconds that may pass between frames when nothing happens."""
        return 0 if self.age < _FADE else 1

    def show(self, view: "Screen") -> None:
        self.window.show_view(view)

    def back(self) -> None:
        if self.parent:
            self.show(self.parent)
        else:
            self.window.go.home()

    def let_go(self) -> None:
        super().let_go()
        self._dragged = None

    def interrupt(self) -> None:
        """Called when the window loses the focus or a gamepad is unplugged, so that play can pause."""

    def press(self, action: Action, running: bool = False) -> None:
        self._recompose()
        ui, focused = self.ui, self.ui.focused
        if action in DIRECTIONS:
            self.repeat(action)
            if focused and focused.adjust and action in (Action.LEFT, Action.RIGHT):
                focused.adjust(DIRECTIONS[action][0])
            else:
                ui.move_focus(action)
            self.window.audio.play("menu-move")
        elif action == Action.NEXT and ui.all:
            ui.focus = 0 if ui.focus is None else (ui.focus + (-1 if running else 1)) % len(ui.all)
        elif action in (Action.CONFIRM, Action.ACCEPT, Action.WAIT) and focused and focused.activate:
            self.window.audio.play("menu-select")
            focused.activate()
        elif action in (Action.BACK, Action.CANCEL):
            self.back()
        elif action in (Action.PAGE_UP, Action.PAGE_DOWN, Action.ZOOM_IN, Action.ZOOM_OUT):
            self.turn_page(1 if action in (Action.PAGE_DOWN, Action.ZOOM_IN) else -1)

    # Pieces of layout

    def frame(self, title: str, width: float = 880, height: float = 620) -> tuple[Rect, Rect]:
        """Draw a titled panel, and return its body and the room beside the title. Call `back_button` last."""
        inside = self.ui.panel(self.canvas.area.inset(1.5 * GAP).centred(width, height))
        head, body = inside.cut_top(ROW, 2 * GAP)
        self._back, head = head.cut_left(ROW, 2 * GAP)
        return body, head.cut_left(self.canvas.text(title, head, HEADING, face="title"), 2 * GAP)[1]

    def back_button(self) -> None:
        self.ui.icon(self._back, "arrow", tr("Back"), self.back, flip=True)

    def paged(self, items: Sequence[T], rect: Rect, height: float = ROW) -> list[tuple[T, Rect]]:
        """Return the items on the current page, each with its row. Call `pager` after composing the rows."""
        self._pager, rect = rect.cut_bottom(32, GAP)
        fitting = max(1, int((rect.height + GAP / 2) // (height + GAP / 2)))
        self._pages = max(1, -(-len(items) // fitting))
        self.page = min(self.page, self._pages - 1)
        return list(zip(items[self.page * fitting :][:fitting], rect.rows(fitting, GAP / 2, height), strict=False))

    def pager(self) -> None:
        if self._pages > 1:
            shown = tr("Page {page} of {pages}", page=self.page + 1, pages=self._pages)
            self.ui.stepper(self._pager.centred(220, 32), "", shown, self._step_pager, size=SMALL)

    def turn_page(self, by: int) -> None:
        self.page = (self.page + by) % self._pages

    def _step_pager(self, by: int) -> None:
        self.turn_page(by)
        self._recompose()  # the last page has fewer rows, which moves the pager up the order
        self.ui.focus = self.ui.at(*self._pager.centre)

    def empty_message(self, words: str, rect: Rect) -> None:
        """Show these words in place of a list that is empty."""
        self.canvas.paragraph(words, rect.centred(560, 120), BODY, MUTED, "center")

    def _recompose(self) -> None:
        self.canvas.begin(self.window.settings.ui_scale)
        self.ui.all = []
        if self.backdrop:
            behind = self.backdrop_area(self.canvas.area)
            self.canvas.paint(behind, lambda pixels: self.window.backdrop.draw(pixels, self.backdrop))
        whole = self.canvas.area
        if self._toast_layer.strip:
            self.canvas.area = whole.cut_bottom(self._toast_layer.strip)[1]
        self.compose()
        self.canvas.area = whole
        if self.ui.all and self.ui.focus is not None:
            self.ui.focus = min(self.ui.focus, len(self.ui.all) - 1)

    def backdrop_area(self, whole: Rect) -> Rect:
        """Return the part of the window that shows the backdrop. The view must cover the rest."""
        return whole

    def room_for_toast(self) -> tuple[Rect, list[Rect]]:
        """Return the area where a toast may go, and what it must not cover there besides controls and text."""
        return self.canvas.area, []

    def _lay_out_for_toast(self) -> tuple[Rect, list[Rect]]:
        self._recompose()
        if not self._toast_layer.toast:
            return self.canvas.area, []
        room, kept_clear = self.room_for_toast()
        return room, [*kept_clear, *self.canvas.text_boxes, *(control.rect for control in self.ui.all)]

    def to_units(self, x: float, y: float) -> Point:
        return x / self.canvas.scale, (self.window.height - y) / self.canvas.scale

    # Arcade's events

    def on_show_view(self) -> None:
        self.window.follow_player()
        self.age = _FADE if self.window.settings.reduced_motion else 0
        self.let_go()
        self.window.dismiss_toast()
        self.window.wake()

    def on_update(self, delta_time: float) -> None:
        seconds, window = min(delta_time, LONGEST_FRAME), self.window
        self.age += seconds
        is_moving = self.backdrop_moves and not window.settings.reduced_motion and window.idle < _BACKDROP_RESTS_AFTER
        if self.backdrop:
            window.is_stale |= window.backdrop.update(seconds, is_moving)
        if self.warms_up_shaders and self.age > _FADE:
            window.is_stale |= window.shader_warmup.step(is_idle=bool(self.backdrop) and window.idle > _IDLE_AFTER)
        self._repeat_held_action(seconds)
        self.tick(seconds)

    def on_draw(self) -> None:
        canvas = self.canvas
        self._toast_layer.compose(self._lay_out_for_toast, fills_strip=not self.backdrop)
        if self.age < _FADE:
            canvas.new_layer()
            canvas.quads.box(canvas.area.inset(-2), faded(NIGHT, 0.8 * (1 - self.age / _FADE)))
        canvas.draw()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        over = self.ui.at(*self.to_units(x, y))
        if over != self.ui.focus and (over is not None or not self.backdrop) and (dx or dy):
            self.ui.focus = over
            self.window.wake()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.window.wake()
        self._recompose()
        point = self.to_units(x, y)
        toast = self._toast_layer.toast
        if toast and toast.folder and toast.button.holds(*point):
            self.window.open_folder(toast.folder)
            return
        place = self.ui.at(*point) if button == arcade.MOUSE_BUTTON_LEFT else None
        if place is None:
            self.grab((x, self.window.height - y), button)
            return
        self.ui.focus, control = place, self.ui.all[place]
        self._dragged = control if control.is_draggable else None
        self.window.audio.play("menu-select")
        if control.point:
            control.point(point[0])
        elif control.activate:
            control.activate()

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, _buttons: int, _modifiers: int) -> None:
        self.window.wake()
        if self._dragged and self._dragged.point:
            self._dragged.point(self.to_units(x, y)[0])
        else:
            self.drag((x, self.window.height - y))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.window.wake()
        self._dragged = None
        self.drop()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.window.wake()
        self.scroll(max(-3, min(3, scroll_y)))

    def grab(self, pixel: Point, button: int) -> None:
        """Called when a mouse button goes down on no control. `drag` and `drop` follow."""

    def drag(self, pixel: Point) -> None: ...

    def drop(self) -> None: ...

    def scroll(self, by: float) -> None:
        self.page = max(0, min(self._pages - 1, self.page - self.notches(by)))

    def notches(self, by: float) -> int:
        """Return the whole notches scrolled. A touchpad scrolls by fractions, which are added up."""
        self._part_of_a_notch, whole = math.modf(self._part_of_a_notch + by)
        return int(whole)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths and names_python_file(paths[0]):
            self.window.go.ask_to_run(Path(paths[0]))
        else:
            self.take_files(paths)

    def take_files(self, paths: list[str]) -> None:
        """Open files that were dropped on the window. The first is never a Python file."""
        if packs := [path for path in map(Path, paths) if is_pack_source(path)]:
            self.window.go.install(packs)
        elif paths:
            self.window.go.open_file(Path(paths[0]))
