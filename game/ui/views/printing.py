"""Making a book of mazes, with a preview of its first page."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from arcade.gl import Texture2D
from PIL.Image import Image

from game.errors import ClewError
from game.formats import share_code
from game.formats.print.layout import Sheet, Style, pages
from game.formats.print.paper import PAPERS
from game.formats.print.pdf import write_pdf
from game.formats.print.png import rasterise
from game.formats.print.sheets import page_aspect
from game.formats.print.style import MAX_TITLE, PER_PAGE
from game.making.progression import Pins, choose, rising
from game.maze import SHAPES
from game.maze.masks import OUTLINES
from game.play.background import Latest
from game.storage.exports import export_file
from game.ui.theme import BODY, DANGER, GAP, NIGHT, ROW
from game.ui.views.dialogs import asking
from game.ui.views.folders import PathNoticeView
from game.ui.views.loading import LoadingView
from game.ui.views.recipe_form import new_seed
from game.ui.views.screen import Screen
from game.ui.window import GameWindow

T = TypeVar("T")

_COUNTS = (1, 2, 4, 6, 12, 24, 30, 50, 100)
_TRIED = 12  # mazes at the end of a book


@dataclass(frozen=True)
class Book:
    style: Style
    seed: int
    shape: str = "square"
    mask: str | None = None
    count: int = 12
    easiest: int = 6
    hardest: int = 20

    def sheet(self, place: int) -> Sheet:
        pins = Pins(self.shape, mask=self.mask, aspect=page_aspect(self.style))
        recipe, level = choose(rising(self.easiest, self.hardest, self.count)[place], self.seed + place, pins)
        return Sheet(level, share_code.encode(recipe))

    def preview(self) -> Image:
        """The first page. The last few mazes are laid out too, so that one too dense to print is refused now."""
        places = sorted({*range(self.count)[: self.style.per_page], *range(self.count)[-_TRIED:]})
        first, *_ = pages([self.sheet(place) for place in places], replace(self.style, solution=False))
        return rasterise(first, 1.2)


class PrintView(Screen):
    def __init__(self, window: GameWindow, parent: Screen) -> None:
        super().__init__(window, parent)
        self.book = Book(Style("Mazes", solution=True, per_page=2), new_seed())
        self._previews = Latest[Image]()
        self._page: Texture2D | None = None
        self._problem, self._done = "", 0
        self._change()

    def _change(self, name: str = "", value: Any = None) -> None:
        if hasattr(self.book.style, name):
            self.book = replace(self.book, style=replace(self.book.style, **{name: value}))
        elif name:
            self.book = replace(self.book, **{name: value})
        self._previews.ask(self.book.preview)

    def tick(self, seconds: float) -> None:
        try:
            if image := self._previews.take():
                self._page, self._problem, self.window.is_stale = self.window.graphics.upload(image), "", True
        except ClewError as error:
            self._page, self._problem, self.window.is_stale = None, str(error), True

    def _counted(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            self._done += 1
            yield item

    def _write(self, book: Book) -> Path:
        drawn = self._counted(pages(list(self._counted(map(book.sheet, range(book.count)))), book.style))
        return export_file("clew-mazes", ".pdf", write_pdf(drawn, book.style.page, book.style.heading))

    def _save(self) -> None:
        def done(path: Path) -> None:
            self.show(PathNoticeView(self, "Ready to print", f"The book is saved as {path}", path))

        self._done, total = 0, 3 * self.book.count
        self.show(LoadingView(self, partial(self._write, self.book), done, lambda: self._done / total))

    def compose(self) -> None:
        ui, book, style = self.ui, self.book, self.book.style
        body, _ = self.frame("Print", 1000, 690)
        options, preview = body.cut_left(390, 2 * GAP)
        *rows, last = options.rows(11, GAP * 0.75, ROW)

        def sets(name: str) -> partial[None]:
            return partial(self._change, name)

        save, shuffle = last.columns(2, GAP)
        ui.button(save, "Save as PDF", self._save, "printer", is_primary=True)
        ui.button(shuffle, "Shuffle", lambda: self._change("seed", new_seed()), "restart")
        retitle = asking(self, "Title", style.title, MAX_TITLE, sets("title"))
        ui.button(rows[0], f"Title: {style.title}", retitle)
        ui.choice(rows[1], "Mazes", book.count, _COUNTS, sets("count"))
        ui.choice(rows[2], "On each page", style.per_page, list(PER_PAGE), sets("per_page"))
        ui.number(rows[3], "First difficulty", book.easiest, range(2, 61, 2), sets("easiest"))
        ui.number(rows[4], "Last difficulty", book.hardest, range(2, 61, 2), sets("hardest"))
        ui.choice(rows[5], "Shape", book.shape, list(SHAPES), sets("shape"), str.title)
        ui.choice(rows[6], "Outline", book.mask, [None, *OUTLINES], sets("mask"), lambda mask: str(mask).title())
        ui.number(
            rows[7],
            "Wall width",
            round(style.wall * 100),
            range(6, 35, 4),
            lambda wall: self._change("wall", wall / 100),
            "%",
        )
        ui.choice(rows[8], "Paper", style.paper, list(PAPERS), sets("paper"), str.title)
        ui.toggle(rows[9], "Answers at the back", style.solution, sets("solution"))
        self.back_button()

        self.canvas.quads.box(preview, NIGHT, 9)
        if self._page:
            scale = min((preview.width - 2 * GAP) / self._page.width, (preview.height - 2 * GAP) / self._page.height)
            self.canvas.picture(
                self._page, preview.centred(self._page.width * scale, self._page.height * scale), preview
            )
        self.canvas.paragraph(self._problem, preview.centred(340, 140), BODY, DANGER, "center")
        if self._previews.is_busy:
            ui.pill("Drawing…", *preview.centre)
