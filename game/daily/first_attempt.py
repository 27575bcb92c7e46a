"""A level in which only the first attempt is ranked: the one that holds every move the player has made there."""

from datetime import date

from game.language import tr
from game.play.stake import Stake, StakeContext
from game.rules.run import HINT, Run
from game.storage.results.records import Result
from game.storage.sittings import new_sitting


class FirstAttempt(Stake):
    def __init__(self, seat: StakeContext) -> None:
        super().__init__(seat)
        self._sitting, self._moves, self._noted = new_sitting(), 0, 0
        self._began_on = seat.store.moves.began_on(seat.player, seat.table) or date.today()
        self._look_elsewhere()

    def _look_elsewhere(self) -> None:
        """At earlier sittings, and at other windows."""
        store, player, table = self._seat.store, self._seat.player, self._seat.table
        made = store.moves.of(player, table.fingerprint)
        self._moves_elsewhere = sum(moves for sitting, moves in made.items() if sitting != self._sitting)
        finished = (result.table.fingerprint for result in store.results.all if result.player == player)
        self._has_finished = table.fingerprint in finished  # in any mode, such as from its share code

    def _is_first(self, run: Run) -> bool:
        held = len(run.actions) - run.actions.count(HINT)
        return not self._has_finished and held >= self._moves_elsewhere + self._moves

    @property
    def is_undecided(self) -> bool:
        return not self._has_finished

    def badges(self, run: Run) -> list[tuple[str, str]]:
        return [("trophy", tr("First try")) if self._is_first(run) else ("restart", tr("Practice"))]

    def follow(self, run: Run, cost: int) -> None:
        self._moves += 1

    def keeps_attempt(self, run: Run) -> bool:
        return self._is_first(run)

    def save(self) -> None:
        # Noted only after the save, so that one which is opened after a crash still holds every move that was counted.
        if self._noted != self._moves:
            self._noted = self._moves
            seat = self._seat
            other_day = None if self._began_on == seat.table.day else self._began_on
            seat.store.moves.note(seat.player, seat.table.fingerprint, self._sitting, self._moves, other_day)

    def settle(self, run: Run, result: Result) -> Result:
        self._look_elsewhere()
        attempt = "first" if self._is_first(run) else "practice"
        began_on = None if self._began_on == result.finished.date() else self._began_on
        return result.model_copy(update={"attempt": attempt, "began_on": began_on})
