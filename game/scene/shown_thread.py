"""The thread as a scene shows it, which lags behind the run's while the explorer slides."""

from game.rules.events import Event, PlayerEvent
from game.rules.run import Run
from game.rules.turn import Laid
from game.rules.winding import wind


class ShownThread:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.start = run.level.maze.start  # where it was first tied
        self.cells = list(run.thread)  # as far as the explorer has come on the screen
        self.loose: list[Laid] = run.level.loose_threads(run.state)
        self.winding_from: int | None = None  # the cell being left, while the thread winds back in

    def step(self, event: Event, left: int, is_walking: bool) -> None:
        """Follow the explorer out of the cell `left`. They are not walking if they jumped."""
        if event.kind is PlayerEvent.UNDO:
            self.cells = list(self._run.thread)
            is_winding = self.cells[-2:-1] != [left]
        else:
            is_winding = wind(self.cells, event.cell) is not None
        self.winding_from = left if is_winding and is_walking else None

    def catch_up(self) -> None:
        """Once an action's last step is shown, take on whatever its mechanics did to a solid thread."""
        run = self._run
        if run.level.has_solid_thread:
            self.cells, self.loose = list(run.thread), run.level.loose_threads(run.state)

    def lies_in(self, cell: int) -> bool:
        return cell in self.cells or any(cell in length for length in self.loose)
