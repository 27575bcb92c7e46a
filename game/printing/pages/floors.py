"""Sets a maze's floors side by side at a scale, with the signs at its ends. Lengths are in points."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.language import tr
from game.looks.figures import Drawing, Text
from game.maze.shapes.base import Shape
from game.printing.illustrations.pairs import PicturePair
from game.printing.pages.end_signs import EndSign, SignSize, place_signs
from game.printing.pages.ink import SMALLEST_TYPE, THINNEST_LINE
from game.printing.pages.items import PrintItem
from game.printing.pages.markers import END_RADIUS
from game.printing.pages.maze_figures import draw_floor
from game.printing.pages.paper import MM
from game.printing.pages.style import Style
from game.printing.pages.wall_figures import Pen, gaps_of

SMALLEST_CELL = 2.5 * MM  # A pencil needs this much room.
TIGHTEST_CELL = 1.9 * MM  # A sharp pencil can manage with this, where the alternative is worse.
_LARGEST_CELL = 22 * MM
_MARGIN = 0.9  # This many cells are left round a floor, for the arrows at its start and exits.
_MARGIN_WITH_SIGNS = 0.3  # cells
_FLOOR_CAPTION, _FLOOR_CAPTION_SIZE = 0.6, 10  # The first is in cells.

_SIGN, _ANSWER_SIGN = SignSize(radius=8, arrow=13), SignSize(radius=4.8, arrow=7)
_COMPACT_SIGN, _COMPACT_PICTURE = SignSize(radius=7.5, arrow=7), SignSize(radius=14, arrow=7)
# A child's picture has a radius of this share of the room's shorter side, within these limits.
_PICTURE_SHARE, _SMALLEST_PICTURE, _LARGEST_PICTURE = 0.085, 15, 34
_SIGN_SHARE_OF_IMAGE = 0.008  # An image of a huge maze is seen shrunk, so its signs grow with it.

# An answer has thin grey walls and a bold route, so that the route stands out even in black and white.
_ANSWER_WALL_COLOUR, _ANSWER_WALL, _ANSWER_ROUTE = "#a0a0a0", 0.1, 0.3
_THICKEST_ANSWER_ROUTE = 4
_RIM = 1.7  # In a book, the outer wall is this many times as thick as the others,
_THICKEST_RIM = 3.5  # unless that would be thicker than this.
# In an image, walls are at least this thick, but that minimum may take only this share of a tiny cell.
_THINNEST_IMAGE_WALL, _THICKEST_THIN_WALL = 0.5, 0.16


class _Panel(NamedTuple):
    """The box that holds one floor and its signs, in cells from the floor's top left corner."""

    left: float
    top: float
    width: float
    height: float


def _panel(shape: Shape, caption: float, signs: Sequence[EndSign] = ()) -> _Panel:
    are_all_outside = len(signs) > 1 and all(sign.gap for sign in signs)
    margin = _MARGIN_WITH_SIGNS if are_all_outside and not caption else _MARGIN
    left, top, right, bottom = -margin, -margin, shape.extent[0] + margin, shape.extent[1] + margin
    for sign in signs:
        (x, y), radius = sign.centre, max(sign.size.radius * 1.1, sign.halo)
        left, right = min(left, x - radius), max(right, x + radius)
        top, bottom = min(top, y - radius), max(bottom, y + radius)
    return _Panel(left, top - caption, right - left, bottom - top + caption)


def _largest_cell(panel: _Panel, floors: int, width: float, height: float) -> tuple[float, int]:
    return max(
        (min(width / panel.width / columns, height / panel.height / math.ceil(floors / columns)), columns)
        for columns in range(1, floors + 1)
    )


def fit(shape: Shape, floors: int, width: float, height: float) -> tuple[float, int]:
    """Return the largest cell size at which all the floors fit, and the number of columns of floors that gives it."""
    return _largest_cell(_panel(shape, _FLOOR_CAPTION if floors > 1 else 0), floors, width, height)


def _caption_size(cell: float) -> float:
    return max(SMALLEST_TYPE, min(0.7 * cell, _FLOOR_CAPTION_SIZE))


def _panel_for(item: PrintItem, cell: float, signs: Sequence[EndSign]) -> _Panel:
    grid = item.level.maze.grid
    caption = max(_FLOOR_CAPTION, _caption_size(cell) * 0.8 / cell) if grid.floors > 1 else 0
    return _panel(grid.shape, caption, signs)


def _draw(
    item: PrintItem,
    moves: Sequence[int],
    scale: tuple[float, int],
    pen: Pen,
    signs: Sequence[EndSign],
    pictures: PicturePair | None,
) -> Drawing:
    (cell, columns), floors = scale, item.level.maze.grid.floors
    panel = _panel_for(item, cell, signs)
    drawing = Drawing(panel.width * columns * cell, panel.height * math.ceil(floors / columns) * cell)
    for floor in range(floors):
        row, column = divmod(floor, columns)
        top = row * panel.height * cell
        x, y = (column * panel.width - panel.left) * cell, top - panel.top * cell
        drawing.add(draw_floor(item, floor, pen, moves, signs, pictures), x, y, cell)
        if floors > 1:
            size = _caption_size(cell)
            drawing.add([Text(x, top + size * 0.8, tr("Floor {number}", number=floor + 1), size, centred=False)])
    return drawing


def sign_size(style: Style, room: tuple[float, float]) -> SignSize:
    """The size of the signs at the ends of an unsolved maze."""
    if not style.has_pictures:
        return _SIGN
    radius = min(_LARGEST_PICTURE, max(_SMALLEST_PICTURE, _PICTURE_SHARE * min(room)))
    return SignSize(radius, max(_SIGN.arrow, radius * 0.6))


def draw_for_image(item: PrintItem, style: Style, moves: Sequence[int], cell: float, columns: int) -> Drawing:
    """Draw the floors at this cell size, in as much room as they need."""
    maze, signs = item.level.maze, []
    side = max(maze.grid.shape.extent) * cell
    size = sign_size(style, (side, side))
    if style.has_pictures or END_RADIUS * cell < size.radius:
        growth = max(1, side * _SIGN_SHARE_OF_IMAGE / size.radius)
        signs = place_signs(maze, size.in_cells(cell / growth), gaps_of(maze))
    pen = Pen(max(style.wall, min(_THINNEST_IMAGE_WALL / cell, _THICKEST_THIN_WALL)))
    return _draw(item, moves, (cell, columns), pen, signs, item.pictures if style.has_pictures else None)


def _pen_for_page(item: PrintItem, style: Style, cell: float, solved: bool) -> Pen:
    point, thinnest = 1 / cell, THINNEST_LINE / cell
    if solved:
        route = max(min(_ANSWER_ROUTE, _THICKEST_ANSWER_ROUTE / cell), min(0.5, 2 * thinnest))
        wall = max(thinnest, min(style.wall, _ANSWER_WALL))
        # Faint lines between cells would pass for grey walls, unless those are much thicker.
        return Pen(wall, _ANSWER_WALL_COLOUR, route, point=point, has_seams=wall >= 2 * thinnest)
    wall = max(thinnest, style.wall)
    has_rim = style.title_page and not item.letter_cells
    return Pen(wall, rim=max(wall, min(wall * _RIM, _THICKEST_RIM / cell)) if has_rim else 0, point=point)


def _with_signs_outside(
    item: PrintItem, size: SignSize, room: tuple[float, float], smallest: float
) -> tuple[tuple[float, int], list[EndSign]] | None:
    """Shrink the maze until its signs fit beside it, or return None if that would take its cells under `smallest`."""
    maze, gaps = item.level.maze, gaps_of(item.level.maze)
    cell, _ = _largest_cell(_Panel(0, 0, *maze.grid.shape.extent), maze.grid.floors, *room)
    cell = min(cell, _LARGEST_CELL)
    while cell >= smallest:
        signs = place_signs(maze, size.in_cells(cell), gaps)
        fitting, columns = _largest_cell(_panel_for(item, cell, signs), maze.grid.floors, *room)
        if fitting >= cell:
            return (cell, columns), signs
        cell = fitting * 0.99  # The signs take more cells as the cells shrink, so this aims a little under.
    return None


def _make_room_for_signs(
    item: PrintItem, tries: Sequence[tuple[SignSize, float]], room: tuple[float, float]
) -> tuple[tuple[float, int], list[EndSign]]:
    """Try each size of sign, with the smallest cell that it is worth. Failing all, the signs go in their cells."""
    for size, smallest in tries:
        if placed := _with_signs_outside(item, size, room, smallest):
            return placed
    maze, (size, _) = item.level.maze, tries[-1]
    cell, _ = fit(maze.grid.shape, maze.grid.floors, *room)
    signs = place_signs(maze, size.in_cells(cell), gaps=())
    fitting, columns = _largest_cell(_panel_for(item, cell, signs), maze.grid.floors, *room)
    return (min(_LARGEST_CELL, fitting), columns), signs


def draw_for_page(item: PrintItem, style: Style, room: tuple[float, float], solved: bool) -> Drawing:
    """Draw the floors as large as this room allows."""
    grid, signs = item.level.maze.grid, list[EndSign]()
    cell, columns = fit(grid.shape, grid.floors, *room)
    cell = min(cell, _LARGEST_CELL)
    pictures = item.pictures if style.has_pictures and not solved else None
    size = _ANSWER_SIGN if solved else sign_size(style, room)
    is_plain_in_a_book = style.title_page and not item.level.mechanics  # These all get signs, so as to look alike.
    # An answer with rules keeps the letters in its cells, so it needs no signs as well until those are tiny.
    are_letters_small = cell < SMALLEST_CELL if solved and item.level.mechanics else END_RADIUS * cell < size.radius
    if pictures or is_plain_in_a_book or are_letters_small:
        compact = _COMPACT_PICTURE if pictures else _COMPACT_SIGN
        tries = [(size, cell / 2)] if solved else [(size, SMALLEST_CELL), (compact, TIGHTEST_CELL)]
        (cell, columns), signs = _make_room_for_signs(item, tries, room)
    pen = _pen_for_page(item, style, cell, solved)
    return _draw(item, item.answer if solved else (), (cell, columns), pen, signs, pictures)
