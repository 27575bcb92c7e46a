"""The level editor's screen: its layout, and commands such as Play and Save."""

from functools import partial
from pathlib import Path

from game.drawing.views.keys import EditCommand, legend, name_of
from game.editor.document import EditorDocument
from game.editor.filling.fill import fill_with_maze
from game.editor.opening import document_for_target
from game.editor.views import palette, solver_panel
from game.editor.views.board_view import BoardView
from game.editor.views.forms import Forms
from game.editor.views.new_or_open import DocumentSource, NewOrOpenView
from game.editor.views.panels import Tab, Tabs, compose_legend, compose_tooltip
from game.editor.views.playtest import PlaytestView
from game.editor.views.saving import SaveView, save_to_own_file
from game.editor.views.suggestions import HARDER, WINNABLE, Aim, SuggestionsView
from game.formats.importing.options import ReadOptions
from game.formats.maps.reader import Note
from game.formats.packs.sources import is_pack_source
from game.formats.stage_words import shown_draft_name
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, INK, MUTED, NIGHT, PANEL, SMALL, faded
from game.language import tr
from game.making.boards.board import Board
from game.play.seeds import new_seed
from game.shell.dialogs.loading import LoadingView
from game.shell.dialogs.questions import ChoiceView
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback, Control
from game.shell.words import action_title
from game.views.ambiguous_file import load_asking

_BAR, _FOOTER, _SIDEBAR = 50, 30, 256
_BUTTON = 36


def open_editor(here: Screen, return_to: Screen, source: DocumentSource, reminder: str = "") -> None:
    """Load a document and show the editor.

    A failure returns to `here`. `reminder` is shown if there are earlier drafts.
    """

    def prepare(note: Note, choices: ReadOptions) -> tuple[EditorDocument, bool]:
        document = document_for_target(here.store, source, note, choices) if isinstance(source, str) else source()
        _ = document.board.markers  # Work out the markers here, off the drawing thread, because that is slow.
        return document, bool(reminder and here.store.drafts.all())

    def show(prepared: tuple[EditorDocument, bool]) -> None:
        document, must_remind = prepared
        here.show(EditorView(return_to, document))
        if document.path and not document.is_saved:
            here.window.tell(
                tr("This is your draft, with changes that are not yet saved in {name}.", name=document.path.name)
            )
        elif must_remind:
            here.window.tell(reminder)

    load_asking(here, prepare, show)


class EditorView(BoardView):
    def __init__(self, parent: Screen, document: EditorDocument) -> None:
        super().__init__(parent, document)
        self._return_to, self._forms = parent, Forms(self, document)
        pages = [
            Tab(tr("Problems"), self.solver_panel.compose_problems),
            Tab(tr("Size"), self._forms.compose_size),
            Tab(tr("Numbers"), self._forms.compose_numbers),
            Tab(tr("Words"), self._forms.compose_words),
        ]
        self._tabs = Tabs(self, pages)

    def on_show_view(self) -> None:
        super().on_show_view()
        self.window.paint_cache.invalidate()
        self.window.audio.play_music("music-menu")
        if not self.is_in_panels:
            self.ui.focus = None

    def commands(self) -> dict[EditCommand, Callback]:
        return super().commands() | {
            EditCommand.PLAY: self._play,
            EditCommand.ROUTE: self._toggle_route,
            EditCommand.PROBLEM: self._next_problem,
            EditCommand.SAVE: self._save_quickly,
        }

    # Commands

    def _is_finished(self) -> bool:
        """Return whether every piece is complete. If one is not, show the author which and why."""
        self.cursor.end_stroke()
        for cell, cause in self.document.board.faults[:1]:
            self._point_at(cell)
            self.window.tell(cause)
        return not self.document.board.faults

    def _play(self) -> None:
        if self._is_finished():
            self.show(PlaytestView(self, self.document, self.solver_panel.verdict))

    def _show_save_options(self) -> None:
        if self._is_finished():
            self.show(SaveView(self, self.document, self.solver_panel.verdict))

    def _save_quickly(self) -> None:
        if not self.document.path:
            self._show_save_options()
        elif self._is_finished():
            save_to_own_file(self, self.document)

    def _toggle_route(self) -> None:
        self.solver_panel.shows_route = not self.solver_panel.shows_route

    def _next_problem(self) -> None:
        self._tabs.open(0)
        self.solver_panel.choose_next()

    def _replace_board(self, board: Board) -> None:
        self.document.change(board)
        self.show(self)

    def _fill(self) -> None:
        self.show(LoadingView(self, partial(fill_with_maze, self.document.board, new_seed()), self._replace_board))

    def _suggest(self, aim: Aim) -> None:
        if self._is_finished():
            self.show(SuggestionsView(self, aim, self.document.board, self._replace_board))

    def _show_new_or_open(self) -> None:
        self.show(
            NewOrOpenView(
                self, lambda new_or_open, make: open_editor(new_or_open, self._return_to, make), self.document.draft_id
            )
        )

    def take_files(self, paths: list[str]) -> None:
        if any(is_pack_source(Path(path)) for path in paths):
            super().take_files(paths)
        elif paths:
            open_editor(self, self._return_to, paths[0])

    def back(self) -> None:
        leave, document = super().back, self.document
        if not document.path or document.is_saved or document.board.faults:
            leave()
            if document.can_undo and not document.is_saved:
                self.window.tell(tr("Your draft is kept. You'll find it in the level editor."))
            return
        words = tr("Your changes are kept in a draft, but {name} doesn't have them yet.", name=document.path.name)
        answers: list[tuple[str, Callback]] = [
            (tr("Leave it as a draft"), leave),
            (tr("Save"), partial(save_to_own_file, self, document, leave)),
        ]
        self.show(ChoiceView(self, tr("Save to the level's file?"), words, answers))

    # Layout

    def room_for_toast(self) -> tuple[Rect, list[Rect]]:
        return self.field, [Rect.around(*self.board_panel.to_units(self.cursor.point), 60, 60)]

    def compose(self) -> None:
        self.sync_with_board()
        canvas, ui, keymap = self.canvas, self.ui, self.window.keymap
        bar, rest = canvas.area.cut_top(_BAR)
        footer, rest = rest.cut_bottom(_FOOTER)
        tools, rest = rest.cut_left(palette.WIDTH)
        side, self.field = rest.cut_right(_SIDEBAR)
        canvas.clear(canvas.area, PANEL)
        self.board_panel.compose(self.field, shows_cursor=ui.focus is None)
        self.palette.compose(tools.inset(GAP, 0), self.document.board.rules, name_of(EditCommand.NEXT_KIND, keymap))
        self._compose_zoom_buttons()
        self.panel_starts = [0, len(ui.all)]
        self._compose_sidebar(side.inset(GAP, 0))
        self.panel_starts.append(len(ui.all))
        self._compose_bar(bar.inset(GAP, 7))
        compose_legend(canvas, footer, legend(keymap, not self.is_in_panels, self.document.board.grid.floors > 1))
        if (focused := ui.focused) and focused.is_picture:
            compose_tooltip(canvas, focused)

    def _labelled(self, words: str, command: EditCommand) -> str:
        return f"{words} ({name_of(command, self.window.keymap)})"

    def _compose_zoom_buttons(self) -> None:
        ui, floors, ground = self.ui, self.document.board.grid.floors, faded(NIGHT, 0.8)
        row = self.field.inset(GAP).cut_top(30)[0]
        zoom_out, fit, zoom_in = row.cut_right(98)[0].columns(3, GAP / 2)
        if floors > 1:
            shown = tr("Floor {number} of {floors}", number=self.cursor.floor + 1, floors=floors)
            ui.stepper(row.cut_left(160)[0], "", shown, self.cursor.change_floor, size=SMALL)
        ui.icon(zoom_out, "minus", tr("Zoom out"), partial(self.zoom, -1), ground)
        ui.icon(
            fit, "resize", self._labelled(tr("Whole board"), EditCommand.FIT), self.board_panel.viewport.fit, ground
        )
        ui.icon(zoom_in, "plus", tr("Zoom in"), partial(self.zoom, 1), ground)

    def _compose_sidebar(self, rect: Rect) -> None:
        ui, size = self.ui, SMALL + 1
        verdict, rect = rect.cut_top(solver_panel.HEIGHT, GAP / 2)
        route, rect = rect.cut_top(32, GAP / 2)
        helpers, pages = rect.cut_bottom(2 * _BUTTON + GAP / 2, GAP)
        self.solver_panel.compose_verdict(verdict)
        label = self._labelled(tr("Best route"), EditCommand.ROUTE)
        ui.toggle(route, label, self.solver_panel.shows_route, lambda _: self._toggle_route(), size)
        self._tabs.compose(pages)
        fill, suggest = helpers.rows(2, GAP / 2)
        ui.button(fill, tr("Fill with maze"), self._fill, "bricks", size=size)
        aim = WINNABLE if self.solver_panel.is_unwinnable else HARDER
        ui.button(suggest, tr(aim.title), partial(self._suggest, aim), "puzzle", size=size)

    def _compose_bar(self, bar: Rect) -> None:
        ui, canvas, document, name = self.ui, self.canvas, self.document, self.window.keymap.name
        play, bar = bar.cut_right(124, GAP)
        save, bar = bar.cut_right(108, 2 * GAP)
        steps, bar = bar.cut_right(2 * _BUTTON + GAP / 2, GAP)
        leave, bar = bar.cut_left(_BUTTON, GAP)
        new_or_open, bar = bar.cut_left(palette.WIDTH - _BUTTON - 3 * GAP, GAP)
        called = shown_draft_name(document.words.name)
        title, state = bar.cut_left(min(bar.width, canvas.width_of(called, BODY + 4, "title") + 48), GAP)
        ui.button(play, self._labelled(tr("Play"), EditCommand.PLAY), self._play, "play", True, SMALL + 1)
        ui.button(save, tr("Save"), self._show_save_options, "save", size=SMALL + 1)
        undo, redo = steps.columns(2, GAP / 2)
        for spot, action, is_possible in (
            (undo, Action.UNDO, document.can_undo),
            (redo, Action.REDO, document.can_redo),
        ):
            label = f"{action_title(action)} ({name(action)})"
            ui.add(Control(spot, label, partial(self.undo_or_redo, action), is_picture=True))
            canvas.quads.sprite(action.value, *spot.centre, 22, INK if is_possible else faded(MUTED, 0.35))
        ui.add(Control(title, tr("Rename"), partial(self._forms.ask_for, "name")), None)
        pencil, words = title.inset(GAP, 0).cut_right(18, GAP)
        canvas.text(called, words, BODY + 4, face="title")
        canvas.quads.sprite("pencil", *pencil.centre, 15, MUTED)
        if canvas.width_of(self._state, SMALL) <= state.width:
            canvas.text(self._state, state, SMALL, MUTED)
        ui.button(new_or_open, tr("New or open"), self._show_new_or_open, "folder", size=SMALL + 1)
        ui.icon(leave, "arrow", tr("Leave the editor (Esc)"), self.back, flip=True)

    @property
    def _state(self) -> str:
        document = self.document
        if document.path:
            return (
                tr("Saved in {name}", name=document.path.name)
                if document.is_saved
                else tr("Not yet saved in {name}", name=document.path.name)
            )
        return tr("Kept as a draft") if document.can_undo else ""
