"""What every view has in common: controls with a focus, input from any device, toasts, and a way back."""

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
from game.shell.input.actions import DIRECTIONS, Action
from game.shell.input.keymap import SHORTCUTS
from game.shell.key_repeat import KeyRepeat
from game.shell.widgets.controls import Control, Controls
from game.shell.widgets.toasts import Toast
from game.shell.window import GameWindow

T = TypeVar("T")

LONGEST_FRAME = 0.1  # seconds that one update may count for
_FADE = 0.2
_LULL = 1.5  # seconds without input
_BACKDROP_RESTS_AFTER = 45


class Screen(arcade.View):
    window: GameWindow
    backdrop: ClassVar[float] = 0.3  # its brightness; 0 for a view that fills the window itself
    backdrop_moves: ClassVar[bool] = True
    repeat_gap: ClassVar[float] = 0.07  # seconds
    warms_up_shaders: ClassVar[bool] = False  # whether a slow frame here would go unnoticed

    def __init__(self, window: GameWindow, parent: "Screen | None" = None) -> None:
        super().__init__(window)
        self.parent, self.canvas, self.store = parent, window.ui_canvas, window.store
        self.ui = Controls(window.ui_canvas)
        self.age, self.page = 0.0, 0
        self._pages = 1
        self._part_of_a_notch = 0.0
        self._key_repeat = KeyRepeat(self.repeat_gap)
        self._dragged: Control | None = None
        self._toast: Toast | None = None

    def compose(self) -> None:
        """Say what is on the screen now."""
        raise NotImplementedError

    def tick(self, seconds: float) -> None:
        """Time has passed, though never much at once."""

    @property
    def frame_gap(self) -> float:
        """Seconds that may pass between frames when nothing happens."""
        return 0 if self.age < _FADE else 1

    def show(self, view: "Screen") -> None:
        self.window.show_view(view)

    def back(self) -> None:
        if self.parent:
            self.show(self.parent)
        else:
            self.window.go.home()

    def let_go(self) -> None:
        self._key_repeat.stop()
        self._dragged = None

    def interrupt(self) -> None:
        """The window has lost the focus, or a gamepad."""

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

    def repeat(self, action: Action) -> None:
        """Press this again and again until it is released."""
        self._key_repeat.hold(action)

    def release(self, action: Action) -> None:
        self._key_repeat.release(action)

    def pad_press(self, pad: int, action: Action, running: bool) -> None:
        """For a view that tells one gamepad from another."""
        self.press(action, running)

    def pad_release(self, pad: int, action: Action) -> None:
        self.release(action)

    # Pieces of layout

    def frame(self, title: str, width: float = 880, height: float = 620) -> tuple[Rect, Rect]:
        """A panel with a heading. Returns its body, and the room beside the heading. End with `back_button`."""
        inside = self.ui.panel(self.canvas.area.inset(1.5 * GAP).centred(width, height))
        head, body = inside.cut_top(ROW, 2 * GAP)
        self._back, head = head.cut_left(ROW, 2 * GAP)
        return body, head.cut_left(self.canvas.text(title, head, HEADING, face="title"), 2 * GAP)[1]

    def back_button(self) -> None:
        self.ui.icon(self._back, "arrow", tr("Back"), self.back, flip=True)

    def paged(self, items: Sequence[T], rect: Rect, height: float = ROW) -> list[tuple[T, Rect]]:
        """The items on this page, each with its row. Follow the rows with `pager`."""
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
        """In place of a list that has nothing in it."""
        self.canvas.paragraph(words, rect.centred(560, 120), BODY, MUTED, "center")

    def _recompose(self) -> None:
        self.canvas.begin(self.window.settings.ui_scale)
        self.ui.all = []
        if self.backdrop:
            self.canvas.paint(self.canvas.area, lambda pixels: self.window.backdrop.draw(pixels, self.backdrop))
        whole = self.canvas.area
        if self._toast:
            self.canvas.area = whole.cut_bottom(self._toast.strip)[1]
        self.compose()
        self.canvas.area = whole
        if self.ui.all and self.ui.focus is not None:
            self.ui.focus = min(self.ui.focus, len(self.ui.all) - 1)

    def room_for_toast(self) -> tuple[Rect, list[Rect]]:
        """Where one may go, and what it must leave in view there besides controls and words."""
        return self.canvas.area, []

    def _recompose_with_toast(self, words: str) -> None:
        canvas = self.canvas
        self._recompose()
        if not self._toast or (self._toast.words, self._toast.area) != (words, canvas.area):
            self._toast = Toast(canvas, words, self.store.folder_named_in(words))
            self._recompose()  # the last one may have had a strip
        toast, (room, kept_clear) = self._toast, self.room_for_toast()
        strip = toast.strip
        toast.settle(room, [*kept_clear, *canvas.text_boxes, *(control.rect for control in self.ui.all)])
        if toast.strip != strip:
            self._recompose()
        canvas.new_layer()
        if toast.strip and not self.backdrop:
            canvas.quads.box(canvas.area.cut_bottom(toast.strip)[0].inset(-1), NIGHT)
        toast.compose()

    def to_units(self, x: float, y: float) -> Point:
        return x / self.canvas.scale, (self.window.height - y) / self.canvas.scale

    # Arcade's events

    def on_show_view(self) -> None:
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
            window.is_stale |= window.shader_warmup.step(is_idle=bool(self.backdrop) and window.idle > _LULL)
        if action := self._key_repeat.update(seconds):
            self.press(action)
            window.wake()
        self.tick(seconds)

    def on_draw(self) -> None:
        canvas = self.canvas
        if words := self.window.toast:
            self._recompose_with_toast(words)
        else:
            self._toast = None
            self._recompose()
        if self.age < _FADE:
            canvas.new_layer()
            canvas.quads.box(canvas.area.inset(-2), faded(NIGHT, 0.8 * (1 - self.age / _FADE)))
        canvas.draw()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        window = self.window
        window.wake()
        window.uses_gamepad = False
        if (action := window.keymap.action(symbol, modifiers)) == Action.FULL_SCREEN:
            window.configure(full_screen=not window.fullscreen)
        else:
            self.key(symbol, modifiers, action)
            if modifiers & arcade.key.MOD_COMMAND and symbol in SHORTCUTS:  # a Mac sends no release while Cmd is down
                self.on_key_release(symbol, modifiers)

    def key(self, symbol: int, modifiers: int, action: Action | None) -> None:
        """For a view that needs the key itself, and not only its action."""
        if action:
            self.press(action, bool(modifiers & arcade.key.MOD_SHIFT))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if action := self.window.keymap.action(symbol):
            self.release(action)
        if symbol in SHORTCUTS:  # Ctrl may have been down when it was pressed
            self.release(Action.UNDO)
            self.release(Action.REDO)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        over = self.ui.at(*self.to_units(x, y))
        if over != self.ui.focus and (over is not None or not self.backdrop) and (dx or dy):
            self.ui.focus = over
            self.window.wake()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.window.wake()
        self._recompose()
        point = self.to_units(x, y)
        if self._toast and self._toast.folder and self._toast.button.holds(*point):
            self.window.open_folder(self._toast.folder)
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
        """A press that is on no control."""

    def drag(self, pixel: Point) -> None: ...

    def drop(self) -> None: ...

    def scroll(self, by: float) -> None:
        self.page = max(0, min(self._pages - 1, self.page - self.notches(by)))

    def notches(self, by: float) -> int:
        """A touchpad scrolls by fractions, which add up."""
        self._part_of_a_notch, whole = math.modf(self._part_of_a_notch + by)
        return int(whole)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if packs := [path for path in map(Path, paths) if is_pack_source(path)]:
            self.window.go.install(packs)
        elif paths:
            self.window.go.open_file(Path(paths[0]))
