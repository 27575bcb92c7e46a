"""A level in which only the first attempt is ranked: the one that holds every move the player has made there."""

from datetime import date

from game.language import tr
from game.play.stake import Stake, StakeContext
from game.rules.actions import HINT, TICK
from game.rules.run import Run
from game.storage.journal.session_counts import new_session
from game.storage.results.records import Result


class FirstAttempt(Stake):
    """Counts the player's moves in a daily level, and marks the result as a first attempt or as practice."""

    def __init__(self, context: StakeContext) -> None:
        super().__init__(context)
        self._session, self._moves, self._noted = new_session(), 0, 0
        self._began_on = context.store.moves.began_on(context.player, context.table) or date.today()
        store, player, table = context.store, context.player, context.table
        self._earlier_moves = sum(store.moves.of(player, table.fingerprint).values())
        finished = (result.table.fingerprint for result in store.results.all if result.player == player)
        self._has_finished = table.fingerprint in finished  # This counts any mode, such as playing its share code.

    def _is_first(self, run: Run) -> bool:
        held = len(run.actions) - run.actions.count(HINT) - run.actions.count(TICK)
        return not self._has_finished and held >= self._earlier_moves + self._moves

    def badges(self, run: Run) -> list[tuple[str, str]]:
        return [("trophy", tr("First try")) if self._is_first(run) else ("restart", tr("Practice"))]

    def follow(self, run: Run, cost: int) -> None:
        self._moves += 1

    def keeps_attempt(self, run: Run) -> bool:
        return self._is_first(run)

    def save(self) -> None:
        # The count is written after the save, so a save that is opened after a crash holds every counted move.
        if self._noted != self._moves:
            self._noted = self._moves
            context = self._context
            other_day = None if self._began_on == context.table.day else self._began_on
            context.store.moves.note(context.player, context.table.fingerprint, self._session, self._moves, other_day)

    def settle(self, run: Run, result: Result) -> Result:
        attempt = "first" if self._is_first(run) else "practice"
        began_on = None if self._began_on == result.finished.date() else self._began_on
        return result.model_copy(update={"attempt": attempt, "began_on": began_on})
