"""Noticing that a level can no longer be won. The search runs on a thread, and never holds up a move."""

from functools import partial

from game.making.proof import Proof
from game.play.background import Latest
from game.rules.chart import TooHardError
from game.rules.level import State
from game.rules.search import Search


def _judge(search: Search, state: State) -> tuple[State, bool]:
    try:
        return state, search.best(state) is None
    except TooHardError:
        return state, False  # better to say nothing than to send a player back from a good position


class Lookout:
    def __init__(self, proof: Proof) -> None:
        self._proof, self._asking = proof, Latest[tuple[State, bool]]()
        self._can_strand = proof.can_strand  # it may have to draw the level's chart, so it is asked now
        self._is_lost: dict[State, bool] = {}
        self._watched: State | None = None

    @property
    def is_busy(self) -> bool:
        return self._asking.is_busy

    def is_lost(self, state: State) -> bool:
        """As far as is known yet."""
        return self._is_lost.get(state, False)

    def moved(self, before: State, after: State) -> None:
        """No move leads from a lost position to one that can be won, so that needs no search."""
        if self.is_lost(before) and not after.caught:
            self._is_lost[after] = True

    def watch(self, state: State) -> None:
        if verdict := self._asking.take():
            self._is_lost[verdict[0]] = verdict[1]
        is_open_question = state != self._watched and state not in self._is_lost and not state.caught
        if is_open_question and self._can_strand:
            self._watched = state
            self._asking.ask(partial(_judge, self._proof.search, state))
