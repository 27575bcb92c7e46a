"""What a playthrough can win or lose besides its score. It outlasts any one attempt."""

from collections.abc import Callable
from dataclasses import dataclass

from game.formats.stage import Stage
from game.rules.run import Run
from game.storage.results.records import Result, Table
from game.storage.store import Store


@dataclass(frozen=True)
class StakeContext:
    """Who is playing what."""

    store: Store
    player: str
    stage: Stage
    table: Table
    tell: Callable[[str], None]


class Stake:
    """The base class puts nothing at stake, which suits most modes. A mode overrides the hooks that it needs."""

    is_lost = False  # When this is set, the playthrough is over with no result.

    def __init__(self, context: StakeContext) -> None:
        self._context = context

    def badges(self, run: Run) -> list[tuple[str, str]]:
        """The badges to show in the top bar, each as a sprite's name and its words."""
        return []

    def allows(self, run: Run, action: int) -> bool:
        """Whether a move, an undo, a hint or a tick may go ahead. If not, this also tells the player why."""
        return True

    def follow(self, run: Run, cost: int) -> None:
        """Called after each move or undo, with what it added to the run's cost."""

    def hinted(self, run: Run) -> None:
        """Called after each hint."""

    def keeps_attempt(self, run: Run) -> bool:
        """Whether a restart is to wind this attempt back, and not begin another."""
        return False

    def save(self) -> None:
        """Called each time that the attempt has been saved."""

    def settle(self, run: Run, result: Result) -> Result:
        """Called when the level is won. Returns the result as it is to be kept."""
        return result
