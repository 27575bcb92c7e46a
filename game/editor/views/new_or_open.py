"""The screen that starts a new board, opens a level from anywhere, or resumes a draft."""

import os
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from game.editor.document import EditorDocument
from game.editor.filling.fill import fill_with_maze
from game.editor.opening import USUAL_SHAPE
from game.editor.views.board_renderer import BoardRenderer
from game.editor.views.forms import board_outline_title
from game.errors import ClewError
from game.formats.packs.sources import is_pack_source
from game.formats.stage_words import shown_draft_name
from game.graphics.camera import Lens
from game.graphics.rect import Rect
from game.graphics.theme import BODY, DANGER, GAP, MUTED, ROW, SMALL
from game.language import tr
from game.making.boards.board import Board
from game.maze import SHAPES
from game.maze.outlines import OUTLINES
from game.maze.shapes import make_shape, parse_size
from game.maze.shapes.base import Shape
from game.play.background import LatestJob
from game.play.seeds import new_seed
from game.shell.dialogs.questions import ask_for_text
from game.shell.screen import Screen
from game.shell.widgets.controls import Control
from game.storage.drafts import Draft, LevelDetails

_CELLS = (16, 25, 36, 49, 64, 81, 121, 225, 400, 900, 2500)
_LONGEST_TARGET = 4096
_FORM_ROW = 38

DocumentSource = str | Callable[[], EditorDocument]  # A source is a target, or a function that makes the document.
Opener = Callable[[Screen, DocumentSource], object]  # An opener makes the document off the drawing thread.


def _drawable(make: Callable[[], Board]) -> Board:
    board = make()
    _ = board.markers  # Work out the markers here, off the drawing thread, because that is slow.
    return board


class NewOrOpenView(Screen):
    def __init__(self, parent: Screen, open_editor: Opener, open_id: str = "") -> None:
        """`open_id` is the draft that `parent` is editing, if it is an editor."""
        super().__init__(parent.window, parent)
        self._open_editor, self._open_id = partial(open_editor, self), open_id
        self._shape, self._floors, self._outline = USUAL_SHAPE, 1, ""
        self._drafts: dict[str, Draft] = {}
        self._shows_deleted, self._is_fresh = False, not open_id
        self._reading, self._building = LatestJob[dict[str, Draft]](), LatestJob[Board]()
        self._renderer, self._theme = BoardRenderer(self.window), LevelDetails().theme
        self._preview: Board | str = ""  # A string says why there is no preview.
        self._previewed: object = None
        self._caption = ""
        self._draft_at: dict[int, Draft] = {}  # The keys are indexes of controls.

    @property
    def is_busy(self) -> bool:
        return self._reading.is_busy or self._building.is_busy

    def on_show_view(self) -> None:
        super().on_show_view()
        self._read()

    def _read(self) -> None:
        self._reading.ask(partial(self.store.drafts.all, self._shows_deleted))

    def tick(self, seconds: float) -> None:
        if (drafts := self._reading.take()) is not None:
            self._drafts, self.window.is_stale = drafts, True
            self._focus_latest_draft()
        draft = None if self.ui.focus is None else self._draft_at.get(self.ui.focus)
        wanted = draft.changed if draft else (self._shape, self._floors, self._outline)
        if wanted != self._previewed:
            self._previewed, self._theme = wanted, draft.words.theme if draft else LevelDetails().theme
            self._caption = shown_draft_name(draft.words.name) if draft else tr("A new level")
            self._building.ask(partial(_drawable, draft.board.board if draft else self._blank()))
        try:
            if board := self._building.take():
                self._renderer.show(board.partial_level, board.left_out_markers, self._theme, 0)
                self._preview, self.window.is_stale = board, True
        except ClewError as error:
            self._preview, self.window.is_stale = str(error), True

    def _focus_latest_draft(self) -> None:
        """Focus the latest draft so that Enter resumes it, unless the author has just left it to start another."""
        if self._is_fresh and self._drafts and self.ui.focus == 0:
            self._recompose()
            self.ui.focus = min(self._draft_at)
        self._is_fresh = False

    # Starting

    def _blank(self) -> Callable[[], Board]:
        return partial(Board.blank, self._shape, self._floors, self._outline)

    def _start(self, has_maze: bool) -> None:
        blank, store = self._blank(), self.store
        self._open_editor(
            lambda: EditorDocument(fill_with_maze(blank(), new_seed()) if has_maze else blank(), None, store)
        )

    def _open_typed(self, text: str) -> None:
        if not text:
            raise ClewError(tr("Type a level such as 2-3, a share code, or the path of a file."))
        self._open_target(os.path.expanduser(text.strip('"')))  # noqa: PTH111  Path's own raises for an unknown user

    def _open_target(self, target: str) -> None:
        self._open_editor(target)

    def take_files(self, paths: list[str]) -> None:
        if any(is_pack_source(Path(path)) for path in paths):
            super().take_files(paths)
        elif paths:
            self._open_target(paths[0])

    def _open_draft(self, draft_id: str) -> None:
        if self._shows_deleted:
            self.store.drafts.restore(draft_id)
        if draft_id == self._open_id:
            self.back()
        else:
            self._open_editor(partial(EditorDocument.reopen, self.store, draft_id))

    def _delete(self, draft_id: str) -> None:
        self.store.drafts.delete(draft_id)
        self.window.tell(tr("The draft is under Deleted, in case you want it back."))
        self._read()

    def _show_deleted(self, is_on: bool) -> None:
        self._shows_deleted, self._drafts, self.page = is_on, {}, 0
        self._read()

    def _resize(self, kind: type[Shape], by: int) -> None:
        size_index = min(range(len(_CELLS)), key=lambda size_index: abs(_CELLS[size_index] - self._shape.slots))
        cells = _CELLS[max(0, min(len(_CELLS) - 1, size_index + by))]
        if kind.in_rings and type(self._shape) is kind:
            self._shape = kind(*[max(2, self._shape.width + by)] * 2)
        else:
            self._shape = kind(*kind.size_for(cells, 1))

    def _type_size(self, text: str) -> None:
        self._shape = make_shape(self._shape.name, parse_size(text))

    # Layout

    def compose(self) -> None:
        body, _ = self.frame(tr("Level editor"), 1080, 620)
        drafts, rest = body.cut_left(min(330, body.width * 0.34), 3 * GAP)
        preview, form = rest.cut_right(rest.width - 260, 2 * GAP)
        self._compose_new(self._heading(tr("A new level"), form))
        self._compose_drafts(self._heading(tr("Deleted drafts") if self._shows_deleted else tr("Your drafts"), drafts))
        self.back_button()
        self._compose_preview(preview)

    def _compose_preview(self, rect: Rect) -> None:
        if isinstance(self._preview, str):
            self.canvas.paragraph(self._preview, rect.centred(rect.width, 120), BODY, DANGER, "center")
            return
        extent = Rect(0, 0, *self._preview.grid.shape.extent)
        self.canvas.paint(rect, lambda pixels: self._renderer.draw(Lens.fitting(extent, pixels)))
        self.ui.pill(self._caption[:32], rect.centre[0], rect.bottom - 3 * GAP)

    def _heading(self, words: str, rect: Rect) -> Rect:
        head, rest = rect.cut_top(28, GAP / 2)
        self.canvas.text(words, head, BODY + 2, MUTED, face="title")
        return rest

    def _compose_new(self, rect: Rect) -> None:
        ui, shape, size = self.ui, self._shape, BODY - 1
        form, rect = rect.cut_top(4 * (_FORM_ROW + GAP / 2), GAP)
        blank, maze = rect.rows(2, GAP, ROW)
        ui.button(blank, tr("Start blank"), partial(self._start, False), "pencil", is_primary=True)
        ui.button(maze, tr("Start with a maze"), partial(self._start, True), "bricks")
        shapes, sizes, floors, outlines = form.rows(4, GAP / 2)
        ui.choice(
            shapes,
            tr("Shape"),
            shape.name,
            list(SHAPES),
            lambda name: self._resize(SHAPES[name], 0),
            lambda name: tr(SHAPES[name].title),
            size,
        )
        type_size = ask_for_text(self, tr("Size"), shape.label.split()[0], 20, self._type_size)
        ui.stepper(
            sizes,
            tr("Size"),
            shape.shown_label.replace("x", " × "),
            partial(self._resize, type(shape)),
            type_size,
            size,
        )
        ui.number(floors, tr("Floors"), self._floors, range(1, 6), partial(setattr, self, "_floors"), size=size)
        choose_outline = partial(setattr, self, "_outline")
        ui.choice(outlines, tr("Outline"), self._outline, ["", *OUTLINES], choose_outline, board_outline_title, size)
        note, rect = rect.cut_bottom(40, GAP / 2)
        type_target = ask_for_text(self, tr("A level, a code or a file"), "", _LONGEST_TARGET, self._open_typed)
        ui.button(rect.cut_bottom(ROW)[0], tr("Open another level"), type_target, "folder")
        self.canvas.paragraph(tr("Type one such as 2-3, paste a share code, or drop a file here."), note, SMALL, MUTED)

    def _compose_drafts(self, rect: Rect) -> None:
        ui, canvas = self.ui, self.canvas
        switch, rect = rect.cut_bottom(32, GAP / 2)
        self._draft_at = {}
        for (draft_id, draft), row in self.paged(list(self._drafts.items()), rect, 54):
            can_delete = not self._shows_deleted and draft_id != self._open_id
            bin_spot, card = row.cut_right(40, GAP / 2)
            self._draft_at[len(ui.all)] = draft
            ui.add(Control(card if can_delete else row, draft.words.name, partial(self._open_draft, draft_id)))
            name, details = card.inset(1.5 * GAP, GAP * 0.75).rows(2)
            canvas.text(shown_draft_name(draft.words.name), name, BODY, face="bold")
            when = datetime.fromtimestamp(draft.when).strftime("%Y-%m-%d %H:%M")
            canvas.text(f"{when}   {Path(draft.path).name}", details, SMALL - 1, MUTED)
            if can_delete:
                self._draft_at[len(ui.all)] = draft
                ui.icon(bin_spot, "trash", tr("Delete"), partial(self._delete, draft_id))
        if not self._drafts and not self._reading.is_busy:
            words = (
                tr("There are none.")
                if self._shows_deleted
                else tr("Every level that you work on is kept here as you go.")
            )
            canvas.paragraph(words, rect, BODY - 1, MUTED)
        self.pager()
        ui.toggle(switch.cut_left(120)[0], tr("Deleted"), self._shows_deleted, self._show_deleted, SMALL)
