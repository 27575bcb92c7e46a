"""Draws the plan of a suggested board, with its changes marked."""

from itertools import pairwise

from game.geometry import Point
from game.graphics.camera import Lens
from game.graphics.canvas import Canvas
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.theme import GAP, GOLD, HINT, MUTED, SMALL, THREAD, faded
from game.language import tr
from game.making.boards.places import point_of
from game.making.puzzles.suggestions import Suggestion
from game.rules.run import Run
from game.rules.sketch import Gap
from game.scene.factory import make_plan
from game.scene.floor_plans import compose_floors
from game.shell.window import GameWindow


def _new_wall(quads: Quads, points: list[Point], width: float) -> None:
    for start, end in pairwise(points):
        quads.line(start, end, width, GOLD)


def _old_wall(quads: Quads, points: list[Point], width: float) -> None:
    (x, y), middle, (to_x, to_y) = points
    for end in ((x, y), (to_x, to_y)):
        quads.disc(0.3 * middle[0] + 0.7 * end[0], 0.3 * middle[1] + 0.7 * end[1], width / 2, HINT)
    quads.disc(*middle, width / 2, HINT)


def compose_key(canvas: Canvas, rect: Rect) -> None:
    for words, draw in ((tr("New wall"), _new_wall), (tr("Wall gone"), _old_wall), (tr("Moved"), None)):
        sign, rest = rect.cut_left(22, GAP * 0.75)
        x, y = sign.centre
        if draw:
            draw(canvas.quads, [(x - 10, y), (x, y), (x + 10, y)], 4.5)
        else:
            canvas.quads.disc(x, y, 9, GOLD, 2)
        rect = rest.cut_left(canvas.text(words, rest, SMALL, MUTED), 2 * GAP)[1]


class SuggestionPicture:
    def __init__(self, window: GameWindow, suggestion: Suggestion) -> None:
        self.suggestion, self._canvas, self._grid = suggestion, window.ui_canvas, suggestion.board.grid
        level = suggestion.board.level()
        in_full_view = level.without(*(one.name for one in level.mechanics if one.limits_sight))
        self._quads = Quads(window.graphics)
        self._plan = make_plan(window.graphics, Run(in_full_view), "garden", window.settings)

    def compose(self, rect: Rect, shows_route: bool) -> None:
        compose_floors(self._canvas, rect, self._grid, lambda lens, floor: self._draw(lens, floor, shows_route))

    def _wall(self, gap: Gap) -> list[Point]:
        """Return a wall's two ends and its middle, which on a round board is not in line with them."""
        side = self._grid.side_towards(gap[1], gap[0])
        x, y, to_x, to_y, _ = self._grid.walls([gap[1]])[0, side].tolist()
        middle_x, middle_y = self._grid.doorways([gap[1]])[0, side].tolist()
        return [(x, y), (middle_x, middle_y), (to_x, to_y)]

    def _draw_route(self, quads: Quads, floor: int, width: float) -> None:
        grid = self._grid
        for cell, other in pairwise(self.suggestion.path):
            is_step = other in grid.neighbours[cell, : grid.up]
            if is_step and grid.floor_of(cell) == floor:
                quads.line(grid.centre(cell), grid.centre(other), width, THREAD)

    def _draw(self, lens: Lens, floor: int, shows_route: bool) -> None:
        grid, quads, changes = self._grid, self._quads, self.suggestion.changes
        width = max(0.15, 3 / lens.zoom)

        def underlay(quads: Quads, lens: Lens, floor: int) -> None:
            if shows_route:
                self._draw_route(quads, floor, width * 0.6)
            for gaps, draw in ((changes.walls, _new_wall), (changes.openings, _old_wall)):
                for gap in gaps:
                    if grid.floor_of(gap[0]) == floor:
                        draw(quads, self._wall(gap), width)

        self._plan.draw(lens, floor, 14, underlay)
        for was, now in changes.moves:
            if grid.floor_of(was.cell) == floor:
                quads.disc(*point_of(grid, was), 0.16, faded(GOLD, 0.6), width / 3)
            if grid.floor_of(now.cell) == floor:
                quads.disc(*point_of(grid, now), max(0.48, 9 / lens.zoom), GOLD, width / 2.5)
        quads.draw(lens.view, 1 / lens.zoom)
