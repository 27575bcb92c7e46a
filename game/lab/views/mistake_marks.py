"""Points out a student's mistake: a sentence above the maze, and on the maze a shape that needs no colour."""

from itertools import pairwise

import numpy as np

from game.geometry import Point
from game.graphics.camera import Lens
from game.graphics.canvas import Canvas
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.theme import BLACK, DANGER, GAP, GOLD, INK, MUTED, NIGHT, SMALL, WHITE, Colour, faded
from game.lab.experiment import Lane
from game.lab.own_run import OwnRun
from game.lab.views.lane_picture import room_in_a_cell
from game.language import phrase, sentences, tr
from game.maze import NONE
from game.maze.own.mistakes import Mistake, MistakeKind
from game.maze.trace import Mark

_MAX_MARKS = 600  # A longer list of cells is sampled.
_NUMBERS_FROM, _MAX_NUMBERED = 22, 400  # Cells show their numbers from this size on screen, up to this many.
_MAX_SENTENCE_LINES = 5
_ROUTES = MistakeKind.NOT_SHORTEST, MistakeKind.MISSED_ROUTE
_STEPS = MistakeKind.THROUGH_WALL, MistakeKind.NOT_NEIGHBOURS
_TAGS = {
    MistakeKind.THROUGH_WALL: phrase("Through a wall"),
    MistakeKind.NOT_NEIGHBOURS: phrase("Not neighbours"),
    MistakeKind.OUTSIDE: phrase("Left the maze from here"),
    MistakeKind.LOOP: phrase("This closes a loop"),
    MistakeKind.UNREACHED: phrase("Cut off"),
    MistakeKind.WRONG_ENDS: phrase("Wrong end"),
    MistakeKind.NOT_SHORTEST: phrase("Dots: the shortest"),
    MistakeKind.MISSED_ROUTE: phrase("Dots: the shortest"),
}


def _sentence(mistake: Mistake) -> str:
    return tr("Line {line}: {words}", line=mistake.line, words=mistake.message) if mistake.line else mistake.message


def sentence_height(canvas: Canvas, width: float, run: OwnRun) -> float:
    """The room for the longest sentence. It is kept throughout, so that the maze doesn't jump as one appears."""
    every = [sentences(_sentence(mistake), run.note) for mistake in run.mistakes] or [run.note]
    if not any(every):
        return 0
    lines = max(len(canvas.wrap(words, width - 3 * GAP, SMALL + 1)) for words in every)
    return min(lines, _MAX_SENTENCE_LINES) * (SMALL + 1) * 1.4 + 1.5 * GAP


def compose_sentence(canvas: Canvas, rect: Rect, lane: Lane, run: OwnRun) -> None:
    mistake = run.mistake_at(lane.playback)
    words = sentences(_sentence(mistake), run.note) if mistake else run.note
    if words:
        canvas.quads.box(rect, NIGHT, 8)
        canvas.quads.box(rect, DANGER if mistake and not mistake.is_lawful else GOLD, 8, 2)
        canvas.paragraph(words, rect.inset(1.5 * GAP, 0.75 * GAP), SMALL + 1, INK)


class MistakeMarks:
    """Draws over one lane's maze, for one frame."""

    def __init__(self, canvas: Canvas, lens: Lens, floor: int, lane: Lane, run: OwnRun) -> None:
        self._canvas, self._lens, self._floor, self._lane, self._run = canvas, lens, floor, lane, run
        self._grid = lane.playback.maze.grid
        self._cell_size = lens.zoom / canvas.scale * room_in_a_cell(self._grid)
        self._size = max(14.0, min(48.0, self._cell_size))  # A mark stays visible however small the cells are.

    def compose(self) -> None:
        self._compose_numbers()
        mistake = self._run.mistake_at(self._lane.playback)
        if mistake and mistake.cells:
            self._canvas.new_layer()
            if point := self._compose_shape(mistake):
                self._compose_tag(tr(_TAGS.get(mistake.kind, phrase("Stopped here"))), point)

    def _on_screen(self, x: float, y: float) -> Point:
        across, down = self._lens.to_screen(x, y)
        return across / self._canvas.scale, down / self._canvas.scale

    def _centre(self, cell: int) -> Point:
        return self._on_screen(*self._grid.centre(cell))

    def _in_view(self, cells: tuple[int, ...]) -> list[int]:
        return [cell for cell in cells[:: 1 + len(cells) // _MAX_MARKS] if self._grid.floor_of(cell) == self._floor]

    def _compose_numbers(self) -> None:
        """A student's code knows a cell by its number, and so do the sentences."""
        grid, size, marks = self._grid, self._cell_size, self._lane.playback.workings.marks
        if size < _NUMBERS_FROM or grid.per_floor > _MAX_NUMBERED:
            return
        cells = grid.cells_on(self._floor)
        for cell in cells[~grid.are_underneath(cells)].tolist():
            box = Rect.around(*self._centre(cell), size, size)
            colour = MUTED if marks[cell] == Mark.NONE else NIGHT
            if grid.shape.has_rows:  # The corner is clear of the thread.
                self._canvas.text(str(cell), box.inset(size * 0.08, 0).cut_top(size * 0.42)[0], 10, colour)
            else:
                self._canvas.text(str(cell), box, 10, colour, "center")

    def _compose_shape(self, mistake: Mistake) -> Point | None:
        """Return the point that the tag belongs to."""
        quads, size, kind = self._canvas.quads, self._size, mistake.kind
        cells = self._in_view(mistake.cells)
        points = [self._centre(cell) for cell in cells]
        if not points:
            return None
        if kind in _ROUTES:
            return self._compose_dots(cells)
        if kind is MistakeKind.UNREACHED:
            for point in points:
                _cross(quads, point, min(size, self._cell_size) * 0.2)
            return points[0]
        if kind is MistakeKind.LOOP:
            _outlined(quads, list(zip(points, [*points[1:], points[0]], strict=True)), size * 0.12, GOLD)
            return self._cross_between(cells[-1], cells[0])
        for x, y in points:
            quads.disc(x, y, size * 0.55 + 1.5, BLACK, 6)
            quads.disc(x, y, size * 0.55, WHITE, 3)
        if kind in _STEPS and len(cells) == 2:
            _outlined(quads, [(points[0], points[1])], size * 0.1, WHITE)
            return self._cross_between(*cells)
        return points[0]

    def _compose_dots(self, cells: list[int]) -> Point:
        """Dot the shortest path. Its tag goes where it differs from the student's."""
        radius = max(2.0, min(self._size, self._cell_size) * 0.11)
        grid, points = self._grid, [self._centre(cell) for cell in cells]
        for cell, other in pairwise(cells):  # A dot in each doorway too makes them read as a line.
            if NONE < (side := grid.side_towards(cell, other)) < grid.up:
                points.append(self._on_screen(*grid.doorways([cell])[0, side].tolist()))
        for x, y in points:
            self._canvas.quads.disc(x, y, radius + 1.5, BLACK)
            self._canvas.quads.disc(x, y, radius, GOLD)
        taken = set(self._run.path)
        apart = [cell for cell in cells if cell not in taken] or cells
        return self._centre(apart[len(apart) // 2])

    def _cross_between(self, cell: int, other: int) -> Point:
        grid, side = self._grid, self._grid.side_towards(cell, other)
        if side == NONE or side >= grid.up:
            x, y = np.mean([grid.centre(cell), grid.centre(other)], axis=0).tolist()
        else:
            x, y = grid.doorways([cell])[0, side].tolist()
        point = self._on_screen(x, y)
        _cross(self._canvas.quads, point, self._size * 0.26)
        return point

    def _compose_tag(self, words: str, point: Point) -> None:
        """Put a few words near the point, towards the middle of the maze, with a line that leads to it."""
        canvas, area = self._canvas, self._lens.area.scaled(1 / self._canvas.scale)
        width, (x, y) = canvas.width_of(words, SMALL, "bold") + 2 * GAP, point
        down = 1 if y < area.centre[1] else -1
        middle = max(area.x + width / 2, min(area.right - width / 2, x)), y + down * (self._size * 1.2 + 16)
        _outlined(canvas.quads, [((x, y + down * self._size * 0.3), middle)], 1.5, WHITE)
        tag = Rect.around(*middle, width, 24)
        canvas.quads.box(tag, faded(BLACK, 0.9), 12)
        canvas.quads.box(tag, WHITE, 12, 1.5)
        canvas.text(words, tag, SMALL, WHITE, "center", "bold")


def _outlined(quads: Quads, strokes: list[tuple[Point, Point]], width: float, colour: Colour) -> None:
    for stroke_width, shade in ((width + 3, BLACK), (width, colour)):
        for start, end in strokes:
            quads.line(start, end, stroke_width, shade)


def _cross(quads: Quads, point: Point, reach: float) -> None:
    x, y = point
    strokes = [((x - reach, y - reach), (x + reach, y + reach)), ((x - reach, y + reach), (x + reach, y - reach))]
    _outlined(quads, strokes, max(1.5, reach * 0.5), DANGER)
