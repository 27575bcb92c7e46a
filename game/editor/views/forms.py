"""The editor's pages for a board's size, its mechanics' numbers, and its words."""

from collections.abc import Callable
from functools import partial

from game.drawing.tools import DialValue, dials
from game.editor.document import EditorDocument
from game.errors import ClewError
from game.formats.stage import THEME_NAMES
from game.graphics.rect import Rect
from game.graphics.theme import GAP, INK, MUTED, SMALL, faded
from game.language import phrase, tr
from game.making.boards.board import Board
from game.making.boards.resizing import Side, resized, sides_of, with_outline
from game.maze.outlines import OUTLINES, outline_title
from game.shell.dialogs.text_entry import MultilineEntryView, TextEntryView
from game.shell.screen import Screen
from game.shell.widgets.controls import Control
from game.shell.words import theme_title
from game.storage.drafts import MAX_NAME

_ROW, _SIZE = 34, SMALL + 1
_LONGEST_LINE = 300
_SIDES = {
    Side.LEFT: phrase("Columns at left"),
    Side.RIGHT: phrase("Columns at right"),
    Side.TOP: phrase("Rows at top"),
    Side.BOTTOM: phrase("Rows at bottom"),
    Side.RINGS: phrase("Rings of cells"),
    Side.FLOORS: phrase("Floors"),
}
_WORDS = {
    "name": (phrase("Name"), ""),
    "hint": (phrase("Hint"), phrase("The idea, for a player who asks.")),
    "story": (phrase("Story"), phrase("A line under the board.")),
    "prompt": (phrase("Prompt"), phrase("What the player should do.")),
}


def board_outline_title(outline: str) -> str:
    return outline_title(outline) if outline else tr("Whole")


class Forms:
    def __init__(self, view: Screen, document: EditorDocument) -> None:
        self._view, self._document = view, document
        self._outline = ""  # This is the outline that was last chosen here.

    def _change(self, change: Callable[[Board], Board], undo_group: object = None) -> None:
        try:
            self._document.change(change(self._document.board), undo_group)
        except ClewError as error:
            self._view.window.tell(str(error))

    def _resize(self, side: Side, by: int) -> None:
        self._change(lambda board: resized(board, side, by))

    def _choose_outline(self, outline: str) -> None:
        self._outline = outline
        self._change(lambda board: with_outline(board, outline), "outline")

    def compose_size(self, rect: Rect) -> None:
        ui, grid = self._view.ui, self._document.board.grid
        counts = {Side.TOP: grid.shape.height, Side.BOTTOM: grid.shape.height, Side.FLOORS: grid.floors}
        for side in sides_of(self._document.board):
            row, rect = rect.cut_top(_ROW, GAP / 2)
            ui.counter(row, tr(_SIDES[side]), counts.get(side, grid.shape.width), partial(self._resize, side), SMALL)
        row, rect = rect.cut_top(_ROW, GAP)
        outline = self._outline if grid.keep is not None else ""
        is_own = grid.keep is not None and not outline

        def title(name: str) -> str:
            return tr("Your own") if is_own else board_outline_title(name)

        ui.choice(row, tr("Outline"), outline, ["", *OUTLINES], self._choose_outline, title, _SIZE)
        if rect.height > 3 * SMALL:
            self._view.canvas.paragraph(
                tr("Whatever is cut off comes back if the board grows again."), rect, SMALL, MUTED
            )

    def _set(self, setting: DialValue, value: int) -> None:
        self._change(lambda board: setting.set(board, value), (setting.mechanic, setting.dial))

    def _nudge(self, setting: DialValue, by: int) -> None:
        self._set(setting, setting.value + by)

    def compose_numbers(self, rect: Rect) -> None:
        view, canvas, settings = self._view, self._view.canvas, dials(self._document.board)
        if not settings:
            words = tr("Some pieces have numbers to set, such as a cost or a speed. They show here once you use them.")
            canvas.paragraph(words, rect.inset(GAP / 2), SMALL, MUTED)
            return
        for setting, row in view.paged(settings, rect, 54):
            if setting.is_switch:
                view.ui.toggle(row, tr(setting.title), bool(setting.value), partial(self._set, setting), _SIZE, True)
            else:
                view.ui.counter(row, tr(setting.title), setting.value, partial(self._nudge, setting), _SIZE)
        view.pager()

    def ask_for(self, field: str) -> None:
        view, document = self._view, self._document

        def accept(text: str) -> None:
            document.set_details(None, **{field: text})

        entry, longest = (TextEntryView, MAX_NAME) if field == "name" else (MultilineEntryView, _LONGEST_LINE)
        view.show(entry(view, tr(_WORDS[field][0]), getattr(document.words, field), longest, accept))

    def compose_words(self, rect: Rect) -> None:
        ui, canvas, document = self._view.ui, self._view.canvas, self._document
        theme, rect = rect.cut_top(_ROW, GAP / 2)
        ui.choice(
            theme,
            tr("Theme"),
            document.words.theme,
            THEME_NAMES,
            lambda name: document.set_details("theme", theme=name),
            theme_title,
            _SIZE,
        )
        for (field, (title, purpose)), row in zip(_WORDS.items(), rect.rows(len(_WORDS), GAP / 2, 72), strict=True):
            ui.add(Control(row, tr(title), partial(self.ask_for, field)))
            head, body = row.inset(1.25 * GAP, GAP / 2).cut_top(20)
            text = getattr(document.words, field)
            canvas.text(tr(title), head, SMALL - 1, MUTED, face="bold")
            canvas.quads.sprite("pencil", head.right - 7, head.centre[1] + 2, 14, MUTED)
            canvas.paragraph(text or tr(purpose), body, SMALL, INK if text else faded(MUTED, 0.8))
