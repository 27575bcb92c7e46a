"""How pages are to look, and the room that this leaves for mazes. Lengths are in points."""

import unicodedata
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from game.errors import ClewError, plain
from game.language import tr
from game.printing.fonts import check_printable
from game.printing.pages.paper import INCH, MM, parse_paper

PER_PAGE = (1, 2, 4, 6)
ANSWERS_PER_PAGE = (*PER_PAGE, 9, 12)
MAX_TITLE, MAX_AUTHOR = 120, 80

# These are the heights of a page's title, its line for a name and date, and its number.
HEADER_HEIGHT, NAME_LINE, FOOTER_HEIGHT = 34, 36, 18
GAP = 16  # This is the space between mazes.
# For each count of mazes on a page, this is how many go along the short side and the long side.
_GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4)}
_MIN_ROOM = 40 * MM
_BOOK_GUTTER = INCH / 4  # With the usual margin, this is enough for a glued spine of 700 pages.


@dataclass(frozen=True)
class Style:
    title: str = ""
    solution: bool = False
    wall: float = 0.14  # This is a share of a cell's width.
    paper: str = "a4"
    per_page: int = 1
    answers_per_page: int | None = None  # With None, worksheets get six, and anything else gets `per_page`.
    landscape: bool = False
    margin: float = INCH / 2
    gutter: float = 0  # This is extra margin on the side that is bound.
    name_line: bool = False
    codes: bool = True
    title_page: bool = False
    is_numbered: bool = True  # A maze that is printed alone has no number, and nor has its page.
    author: str = ""
    wants_colour: bool = False
    is_part_of_a_book: bool = False  # A chapter's pages, or a book's answer key, are a book's without `title_page`.
    has_pictures: bool = False  # A child's page has a picture at each end, and a line that says who is to find what.
    ages: tuple[int, int] | None = None  # A book says these on its title page and its cover.

    def __post_init__(self) -> None:
        if self.per_page not in PER_PAGE:
            raise ClewError(tr("A page holds 1, 2, 4 or 6 mazes, not {per_page}.", per_page=self.per_page))
        if self.answers_per_page not in (None, *ANSWERS_PER_PAGE):
            raise ClewError(
                tr(
                    "A page holds 1, 2, 4, 6, 9 or 12 answers, not {answers_per_page}.",
                    answers_per_page=self.answers_per_page,
                )
            )
        if not 0.04 <= self.wall <= 0.4:
            raise ClewError(tr("The wall width must be from 0.04 to 0.4 of a cell, not {wall}.", wall=self.wall))
        if len(self.title) > MAX_TITLE:
            raise ClewError(tr("A title can have up to {max_title} characters.", max_title=MAX_TITLE))
        if len(self.author) > MAX_AUTHOR:
            raise ClewError(tr("An author's name can have up to {most} characters.", most=MAX_AUTHOR))
        check_printable(self.heading)
        check_printable(self.byline)
        if not (self.margin >= 0 and self.gutter >= 0):
            raise ClewError(tr("A margin or a gutter can't be less than 0."))
        if min(self.area) < _MIN_ROOM:
            raise ClewError(tr("The margins leave less than 40 mm to print on. Use a smaller margin, or larger paper."))

    def as_book(self) -> Self:
        """Return this style adapted for a bound book, whose readers may not have Clew."""
        return replace(
            self,
            solution=True,
            answers_per_page=self.answers_per_page or max(4, self.per_page),
            gutter=self.gutter or _BOOK_GUTTER,
            codes=False,
            title_page=True,
        )

    @property
    def is_grey(self) -> bool:
        """A book is printed in black ink, because one coloured line makes every page cost as colour."""
        return (self.title_page or self.is_part_of_a_book) and not self.wants_colour

    @property
    def is_worksheet(self) -> bool:
        """Pages with a line for a name are handed out one by one, so they go unnumbered and have compact answers."""
        return self.name_line

    @property
    def heading(self) -> str:
        return unicodedata.normalize("NFC", plain(self.title)).strip()

    @property
    def byline(self) -> str:
        return unicodedata.normalize("NFC", plain(self.author)).strip()

    @cached_property
    def page(self) -> tuple[float, float]:
        size = parse_paper(self.paper)
        return (max(size), min(size)) if self.landscape else size

    @property
    def area(self) -> tuple[float, float]:
        """The width and height inside the margins."""
        width, height = self.page
        return width - 2 * self.margin - self.gutter, height - 2 * self.margin

    def left(self, index: int) -> float:
        """Return a page's left margin. The first page, whose index is 0, lies to the right of the spine."""
        return self.margin + self.gutter if index % 2 == 0 else self.margin

    def on_a_page(self, solved: bool) -> int:
        if not solved:
            return self.per_page
        return self.answers_per_page or (max(PER_PAGE) if self.is_worksheet else self.per_page)

    def grid(self, solved: bool) -> tuple[int, int]:
        """Return the number of columns and rows of mazes on a page."""
        fewer, more = _GRIDS[self.on_a_page(solved)]
        width, height = self.page
        return (more, fewer) if width > height else (fewer, more)

    def header_height(self, solved: bool) -> float:
        """Return the height of the heading and the name line above the mazes."""
        if solved:
            return HEADER_HEIGHT
        return (HEADER_HEIGHT if self.heading else 0) + (NAME_LINE if self.name_line else 0)

    def slot(self, solved: bool = False) -> tuple[float, float]:
        """Return the width and height that each maze, or each answer, has on a page."""
        (width, height), (columns, rows) = self.area, self.grid(solved)
        height -= self.header_height(solved) + (FOOTER_HEIGHT if self.is_numbered else 0)
        return (width + GAP) / columns - GAP, (height + GAP) / rows - GAP
