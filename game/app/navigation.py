"""Leads from one view to another, so that no feature has to import another."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import cast

from game.app.modes import MODES, mode_of
from game.app.opening import starter_for
from game.app.replays import VerifiedReplay
from game.app.views.high_scores import HighScoresView
from game.app.views.level_scores import LevelScoresView
from game.app.views.main_menu import MenuView
from game.app.views.replay import show_replay
from game.app.views.score_table import TableView
from game.app.views.settings import SettingsView
from game.arcade.descent.mode import DescentMode, stair_options
from game.arcade.timed.game import ArcadeGame
from game.arcade.timed.mode import ArcadeMode
from game.arcade.views.descent_end import DescentEndView
from game.arcade.views.run_view import RunView
from game.arcade.views.stair_choice import StairChoiceView
from game.arcade.views.start import ArcadeView
from game.campaign.mode import CampaignMode
from game.campaign.story.schedule import closing_due
from game.campaign.views.ending import EndingView
from game.campaign.views.map import CampaignView
from game.campaign.views.story import StoryView
from game.custom.mode import CustomMode
from game.custom.views.maze import CustomView
from game.editor.opening import blank_document, document_for
from game.editor.views.editor_view import open_editor
from game.editor.views.new_or_open import NewOrOpenView
from game.errors import ClewError, about, plain
from game.formats.importing.options import ReadOptions
from game.formats.levels.level_files import LevelFile, Road
from game.formats.maps.reader import Note
from game.formats.packs.pack import campaign
from game.formats.stage import Stage
from game.lab.experiment import MAX_CELLS as MAX_LAB_CELLS
from game.lab.experiment import route_lane
from game.lab.opened_maze import OpenedMaze, caveat
from game.lab.own_code.own_lanes import OwnCode
from game.lab.own_code.source_file import SourceFile
from game.lab.views.lab_view import LabView
from game.language import tr
from game.packs.views.install_and_export import install_packs
from game.packs.views.pack_list import PacksView
from game.play.mode import Mode, NextStep, ToArcadeRun, ToEnding, ToLevel, ToMap, ToStairChoice
from game.play.playthrough import Playthrough
from game.play.targets import is_document, read_document
from game.race.views.setup import RaceSetupView
from game.rules.run import Run
from game.rules.size_limits import only_playable
from game.shell.dialogs.loading import LoadingView
from game.shell.dialogs.questions import NoticeView
from game.shell.screen import Screen
from game.shell.window import GameWindow
from game.storage.journal.arcade_runs import ArcadeChoices
from game.storage.results.records import Table
from game.storage.results.replays import ReplayFile
from game.storage.store import Store
from game.views.ambiguous_file import load_asking
from game.views.playing.play_view import PlayView


class Navigation:
    def __init__(self, window: GameWindow) -> None:
        self._window, self._store = window, window.store
        self.menu = MenuView(window)
        self._custom = CustomView(window, self.menu)  # The view is kept, so that it remembers its choices.

    @property
    def _here(self) -> Screen:
        """The view to come back to. While something is loading, it is the view that started the load."""
        view = cast(Screen, self._window.current_view or self.menu)
        return view.parent if isinstance(view, LoadingView) and view.parent else view

    def home(self) -> None:
        self.menu.ui.focus = 0
        self._window.show_view(self.menu)
        self._window.audio.play_music("music-menu")

    def lab(self, opened: OpenedMaze | None = None) -> None:
        view = LabView(self._window, self._here)
        if opened:
            view.commands.show_opened(opened)
        else:
            view.setup.run()
        self._window.show_view(view)

    def lab_with_code(self, own_code: OwnCode) -> None:
        view = LabView(self._window, self._here)
        view.setup.set_own_code(own_code)
        self._window.show_view(view)

    def ask_to_run(self, path: Path) -> None:
        here = self._here

        def run() -> None:
            if isinstance(here, LabView):
                here.run_code(path)
                return
            self._window.show_view(here)  # This is where Back will lead from the Lab.
            try:
                self.lab_with_code(OwnCode(SourceFile(path)))
            except ClewError as error:
                self._window.tell(str(error))

        words = tr(
            "{path} is a Python program. It can do anything that you can do on this computer, so run it only if you "
            "wrote it or trust whoever did. The Lab will run it again each time it is saved.",
            path=plain(str(path)),
        )
        self._window.show_view(NoticeView(here, tr("Run this code?"), words, (tr("Run it in the Lab"), run)))

    def custom(self) -> None:
        self._custom.parent = self._here
        self._window.show_view(self._custom)

    def printing(self) -> None:
        from game.printing.views.print_view import PrintView  # The PDF library is slow to import, and seldom needed.

        self._window.show_view(PrintView(self._window, self._here))

    def play(self, begin: Callable[[], Playthrough]) -> None:
        self._window.show_view(LoadingView(self._here, only_playable()(begin), self._show_playthrough))

    def enter(self, begin: Callable[[Store], Playthrough]) -> None:
        """Start a playthrough for a caller that has no store."""
        self.play(partial(begin, self._store))

    def _show_playthrough(self, playthrough: Playthrough) -> None:
        self._window.show_view(PlayView(self._window, playthrough))
        mode_of(self._store, playthrough.table).prepare(playthrough)

    def open(self, make: Callable[[], Stage]) -> None:
        self.play(lambda: CustomMode(self._store).play(make()))

    def edit(self, stage: Stage | None = None, path: Path | None = None) -> None:
        here, store = self._here, self._store
        if stage:
            open_editor(here, here, partial(document_for, store, stage, path))
        else:
            open_editor(here, here, partial(blank_document, store), tr("Your earlier work is under New or open."))

    def drafts(self) -> None:
        here = self._here
        here.show(NewOrOpenView(here, lambda new_or_open, make: open_editor(new_or_open, here, make)))

    def resume(self, table: Table) -> None:
        self.play(partial(mode_of(self._store, table).resume, table))

    def open_file(self, path: Path) -> None:
        def read(_: Note, choices: ReadOptions) -> ReplayFile | Playthrough:  # A playthrough carries its own notes.
            with about(path):
                path.stat()  # This stops a missing file from being taken for a share code.
                document = read_document(path) if is_document(path) else None
            return document if isinstance(document, ReplayFile) else starter_for(str(path), choices)(self._store)

        def show(found: ReplayFile | Playthrough) -> None:
            return self.watch(found) if isinstance(found, ReplayFile) else self._show_playthrough(found)

        load_asking(self._here, read, show)

    def install(self, sources: list[Path]) -> None:
        install_packs(self._here, sources, partial(PacksView, self._window, self.menu))

    def watch(self, replay: ReplayFile) -> None:
        here, verify = self._here, partial(VerifiedReplay, self._store, replay)
        self._window.show_view(LoadingView(here, verify, partial(show_replay, here)))

    def when_ready(self, modes: list[Mode], then: Callable[[], object]) -> None:
        def get_ready() -> None:
            for mode in modes:
                mode.get_ready()

        if all(mode.is_ready for mode in modes):
            then()
        else:
            self._window.show_view(LoadingView(self._here, get_ready, lambda _: then()))

    def campaign_map(self, at: LevelFile | None = None) -> None:
        self.when_ready([CampaignMode(self._store)], lambda: self.menu.show(CampaignView(self._window, self.menu, at)))

    def road(self, road: Road) -> None:
        mode = CampaignMode(self._store)
        self.when_ready([mode], lambda: self.campaign_map(mode.progress().next_on(road) or campaign().on_road(road)[0]))

    def two_players(self) -> None:
        here, mode = self._here, CampaignMode(self._store)
        self.when_ready([mode], lambda: here.show(RaceSetupView(here, mode.levels_open_to)))

    def arcade(self) -> None:
        self._window.show_view(ArcadeView(self._window, self.menu))
        self._window.audio.play_music("music-menu")

    def begin_arcade_run(self, choices: ArcadeChoices, seed: int | None = None) -> None:
        self._show_arcade_run(partial(ArcadeMode(self._store).begin, choices, seed))

    def continue_arcade_run(self) -> None:
        self._show_arcade_run(ArcadeMode(self._store).go_on)

    def _show_arcade_run(self, open_game: Callable[[], ArcadeGame]) -> None:
        here = self._here
        here.show(LoadingView(here, open_game, lambda game: here.show(RunView(self._window, game))))

    def descent(self, seed: str) -> None:
        window, here = self._window, self._here
        if not (descent := self._store.descents.read(seed)):
            self.home()
        elif descent.is_over:
            here.show(DescentEndView(window, descent))
        elif descent.open_leg:
            self.play(partial(DescentMode(self._store).go_on, seed))
        else:
            build = partial(stair_options, seed, descent.cleared + 1)
            here.show(LoadingView(here, build, lambda built: here.show(StairChoiceView(window, descent, built))))

    def settings(self) -> None:
        self._window.show_view(SettingsView(self._window, self._here))

    def mode_of(self, table: Table) -> Mode:
        return mode_of(self._store, table)

    def ending(self) -> None:
        self._window.show_view(EndingView(self._window))

    def scores(self, table: Table | None = None) -> None:
        here, modes = self._here, [mode(self._store) for mode in MODES.values()]

        def show_all() -> None:
            parent = here if table else self._here
            parent.show(LevelScoresView(parent, modes, table and mode_of(self._store, table).listed_as(table)))

        def show() -> None:
            mode = mode_of(self._store, table) if table else None
            if table and mode and mode.listed_as(table) in mode.tables() + mode.other_first_person_tables():
                here.show(TableView(here, mode, mode.listed_as(table), show_all))
            else:
                here.show(HighScoresView(here, show_all))

        self.when_ready(modes, show)

    def follow(self, step: NextStep) -> None:
        match step:
            case ToLevel(_, begin):
                self.play(begin)
            case ToMap(_, at):
                self.campaign_map(at)
            case ToStairChoice(_, seed):
                self.descent(seed)
            case ToArcadeRun():
                self.continue_arcade_run()
            case ToEnding():
                self.ending()
            case None:
                self.home()

    def onward(self, finished: Playthrough) -> tuple[str, Callable[[], None]]:
        words, go_on = self._button_for(mode_of(self._store, finished.table).after(finished), finished)
        if closing := closing_due(self._store, finished):
            return words, lambda: self._window.show_view(StoryView(self._window, [closing], go_on))
        return words, go_on

    def alternative(self, finished: Playthrough) -> tuple[str, Callable[[], None]] | None:
        step = mode_of(self._store, finished.table).alternative_after(finished)
        return self._button_for(step, finished) if step else None

    def _button_for(self, step: NextStep, finished: Playthrough) -> tuple[str, Callable[[], None]]:
        if isinstance(step, ToLevel) and finished.can_change_view and finished.viewpoint.is_inside:
            step = step.from_inside()  # The player's choice of view lasts.
        return step.words if step else tr("Done"), partial(self.follow, step)

    def race_solvers(self, stage: Stage, run: Run) -> None:
        if stage.level.maze.cells > MAX_LAB_CELLS:
            self._window.tell(tr("The Lab can show up to {most:,} cells. Race on a smaller maze.", most=MAX_LAB_CELLS))
            return
        view, maze = LabView(self._window, self._here), stage.level.costed_maze()
        view.commands.open_maze(maze, route_lane(maze, run.trail, run.steps, run.cost))
        view.setup.caveat = caveat(stage)
        self._window.show_view(view)
