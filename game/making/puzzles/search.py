"""The puzzle search: improve a board by simulated annealing, judged by the real rules, and then prune it.

Each user supplies its own `Edits` and `Objective`. generator.py makes new puzzles, and harder.py and winnable.py work
on an author's board.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, Protocol

from game.making.puzzles.candidates import Candidate, CandidateSolver, LayoutT
from game.maze.rng import Rng
from game.rules.level import Level

_FIRST_SLACK = 40  # How much a change may lower the score and still be kept. It falls to zero as the search goes on.


class Edits(Protocol[LayoutT]):
    """The changes that a search may make."""

    def propose(self, current: Candidate[LayoutT] | None) -> LayoutT:
        """Return a small random change to the current candidate, or a starting layout if there is none yet."""

    def simplifications(self, candidate: Candidate[LayoutT]) -> Iterable[Callable[[LayoutT], LayoutT]]:
        """List the changes for pruning to try. Each must take something away, so that pruning ends."""

    def level_of(self, layout: LayoutT) -> Level | None:
        """Return the layout's level, or None if the layout is not allowed."""


class Objective(Protocol[LayoutT]):
    """What makes one candidate better than another."""

    def score(self, candidate: Candidate[LayoutT]) -> int:
        """Higher is better. Every candidate is scored, so this must be quick."""

    def penalty(self, candidate: Candidate[LayoutT]) -> int:
        """This is taken off the score. It may be slow, as it is needed only when the score is high enough to keep."""

    def is_as_good(self, simpler: Candidate[LayoutT], candidate: Candidate[LayoutT]) -> bool:
        """Whether pruning should replace the candidate with the simpler one."""


@dataclass(frozen=True)
class Scored(Generic[LayoutT]):
    candidate: Candidate[LayoutT]
    score: int  # The penalty has already been taken off.
    penalty: int


class PuzzleSearch(Generic[LayoutT]):
    """The caller decides how long it runs, by calling `step` as often as it likes."""

    def __init__(self, edits: Edits[LayoutT], objective: Objective[LayoutT], solver: CandidateSolver, rng: Rng) -> None:
        self._edits, self._objective, self._solver, self._rng = edits, objective, solver, rng
        self._current: Scored[LayoutT] | None = None
        self.best: Scored[LayoutT] | None = None

    def _solve(self, layout: LayoutT) -> Candidate[LayoutT] | None:
        level = self._edits.level_of(layout)
        return self._solver.solve(layout, level) if level else None

    def step(self, done: int, total: int) -> Scored[LayoutT] | None:
        """Try one change, and return it if it is kept. The search gets stricter as `done` nears `total`."""
        candidate = self._solve(self._edits.propose(self._current.candidate if self._current else None))
        if candidate is None:
            return None
        return self.consider(candidate, slack=_FIRST_SLACK * max(0, total - done) // total)

    def consider(self, candidate: Candidate[LayoutT], slack: int = 0) -> Scored[LayoutT] | None:
        """Make this the current candidate, unless it is worse than that by more than a random part of the slack."""
        score = self._objective.score(candidate)
        threshold = self._current.score - self._rng.below(slack + 1) if self._current else None
        if threshold is not None and score < threshold:
            return None
        penalty = self._objective.penalty(candidate)
        if threshold is not None and score - penalty < threshold:
            return None
        self._current = Scored(candidate, score - penalty, penalty)
        if self.best is None or self._current.score >= self.best.score:
            self.best = self._current
        return self._current

    def pruned(
        self, candidate: Candidate[LayoutT], should_stop: Callable[[], bool] = lambda: False
    ) -> Candidate[LayoutT]:
        """Make every simplification that leaves the candidate as good as it was."""
        while True:
            before = candidate
            for simplify in list(self._edits.simplifications(candidate)):
                if should_stop():
                    return candidate
                simpler = self._solve(simplify(candidate.layout))
                if simpler and self._objective.is_as_good(simpler, candidate):
                    candidate = simpler
            if candidate is before:
                return candidate
