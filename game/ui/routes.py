"""Where a view can send the player. Views know only this, so none has to import the view that leads back to it."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from game.formats.stage import Board, Stage
from game.rules.run import Run
from game.storage.games import ReplayFile


class Routes(Protocol):
    def home(self) -> None: ...

    def open(self, make: Callable[[], Stage], board: Board | None = None) -> None:
        """Play a level, from its save if there is one. A board lets the save be found without building it."""

    def open_file(self, path: Path) -> None: ...

    def resume(self, board: Board) -> None: ...

    def play(self, stage: Stage, run: Run | None, rival: ReplayFile | None = None) -> None:
        """With no run given, the saved one, or else a new one."""

    def watch(self, replay: ReplayFile) -> None: ...

    def onward(self, stage: Stage) -> tuple[str, Callable[[], None]]:
        """What follows a level, and its name."""

    def race_solvers(self, stage: Stage, run: Run) -> None: ...
