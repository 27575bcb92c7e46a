"""The author's hand: a tool, a cursor that mouse and keys share, and the stroke that is under way."""

import math

from game.drawing.session import DrawingSession
from game.drawing.tools import WALL, Tool
from game.drawing.wall_cursor import next_gap, runs_along
from game.geometry import Point
from game.language import tr
from game.making.boards.places import Place, PlaceKind, place_at, places_along, point_of, step
from game.maze import Grid

_SLIP = 0.2  # cells that a click may move, and still not be a drag


class ToolCursor:
    def __init__(self, session: DrawingSession) -> None:
        self._session, self.tool = session, WALL
        self.floor = session.board.grid.floor_of(session.board.maze.start)
        self.point = session.board.grid.centre(session.board.maze.start)  # it outlasts any renumbering of the cells
        self.using: Tool | None = None  # while a stroke is under way
        self.origin: Point | None = None  # of that stroke
        self.is_keyed = False  # the keys moved the cursor last, and not the mouse
        self._aiming: tuple[Tool, Point] | None = None  # a press that may yet be a click or a drag
        self._trail = self.point  # how far a drag has been followed
        self._tip: Point | None = None  # the corner that a wall drawn by the keys has reached

    @property
    def grid(self) -> Grid:
        return (self.using or self.tool).grid_of(self._session.board)

    @property
    def place(self) -> Place | None:
        """What the cursor is on. By the keys, it passes through cells on its way from one wall to the next."""
        aim = (self.using or self.tool).aim
        return self._place_at(self.point, PlaceKind.EITHER if self.is_keyed and aim is PlaceKind.GAP else aim)

    def _place_at(self, point: Point, aim: PlaceKind) -> Place | None:
        return place_at(self.grid, *point, self.floor, aim)

    def _rest_on(self, place: Place) -> None:
        """A little way into the place's own cell, which is how an arrow knows where it points from."""
        (x, y), (middle_x, middle_y) = point_of(self.grid, place), self.grid.centre(place.cell)
        self.point, self.is_keyed = (x + (middle_x - x) * 0.1, y + (middle_y - y) * 0.1), True

    def go_to(self, cell: int) -> None:
        grid = self._session.board.grid
        self.floor, self.point, self.is_keyed = grid.floor_of(cell), grid.centre(cell), True

    def keep_to_the_floors(self) -> None:
        self.floor = max(0, min(self._session.board.grid.floors - 1, self.floor))

    def change_floor(self, by: int) -> None:
        self.floor += by
        self.keep_to_the_floors()
        is_carrying = self.origin and self.using and self.using.needs_drag  # a piece or a link can go upstairs
        if is_carrying and self.place:
            self._session.drag(self.place)

    def _begin(self, tool: Tool, place: Place) -> None:
        self.using, self.origin = tool, point_of(tool.grid_of(self._session.board), place)
        self._tip = None
        self._session.press(tool, place)

    def lift(self) -> None:
        if self._aiming:
            (tool, point), self._aiming = self._aiming, None
            if place := self._place_at(point, tool.aim):
                self._begin(tool, place)
        if self.origin:
            self._session.release()
        self.using = self.origin = None

    def cancel(self) -> None:
        if self.origin:
            self._session.cancel()
        self.using = self.origin = self._aiming = None

    # By the keys

    def _nearest_place(self) -> Place:
        grid = self.grid
        cells = grid.cells_on(self.floor)
        return Place(int(cells[((grid.centres(cells) - self.point) ** 2).sum(axis=1).argmin()]))

    def _next_place(self, here: Place, heading: Point) -> Place:
        grid, tool = self.grid, self.using or self.tool
        if here.is_gap and self.using is WALL:
            here, self._tip = next_gap(grid, here, heading, self._tip) or (here, self._tip)
            return here
        if here.is_gap and tool.aim is not PlaceKind.CELL and runs_along(grid, here, heading):
            return (next_gap(grid, here, heading) or (here,))[0]
        return step(grid, here, heading, tool.aim)

    def step(self, heading: Point) -> None:
        here, self.is_keyed = self.place, True  # the place that is on show, even if the mouse chose it
        self._rest_on(self._next_place(here, heading) if here else self._nearest_place())
        if self.origin and self.place:
            self._session.drag(self.place)

    def press_key(self, tool: Tool) -> None:
        """A tool that goes from one place to another may be pressed once at each."""
        if self.using:
            self.lift()
            return
        self.using = tool
        if place := self.place:
            self._begin(tool, place)
        else:
            self.using = None

    def release_key(self) -> None:
        place = self.place
        if not self.using or place is None:
            return
        has_moved = point_of(self.grid, place) != self.origin
        if self.using.aim is PlaceKind.GAP and not place.is_gap and not has_moved:
            self._session.refusal = tr("This goes between two cells. Move the cursor onto a line first.")
        if has_moved or not self.using.needs_drag:
            self.lift()

    # By the mouse

    def hover(self, point: Point) -> None:
        self.point, self.is_keyed = point, False

    def press_at(self, tool: Tool, point: Point) -> None:
        """A wall tool waits. From a corner, only the way that the drag goes can tell which wall is meant."""
        self.lift()
        self.hover(point)
        self.using, self._trail = tool, point
        place = self.place
        if place and (tool.aim is PlaceKind.GAP or (place.is_gap and not tool.needs_drag)):
            self._aiming = tool, point
        elif place:
            self._begin(tool, place)

    def drag_to(self, point: Point) -> None:
        self.hover(point)
        tool = self.using
        if not tool or (self._aiming and math.dist(point, self._trail) < _SLIP):
            return
        places = places_along(self.grid, self._trail, point, self.floor, tool.aim)
        self._trail = point if places or not self._aiming else self._trail
        for place in places:
            if self.origin:
                self._session.drag(place)
            else:
                self._aiming = None
                self._begin(tool, place)
