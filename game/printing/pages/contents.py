"""Draws a book's table of contents, from the pages that the book has laid out."""

from typing import NamedTuple

from game.language import tr
from game.looks.figures import GREY, Drawing, Path, Text, polyline
from game.printing.fonts import width_of, wrapped
from game.printing.pages.layout import Book
from game.printing.pages.paragraphs import LEADING, add_block, add_lines
from game.printing.pages.sections import grade_dots
from game.printing.pages.style import FOOTER_HEIGHT

_WIDEST_COLUMN, _NUMBER_ROOM, _DOTS_ROOM = 340, 30, 44
_MOST_IN_A_SHORT_LIST = 8  # A short list is set larger, with more space between its entries.


class _Entry(NamedTuple):
    words: str
    page: int  # This counts from 0.
    grade: int | None = None


def _entries(book: Book, rules_page: int, lists_each_level: bool) -> list[_Entry]:
    first, pages = len(book.front), book.maze_pages
    entries = [_Entry(tr("How to play"), rules_page)]
    if lists_each_level:
        for page, places in enumerate(pages, first):
            entries += [_Entry(book.caption(place, solved=False), page) for place in places]
    elif book.sections:
        for section in book.sections:
            low, high = pages[section.pages[0]][0] + 1, pages[section.pages[-1]][-1] + 1
            words = tr("{section}: mazes {first}–{last}", section=section.name, first=low, last=high)
            entries.append(_Entry(words, first + section.pages[0], section.grade))
    else:
        entries.append(_Entry(tr("Mazes"), first))
    if book.style.solution:
        entries.append(_Entry(tr("Answers"), book.first_answer_page))
    return entries


def _row(entry: _Entry, width: float, size: float, space: float) -> Drawing:
    row = Drawing(width - _NUMBER_ROOM - (0 if entry.grade is None else _DOTS_ROOM), space)
    lines = wrapped(entry.words, size, row.width)
    add_lines(row, lines, size, centred=False)
    baseline, number = row.height - size * (LEADING - 1), str(entry.page + 1)
    left, right = width_of(lines[-1], size) + 6, width - _NUMBER_ROOM + 4
    if entry.grade is not None:
        row.add(grade_dots(entry.grade).figures, left, baseline - 1)
        left += _DOTS_ROOM - 4
    if left < right:
        row.add([Path(polyline([(left, baseline), (right, baseline)]), 0.75, "#bbbbbb")])
    row.add([Text(width - width_of(number, size), baseline, number, size, centred=False, colour=GREY)])
    row.width = width
    return row


def contents_pages(book: Book, rules_page: int, lists_each_level: bool) -> list[Drawing]:
    """The number of pages returned doesn't depend on the page numbers that they list."""
    width, height = book.style.area
    entries = _entries(book, rules_page, lists_each_level)
    is_short = len(entries) <= _MOST_IN_A_SHORT_LIST
    size, space = (12, height / 36) if is_short else (10.5, 2.5)
    pages = [Drawing(width, height / 8 if is_short else 0)]
    add_lines(pages[0], [tr("Contents")], 20, bold=True)
    pages[0].height += 8
    for entry in entries:
        row = _row(entry, min(width, _WIDEST_COLUMN), size, space)
        if pages[-1].height + row.height > height - FOOTER_HEIGHT:
            pages.append(Drawing(width, 0))
        add_block(pages[-1], row)
    return pages
