"""Draws a paperback's wrap-around cover: the back, the spine and the front, on one sheet with a bleed."""

import math

from game.language import tr, tr_count
from game.looks.figures import Drawing, Figure, Path, Text, circle, polyline
from game.maze import generate
from game.printing.fonts import fitted_size
from game.printing.illustrations.illustration import Illustration
from game.printing.illustrations.pairs import PICTURE_PAIRS
from game.printing.pages.answers import cells_of
from game.printing.pages.ink import SMALLEST_TYPE
from game.printing.pages.items import PrintItem
from game.printing.pages.layout import Book
from game.printing.pages.paper import INCH
from game.printing.pages.paragraphs import add_block, fitted_paragraph
from game.printing.pages.routes import route_line
from game.printing.pages.title_pages import ages_line
from game.printing.pages.wall_figures import gaps_of, wall_segments
from game.rules.level import Level

BLEED = INCH / 8
SPINE_PER_PAGE = 0.002252 * INCH  # This is for white paper.
_SPINE_MARGIN = INCH / 16  # A fold may be off by this much.
_BARCODE_TOP = 1.45 * INCH  # A barcode is 1.2 inches tall, and stands a quarter of an inch above the trim.
_NIGHT, _DISC, _CREAM, _GOLD, _THREAD = "#16264a", "#213a6b", "#fbf3df", "#f2bd4b", "#ee3d3d"
_RINGS, _CHILDS_RINGS = 9, 5
_WALL, _THREAD_WIDTH = 0.15, 0.3  # cells
_PAIRS_SHOWN = PICTURE_PAIRS[:5]


def _box(x: float, y: float, width: float, height: float, colour: str) -> Path:
    return Path(polyline([(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)]), fill=colour)


def _maze(rings: int, seed: int, side: float) -> Drawing:
    """Draw a round maze, with the thread that solves it."""
    level = Level(generate("polar", rings, seed=seed, ends="centre"))
    maze, grid = level.maze, level.maze.grid
    across = grid.shape.extent[0]
    route = route_line(grid, cells_of(level, PrintItem(level).answer), 0, _THREAD_WIDTH)
    art = Drawing(across, across)
    art.add([Path(circle(across / 2), fill=_DISC)], across / 2, across / 2)
    art.add([Path(line.segments, _THREAD_WIDTH, _THREAD) for line in route if isinstance(line, Path)])
    art.add([Path(wall_segments(maze, 0, gaps_of(maze)), _WALL, _CREAM)])
    art.add([Path(circle(0.34), fill=_THREAD)], *grid.centre(maze.start))
    art.add([Path(circle(0.4), fill=_GOLD)], *grid.centre(maze.exits[0]))
    scaled = Drawing(side, side)
    scaled.add(art.figures, scale=side / across)
    return scaled


def _cast(pictures: list[Illustration], width: float) -> Drawing:
    """Draw a row of a children's book's pictures, each on a pale disc."""
    pitch = width / len(pictures)
    row = Drawing(width, pitch)
    for place, picture in enumerate(pictures):
        row.add([Path(circle(0.46), fill=_CREAM)], (place + 0.5) * pitch, pitch / 2, pitch)
        row.add(picture.figures(), (place + 0.5) * pitch, pitch / 2, pitch * 0.64)
    return row


def _count(book: Book) -> str:
    return tr_count("{count:,} maze", "{count:,} mazes", len(book.items))


def _front(book: Book, width: float, height: float) -> Drawing:
    style, front = book.style, Drawing(width, 0)
    title = fitted_paragraph(style.heading or tr("Mazes"), width / 7, width, height * 0.26, bold=True, colour=_CREAM)
    author = fitted_paragraph(style.byline, width / 16, width, height * 0.1, bold=True, colour=_CREAM)
    subtitle = " · ".join(filter(None, (_count(book), ages_line(style))))
    add_block(front, title)
    add_block(front, fitted_paragraph(subtitle, width / 15, width, height * 0.07, bold=True, colour=_GOLD))
    cast = _cast([pair.start for pair in _PAIRS_SHOWN], min(width, height)) if style.has_pictures else Drawing(0, 0)
    room = height - front.height - cast.height - author.height
    side = min(width, room * 0.9)
    front.height += (room - side) / 2
    add_block(front, _maze(_CHILDS_RINGS if style.has_pictures else _RINGS, len(book.items), side))
    front.height = height - cast.height - author.height
    add_block(front, cast)
    add_block(front, author)
    return front


def _back(book: Book, width: float, height: float) -> Drawing:
    lines = [tr("Can you find the way out?"), _count(book)]
    if book.sections:
        lines.append(" · ".join(section.name for section in book.sections))
    if book.style.solution:
        lines.append(tr("The answers are at the back of the book."))
    back = Drawing(width, height * 0.06)
    add_block(back, fitted_paragraph(lines[0], width / 14, width, height * 0.2, bold=True, colour=_GOLD))
    back.height += height * 0.06
    if book.style.has_pictures:
        add_block(back, _cast([pair.exit for pair in _PAIRS_SHOWN], min(width, height * 1.5)))
    else:
        add_block(back, _maze(4, len(book.items), min(width / 2, height * 0.32)))
    back.height += height * 0.05
    for line in lines[1:]:
        back.height += height * 0.015
        add_block(back, fitted_paragraph(line, max(SMALLEST_TYPE, width / 26), width, height * 0.07, colour=_CREAM))
    return back


def _spine_words(book: Book, spine: float, length: float) -> list[Figure]:
    """Letter the spine about the origin. It is left bare if printable type can't keep inside its margins."""
    title = book.style.heading or tr("Mazes")
    for words in (" · ".join(filter(None, (title, book.style.byline))), title):
        size = fitted_size(words, min(18, spine - 2 * _SPINE_MARGIN), length, bold=True)
        if size >= SMALLEST_TYPE:
            # The middle of a line of letters is about 0.3 em above its baseline.
            return [Text(-0.3 * size, 0, words, size, bold=True, colour=_CREAM, runs_down=True)]
    return []


def draw_cover(book: Book) -> Drawing:
    sheets = math.ceil(book.page_count / 2)  # A printer adds a blank page to an odd count.
    (width, height), spine = book.style.page, 2 * sheets * SPINE_PER_PAGE
    margin = max(0.3 * INCH, min(width, height) / 11)
    cover = Drawing(2 * (BLEED + width) + spine, 2 * BLEED + height)
    # The colour runs across both folds, so that a fold that is a little off doesn't show.
    cover.add([_box(0, 0, cover.width, cover.height, _NIGHT)])
    cover.add([_box(0, 0, cover.width, BLEED + margin * 0.45, _THREAD)])
    inside, top = width - 2 * margin, BLEED + margin
    cover.add(_back(book, inside, height - margin - _BARCODE_TOP).figures, BLEED + margin, top)
    cover.add(_spine_words(book, spine, height - 2 * margin), cover.width / 2, cover.height / 2)
    cover.add(_front(book, inside, height - 2 * margin).figures, BLEED + width + spine + margin, top)
    return cover
