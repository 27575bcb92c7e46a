"""Editing a maze in the Lab, with the same session, cursor and keys as the level editor."""

from collections.abc import Callable
from functools import partial

from game.drawing.cursor import ToolCursor
from game.drawing.session import DrawingSession
from game.drawing.tools import Tool
from game.drawing.views.keys import EditCommand, name_of
from game.drawing.views.overlays import Overlays
from game.geometry import Point
from game.graphics.rect import Rect
from game.lab.edited_mazes import can_keep_ground
from game.lab.setup import LabSetup
from game.lab.tools import RUB_OUT, SLOW_GROUND, TOOLS, CostedBoard
from game.lab.views.lane_picture import LanePicture
from game.lab.views.lanes import Lanes
from game.language import tr
from game.making.boards.board import WOVEN_REFUSAL
from game.making.boards.places import Place
from game.maze import Maze
from game.rules.size_limits import MAX_RULED_CELLS
from game.shell.dialogs.questions import NoticeView
from game.shell.input.actions import DIRECTIONS, Action
from game.shell.screen import Screen


class MazeEditing:
    def __init__(self, view: Screen, setup: LabSetup, lanes: Lanes, edited: Callable[[Maze], None]) -> None:
        self._view, self._setup, self._lanes, self._edited = view, setup, lanes, edited
        self.tool = TOOLS[0]
        self.is_keyboard_editing = False  # When this is true, the arrows move the cursor instead of the animation.
        self._editing: tuple[DrawingSession, ToolCursor] | None = None
        self._maze: Maze | None = None  # This is the maze that was last passed to the setup.
        # The player has been warned that the maze is too large for its slow ground to be kept.
        self._accepts_losing_ground = False

    def _cursor_for(self, picture: LanePicture) -> ToolCursor:
        """Return a cursor on the picture's maze. A different maze starts a new undo history."""
        maze = self._setup.custom_maze or picture.lane.playback.maze
        if not self._editing or maze is not self._maze:
            session = DrawingSession(CostedBoard(maze))
            self._editing, self._maze = (session, ToolCursor(session)), maze
        cursor = self._editing[1]
        self._lanes.floor = cursor.floor = picture.floor if self._lanes.floor is None else self._lanes.floor
        cursor.floor, cursor.tool = min(cursor.floor, maze.grid.floors - 1), self.tool
        return cursor

    @property
    def _cursor(self) -> ToolCursor | None:
        """The keyboard's cursor on the maze that is shown, or None while a new maze is being built."""
        setup, lanes = self._setup, self._lanes
        if not setup.experiment or (setup.pending.is_busy and not setup.custom_maze):
            return None
        cursor = self._cursor_for(lanes.pictures[lanes.explained])
        cursor.is_moved_by_keys = True
        return cursor

    @property
    def _session(self) -> DrawingSession | None:
        """The drawing session, but only if the Lab is still showing its maze."""
        return self._editing[0] if self._editing and self._maze is self._setup.custom_maze else None

    @property
    def is_mid_stroke(self) -> bool:
        return bool(self._editing and self._editing[1].active_tool)

    def _show(self) -> None:
        if not self._editing or not self._maze:
            return
        session = self._editing[0]
        if not session.board.is_same(CostedBoard(self._maze)):
            self._maze = session.board.maze
            self._edited(self._maze)
        if session.refusal and not session.is_pressed:
            self._view.window.tell(session.refusal)
            session.refusal = ""

    def _may_use(self, tool: Tool) -> bool:
        if self._maze and self._maze.grid.crossings:
            self._view.window.tell(tr(WOVEN_REFUSAL))
            return False
        if tool is not SLOW_GROUND or self._accepts_losing_ground or not self._maze or can_keep_ground(self._maze):
            return True
        words = tr(
            "In a maze of more than {max_ruled_cells:,} cells, slow ground lasts only until you change to "
            "another maze or leave the Lab. Its walls, start and exit are kept.",
            max_ruled_cells=MAX_RULED_CELLS,
        )
        accept = partial(setattr, self, "_accepts_losing_ground", True)
        self._view.show(NoticeView(self._view, tr("This ground can't be kept"), words, (tr("Paint anyway"), accept)))
        return False

    def undo(self) -> None:
        if session := self._session:
            self.end_stroke()
            session.undo()
            self._show()

    def redo(self) -> None:
        if session := self._session:
            self.end_stroke()
            session.redo()
            self._show()

    def end_stroke(self) -> None:
        if self._editing and self.is_mid_stroke:
            self._editing[1].end_stroke()
            self._show()

    def abandon(self) -> None:
        """Forget the session when the maze is replaced, so that a stroke in progress can't bring the old maze back."""
        self._editing = self._maze = None

    # Mouse

    def grab(self, pixel: Point, is_rubbing_out: bool) -> None:
        picture, tool = self._lanes.at(pixel), RUB_OUT if is_rubbing_out else self.tool
        if picture and picture.lens and self._setup.experiment:
            cursor = self._cursor_for(picture)
            if self._may_use(tool):
                cursor.press_at(tool, picture.lens.to_world(*pixel))
                self._show()

    def drag(self, pixel: Point) -> None:
        picture = self._lanes.at(pixel)
        if self._editing and self.is_mid_stroke and picture and picture.lens:
            self._editing[1].drag_to(picture.lens.to_world(*pixel))
            self._show()

    # Keyboard and gamepad

    def start_keyboard_editing(self) -> None:
        self.is_keyboard_editing, self._view.ui.focus = True, None
        # Skip to the end, because a half-built maze would hide the walls being edited.
        if experiment := self._setup.experiment:
            experiment.seek(experiment.steps)

    def command(self, command: EditCommand) -> None:
        if command in (EditCommand.PREVIOUS_TOOL, EditCommand.NEXT_TOOL):
            self.tool = TOOLS[(TOOLS.index(self.tool) + (1 if command is EditCommand.NEXT_TOOL else -1)) % len(TOOLS)]
        elif command is EditCommand.RUB_OUT:
            self._press_with(RUB_OUT)

    def _press_with(self, tool: Tool) -> None:
        if (cursor := self._cursor) and self._may_use(tool):
            cursor.press_key(tool)
            self._show()

    def press(self, action: Action) -> None:
        if action in DIRECTIONS and (cursor := self._cursor):
            cursor.step(DIRECTIONS[action])
            self._show()
            self._view.repeat(action)
        elif action in (Action.WAIT, Action.CONFIRM, Action.ACCEPT):
            self._press_with(self.tool)
        elif action in (Action.UNDO, Action.REDO):
            (self.undo if action == Action.UNDO else self.redo)()
            self._view.repeat(action)
        elif action in (Action.BACK, Action.CANCEL, Action.NEXT):
            self.end_stroke()
            self.is_keyboard_editing = False

    @property
    def help(self) -> str:
        keymap = self._view.window.keymap
        use, undo, redo = map(keymap.name, (Action.WAIT, Action.UNDO, Action.REDO))
        rub, tool = name_of(EditCommand.RUB_OUT, keymap), name_of(EditCommand.NEXT_TOOL, keymap)
        return tr(
            "Arrows move. {use} uses the tool, and {rub} rubs out: hold either to drag. {tool} changes the "
            "tool. {undo} undoes, and {redo} redoes. Esc stops drawing.",
            use=use,
            rub=rub,
            tool=tool,
            undo=undo,
            redo=redo,
        )

    def compose_cursor(self) -> None:
        cursor = self._cursor if self.is_keyboard_editing else None
        picture = self._lanes.pictures[self._lanes.explained]
        if cursor and picture.lens and picture.lane.playback.maze.grid is cursor.grid and (place := cursor.place):
            canvas = self._view.canvas
            canvas.paint(picture.lens.area.scaled(1 / canvas.scale), partial(self._draw_cursor, picture, place))

    def _draw_cursor(self, picture: LanePicture, place: Place, pixels: Rect) -> None:
        assert picture.lens
        quads, view, pixel = self._view.canvas.scratch, picture.lens.view, 1 / picture.lens.zoom
        self._view.window.graphics.aim(pixels)
        Overlays(quads, picture.lane.playback.maze.grid, picture.floor, view, pixel).cursor(place, self.tool, False)
        quads.draw(view, pixel)
