"""Where a view can send the player. Views know only this, so none has to import the view that leads back to it."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from game.formats.levels.level_files import LevelFile, Road
from game.formats.stage import Stage
from game.play.mode import Mode, NextStep
from game.play.playthrough import Playthrough
from game.rules.run import Run
from game.storage.journal.arcade_runs import ArcadeChoices
from game.storage.results.records import Table
from game.storage.results.replays import ReplayFile


class Navigator(Protocol):
    def home(self) -> None: ...

    def play(self, begin: Callable[[], Playthrough]) -> None:
        """Show a playthrough. `begin` is slow, so it is called off the drawing thread."""

    def open(self, make: Callable[[], Stage]) -> None:
        """Play a one-off maze, from its save if there is one."""

    def open_file(self, path: Path) -> None: ...

    def ask_to_run(self, path: Path) -> None:
        """Run a Python file in the Lab, but only if the player then says so."""

    def install(self, sources: list[Path]) -> None:
        """Install level packs from these zips or folders."""

    def edit(self, stage: Stage | None = None, path: Path | None = None) -> None:
        """Open the editor on a copy of a stage, or with a path, on the level file that it came from."""

    def drafts(self) -> None:
        """Open the editor's list of drafts, where a level can be started or opened."""

    def resume(self, table: Table) -> None: ...

    def watch(self, replay: ReplayFile) -> None: ...

    def when_ready(self, modes: list[Mode], then: Callable[[], object]) -> None:
        """Call `then` at once, or behind a loading screen if one of these modes has slow work to do first."""

    def campaign_map(self, at: LevelFile | None = None) -> None: ...

    def road(self, road: Road) -> None:
        """Open the map at the player's next level on this road."""

    def two_players(self) -> None: ...

    def arcade(self) -> None:
        """Open the Arcade screen."""

    def begin_arcade_run(self, choices: ArcadeChoices, seed: int | None = None) -> None: ...

    def continue_arcade_run(self) -> None: ...

    def descent(self, seed: str) -> None:
        """Open a descent wherever it stands: in a depth, at the stairs or at its end."""

    def custom(self) -> None: ...

    def lab(self) -> None: ...

    def printing(self) -> None: ...

    def follow(self, step: NextStep) -> None:
        """Go where a mode's step leads."""

    def settings(self) -> None: ...

    def mode_of(self, table: Table) -> Mode: ...

    def ending(self) -> None: ...

    def scores(self, table: Table | None = None) -> None: ...

    def onward(self, finished: Playthrough) -> tuple[str, Callable[[], None]]:
        """Return the label of the button that leads on from a finished level, and what it does."""

    def alternative(self, finished: Playthrough) -> tuple[str, Callable[[], None]] | None:
        """The same for a second button, if the level's mode has one."""

    def race_solvers(self, stage: Stage, run: Run) -> None: ...
