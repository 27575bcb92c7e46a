"""Laying mazes out: one as a picture, or many as the pages of a book."""

import math
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.errors import ClewError, look_up, plain
from game.formats.print.fonts import unprintable, width_of
from game.formats.print.maze_figures import MARGIN, draw_floor, legend
from game.looks.figures import GREY, Drawing, Figure, Text
from game.making.proof import Proof
from game.maze.shapes.base import Shape
from game.rules.level import Level

_MM = 72 / 25.4
PAPERS = {"a4": (210 * _MM, 297 * _MM), "letter": (612.0, 792.0)}
PER_PAGE = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # columns and rows
MAX_PICTURE_CELLS = 1_000_000
MAX_BOOK = 1000
MAX_TITLE = 120

_EDGE, _GUTTER, _HEAD, _FOOT = 36, 16, 34, 14
_SMALL, _ROW = 8, 14  # the size of small print, and the height of its rows
_SMALLEST_CELL, _LARGEST_CELL, _THINNEST_WALL = 2.5 * _MM, 22 * _MM, 0.5
_FLOOR_CAPTION = 0.6  # cells
_LETTER_WIDTH = 0.64  # of a code's letters, as a share of their size
_SHORT_CODE = 80  # characters, in a code with no mask at most


@dataclass(frozen=True)
class Style:
    title: str = ""
    solution: bool = False
    wall: float = 0.14  # of a cell's width
    paper: str = "a4"
    per_page: int = 1

    def __post_init__(self) -> None:
        look_up(PAPERS, self.paper, "paper")
        if self.per_page not in PER_PAGE:
            raise ClewError(f"A page holds 1, 2, 4 or 6 mazes, not {self.per_page}.")
        if not 0.04 <= self.wall <= 0.4:
            raise ClewError(f"The wall width must be from 0.04 to 0.4 of a cell, not {self.wall}.")
        if len(self.title) > MAX_TITLE:
            raise ClewError(f"A title can have up to {MAX_TITLE} characters.")
        if letter := unprintable(self.heading):
            raise ClewError(f"The title can't be printed: the font has Latin, Greek and Cyrillic, but no {letter!r}.")

    @property
    def heading(self) -> str:
        return unicodedata.normalize("NFC", plain(self.title)).strip()

    @property
    def page(self) -> tuple[float, float]:
        return look_up(PAPERS, self.paper, "paper")

    @property
    def aspect(self) -> float:
        """The width over the height of a maze that would fill its place."""
        return self.slot[0] / (self.slot[1] - 2 * _ROW)

    @property
    def slot(self) -> tuple[float, float]:
        """The room that each maze has on a page."""
        (width, height), (columns, rows) = self.page, PER_PAGE[self.per_page]
        across, down = width - 2 * _EDGE, height - 2 * _EDGE - _HEAD - _FOOT
        return (across + _GUTTER) / columns - _GUTTER, (down + _GUTTER) / rows - _GUTTER


@dataclass(frozen=True)
class Sheet:
    level: Level
    code: str = ""
    name: str = ""  # in place of its number in a book


def _floor_caption(floors: int) -> float:
    return _FLOOR_CAPTION if floors > 1 else 0


def _panel(shape: Shape, floors: int) -> tuple[float, float]:
    return shape.extent[0] + 2 * MARGIN, shape.extent[1] + 2 * MARGIN + _floor_caption(floors)


def _fit(shape: Shape, floors: int, width: float, height: float) -> tuple[float, int]:
    """The largest cell size at which all the floors fit, and the columns of floors that give it."""
    across, down = _panel(shape, floors)
    options = []
    for columns in range(1, floors + 1):
        rows = math.ceil(floors / columns)
        options.append((min(width / across / columns, height / down / rows), columns))
    return max(options)


def _small_print(sheet: Sheet, width: float, moves: Sequence[int]) -> Drawing:
    """The legend, in as many rows as it needs, and then the share code."""
    notes, x = Drawing(width, 0), math.inf
    for sign, meaning in legend(sheet.level, moves):
        needed = 24 + width_of(meaning, _SMALL)
        if x + needed > width:
            x, notes.height = 0, notes.height + _ROW
        notes.add(sign, x + 7, notes.height - 6, 14)
        notes.add([Text(x + 16, notes.height - 3, meaning, _SMALL, centred=False)])
        x += needed
    invitation = f"Play it in Clew: {sheet.code}" if sheet.code else ""
    for line in textwrap.wrap(invitation, int(width / _SMALL / _LETTER_WIDTH)):
        notes.height += _ROW - 3
        notes.add([Text(width / 2, notes.height - 2, line, _SMALL, colour=GREY)])
    return notes


def _largest_that_fits(sheet: Sheet, style: Style, moves: Sequence[int]) -> Shape | None:
    """A smaller shape of the same proportions."""
    shape, floors = sheet.level.maze.grid.shape, sheet.level.maze.grid.floors
    width, height = style.slot
    longest = max(shape.width, shape.height)

    def shrunk(side: int, new_longest: int) -> int:
        shortest = min(side, 2)
        return max(shortest, side * new_longest // longest)

    for length in range(min(longest - 1, 300), 1, -1):
        smaller = type(shape)(shrunk(shape.width, length), shrunk(shape.height, length))
        # A code that carries a mask shrinks with the maze, and leaves it more room.
        code = sheet.code[: _SHORT_CODE + 2 * len(sheet.code) * length // longest]
        room = height - _small_print(replace(sheet, code=code), width, moves).height - _ROW
        cell, _ = _fit(smaller, floors, width, room)
        if cell >= _SMALLEST_CELL:
            return smaller
    return None


def _too_dense(sheet: Sheet, style: Style, moves: Sequence[int]) -> ClewError:
    size = sheet.level.maze.grid.shape.label
    remedy = "Choose a smaller or easier maze"
    if style.per_page > 1:
        remedy += ", or fewer on a page"
    smaller = _largest_that_fits(sheet, style, moves)
    advice = f"{smaller.label} would fit." if smaller else "Use fewer floors."
    return ClewError(f"{size} is too dense to print: its passages would be under 2.5 mm. {remedy}. {advice}")


def _answer(level: Level, solved: bool) -> list[int]:
    return Proof(level).best.moves if solved else []


def _draw_floors(level: Level, style: Style, moves: Sequence[int], cell: float, columns: int) -> Drawing:
    grid = level.maze.grid
    across, down = _panel(grid.shape, grid.floors)
    drawing = Drawing(across * columns * cell, down * math.ceil(grid.floors / columns) * cell)
    top = MARGIN + _floor_caption(grid.floors)
    for floor in range(grid.floors):
        figures = draw_floor(level, floor, max(style.wall, _THINNEST_WALL / cell), moves)
        if grid.floors > 1:
            size = min(0.7, 10 / cell)
            figures.append(Text(0, -MARGIN, f"Floor {floor + 1}", size, centred=False))
        row, column = divmod(floor, columns)
        drawing.add(figures, (column * across + MARGIN) * cell, (row * down + top) * cell, cell)
    return drawing


def _heading(words: str, middle: float, baseline: float, room: float) -> list[Figure]:
    if not words:
        return []
    size = min(20, room / width_of(words, 1, True))
    return [Text(middle, baseline, words, size, bold=True)]


def picture(sheet: Sheet, style: Style) -> Drawing:
    """One maze, on a page cut to suit it."""
    grid = sheet.level.maze.grid
    if grid.cells > MAX_PICTURE_CELLS:
        raise ClewError(f"A picture can show up to {MAX_PICTURE_CELLS:,} cells. This maze has {grid.cells:,}.")
    cell, columns = _fit(grid.shape, grid.floors, 1100, 800)
    moves = _answer(sheet.level, style.solution)
    floors = _draw_floors(sheet.level, style, moves, min(28, max(4, cell)), columns)
    width = max(floors.width, 240) + 16
    top = 8 + _HEAD if style.heading else 8
    notes = _small_print(sheet, width - 32, moves)
    drawing = Drawing(width, top + floors.height + notes.height + 10)
    drawing.add(_heading(style.heading, width / 2, _HEAD - 2, width - 16))
    drawing.add(floors.figures, (width - floors.width) / 2, top)
    drawing.add(notes.figures, 16, top + floors.height)
    return drawing


def _draw_slot(sheet: Sheet, caption: str, style: Style, solved: bool) -> list[Figure]:
    (width, height), grid = style.slot, sheet.level.maze.grid
    moves = _answer(sheet.level, solved)
    notes = _small_print(sheet, width, moves)
    room = height - notes.height - _ROW
    cell, columns = _fit(grid.shape, grid.floors, width, room)
    if cell < _SMALLEST_CELL:
        raise _too_dense(sheet, style, moves)
    floors = _draw_floors(sheet.level, style, moves, min(cell, _LARGEST_CELL), columns)
    # Captions in a row line up. Alone on its page, a maze stands in the middle.
    top = (room - floors.height) / 2 if style.per_page == 1 else 0
    slot = Drawing(width, height)
    slot.add([Text(width / 2, top + _ROW - 2, caption, 11, bold=True)])
    slot.add(floors.figures, (width - floors.width) / 2, top + _ROW)
    slot.add(notes.figures, 0, top + _ROW + floors.height)
    return slot.figures


def page_count(mazes: int, style: Style) -> int:
    maze_pages = math.ceil(mazes / style.per_page)
    return 2 * maze_pages if style.solution else maze_pages


def pages(sheets: Sequence[Sheet], style: Style) -> Iterator[Drawing]:
    """The mazes, and then, if they are wanted, the answers."""
    (width, height), columns = style.page, PER_PAGE[style.per_page][0]
    number = 0
    sections = [(style.heading, False)]
    if style.solution:
        sections.append((f"{style.heading} – Answers" if style.heading else "Answers", True))
    for heading, solved in sections:
        for first in range(0, len(sheets), style.per_page):
            number += 1
            page = Drawing(width, height)
            page.add(_heading(heading, width / 2, _EDGE + 18, width - 2 * _EDGE))
            page.add([Text(width / 2, height - _EDGE + 4, str(number), _SMALL + 1, colour=GREY)])
            for place, sheet in enumerate(sheets[first : first + style.per_page]):
                row, column = divmod(place, columns)
                x = _EDGE + column * (style.slot[0] + _GUTTER)
                y = _EDGE + _HEAD + row * (style.slot[1] + _GUTTER)
                caption = sheet.name or f"{'Answer' if solved else 'Maze'} {first + place + 1}"
                page.add(_draw_slot(sheet, caption, style, solved), x, y)
            yield page
