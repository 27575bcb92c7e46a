"""How the views lead to one another."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import cast

from game.errors import ClewError, about
from game.formats.packs import Entry, campaign, user_packs
from game.formats.stage import Board, Stage
from game.play.background import Job
from game.play.progress import Progress
from game.play.targets import as_custom, daily_board, endless_board, endless_stage, file_stage, genuine, read_document
from game.rules.level import check_playable
from game.rules.run import Run
from game.storage.games import ReplayFile
from game.ui.lab.experiment import MAX_CELLS as MAX_LAB_CELLS
from game.ui.lab.experiment import walking
from game.ui.lab.view import LabView
from game.ui.views.campaign import CampaignView
from game.ui.views.ending import EndingView
from game.ui.views.loading import LoadingView
from game.ui.views.menu import MenuView
from game.ui.views.play import PlayView
from game.ui.views.replay import ReplayView
from game.ui.views.screen import Screen
from game.ui.window import GameWindow

Game = tuple[Stage, Run, ReplayFile | None]


def _playable(stage: Stage) -> Stage:
    check_playable(stage.level.maze.grid.shape, stage.level.maze.grid.floors)
    stage.level.maze.distances()  # the opening needs this kernel, which mustn't compile on the drawing thread
    return stage.proven()


class Navigation:
    def __init__(self, window: GameWindow) -> None:
        self._window, self._store = window, window.store
        self.menu = MenuView(window, self.lab, self._print)
        self._ahead: tuple[Board, Job[Stage]] | None = None  # the next Endless level, built during this one

    @property
    def _here(self) -> Screen:
        """Where to come back to. A passing view hands on to the one that it came from."""
        view = cast(Screen, self._window.current_view or self.menu)
        return view.parent if isinstance(view, LoadingView) and view.parent else view

    def home(self) -> None:
        self.menu.ui.focus = 0
        self._window.show_view(self.menu)
        self._window.audio.play_music("music-menu")

    def lab(self) -> None:
        view = LabView(self._window)
        view.bench.run()
        self._window.show_view(view)

    def _print(self) -> None:
        from game.ui.views.printing import PrintView  # the PDF library is slow to import, and seldom needed

        self._window.show_view(PrintView(self._window, self.menu))

    def _game(self, stage: Stage, run: Run | None, rival: ReplayFile | None = None) -> Game:
        """Off the drawing thread: with no run given, the saved one, or else a new one."""
        if run is None:
            stage, run = self._store.resume(stage.card.board) or (stage, Run(stage.level))
        best = self._store.tables.best(stage.card.board, self._store.player)
        if not rival and best and self._store.settings.ghost:
            rival = self._store.replay(best)
        return _playable(stage), run, rival

    def _load(self, find: Callable[[], Game]) -> None:
        self._window.show_view(LoadingView(self._here, find, self._begin))

    def _begin(self, game: Game) -> None:
        self._window.show_view(PlayView(self._window, *game))
        board = game[0].card.board
        deeper = endless_board(board.edition, board.depth + 1)
        if board.depth and (not self._ahead or self._ahead[0] != deeper):
            self._ahead = deeper, Job(lambda: endless_stage(deeper).proven())

    def open(self, make: Callable[[], Stage], board: Board | None = None) -> None:
        def find() -> Game:
            saved = self._store.resume(board) if board else None
            return self._game(*saved) if saved else self._game(make(), None)

        self._load(find)

    def resume(self, board: Board) -> None:
        def gone() -> Stage:
            raise ClewError("That saved game can't be opened.")

        self.open(gone, board)

    def play(self, stage: Stage, run: Run | None, rival: ReplayFile | None = None) -> None:
        self._load(partial(self._game, stage, run, rival))

    def open_file(self, path: Path) -> None:
        def read() -> ReplayFile | Stage:
            with about(path):
                document = read_document(path) if path.suffix.lower() == ".json" else None
            return document if isinstance(document, ReplayFile) else file_stage(path)

        def show(found: ReplayFile | Stage) -> None:
            return self.watch(found) if isinstance(found, ReplayFile) else self.play(found, None)

        self._window.show_view(LoadingView(self._here, read, show))

    def watch(self, replay: ReplayFile) -> None:
        here = self._here

        def verify() -> Stage:
            # A replay may come from anyone, so it counts toward a table only if its level really is that table's.
            stage, board = replay.verified(), replay.card.board
            is_ours = any(result.id == replay.result.id for result in self._store.tables.ranked(board))
            if is_ours and board.mode not in ("endless", "daily"):  # a depth has to be reached
                return _playable(stage)
            is_open = board.mode == "campaign" or board == daily_board(date.today())  # a missed day stays missed
            return _playable((is_open and genuine(stage)) or as_custom(stage))

        self._window.show_view(LoadingView(here, verify, lambda stage: here.show(ReplayView(here, stage, replay))))

    def _show_map(self, entry: Entry | None = None) -> None:
        self._window.show_view(CampaignView(self._window, self.menu, entry))

    def onward(self, stage: Stage) -> tuple[str, Callable[[], None]]:
        board = stage.card.board
        if board.depth and self._ahead:
            deeper, job = self._ahead
            return f"Down to depth {deeper.depth}", partial(self.open, job.result, deeper)
        if board.mode == "campaign" and (entry := campaign().find(board.level)):
            if entry is campaign().entries[-1]:
                return "Step outside", lambda: self._window.show_view(EndingView(self._window))
            following = campaign().after(entry)
            if not following or not Progress(self._store).is_open(following):
                return "Campaign map", self._show_map
            if following.chapter != entry.chapter:
                name = campaign().spec.chapters[following.chapter].name
                return f"Next chapter: {name}", partial(self._show_map, following)
        else:
            packs = user_packs(self._store.folder) if board.mode == "pack" else []
            following = next((pack.after(entry) for pack in packs if (entry := pack.find(board.level))), None)
        if following:
            return f"Next: {following.board.name}", partial(self.open, following.stage, following.board)
        return "Done", self.home

    def race_solvers(self, stage: Stage, run: Run) -> None:
        if stage.level.maze.cells > MAX_LAB_CELLS:
            self._window.tell(f"The Lab can show up to {MAX_LAB_CELLS:,} cells. Race on a smaller maze.")
            return
        view, maze = LabView(self._window, self._here), stage.level.costed_maze()
        shape = maze.grid.shape
        view.form.recipe = replace(view.form.recipe, shape=shape.name, size=(shape.width, shape.height))
        view.bench.recipe = view.form.recipe
        view.bench.set_maze(maze, walking(maze, run.trail, run.steps, run.cost))
        self._window.show_view(view)
