"""Handles keys, mouse and gamepad on the editor's board.

The arrows move the cursor, until Tab gives them to a panel.
"""

import arcade

from game.drawing.cursor import ToolCursor
from game.drawing.tools import RUB_OUT, Tool
from game.drawing.views.keys import DIGITS, EditCommand, command_for
from game.editor.document import EditorDocument
from game.editor.views.board_panel import BoardPanel
from game.editor.views.palette import Palette
from game.editor.views.solver_panel import SolverPanel
from game.geometry import Point
from game.graphics.rect import Rect
from game.shell.input.actions import DIRECTIONS, Action
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback

ZOOM_STEP = 1.25
_USE = (Action.WAIT, Action.CONFIRM, Action.ACCEPT)
_HISTORY_ACTIONS = {EditCommand.UNDO: Action.UNDO, EditCommand.REDO: Action.REDO}


class BoardView(Screen):
    backdrop = 0
    repeat_gap = 0.09

    def __init__(self, parent: Screen, document: EditorDocument) -> None:
        super().__init__(parent.window, parent)
        self.document, self.cursor = document, ToolCursor(document)
        self.solver_panel = SolverPanel(self, self._point_at)
        self.board_panel = BoardPanel(self, document, self.cursor, self.solver_panel)
        self.palette = Palette(self, document.board.grid.shape, self._select_tool)
        self.field = self.canvas.area
        self.panel_starts: list[int] = []  # These are the indexes of the controls that Tab stops at.
        self.is_in_panels = False
        self.ui.focus = None
        self._pan_from: Point | None = None
        self.cursor.is_moved_by_keys = True

    def commands(self) -> dict[EditCommand, Callback]:
        return {
            EditCommand.RUB_OUT: self._rub_out,
            EditCommand.PREVIOUS_TOOL: lambda: self.palette.step_group(-1),
            EditCommand.NEXT_TOOL: lambda: self.palette.step_group(1),
            EditCommand.NEXT_KIND: lambda: self.palette.step_kind(1),
            EditCommand.FIT: self.board_panel.viewport.fit,
        }

    def sync_with_board(self) -> None:
        """Bring the cursor and the solver up to date with the board, and report a stroke that was refused."""
        self.cursor.clamp_floor()
        self.solver_panel.follow(self.document.board, self.document.solution)
        if self.document.refusal and not self.document.is_pressed:
            self.window.tell(self.document.refusal)
            self.window.audio.play("bump")
            self.document.refusal = ""

    def tick(self, seconds: float) -> None:
        self.sync_with_board()
        self.window.is_stale |= self.solver_panel.tick(seconds)

    def let_go(self) -> None:
        super().let_go()
        self.cursor.end_stroke()
        self._pan_from = None

    def on_hide_view(self) -> None:
        self.cursor.end_stroke()
        self.solver_panel.stop()

    def _select_tool(self, tool: Tool) -> None:
        self.cursor.end_stroke()
        self.cursor.tool = tool
        self._leave_panels()

    def _leave_panels(self) -> None:
        if self.is_in_panels:
            self.is_in_panels, self.ui.focus, self.cursor.is_moved_by_keys = False, None, True

    def _point_at(self, cell: int) -> None:
        self.cursor.end_stroke()
        self.cursor.go_to(cell)
        self.board_panel.viewport.reveal(self.cursor.point)
        self._leave_panels()

    def undo_or_redo(self, action: Action) -> None:
        self.cursor.end_stroke()
        is_possible = self.document.can_redo if action == Action.REDO else self.document.can_undo
        if is_possible:
            (self.document.redo if action == Action.REDO else self.document.undo)()
            self.window.audio.play("undo")

    def zoom(self, by: float) -> None:
        viewport = self.board_panel.viewport
        is_in_view = viewport.lens.view.holds(*self.cursor.point)
        viewport.zoom_by(ZOOM_STEP**by, self.cursor.point if is_in_view else viewport.lens.centre)

    # Keys and gamepad

    def _rub_out(self) -> None:
        self.is_in_panels, self.ui.focus = False, None
        self.cursor.press_key(RUB_OUT)

    def key(self, symbol: int, modifiers: int, action: Action | None) -> None:
        self.sync_with_board()  # Several keys may arrive within one frame.
        command = command_for(symbol, modifiers, self.window.keymap)
        if command in _HISTORY_ACTIONS:
            self.press(_HISTORY_ACTIONS[command])
        elif command:
            self.commands()[command]()
        elif symbol in DIGITS and symbol not in self.window.keymap.keys.values():
            self.palette.choose_basic(DIGITS.index(symbol))
        else:
            super().key(symbol, modifiers, action)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        super().on_key_release(symbol, modifiers)
        if command_for(symbol, 0, self.window.keymap) is EditCommand.RUB_OUT:
            self.cursor.release_key()

    def _next_panel(self, by: int) -> None:
        """Move the focus to the next panel or the previous one.

        The board comes between the last panel and the first.
        """
        self.cursor.end_stroke()
        self._recompose()
        stops: list[int | None] = [None, *self.panel_starts]
        focus = self.ui.focus if self.is_in_panels else None
        here = 0 if focus is None else max(1, sum(start <= focus for start in self.panel_starts))
        place = (here + by) % len(stops)
        self.is_in_panels = place > 0
        self.ui.focus = self.palette.place_of_chosen if place == 1 else stops[place]
        self.cursor.is_moved_by_keys = True

    def press(self, action: Action, running: bool = False) -> None:
        if action in (Action.NEXT, Action.MAP):
            self._next_panel(-1 if running else 1)
        elif action in (Action.UNDO, Action.REDO) or (action == Action.CANCEL and not self.is_in_panels):
            self.repeat(action)
            self.undo_or_redo(action)
        elif action in (Action.ZOOM_IN, Action.ZOOM_OUT):
            self.repeat(action)
            self.zoom(1 if action == Action.ZOOM_IN else -1)
        elif not self.is_in_panels:
            self._press_on_board(action)
        elif action in (Action.BACK, Action.CANCEL):
            self._leave_panels()
        else:
            super().press(action, running)

    def _press_on_board(self, action: Action) -> None:
        cursor = self.cursor
        if action in DIRECTIONS:
            self.repeat(action)
            self.ui.focus = None
            cursor.step(DIRECTIONS[action])
            self.board_panel.viewport.reveal(cursor.point)
        elif action in _USE:
            self.ui.focus = None
            cursor.press_key(cursor.tool)
        elif action in (Action.PAGE_UP, Action.PAGE_DOWN):
            cursor.change_floor(1 if action == Action.PAGE_UP else -1)
        elif action == Action.BACK and cursor.active_tool:
            cursor.cancel()
        elif action == Action.BACK:
            self.back()

    def release(self, action: Action) -> None:
        super().release(action)
        if action in _USE:
            self.cursor.release_key()

    # Mouse

    def _in_cells(self, pixel: Point) -> Point:
        return self.board_panel.viewport.lens.to_world(*pixel)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        super().on_mouse_motion(x, y, dx, dy)
        if (dx or dy) and not self.cursor.active_tool:
            self.is_in_panels = False
            if self.ui.focus is None and self.field.holds(*self.to_units(x, y)):
                self.cursor.hover(self._in_cells((x, self.window.height - y)))
                self.window.wake()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.is_in_panels = False
        self.cursor.end_stroke()
        pans = button == arcade.MOUSE_BUTTON_LEFT and modifiers & arcade.key.MOD_SHIFT
        super().on_mouse_press(x, y, arcade.MOUSE_BUTTON_MIDDLE if pans else button, modifiers)

    def grab(self, pixel: Point, button: int) -> None:
        if not self.board_panel.viewport.lens.area.holds(*pixel):
            return
        self.ui.focus = None
        if button == arcade.MOUSE_BUTTON_MIDDLE:
            self._pan_from = pixel
        else:
            self.cursor.press_at(
                self.cursor.tool if button == arcade.MOUSE_BUTTON_LEFT else RUB_OUT, self._in_cells(pixel)
            )

    def drag(self, pixel: Point) -> None:
        if self._pan_from:
            self.board_panel.viewport.pan(pixel[0] - self._pan_from[0], pixel[1] - self._pan_from[1])
            self._pan_from = pixel
        elif self.cursor.active_tool:
            # A drag is kept off the panels, where its stroke couldn't be seen.
            area = self.board_panel.viewport.lens.area
            self.cursor.drag_to(self._in_cells(_kept_within(area, pixel)))

    def drop(self) -> None:
        before = self.cursor.active_tool
        self.cursor.end_stroke()
        self._pan_from = None
        if before and not self.document.refusal:
            self.window.audio.play("step-0")

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if self.field.holds(*self.to_units(x, y)):
            self.window.wake()
            self.cursor.hover(self._in_cells((x, self.window.height - y)))
            self.zoom(max(-3, min(3, scroll_y)))
        else:
            super().on_mouse_scroll(x, y, scroll_x, scroll_y)


def _kept_within(area: Rect, pixel: Point) -> Point:
    return max(area.x, min(area.right, pixel[0])), max(area.y, min(area.bottom, pixel[1]))
