"""Noticing that a level can no longer be won. The search runs on a thread, and never holds up a move."""

from functools import partial

from game.making.proof import Proof
from game.play.background import LatestJob
from game.rules.level import State
from game.rules.search import Search
from game.rules.work_limit import TooHardError


def _judge(search: Search, state: State) -> dict[State, bool]:
    """Whether this state is lost. A way out also clears each state along it, which saves a search at each move."""
    try:
        route = search.best(state)
    except TooHardError:
        return {state: False}  # Saying nothing is better than sending a player back from a good position.
    is_lost = {state: route is None}
    for move in route.moves if route else ():
        state = search.level.advance(state, move).state
        is_lost[state] = False
    return is_lost


class StrandedCheck:
    def __init__(self, proof: Proof) -> None:
        self._proof, self._job = proof, LatestJob[dict[State, bool]]()
        self._can_strand = proof.can_strand  # This can be slow, so it is asked here and not during play.
        self._is_lost: dict[State, bool] = {}
        self._watched: State | None = None

    @property
    def is_busy(self) -> bool:
        return self._job.is_busy

    def is_lost(self, state: State) -> bool:
        """Whether the state is known to be lost. It is False until the search has answered."""
        return self._is_lost.get(state, False)

    def moved(self, before: State, after: State) -> None:
        """No move leads from a lost position to one that can be won, so that needs no search."""
        if self.is_lost(before) and not after.caught:
            self._is_lost[after] = True

    def watch(self, state: State) -> None:
        self._is_lost.update(self._job.take() or {})
        is_open_question = state != self._watched and state not in self._is_lost and not state.caught
        if is_open_question and self._can_strand:
            self._watched = state
            self._job.ask(partial(_judge, self._proof.search, state))
