"""The Print view: a form of choices beside a preview of each page."""

from functools import partial
from pathlib import Path

from game.formats.packs.sources import is_pack_source
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, INK, MUTED, RAISED, ROW, SMALL, THREAD
from game.language import phrase, tr, tr_count
from game.printing.form.limits import paper_title
from game.printing.form.model import PrintForm
from game.printing.form.presets import PURPOSES
from game.printing.form.typed_input import typed_number
from game.printing.views.form import ChoicesForm
from game.printing.views.outline_choice import take_picture
from game.printing.views.page_preview import PagePreview
from game.printing.views.saving import SavingView
from game.shell.dialogs.questions import NoticeView, ask_for_text
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback, Control
from game.shell.window import GameWindow
from game.storage.print_settings import Outline, Purpose

_ROWS = 9
_MAZES, _LAYOUT, _BOOK = phrase("Mazes"), phrase("Paper and layout"), phrase("Book")
_SECTION_WIDTHS = {_MAZES: 100, _LAYOUT: 174, _BOOK: 100}
_ABOUT_THE_COVER = phrase("The cover is a PDF of its own, with a spine for white paper. It is the preview's last page.")


class PrintView(Screen):
    def __init__(self, window: GameWindow, parent: Screen) -> None:
        super().__init__(window, parent)
        self.model = PrintForm(self.store, window.tell)
        self.preview, self._form = PagePreview(window, self.model), ChoicesForm(self, self.model)
        self._section = _MAZES

    def tick(self, seconds: float) -> None:
        self.preview.tick()

    def turn_page(self, by: int) -> None:
        self.preview.wanted_page = (self.preview.page + by) % self.preview.pages

    def scroll(self, by: float) -> None:
        if notches := self.notches(by):
            self.preview.wanted_page = max(0, min(self.preview.pages - 1, self.preview.page - notches))

    def on_hide_view(self) -> None:
        self.preview.stop()

    def take_files(self, paths: list[str]) -> None:
        if paths and not is_pack_source(Path(paths[0])):
            take_picture(self, Path(paths[0]), self._use_picture)
        else:
            super().take_files(paths)

    def _use_picture(self, picture: Outline) -> None:
        if self.model.purpose == "puzzles":  # A puzzle book's levels have shapes of their own.
            self._choose("single")
        self.model.choose_outline(picture)
        self._section = _MAZES
        self.show(self)

    def _choose(self, purpose: Purpose) -> None:
        self.model.choose(purpose)
        if self._section == _BOOK and not PURPOSES[purpose].is_bound:
            self._section = _MAZES
        self.preview.wanted_page = None

    def _show_section(self, section: str) -> None:
        self._section = section

    def _go_to_page(self, text: str) -> None:
        self.preview.wanted_page = typed_number(text, range(1, self.preview.pages + 1)) - 1

    def _save(self) -> None:
        self.show(SavingView(self, self.model.renderer))

    def _offer_reset(self) -> None:
        words = tr("Every choice on this tab goes back to how it began.")
        self.show(NoticeView(self, tr("Start afresh?"), words, (tr("Reset"), self.model.reset)))

    def _tab(self, rect: Rect, label: str, is_chosen: bool, callback: Callback) -> None:
        self.ui.add(Control(rect, label, callback), RAISED if is_chosen else None)
        self.canvas.text(label, rect, BODY, INK if is_chosen else MUTED, "center", "bold" if is_chosen else "plain")
        if is_chosen:
            self.canvas.quads.box(rect.inset(1.5 * GAP, 0).cut_bottom(3)[0], THREAD, 1.5)

    def compose(self) -> None:
        ui, model = self.ui, self.model
        body, head = self.frame(tr("Print"), 1120, 700)
        options, page = body.cut_left(390, 2 * GAP)
        actions, options = options.cut_bottom(ROW, 1.5 * GAP)
        sections, options = options.cut_top(34, GAP)
        foot, page = page.cut_bottom(ROW, 1.5 * GAP)
        save, shuffle = actions.cut_left(230, GAP)

        # Controls that are always there come first, so that the focus stays put when the rows change.
        ui.button(save, tr("Save as PDF"), self._save, "printer", is_primary=True)
        for (purpose, about), spot in zip(PURPOSES.items(), head.columns(len(PURPOSES), GAP), strict=True):
            self._tab(spot, tr(about.title), purpose == model.purpose, partial(self._choose, purpose))
        for section, width in _SECTION_WIDTHS.items():
            spot, sections = sections.cut_left(width, GAP)
            if section != _BOOK or PURPOSES[model.purpose].is_bound:
                self._tab(spot, tr(section), section == self._section, partial(self._show_section, section))
        reset, foot = foot.cut_right(100, GAP)
        shown = tr("Page {number:,} of {pages:,}", number=self.preview.page + 1, pages=self.preview.pages)
        pager, foot = foot.cut_left(190, GAP)
        go_to = ask_for_text(self, tr("Go to page"), str(self.preview.page + 1), 8, self._go_to_page)
        ui.stepper(pager, "", shown, self.turn_page, go_to, SMALL + 1)
        if rendered_page := self.preview.rendered_page:
            facts = tr_count("{count:,} maze", "{count:,} mazes", rendered_page.mazes), paper_title(model.choices.paper)
            self.canvas.text("  ·  ".join(facts), foot, SMALL, MUTED, "center")
        ui.link(reset, tr("Reset"), self._offer_reset, "undo")
        if model.purpose != "puzzles":
            ui.button(shuffle, tr("Shuffle"), model.shuffle, "restart")

        rows = options.rows(_ROWS, GAP * 0.75, ROW)
        if self._section == _LAYOUT:
            self._form.compose_layout(rows)
        else:
            is_book = self._section == _BOOK
            last = self._form.compose_book(rows) if is_book else self._form.compose_mazes(rows)
            spare = options.cut_top(last.bottom - options.y, 1.5 * GAP)[1].inset(GAP, 0)
            self.canvas.paragraph(
                tr(_ABOUT_THE_COVER if is_book else PURPOSES[model.purpose].words), spare, SMALL, MUTED
            )
        self.back_button()
        self.preview.compose(ui, page)
