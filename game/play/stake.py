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
    """This one is nothing at all, as in most modes."""

    is_lost = False  # then the playthrough is over, with no result

    def __init__(self, context: StakeContext) -> None:
        self._context = context

    def badges(self, run: Run) -> list[tuple[str, str]]:
        """For the top bar: each a sprite and its words."""
        return []

    def allows(self, run: Run, action: int) -> bool:
        """Asked before each move, undo and hint. It tells the player why not."""
        return True

    def follow(self, run: Run, cost: int) -> None:
        """An action has been taken, which added this to the run's cost."""

    def hinted(self, run: Run) -> None:
        """A hint has been given."""

    def keeps_attempt(self, run: Run) -> bool:
        """Whether a restart is to wind this attempt back, and not begin another."""
        return False

    def save(self) -> None:
        """The attempt is being saved."""

    def settle(self, run: Run, result: Result) -> Result:
        """The level is won. The answer is the result as it is to be kept."""
        return result
