"""Where a view can send the player. Views know only this, so none has to import the view that leads back to it."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from game.formats.levels.level_files import LevelFile
from game.formats.stage import Stage
from game.play.mode import Mode
from game.play.playthrough import Playthrough
from game.rules.run import Run
from game.storage.results.records import Table
from game.storage.results.replays import ReplayFile


class Navigator(Protocol):
    def home(self) -> None: ...

    def play(self, begin: Callable[[], Playthrough]) -> None:
        """It is begun off the drawing thread."""

    def open(self, make: Callable[[], Stage]) -> None:
        """Play a one-off maze, from its save if there is one."""

    def open_file(self, path: Path) -> None: ...

    def install(self, sources: list[Path]) -> None:
        """Packs, as zips or folders."""

    def edit(self, stage: Stage | None = None, path: Path | None = None) -> None:
        """Open the editor on a copy of a stage, or with a path, on the level file that it came from."""

    def drafts(self) -> None:
        """The editor's front door."""

    def resume(self, table: Table) -> None: ...

    def watch(self, replay: ReplayFile) -> None: ...

    def when_ready(self, modes: list[Mode], then: Callable[[], object]) -> None:
        """At once, unless one of these modes has slow work to do before it can be shown."""

    def campaign_map(self, at: LevelFile | None = None) -> None: ...

    def two_players(self) -> None: ...

    def descent(self, seed: str) -> None:
        """Wherever it stands: in a depth, at the stairs or at its end."""

    def settings(self) -> None: ...

    def mode_of(self, table: Table) -> Mode: ...

    def ending(self) -> None: ...

    def scores(self, table: Table | None = None) -> None: ...

    def onward(self, finished: Playthrough) -> tuple[str, Callable[[], None]]:
        """What follows a level, and its name."""

    def race_solvers(self, stage: Stage, run: Run) -> None: ...
