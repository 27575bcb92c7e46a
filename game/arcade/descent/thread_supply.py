"""A descent's ball of thread, as one depth uses it up.

In a maze, each step spends thread for good. In a puzzle, undo is free: only the final route is paid for, at the exit.
"""

from game.arcade.descent.stairs import HINT_PRICE, STAIRS, StairTerms
from game.language import tr
from game.play.stake import Stake, StakeContext
from game.rules.actions import HINT, TICK, UNDO
from game.rules.run import Run
from game.storage.journal.descents import Haul, Leg
from game.storage.journal.session_counts import new_session
from game.storage.results.records import Result

_RUNNING_LOW = 25


class ThreadSupply(Stake):
    """Charges moves and hints to the descent's ball, and credits the thread won back at the exit."""

    def __init__(self, context: StakeContext) -> None:
        super().__init__(context)
        self._session, self._walked = new_session(), 0
        # The last step is paid for together with the haul, so that reaching the exit on the last thread is no loss.
        self._last_step = 0
        self._is_puzzle = context.stage.proof.is_puzzle
        self._left, self._is_warned, self._is_settled = 0, False, False
        self._leg: Leg | None = None  # None if the descent is past this depth, which makes it practice
        self._read()

    def _read(self) -> None:
        """Read the descent's latest state from the journal, which is in memory."""
        was_at_stake, table = self._leg is not None, self._context.table
        if not (descent := self._context.store.descents.read(table.seed)):
            return
        is_here = len(descent.legs) == table.depth and not descent.is_over
        self._leg, self._left = descent.open_leg if is_here else None, descent.left
        self.is_lost |= was_at_stake and descent.is_over

    def _note(self, leg: Leg) -> None:
        self._context.store.descents.note(self._context.table.seed, self._context.table.depth, leg)
        self._read()

    def _spend(self, thread: int) -> None:
        if self._leg and thread:
            self._walked += thread
            self._note(Leg(stair=self._leg.stair, walked={self._session: self._walked}))

    def _in_hand(self, run: Run) -> int:
        return self._left - run.route_cost if self._is_puzzle and self._leg else self._left

    def badges(self, run: Run) -> list[tuple[str, str]]:
        is_practice = not (self._leg or self._is_settled or self.is_lost)
        return [("clew", tr("Practice") if is_practice else tr("Thread {left:,}", left=max(0, self._in_hand(run))))]

    def allows(self, run: Run, action: int) -> bool:
        is_free = action in (UNDO, TICK)
        if not is_free:
            self._read()
        if not self._leg or is_free:
            return not self.is_lost
        if action == HINT:
            return self._can_afford_hint()
        if run.level.advance(run.state, action).cost <= self._in_hand(run):
            return True
        if self._is_puzzle and self._context.stage.proof.par <= self._left:
            self._context.tell(tr("The thread goes no further this way. Undo winds it back: there is a shorter route."))
        else:
            self._spend(self._left)
        return False

    def _can_afford_hint(self) -> bool:
        needed = self._context.stage.proof.par if self._is_puzzle else 1
        if self._left - HINT_PRICE < needed:
            self._context.tell(tr("A hint costs {price} thread, which you can't spare.", price=HINT_PRICE))
            return False
        return True

    def follow(self, run: Run, cost: int) -> None:
        if self._is_puzzle or run.is_won:
            self._last_step = cost
            return
        self._spend(cost)
        if self._leg and self._left <= _RUNNING_LOW and not self._is_warned:
            self._is_warned = True
            self._context.tell(tr("Your thread is running out."))

    def hinted(self, run: Run) -> None:
        if self._leg:
            self._note(Leg(stair=self._leg.stair, on_hints=self._leg.on_hints + HINT_PRICE))

    def keeps_attempt(self, run: Run) -> bool:
        return self._leg is not None and not self._is_puzzle

    def settle(self, run: Run, result: Result) -> Result:
        if self._leg:
            terms = StairTerms.of(STAIRS[self._leg.stair], self._context.table.depth, self._context.stage.proof)
            haul = Haul(
                route=run.route_cost if self._is_puzzle else self._last_step,
                stars=result.stars,
                gems=result.treasure,
                for_play=terms.for_stars(result.stars),
                for_gems=terms.for_gem * result.treasure,
            )
            self._is_settled = True
            self._note(Leg(stair=self._leg.stair, haul=haul))
        return result
