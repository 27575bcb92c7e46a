"""The drawing cursor, which the mouse and the keys share, with its tool and the stroke in progress."""

import math

from game.drawing.session import DrawingSession
from game.drawing.tools import WALL, Tool
from game.drawing.wall_cursor import next_gap, runs_along
from game.geometry import Point
from game.language import tr
from game.making.boards.places import Place, PlaceKind, place_at, places_along, point_of, step
from game.maze import Grid

_DRAG_THRESHOLD = 0.2  # A click may move this many cells without becoming a drag.


class ToolCursor:
    """Turns presses and movements, from the mouse or the keys, into strokes in a drawing session."""

    def __init__(self, session: DrawingSession) -> None:
        self._session, self.tool = session, WALL
        self.floor = session.board.grid.floor_of(session.board.maze.start)
        # A point, unlike a cell number, stays valid when the board is resized.
        self.point = session.board.grid.centre(session.board.maze.start)
        self.active_tool: Tool | None = None  # This is the tool of the stroke in progress, if there is one.
        self.origin: Point | None = None  # This is where that stroke began.
        self.is_moved_by_keys = False  # This is true if the keys, and not the mouse, moved the cursor last.
        # This holds a press that may still become either a click or a drag.
        self._pending_press: tuple[Tool, Point] | None = None
        self._trail = self.point  # This is how far a drag has been followed.
        self._tip: Point | None = None  # This is the corner that a wall drawn with the keys has reached.

    @property
    def grid(self) -> Grid:
        return (self.active_tool or self.tool).grid_of(self._session.board)

    @property
    def place(self) -> Place | None:
        """The cell or gap under the cursor. With the keys, the cursor passes through cells on its way between walls."""
        aim = (self.active_tool or self.tool).aim
        return self._place_at(self.point, PlaceKind.EITHER if self.is_moved_by_keys and aim is PlaceKind.GAP else aim)

    def _place_at(self, point: Point, aim: PlaceKind) -> Place | None:
        return place_at(self.grid, *point, self.floor, aim)

    def _move_to(self, place: Place) -> None:
        """Put the cursor slightly inside the place's own cell, so that an arrow knows which side it points from."""
        (x, y), (middle_x, middle_y) = point_of(self.grid, place), self.grid.centre(place.cell)
        self.point, self.is_moved_by_keys = (x + (middle_x - x) * 0.1, y + (middle_y - y) * 0.1), True

    def go_to(self, cell: int) -> None:
        grid = self._session.board.grid
        self.floor, self.point, self.is_moved_by_keys = grid.floor_of(cell), grid.centre(cell), True

    def clamp_floor(self) -> None:
        self.floor = max(0, min(self._session.board.grid.floors - 1, self.floor))

    def change_floor(self, by: int) -> None:
        self.floor += by
        self.clamp_floor()
        # A piece or a link can be dragged to another floor.
        is_carrying = self.origin and self.active_tool and self.active_tool.needs_drag
        if is_carrying and self.place:
            self._session.drag(self.place)

    def _begin(self, tool: Tool, place: Place) -> None:
        self.active_tool, self.origin = tool, point_of(tool.grid_of(self._session.board), place)
        self._tip = None
        self._session.press(tool, place)

    def end_stroke(self) -> None:
        if self._pending_press:
            (tool, point), self._pending_press = self._pending_press, None
            if place := self._place_at(point, tool.aim):
                self._begin(tool, place)
        if self.origin:
            self._session.release()
        self.active_tool = self.origin = None

    def cancel(self) -> None:
        if self.origin:
            self._session.cancel()
        self.active_tool = self.origin = self._pending_press = None

    # Keyboard and gamepad

    def _nearest_place(self) -> Place:
        grid = self.grid
        cells = grid.cells_on(self.floor)
        return Place(int(cells[((grid.centres(cells) - self.point) ** 2).sum(axis=1).argmin()]))

    def _next_place(self, here: Place, heading: Point) -> Place:
        grid, tool = self.grid, self.active_tool or self.tool
        if here.is_gap and self.active_tool is WALL:
            here, self._tip = next_gap(grid, here, heading, self._tip) or (here, self._tip)
            return here
        if here.is_gap and tool.aim is not PlaceKind.CELL and runs_along(grid, here, heading):
            return (next_gap(grid, here, heading) or (here,))[0]
        return step(grid, here, heading, tool.aim)

    def step(self, heading: Point) -> None:
        here = self.place  # Start from the place that is shown, even if the mouse chose it.
        self.is_moved_by_keys = True
        self._move_to(self._next_place(here, heading) if here else self._nearest_place())
        if self.origin and self.place:
            self._session.drag(self.place)

    def press_key(self, tool: Tool) -> None:
        """Start a stroke, or end the current one, so that a tool that needs a drag can be pressed once at each end."""
        if self.active_tool:
            self.end_stroke()
            return
        self.active_tool = tool
        if place := self.place:
            self._begin(tool, place)
        else:
            self.active_tool = None

    def release_key(self) -> None:
        place = self.place
        if not self.active_tool or place is None:
            return
        has_moved = point_of(self.grid, place) != self.origin
        if self.active_tool.aim is PlaceKind.GAP and not place.is_gap and not has_moved:
            self._session.refusal = tr("This goes between two cells. Move the cursor onto a line first.")
        if has_moved or not self.active_tool.needs_drag:
            self.end_stroke()

    # Mouse

    def hover(self, point: Point) -> None:
        self.point, self.is_moved_by_keys = point, False

    def press_at(self, tool: Tool, point: Point) -> None:
        """A wall tool waits for the drag, because at a corner only its direction can tell which wall is meant."""
        self.end_stroke()
        self.hover(point)
        self.active_tool, self._trail = tool, point
        place = self.place
        if place and (tool.aim is PlaceKind.GAP or (place.is_gap and not tool.needs_drag)):
            self._pending_press = tool, point
        elif place:
            self._begin(tool, place)

    def drag_to(self, point: Point) -> None:
        self.hover(point)
        tool = self.active_tool
        if not tool or (self._pending_press and math.dist(point, self._trail) < _DRAG_THRESHOLD):
            return
        places = places_along(self.grid, self._trail, point, self.floor, tool.aim)
        self._trail = point if places or not self._pending_press else self._trail
        for place in places:
            if self.origin:
                self._session.drag(place)
            else:
                self._pending_press = None
                self._begin(tool, place)
