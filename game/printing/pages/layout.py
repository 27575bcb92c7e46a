"""Lays out one maze as a picture, or many as the pages of a book."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from game.errors import ClewError
from game.language import tr, tr_as
from game.looks.figures import BLACK, GREY, Drawing, Figure, Path, Text, polyline
from game.printing.fonts import fitted_size, width_of
from game.printing.pages.floors import draw_for_image, fit
from game.printing.pages.ink import SMALLEST_TYPE, THINNEST_LINE, for_the_press
from game.printing.pages.items import PrintItem
from game.printing.pages.paragraphs import add_block, add_lines, add_paragraph
from game.printing.pages.sections import BookSection, difficulty_mark, sections_of
from game.printing.pages.slots import draw_slot, picture_notes
from game.printing.pages.style import GAP, HEADER_HEIGHT, NAME_LINE, Style

MAX_PICTURE_CELLS = 1_000_000
MAX_BOOK = 1000

_HEADING, _RUNNING_HEAD, _PROMPT, _LABEL, _PAGE_NUMBER = 20, 10, 15, 11, 9  # These are font sizes.
_SMALLEST_CELL, _LARGEST_CELL, _LARGEST_CHILDS_CELL = 4, 28, 48  # These are for a picture, which has no page to fill.
_UNNUMBERED_PAGES = 2  # The title page and its back show no number.
_NAME_SHARE = 0.62  # The pupil's name gets this share of the line, and the date gets the rest.


def _title(words: str, size: float, width: float, bold: bool = False, colour: str = BLACK) -> list[Figure]:
    """Set a title in one line, or if it would then be too small to print, in several."""
    if not words:
        return []
    if (fitted := fitted_size(words, size, width, bold)) >= SMALLEST_TYPE:
        return [Text(width / 2, size, words, fitted, bold=bold, colour=colour)]
    block = Drawing(width, 0)
    add_paragraph(block, words, SMALLEST_TYPE, bold=bold, colour=colour)
    return block.figures


def _heading(words: str, width: float) -> list[Figure]:
    return _title(words, _HEADING, width, bold=True)


def _running_head(words: str, width: float) -> list[Figure]:
    """Draw the small heading that is used in a book that already has a title page."""
    lines = _title(words, _RUNNING_HEAD, width, colour=GREY)
    if len(lines) != 1:
        return lines
    return [*lines, Path(polyline([(1, _HEADING - 3), (width - 1, _HEADING - 3)]), THINNEST_LINE, GREY)]


def _name_line(width: float) -> list[Figure]:
    figures: list[Figure] = []
    baseline = NAME_LINE / 2
    for label, left, right in (
        (tr_as("a pupil's", "Name"), 0, width * _NAME_SHARE - GAP),
        (tr("Date"), width * _NAME_SHARE, width - 1),
    ):
        start = left + width_of(label, _LABEL) + 5
        figures.append(Text(left, baseline, label, _LABEL, centred=False))
        figures.append(Path(polyline([(start, baseline + 1), (right, baseline + 1)]), THINNEST_LINE, GREY))
    return figures


def picture(item: PrintItem, style: Style) -> Drawing:
    """Draw one maze on a page that is sized to fit it."""
    grid = item.level.maze.grid
    cells = grid.cells - len(grid.crossings) * grid.floors  # A cell under a bridge takes no room of its own.
    if cells > MAX_PICTURE_CELLS:
        raise ClewError(
            tr(
                "A picture can show up to {max_picture_cells:,} cells. This maze has {cells:,}.",
                max_picture_cells=MAX_PICTURE_CELLS,
                cells=cells,
            )
        )
    cell, columns = fit(grid.shape, grid.floors, 1100, 800)
    moves = item.answer if style.solution else []
    largest = _LARGEST_CHILDS_CELL if style.has_pictures else _LARGEST_CELL
    floors = draw_for_image(item, style, moves, min(largest, max(_SMALLEST_CELL, cell)), columns)
    drawing = Drawing(max(floors.width, 240) + 16, 8)
    if style.name_line:
        drawing.add(_name_line(drawing.width - 32), 16, drawing.height)
        drawing.height += NAME_LINE
    if style.heading:
        drawing.add(_heading(style.heading, drawing.width - 16), 8, drawing.height + 4)
        drawing.height += HEADER_HEIGHT
    if style.has_pictures:
        prompt = Drawing(drawing.width - 16, 4)
        add_lines(prompt, [tr(item.pictures.prompt)], _PROMPT)
        add_block(drawing, prompt)
    add_block(drawing, floors)
    add_block(drawing, picture_notes(item, style, drawing.width - 32, moves))
    drawing.height += 10
    return drawing


@dataclass(frozen=True, eq=False)
class Book:
    """The front pages, the mazes, and optionally the answers. Drawing a page builds only the mazes that are on it."""

    items: Sequence[PrintItem]
    style: Style
    front: Sequence[Drawing] = ()
    is_key: bool = False  # An answer key has only the answers.
    min_pages: int = 0  # Blank pages are added at the end to reach this number.
    full_page: frozenset[int] = frozenset()  # The items at these places are too dense to share a page.
    trend: int = 0  # This is 1 if the mazes grow harder, and -1 if they grow easier. Such a book has sections.

    def _paginate(self, solved: bool) -> list[list[int]]:
        """List the places of the items on each page, in order."""
        pages: list[list[int]] = []
        for place in range(len(self.items)):
            can_share = self.full_page.isdisjoint((place - 1, place))
            if pages and can_share and len(pages[-1]) < self.style.on_a_page(solved):
                pages[-1].append(place)
            else:
                pages.append([place])
        return pages

    @cached_property
    def maze_pages(self) -> list[list[int]]:
        return [] if self.is_key else self._paginate(solved=False)

    @cached_property
    def sections(self) -> list[BookSection]:
        return sections_of(len(self.maze_pages), self.trend)

    @cached_property
    def _answer_pages(self) -> list[list[int]]:
        return self._paginate(solved=True) if self.style.solution else []

    @property
    def first_answer_page(self) -> int:
        """The index of the first page of answers, which is never the back of a worksheet in double-sided printing."""
        before = len(self.front) + len(self.maze_pages)
        return before + before % 2 if self.style.is_worksheet and self.style.solution else before

    @property
    def page_count(self) -> int:
        return max(self.min_pages, self.first_answer_page + len(self._answer_pages))

    def pages(self) -> Iterator[Drawing]:
        return map(self.page, range(self.page_count))

    def page(self, index: int) -> Drawing:
        return for_the_press(self._laid_out(index), self.style.is_grey)

    def _laid_out(self, index: int) -> Drawing:
        style = self.style
        page, left = Drawing(*style.page), style.left(index)
        if index < len(self.front):
            page.add(self.front[index].figures, left, style.margin)
            if index >= _UNNUMBERED_PAGES and self.front[index].figures:
                page.add(self._footer(index, solved=False), left, style.margin)
            return page
        solved = index >= self.first_answer_page
        place = index - (self.first_answer_page if solved else len(self.front))
        pages = self._answer_pages if solved else self.maze_pages
        if place < len(pages):
            figures = self._header(solved) + self._slots(pages[place], solved) + self._footer(index, solved)
            page.add(figures + self._inner_foot(index), left, style.margin)
        return page

    def _header(self, solved: bool) -> list[Figure]:
        style, head = self.style, Drawing(self.style.area[0], 0)
        words = style.heading
        if solved and style.is_numbered:
            words = tr("{title} – Answers", title=words) if words else tr("Answers")
        elif solved:
            words = tr("{title} – Answer", title=words) if words else tr("Answer")
        elif style.name_line:
            head.add(_name_line(head.width))
            head.height += NAME_LINE
        draw = _running_head if self.front else _heading
        head.add(draw(words, head.width), 0, head.height)
        return head.figures

    def _footer(self, index: int, solved: bool) -> list[Figure]:
        """Draw the page number. Worksheets have none, because they are handed out loose."""
        style = self.style
        if not style.is_numbered or (style.is_worksheet and not self.is_key):
            return []
        (width, height), number = style.area, str(index + 1)
        x = width / 2
        if style.gutter:
            inset = width_of(number, _PAGE_NUMBER) / 2
            x = width - inset if index % 2 == 0 else inset  # The number goes at the outer edge.
        return [Text(x, height - 1, number, _PAGE_NUMBER, colour=GREY)]

    def _where_answers_are(self, places: list[int]) -> Drawing:
        """Named levels are in the order of play, so an answer can't be found by its number."""
        if not (self.style.solution and self.front and self.items[places[0]].name) or self.style.is_worksheet:
            return Drawing(0, 0)
        page = next(page for page, answers in enumerate(self._answer_pages) if places[0] in answers)
        words = tr("Answer: page {number}", number=self.first_answer_page + page + 1)
        return Drawing(width_of(words, _PAGE_NUMBER), 0, [Text(0, 0, words, _PAGE_NUMBER, centred=False, colour=GREY)])

    def _inner_foot(self, index: int) -> list[Figure]:
        """Draw the mark of a maze's section, or else where its answer is, at the foot on the side of the spine."""
        place, footer = index - len(self.front), Drawing(*self.style.area)
        if place >= len(self.maze_pages):
            return []
        section = next((section for section in self.sections if place in section.pages), None)
        mark = difficulty_mark(section) if section else self._where_answers_are(self.maze_pages[place])
        footer.add(mark.figures, footer.width - mark.width if index % 2 else 0, footer.height - 2)
        return footer.figures

    def caption(self, place: int, solved: bool) -> str:
        if self.items[place].name or not self.style.is_numbered:
            return self.items[place].name
        return tr("Answer {number}", number=place + 1) if solved else tr("Maze {number}", number=place + 1)

    def _slots(self, places: list[int], solved: bool) -> list[Figure]:
        style, slots = self.style, Drawing(*self.style.area)
        if places[0] in self.full_page:
            style = replace(style, per_page=1, answers_per_page=1 if style.solution else style.answers_per_page)
        (width, height), (columns, _), count = style.slot(solved), style.grid(solved), style.on_a_page(solved)
        for position, place in enumerate(places):
            # In a book, every page has its caption in the same place.
            fills_slot = count == 1 and bool(self.front)
            slot = draw_slot(self.items[place], self.caption(place, solved), style, solved, fills_slot)
            row, column = divmod(position, columns)
            # Captions in a row line up at the top, but a maze that is alone on its page is centred.
            drop = (height - slot.height) / 2 if count == 1 else 0
            slots.add(slot.figures, column * (width + GAP), style.header_height(solved) + row * (height + GAP) + drop)
        return slots.figures


def pages(items: Sequence[PrintItem], style: Style) -> Iterator[Drawing]:
    return Book(items, style).pages()
