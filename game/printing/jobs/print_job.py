"""A print job, and the function that writes its PDFs."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, overload

from game.errors import ClewError
from game.formats.stage import Stage
from game.formats.stage_words import words_of
from game.language import tr
from game.looks.figures import Drawing
from game.printing.fonts import check_chosen_font_embeddable
from game.printing.jobs.level_collection import LevelCollection, ProgressCallback, ignore_progress, printable
from game.printing.jobs.maze_request import MazeRequest
from game.printing.jobs.maze_series import MazeSeries
from game.printing.pages.contents import contents_pages
from game.printing.pages.cover import draw_cover
from game.printing.pages.front_pages import rule_pages
from game.printing.pages.items import PrintItem
from game.printing.pages.layout import MAX_BOOK, Book
from game.printing.pages.paper import MM
from game.printing.pages.slots import cell_size, fits
from game.printing.pages.style import ANSWERS_PER_PAGE, PER_PAGE, Style
from game.printing.pages.title_pages import copyright_page, title_page
from game.printing.writers.pdf import write_pdf

# These are the smallest readable cells in an answer: a plain cell, and one that may hold a symbol.
_EASILY_READ, _SIGNS_EASILY_READ = 1.8 * MM, 3.5 * MM
# A book with fewer pages or mazes than these is a booklet, which has no copyright page and no contents.
_FEWEST_PAGES, _FEWEST_MAZES = 16, 10


def print_item_for(stage: Stage) -> PrintItem:
    name = printable(words_of(stage).name) if stage.label else ""
    return PrintItem(stage.level, stage.code, name, known_win=tuple(stage.known_win), letter_cells=stage.letter_cells)


def _puzzle_item(stage: Stage) -> PrintItem:
    """Make a puzzle book's entry, which has the level's number from the game, and its par if it has mechanics."""
    name = printable(words_of(stage).numbered_name) if stage.label else ""
    item = PrintItem(stage.level, stage.code, name, letter_cells=stage.letter_cells)
    if stage.level.mechanics:
        with suppress(ClewError):  # A level that can't be won yet can still be printed.
            if stage.proof.has_par:
                item = replace(item, proof=stage.proof)
    return item


def _with_compact_answers(items: Sequence[PrintItem], style: Style, choices: Sequence[int]) -> Style:
    """Put as many answers on a page as can easily be read, unless the style already says how many."""

    def is_readable(item: PrintItem, style: Style) -> bool:
        least = _SIGNS_EASILY_READ if item.level.mechanics else _EASILY_READ
        return cell_size(item, style, solved=True) >= least

    if style.answers_per_page or not style.solution:
        return style
    for count in reversed(choices):
        compact = replace(style, answers_per_page=count)
        would_fill_half = count < 2 * len(items)
        if count > style.per_page and would_fill_half and all(is_readable(item, compact) for item in items):
            return compact
    return replace(style, answers_per_page=style.per_page)


class _LazyItems(Sequence[PrintItem]):
    """A sequence that generates each maze only when it is asked for."""

    def __init__(self, count: int, item_at: Callable[[int], PrintItem]) -> None:
        self._indexes, self._item_at = range(count), item_at

    def __len__(self) -> int:
        return len(self._indexes)

    @overload
    def __getitem__(self, index: int) -> PrintItem: ...
    @overload
    def __getitem__(self, index: slice) -> list[PrintItem]: ...
    def __getitem__(self, index: int | slice) -> PrintItem | list[PrintItem]:
        if isinstance(index, slice):
            return [self[one] for one in self._indexes[index]]
        return self._item_at(self._indexes[index])


@dataclass(frozen=True, eq=False)
class PrintJob:
    """What to print and how. Mazes and pages are made on demand, so previewing one page is cheap."""

    source: MazeRequest | LevelCollection
    style: Style
    has_key: bool = False  # The answers also go into a document of their own.
    pages: int | None = None  # The book has exactly this many pages. It overrides the request's count.
    has_cover: bool = False  # A wrap-around cover goes into a document of its own.

    def __post_init__(self) -> None:
        if self.pages is not None and not 1 <= self.pages <= MAX_BOOK:
            raise ClewError(tr("A book can have from 1 to {max_book:,} pages.", max_book=MAX_BOOK))
        count = self.source.count if isinstance(self.source, MazeRequest) else len(self.source.stages)
        if not 1 <= count <= MAX_BOOK:
            raise ClewError(tr("A book holds from 1 to {max_book:,} mazes.", max_book=MAX_BOOK))

    @cached_property
    def count(self) -> int:
        if isinstance(self.source, LevelCollection):
            return len(self.source.stages)
        if self.pages is None:
            return self.source.count
        counts = range(1, MAX_BOOK + 1)
        fitting = bisect_right(counts, self.pages, key=self._pages_for)
        if not fitting:
            raise ClewError(tr("This book needs at least {number} pages.", number=self._pages_for(1)))
        if self.pages > self._pages_for(MAX_BOOK):
            raise ClewError(
                tr(
                    "A book holds up to {max_book:,} mazes, which fill {max_book2} pages.",
                    max_book=MAX_BOOK,
                    max_book2=self._pages_for(MAX_BOOK),
                )
            )
        return fitting

    def stage(self, index: int) -> Stage:
        return self.source.stages[index] if isinstance(self.source, LevelCollection) else self._series.stage(index)

    def _new_item(self, index: int) -> PrintItem:
        assert isinstance(self.source, MazeRequest)
        return replace(print_item_for(self.stage(index)), picture_turn=self.source.seed + index)

    @cached_property
    def book(self) -> Book:
        book = Book(
            self._items, self._style, min_pages=self.pages or 0, full_page=self._too_dense_to_share, trend=self._trend
        )
        return self._with_front(book)

    @cached_property
    def cover(self) -> Drawing | None:
        return draw_cover(self.book) if self.has_cover else None

    @cached_property
    def key(self) -> Book | None:
        if not self.has_key:
            return None
        style = replace(self._style, solution=True, name_line=False, gutter=0, title_page=False)
        compact = _with_compact_answers(self._items, style, ANSWERS_PER_PAGE)
        return Book(self._items, compact, is_key=True, full_page=self._too_dense_to_share)

    @cached_property
    def _too_dense_to_share(self) -> frozenset[int]:
        """New mazes are made to fit their slots, but a level that exists already may need a page to itself."""
        if not isinstance(self.source, LevelCollection) or self.count == 1:
            return frozenset()
        return frozenset(place for place, item in enumerate(self._items) if not fits(item, self._style))

    def _pages_for(self, count: int) -> int:
        book = Book(_LazyItems(count, self._new_item), self.style, trend=self._trend)
        return self._with_front(book, is_drawn=False).page_count

    @cached_property
    def _style(self) -> Style:
        style = replace(self.style, is_numbered=self.count > 1, is_part_of_a_book=self._has_front)
        if isinstance(self.source, LevelCollection):
            titled = replace(style, title=style.title or self.source.title)
            return _with_compact_answers(self._items, titled, PER_PAGE)
        return style

    @cached_property
    def _series(self) -> MazeSeries:
        assert isinstance(self.source, MazeRequest)
        return MazeSeries(replace(self.source, count=self.count), self._style)

    @cached_property
    def _items(self) -> Sequence[PrintItem]:
        if isinstance(self.source, LevelCollection):
            return [replace(_puzzle_item(stage), shows_rules=not self._has_front) for stage in self.source.stages]
        return _LazyItems(self.count, self._new_item)

    @property
    def _has_front(self) -> bool:
        return self.style.title_page or (isinstance(self.source, LevelCollection) and self.count > 1)

    @property
    def _trend(self) -> int:
        request = self.source
        if isinstance(request, LevelCollection) or not self.style.title_page:
            return 0
        if request.difficulty:
            first, last = request.difficulty
            return (last > first) - (last < first)
        return int(request.fit_to_paper and not request.size)

    @cached_property
    def _sample(self) -> PrintItem:
        """One maze is enough to explain a book of new ones, because they all have the same rules."""
        assert isinstance(self.source, MazeRequest)
        return print_item_for(MazeSeries(replace(self.source, count=1), self.style).stage(0))

    def _rule_pages(self, book: Book) -> list[Drawing]:
        if isinstance(self.source, LevelCollection):
            return rule_pages(book.items, book.style, any(item.level.maze.grid.crossings for item in book.items))
        series = MazeSeries(replace(self.source, count=len(book.items)), self.style)
        return rule_pages([self._sample], self.style, series.has_bridges)

    def _with_front(self, book: Book, is_drawn: bool = True) -> Book:
        """Add the pages before the mazes. In a bound book, the contents and the first maze are on right-hand pages."""
        if not self._has_front:
            return book
        style, story = book.style, self.source.story if isinstance(self.source, LevelCollection) else ""
        is_long = self.pages >= _FEWEST_PAGES if self.pages else len(book.items) >= _FEWEST_MAZES
        is_full = is_long and style.title_page and not style.is_worksheet
        has_notice = bool(style.byline) and not is_full
        # When pages are only being counted, a blank one stands in for the title page, which is slow to draw.
        front = [title_page(style, story, has_notice) if is_drawn else Drawing(*style.area)]
        rules = self._rule_pages(book)
        if not is_full:
            return replace(book, front=[*front, *rules])
        front.append(copyright_page(style))
        lists_each_level = isinstance(self.source, LevelCollection)
        rules_page = len(front) + len(contents_pages(book, 0, lists_each_level))
        length = rules_page + len(rules)
        blank = Drawing(*style.area)
        laid_out = replace(book, front=[blank] * (length + length % 2))
        front += [*contents_pages(laid_out, rules_page, lists_each_level), *rules, *[blank] * (length % 2)]
        return replace(book, front=front)

    @property
    def notes(self) -> list[str]:
        shortfalls = [words for index in range(self.count) for words in self.stage(index).shortfalls]
        return shortfalls if isinstance(self.source, LevelCollection) else self._series.notes + shortfalls

    def make_mazes(self, progress: ProgressCallback) -> None:
        """Generate every maze now, and report the progress."""
        if isinstance(self.source, LevelCollection):
            return
        done = 0
        self._series.before_each_maze = lambda: progress(done, self.count)
        try:
            for done in range(self.count):
                self.stage(done)
        finally:
            self._series.before_each_maze = lambda: None


class PrintOutput(NamedTuple):
    pdf: bytes
    key: bytes | None
    notes: list[str]  # These describe whatever was asked for and could not be made.
    cover: bytes | None = None


def write_job(job: PrintJob, progress: ProgressCallback = ignore_progress) -> PrintOutput:
    check_chosen_font_embeddable()
    key_steps = job.count if job.has_key else 0  # The key has at most one page for each maze.
    total = job.count + job.book.page_count + key_steps
    job.make_mazes(lambda done, _: progress(done, total))

    def counted(book: Book, done: int) -> Iterator[Drawing]:
        for index in range(book.page_count):
            progress(done + index, total)
            yield book.page(index)

    def pdf(book: Book, done: int) -> bytes:
        return write_pdf(counted(book, done), book.style.page, book.style.heading, book.style.byline)

    mazes = pdf(job.book, job.count)
    key = pdf(job.key, total - key_steps) if job.key else None
    style, sheet = job.book.style, job.cover
    cover = write_pdf([sheet], (sheet.width, sheet.height), style.heading, style.byline) if sheet else None
    progress(total, total)
    return PrintOutput(mazes, key, job.notes, cover)
