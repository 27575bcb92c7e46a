"""The board in the middle of the editor, with everything that is drawn over it."""

from functools import partial

from game.drawing.cursor import ToolCursor
from game.drawing.tools import LINK, MOVE
from game.drawing.views.overlays import Overlays
from game.editor.document import EditorDocument
from game.editor.views.board_renderer import BoardRenderer
from game.editor.views.solver_panel import SolverPanel, colour_of, compose_badge
from game.editor.views.viewport import Viewport
from game.geometry import Point
from game.graphics.camera import Lens
from game.graphics.rect import Rect
from game.graphics.theme import GOLD, INK
from game.making.boards.board import Board
from game.making.boards.places import PlaceKind, point_of
from game.shell.screen import Screen

_MAX_BADGES = 60
_SMALLEST_BADGED_CELL = 24  # This is in UI units.


class BoardPanel:
    def __init__(self, view: Screen, document: EditorDocument, cursor: ToolCursor, solver_panel: SolverPanel) -> None:
        self._view, self._document, self._cursor, self._solver_panel = view, document, cursor, solver_panel
        self._renderer, self.viewport = BoardRenderer(view.window), Viewport()
        self._shown: tuple[Board, str, int, bool] | None = None

    def _update_renderer(self) -> None:
        board, theme, floor = self._document.board, self._document.words.theme, self._cursor.floor
        if (wanted := (board, theme, floor, self._view.window.settings.high_contrast)) != self._shown:
            self._shown = wanted
            self._renderer.show(board.partial_level, board.left_out_markers, theme, floor)

    def to_units(self, point: Point) -> Point:
        x, y = self.viewport.lens.to_screen(*point)
        return x / self._view.canvas.scale, y / self._view.canvas.scale

    def compose(self, field: Rect, shows_cursor: bool) -> None:
        canvas = self._view.canvas
        self.viewport.aim(Rect(0, 0, *self._document.board.grid.shape.extent), canvas.in_pixels(field), canvas.scale)
        canvas.paint(field, partial(self._draw, shows_cursor))
        self._compose_badges(field.inset(10))

    def _compose_badges(self, field: Rect) -> None:
        grid, floor, route = self._document.board.grid, self._cursor.floor, self._solver_panel.route
        cell = self.viewport.lens.zoom / self._view.canvas.scale
        milestones = route.milestones if route and cell >= _SMALLEST_BADGED_CELL else []
        badges = [(one.number, one.point, INK) for one in milestones if one.floor == floor]
        for number, problem in enumerate(self._solver_panel.problems, 1):
            cells = problem.cells or [gap[0] for gap in problem.gaps]
            if cells and grid.floor_of(cells[0]) == floor:
                x, y = grid.centre(cells[0])
                badges.append((number, (x + 0.3, y + 0.3), colour_of(problem)))
        placed = [(number, self.to_units(point), colour) for number, point, colour in badges]
        for number, (x, y), colour in [badge for badge in placed if field.holds(*badge[1])][-_MAX_BADGES:]:
            compose_badge(self._view, number, x, y, colour, 8 if colour == INK else 10)

    def _draw(self, shows_cursor: bool, _pixels: Rect) -> None:
        self._update_renderer()
        lens, picture = self.viewport.lens, self._renderer
        picture.draw_ground(lens)
        picture.gather_lying(lens)
        if route := self._solver_panel.route:
            route.draw(picture.quads, self._cursor.floor, 1 / lens.zoom)
        picture.gather_standing(lens)
        self._gather_marks(lens, shows_cursor)
        picture.draw_gathered(lens)

    def _gather_marks(self, lens: Lens, shows_cursor: bool) -> None:
        board, cursor, solver_panel, quads = (
            self._document.board,
            self._cursor,
            self._solver_panel,
            self._renderer.quads,
        )
        tool, place = cursor.active_tool or cursor.tool, cursor.place if shows_cursor else None
        on_board = Overlays(quads, board.grid, cursor.floor, lens.view, 1 / lens.zoom)
        on_board.links(board.links, None if tool.aim is PlaceKind.SLOT else place, shows_all=not solver_panel.route)
        for problem in solver_panel.problems:
            on_board.problem(problem, problem is solver_panel.chosen)
        on_board.pins(board.pins)
        under_tool = Overlays(quads, cursor.grid, cursor.floor, lens.view, 1 / lens.zoom)
        if tool.aim is PlaceKind.SLOT:
            under_tool.missing_cells(board)
        if place:
            if cursor.origin and tool in (MOVE, LINK):
                under_tool.dotted_line(cursor.origin, point_of(cursor.grid, place), GOLD)
            under_tool.cursor(place, tool, shows_ghost=not cursor.active_tool)
