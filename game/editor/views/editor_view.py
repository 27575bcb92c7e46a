"""The level editor's screen: its layout, and commands such as Play and Save."""

from functools import partial
from pathlib import Path

from game.drawing.views.keys import EditCommand, legend, name_of
from game.editor.document import EditorDocument
from game.editor.filling.fill import fill_with_maze
from game.editor.opening import bench_for_target
from game.editor.views import palette
from game.editor.views import solver_panel as report
from game.editor.views.board_view import BoardView
from game.editor.views.forms import Forms
from game.editor.views.harder import HarderView
from game.editor.views.new_or_open import DocumentSource, NewOrOpenView
from game.editor.views.panels import Tab, Tabs, compose_legend, compose_tooltip
from game.editor.views.playtest import PlaytestView
from game.editor.views.saving import SaveView, save_to_own_file
from game.formats.importing.options import ReadOptions
from game.formats.maps.reader import Note
from game.formats.packs.bundles import is_bundle
from game.formats.stage_words import shown_draft_name
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, INK, MUTED, NIGHT, PANEL, SMALL, faded
from game.language import tr
from game.making.boards.board import Board
from game.shell.dialogs.loading import LoadingView
from game.shell.dialogs.questions import ChoiceView
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback, Control
from game.shell.words import action_title
from game.views.ambiguous_file import load_asking
from game.views.recipe_form import new_seed

_BAR, _FOOTER, _SIDEBAR = 50, 30, 256
_BUTTON = 36


def open_editor(here: Screen, way_back: Screen, source: DocumentSource, reminder: str = "") -> None:
    """Load a document and show the editor.

    A failure returns to `here`. `reminder` is shown if there are earlier drafts.
    """

    def prepare(note: Note, choices: ReadOptions) -> tuple[EditorDocument, bool]:
        bench = bench_for_target(here.store, source, note, choices) if isinstance(source, str) else source()
        _ = bench.board.markers  # Work out the markers here, off the drawing thread, because that is slow.
        return bench, bool(reminder and here.store.drafts.all())

    def show(prepared: tuple[EditorDocument, bool]) -> None:
        bench, must_remind = prepared
        here.show(EditorView(way_back, bench))
        if bench.path and not bench.is_saved:
            here.window.tell(
                tr("This is your draft, with changes that are not yet saved in {name}.", name=bench.path.name)
            )
        elif must_remind:
            here.window.tell(reminder)

    load_asking(here, prepare, show)


class EditorView(BoardView):
    def __init__(self, parent: Screen, bench: EditorDocument) -> None:
        super().__init__(parent, bench)
        self._way_back, self._forms = parent, Forms(self, bench)
        pages = [
            Tab(tr("Problems"), self.report.compose_problems),
            Tab(tr("Size"), self._forms.compose_size),
            Tab(tr("Numbers"), self._forms.compose_numbers),
            Tab(tr("Words"), self._forms.compose_words),
        ]
        self._tabs = Tabs(self, pages)

    def on_show_view(self) -> None:
        super().on_show_view()
        self.window.painting.spoil()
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
        self.hand.lift()
        for cell, cause in self.bench.board.slips[:1]:
            self._point_at(cell)
            self.window.tell(cause)
        return not self.bench.board.slips

    def _play(self) -> None:
        if self._is_finished():
            self.show(PlaytestView(self, self.bench, self.report.verdict))

    def _save(self) -> None:
        if self._is_finished():
            self.show(SaveView(self, self.bench, self.report.verdict))

    def _save_quickly(self) -> None:
        if not self.bench.path:
            self._save()
        elif self._is_finished():
            save_to_own_file(self, self.bench)

    def _toggle_route(self) -> None:
        self.report.shows_route = not self.report.shows_route

    def _next_problem(self) -> None:
        self._tabs.open(0)
        self.report.choose_next()

    def _adopt(self, board: Board) -> None:
        self.bench.change(board)
        self.show(self)

    def _fill(self) -> None:
        self.show(LoadingView(self, partial(fill_with_maze, self.bench.board, new_seed()), self._adopt))

    def _make_harder(self) -> None:
        if self._is_finished():
            self.show(HarderView(self, self.bench.board, self._adopt))

    def _show_shelf(self) -> None:
        self.show(
            NewOrOpenView(self, lambda shelf, make: open_editor(shelf, self._way_back, make), self.bench.draft_id)
        )

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if any(is_bundle(Path(path)) for path in paths):
            super().on_file_drop(x, y, paths)
        elif paths:
            open_editor(self, self._way_back, paths[0])

    def back(self) -> None:
        leave, bench = super().back, self.bench
        if not bench.path or bench.is_saved or bench.board.slips:
            leave()
            if bench.can_undo and not bench.is_saved:
                self.window.tell(tr("Your draft is kept. You'll find it in the level editor."))
            return
        words = tr("Your changes are kept in a draft, but {name} doesn't have them yet.", name=bench.path.name)
        answers: list[tuple[str, Callback]] = [
            (tr("Leave it as a draft"), leave),
            (tr("Save"), partial(save_to_own_file, self, bench, leave)),
        ]
        self.show(ChoiceView(self, tr("Save to the level's file?"), words, answers))

    # Layout

    def room_for_toast(self) -> tuple[Rect, list[Rect]]:
        return self.field, [Rect.around(*self.sheet.to_units(self.hand.point), 60, 60)]

    def compose(self) -> None:
        self.catch_up()
        canvas, ui, keymap = self.canvas, self.ui, self.window.keymap
        bar, rest = canvas.area.cut_top(_BAR)
        footer, rest = rest.cut_bottom(_FOOTER)
        tools, rest = rest.cut_left(palette.WIDTH)
        side, self.field = rest.cut_right(_SIDEBAR)
        canvas.clear(canvas.area, PANEL)
        self.sheet.compose(self.field, shows_cursor=ui.focus is None)
        self.palette.compose(tools.inset(GAP, 0), self.bench.board.rules, name_of(EditCommand.NEXT_KIND, keymap))
        self._compose_lens_buttons()
        self.panel_starts = [0, len(ui.all)]
        self._compose_sidebar(side.inset(GAP, 0))
        self.panel_starts.append(len(ui.all))
        self._compose_bar(bar.inset(GAP, 7))
        compose_legend(canvas, footer, legend(keymap, not self.is_in_panels, self.bench.board.grid.floors > 1))
        if (focused := ui.focused) and focused.is_picture:
            compose_tooltip(canvas, focused)

    def _labelled(self, words: str, command: EditCommand) -> str:
        return f"{words} ({name_of(command, self.window.keymap)})"

    def _compose_lens_buttons(self) -> None:
        ui, floors, ground = self.ui, self.bench.board.grid.floors, faded(NIGHT, 0.8)
        row = self.field.inset(GAP).cut_top(30)[0]
        zoom_out, fit, zoom_in = row.cut_right(98)[0].columns(3, GAP / 2)
        if floors > 1:
            shown = tr("Floor {number} of {floors}", number=self.hand.floor + 1, floors=floors)
            ui.stepper(row.cut_left(160)[0], "", shown, self.hand.change_floor, size=SMALL)
        ui.icon(zoom_out, "minus", tr("Zoom out"), partial(self.zoom, -1), ground)
        ui.icon(fit, "resize", self._labelled(tr("Whole board"), EditCommand.FIT), self.sheet.viewport.fit, ground)
        ui.icon(zoom_in, "plus", tr("Zoom in"), partial(self.zoom, 1), ground)

    def _compose_sidebar(self, rect: Rect) -> None:
        ui, size = self.ui, SMALL + 1
        verdict, rect = rect.cut_top(report.HEIGHT, GAP / 2)
        route, rect = rect.cut_top(32, GAP / 2)
        helpers, pages = rect.cut_bottom(2 * _BUTTON + GAP / 2, GAP)
        self.report.compose_verdict(verdict)
        label = self._labelled(tr("Best route"), EditCommand.ROUTE)
        ui.toggle(route, label, self.report.shows_route, lambda _: self._toggle_route(), size)
        self._tabs.compose(pages)
        fill, harder = helpers.rows(2, GAP / 2)
        ui.button(fill, tr("Fill with maze"), self._fill, "bricks", size=size)
        ui.button(harder, tr("Make it harder"), self._make_harder, "puzzle", size=size)

    def _compose_bar(self, bar: Rect) -> None:
        ui, canvas, bench, name = self.ui, self.canvas, self.bench, self.window.keymap.name
        play, bar = bar.cut_right(124, GAP)
        save, bar = bar.cut_right(108, 2 * GAP)
        steps, bar = bar.cut_right(2 * _BUTTON + GAP / 2, GAP)
        leave, bar = bar.cut_left(_BUTTON, GAP)
        shelf, bar = bar.cut_left(palette.WIDTH - _BUTTON - 3 * GAP, GAP)
        called = shown_draft_name(bench.words.name)
        title, state = bar.cut_left(min(bar.width, canvas.width_of(called, BODY + 4, "title") + 48), GAP)
        ui.button(play, self._labelled(tr("Play"), EditCommand.PLAY), self._play, "play", True, SMALL + 1)
        ui.button(save, tr("Save"), self._save, "save", size=SMALL + 1)
        undo, redo = steps.columns(2, GAP / 2)
        for spot, action, is_possible in ((undo, Action.UNDO, bench.can_undo), (redo, Action.REDO, bench.can_redo)):
            label = f"{action_title(action)} ({name(action)})"
            ui.add(Control(spot, label, partial(self.step_in_time, action), is_picture=True))
            canvas.quads.sprite(action.value, *spot.centre, 22, INK if is_possible else faded(MUTED, 0.35))
        ui.add(Control(title, tr("Rename"), partial(self._forms.ask_for, "name")), None)
        pencil, words = title.inset(GAP, 0).cut_right(18, GAP)
        canvas.text(called, words, BODY + 4, face="title")
        canvas.quads.sprite("pencil", *pencil.centre, 15, MUTED)
        if canvas.width_of(self._state, SMALL) <= state.width:
            canvas.text(self._state, state, SMALL, MUTED)
        ui.button(shelf, tr("New or open"), self._show_shelf, "folder", size=SMALL + 1)
        ui.icon(leave, "arrow", tr("Leave the editor (Esc)"), self.back, flip=True)

    @property
    def _state(self) -> str:
        bench = self.bench
        if bench.path:
            return (
                tr("Saved in {name}", name=bench.path.name)
                if bench.is_saved
                else tr("Not yet saved in {name}", name=bench.path.name)
            )
        return tr("Kept as a draft") if bench.can_undo else ""
