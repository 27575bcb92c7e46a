"""Choosing among the boards that "Make it harder" or "Make it winnable" suggests, which come in as they are found."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.editor.views.suggestion_picture import SuggestionPicture, compose_key
from game.errors import ClewError
from game.graphics.camera import fit_zoom
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, GOLD, INK, MUTED, NIGHT, ROW, SMALL
from game.language import phrase, tr, tr_count
from game.making.boards.board import Board
from game.making.checks.verdict import Outcome
from game.making.puzzles.harder import HarderBoards
from game.making.puzzles.suggestions import MAX_SUGGESTIONS, Findings, Suggestion
from game.making.puzzles.winnable import WinnableBoards
from game.play.background import SearchWorker
from game.play.seeds import new_seed
from game.shell.screen import Screen
from game.shell.widgets.controls import RADIUS, Control

_CAPTION = 46


class Aim(NamedTuple):
    title: str
    search: type[HarderBoards | WinnableBoards]
    nothing_found: str

    def findings(self, board: Board, seed: int) -> Iterator[Findings]:
        return self.search(board, seed).run()


HARDER = Aim(
    phrase("Make it harder"),
    HarderBoards,
    phrase("Nothing harder was found. Search again, take out some pins, or add a piece."),
)
WINNABLE = Aim(
    phrase("Make it winnable"),
    WinnableBoards,
    phrase("No small change was found that lets it be won. Take out some pins, or a piece."),
)


class SuggestionsView(Screen):
    backdrop_moves = False  # A still backdrop leaves more of the processor for the search.

    def __init__(self, parent: Screen, aim: Aim, board: Board, choose: Callable[[Board], object]) -> None:
        super().__init__(parent.window, parent)
        self._aim, self._board, self._choose = aim, board, choose
        self._worker = SearchWorker[Findings]()
        self._original: SuggestionPicture | None = None
        self.pictures: list[SuggestionPicture] = []
        self.is_searching, self._shows_routes = False, False
        self._progress, self._refusal = 0.0, ""

    def on_show_view(self) -> None:
        super().on_show_view()
        self._start()

    def on_hide_view(self) -> None:
        self._worker.stop()

    @property
    def frame_gap(self) -> float:
        return min(super().frame_gap, 0.15 if self.is_searching else 1)

    def _start(self) -> None:
        self.pictures, self.is_searching, self._progress = [], True, 0
        self.ui.focus = 0
        self._worker.ask(partial(self._aim.findings, self._board, new_seed()))

    def _stop(self) -> None:
        self._worker.stop()
        self._catch_up(is_over=True)

    def tick(self, seconds: float) -> None:
        if self.is_searching:
            self._catch_up(is_over=not self._worker.is_busy)

    def _catch_up(self, is_over: bool) -> None:
        """A suggestion is shown only once it has stopped changing, so that what is chosen is what was seen."""
        self.is_searching = not is_over
        self.window.is_stale |= is_over
        try:
            findings = self._worker.answer
        except ClewError as error:
            self._refusal = str(error)
            return
        if findings is None:
            return
        self._progress = findings.progress
        self._original = self._original or SuggestionPicture(self.window, findings.original)
        suggestions = (
            (*findings.suggestions, findings.best_so_far) if is_over and findings.best_so_far else findings.suggestions
        )
        for suggestion in suggestions[len(self.pictures) :]:
            if self.ui.focus is not None and self.ui.focus >= len(self.pictures):
                self.ui.focus += 1  # The new card comes before the focused control.
            self.pictures.append(SuggestionPicture(self.window, suggestion))
        if is_over and self.ui.focus == len(self.pictures):
            self.ui.focus = 0  # from Stop to the first card

    def _take(self, suggestion: Suggestion) -> None:
        self.back()
        self._choose(suggestion.board)

    def _switch_routes(self, is_on: bool) -> None:
        self._shows_routes = is_on

    def compose(self) -> None:
        body, head = self.frame(tr(self._aim.title), 1400, 900)
        if self._refusal:
            self.empty_message(self._refusal, body)
            self.back_button()
            return
        foot, cards = body.cut_bottom(ROW, GAP)
        self._compose_cards(cards)
        button, foot = foot.cut_right(180, GAP)
        routes, key = foot.cut_right(150, GAP)
        if self.is_searching:
            self.ui.button(button, tr("Stop"), self._stop)
            self.ui.progress(head.cut_right(min(head.width, 260))[0].centred(260, 8), self._progress)
        else:
            self.ui.button(button, tr("Search again"), self._start, "restart")
            if self.pictures:
                self.canvas.text(tr("Choose one. You can undo it."), head, BODY, MUTED, "right")
        self.ui.toggle(routes, tr("Best routes"), self._shows_routes, self._switch_routes, SMALL)
        compose_key(self.canvas, key)
        self.back_button()

    def _compose_cards(self, rect: Rect) -> None:
        count = MAX_SUGGESTIONS + 1
        extent = Rect(0, 0, *self._board.grid.shape.extent)
        extent = extent._replace(width=extent.width * self._board.grid.floors**0.5)
        layouts = rect.columns(count, GAP), rect.grid(2, count // 2, GAP)
        own, *slots = max(layouts, key=lambda cards: fit_zoom(extent, cards[0].cut_bottom(_CAPTION)[1]))
        if self._original:
            self._compose_card(own, self._original, tr("Your board"))
        for picture, slot in zip(self.pictures, slots, strict=False):
            changes = tr_count("{count:,} change", "{count:,} changes", picture.suggestion.changes.total)
            self.ui.add(Control(slot, changes, partial(self._take, picture.suggestion)))
            self._compose_card(slot, picture, changes)
        if empty := slots[len(self.pictures) :]:
            ending = tr("No more were found.") if self.pictures else tr(self._aim.nothing_found)
            words = tr("Searching…") if self.is_searching else ending
            self.canvas.paragraph(words, empty[0].inset(GAP).centred(300, 80), BODY, MUTED, "center")

    def _compose_card(self, rect: Rect, picture: SuggestionPicture, title: str) -> None:
        caption, plan = rect.inset(GAP / 2).cut_bottom(_CAPTION)
        self.canvas.quads.box(plan, NIGHT, RADIUS)
        picture.compose(plan.inset(GAP / 2), self._shows_routes)
        facts, name = caption.inset(0, 2).rows(2)
        suggestion, colour = picture.suggestion, INK if picture is self._original else GOLD
        words = tr_count(
            "Par {par}, with {count} setback",
            "Par {par}, with {count} setbacks",
            suggestion.setbacks,
            par=suggestion.par,
        )
        if suggestion.route is None:
            words = tr(Outcome.UNWINNABLE.value)
        self.canvas.text(words, facts, BODY, colour, "center", "bold")
        self.canvas.text(title, name, SMALL, MUTED, "center")
