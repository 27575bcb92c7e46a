"""The route that a hint shows. It is the same search that finds par, from where the player stands, on a thread."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.language import phrase, tr
from game.making.proof import Proof
from game.play.background import Job
from game.rules.actions import TICK, WAIT
from game.rules.level import State
from game.rules.run import UNDO, Run
from game.rules.search import Route
from game.rules.work_limit import TooHardError
from game.storage.attempt import FEW_MOVES, HintShowing

ONLY_UNDO = phrase("There is no way out from here. Only undo can help.")


class Hints:
    def __init__(self, proof: Proof, run: Run, tell: Callable[[str], None], charge: Callable[[], None]) -> None:
        """`charge` is called for each hint that was asked for, once its route has been found."""
        self._proof, self._run, self._tell, self._charge = proof, run, tell, charge
        self._unpaid = 0  # hints that are waiting for the search
        self._job: tuple[State, Job[Route | None]] | None = None
        self._is_whole, self._length = False, FEW_MOVES
        self.route: Route | None = None  # cut to the moves that this hint shows
        self.followed = 0  # how many of those have been made

    @property
    def is_searching(self) -> bool:
        return self._job is not None

    @property
    def showing(self) -> HintShowing:
        if not self.route and not self._job:
            return ""
        return "whole" if self._is_whole else "few"

    @property
    def paid_showing(self) -> HintShowing:
        """What a save may show again, which leaves out a hint that has yet to be found and charged for."""
        if self._unpaid:
            return "few" if self.route else ""
        return self.showing

    @property
    def next_move(self) -> int | None:
        return self.route.moves[self.followed] if self.route else None

    @property
    def moves_left(self) -> list[int]:
        """The moves that are still shown. It is empty until the latest search has answered."""
        return self.route.moves[self.followed :] if self.route and not self._job else []

    @property
    def paid_moves(self) -> int:
        """How many moves of a short hint are left, which is what a save has to remember."""
        return FEW_MOVES if self._is_whole else len(self.moves_left) or self._length

    def ask(self) -> None:
        """Search for the next few moves or, if those are showing, for the whole route."""
        self._unpaid += 1
        self.show(is_whole=self.showing == "few")

    def show(self, is_whole: bool, length: int = FEW_MOVES) -> None:
        self._is_whole, self._length = is_whole, length
        self._search()

    def _search(self) -> None:
        if not self._job:
            self._job = self._run.state, Job(partial(self._proof.route_from, self._run.state))

    def follow(self, action: int) -> None:
        """A hint lasts for as long as it is followed. After an undo, it leads on from there."""
        if not self.route:
            return
        if self._run.level.is_real_time:
            # A tick is the only way to wait, and the player needn't wait for exactly as long as the route does.
            last = len(self.route.moves) - 1
            if action == TICK:
                self.followed += self.next_move == WAIT and self.followed < last
                return
            while self.next_move == WAIT and self.followed < last:
                self.followed += 1
        left = len(self.route.moves) - self.followed
        if action == self.next_move and left > 1:
            self.followed += 1
            return
        if action == UNDO:
            self._length = left + 1
            self._search()
        self.route, self.followed = None, 0

    def update(self) -> None:
        if not self._job or not self._job[1].is_done:
            return
        (state, job), self._job = self._job, None
        if self._run.is_won:
            return
        is_real_time = self._run.level.is_real_time  # There the state changes with each tick, so only the cell counts.
        if state.cell != self._run.state.cell or (state != self._run.state and not is_real_time):
            self._search()
            return
        unpaid, self._unpaid = self._unpaid, 0
        try:
            route = job.result()
        except TooHardError:
            self._tell(tr("The search gave up, so it has no hint from here. There may still be a way out."))
            return
        if route is None:
            self._tell(tr("No way out was found from here.") if is_real_time else tr(ONLY_UNDO))
            return
        self.route = route if self._is_whole else replace(route, moves=route.moves[: self._length])
        self.followed = 0
        for _ in range(unpaid):
            self._charge()
