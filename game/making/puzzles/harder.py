"""The editor's "Make it harder": the edits and the objective for running the puzzle search on an author's board."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from game.errors import ClewError
from game.language import phrase, tr
from game.making.boards.board import Board
from game.making.checks.problems import lost_prizes, reachable_by_walls, try_survey
from game.making.checks.verdict import solved_within
from game.making.puzzles.board_edits import BoardEdits, count_overlaps
from game.making.puzzles.candidates import Candidate, CandidateSolver
from game.making.puzzles.objectives import compactness, misleading
from game.making.puzzles.search import PuzzleSearch
from game.making.puzzles.suggestions import (
    ALL_PINNED,
    MAX_CELLS,
    MAX_SUGGESTIONS,
    TOO_LARGE,
    Findings,
    Suggestion,
    changes_between,
    count_try,
    suggestion_from,
    undoings,
)
from game.maze.rng import Rng
from game.rules.level import Level
from game.rules.mechanic import Role
from game.rules.search import Search
from game.rules.work_limit import TooHardError, WorkLimit

_MAX_STATES = 12_000  # to solve the board once
_MAX_CHANGES = (3, 7, 16)  # for each suggestion in turn
_CHANGE_COST = 5
_HARDER_BONUS = 60  # This keeps the search among boards that could be suggested.
_MIN_EXTRA_TURNS = 3  # A board with no more setbacks must be at least this much longer to count as harder.
_IDLE_PENALTY = 150  # for each mechanic that the best route doesn't need
_UNUSABLE_PENALTY = 10_000
_MIN_WORK, _MAX_WORK = 130_000, 300_000  # states for each suggestion, which take from about 1.5 to 3 seconds

UNWINNABLE = phrase("This board can't be won yet. Mend that first, and then make it harder.")


def _can_have_setbacks(level: Level) -> bool:
    return level.has(Role.PUZZLE) or level.has(Role.HAZARD)


def _count_flaws(level: Level) -> tuple[int, bool]:
    """Count the gems that can't be fetched, and say whether it can lock the player out, which only a puzzle may do."""
    search = Search(level)
    found = try_survey(level) if level.prizes else None
    can_lock_out = not search.is_plain and not level.is_board and search.is_charted and search.chart.can_lock_out
    return len(lost_prizes(level, found)), can_lock_out


def _is_harder(candidate: Candidate[Board], original: Candidate[Board]) -> bool:
    par, original_par = candidate.route.cost, original.route.cost
    if candidate.setbacks > original.setbacks:
        return par >= original_par
    is_much_longer = par >= original_par + max(_MIN_EXTRA_TURNS, min(original_par // 8, 20))
    return candidate.setbacks == original.setbacks and is_much_longer


class _LimitedEdits:
    """Changes that keep a board within a few steps of the author's own, and that wall off none of its cells."""

    def __init__(self, original: Candidate[Board], random_edits: BoardEdits, max_changes: int) -> None:
        self._original, self._random_edits, self._max_changes = original, random_edits, max_changes
        self._reachable = reachable_by_walls(original.level, [original.level.maze.start])
        self._overlaps = count_overlaps(original.layout)

    def propose(self, current: Candidate[Board] | None) -> Board:
        current = current or self._original
        return self._random_edits.apply(current.layout, current.path)

    def simplifications(self, candidate: Candidate[Board]) -> Iterator[Callable[[Board], Board]]:
        return undoings(self._original.layout, candidate.layout)

    def level_of(self, layout: Board) -> Level | None:
        count_try(layout)
        if changes_between(self._original.layout, layout).total > self._max_changes:
            return None
        if layout.faults or count_overlaps(layout) > self._overlaps:
            return None
        level = layout.level()
        return level if reachable_by_walls(level, [level.maze.start]) >= self._reachable else None


class _HarderObjective:
    """Favours a board that is harder than the author's with few changes, and is unlike the earlier suggestions."""

    def __init__(self, original: Candidate[Board], solver: CandidateSolver, earlier: Sequence[Suggestion]) -> None:
        self._original, self._solver, self._earlier = original, solver, earlier
        self._flaws = _count_flaws(original.level)

    def score(self, candidate: Candidate[Board]) -> int:
        # Length counts only up to a point. Past that, a board is longer but no harder.
        moves = len(self._original.route.moves)
        longest = moves + max(10, moves // 2)
        score = _HARDER_BONUS if _is_harder(candidate, self._original) else 0
        score -= _CHANGE_COST * changes_between(self._original.layout, candidate.layout).total
        if _can_have_setbacks(candidate.level):
            score += compactness(longest, candidate.setbacks, candidate.route)
        if not candidate.level.is_board:
            score += misleading(2 * longest, candidate.level, candidate.route)
        return score

    def penalty(self, candidate: Candidate[Board]) -> int:
        if any(map(suggestion_from(candidate, self._original.layout).is_like, self._earlier)):
            return _UNUSABLE_PENALTY
        if any(now > before for now, before in zip(_count_flaws(candidate.level), self._flaws, strict=True)):
            return _UNUSABLE_PENALTY
        ruled = [mechanic for mechanic in candidate.level.mechanics if mechanic.role is not Role.EXTRA]
        return _IDLE_PENALTY * sum(self._solver.is_idle(candidate, mechanic) for mechanic in ruled)

    def is_as_good(self, simpler: Candidate[Board], candidate: Candidate[Board]) -> bool:
        if simpler.route.cost < candidate.route.cost or simpler.setbacks < candidate.setbacks:
            return False
        if self.score(simpler) < self.score(candidate) - _CHANGE_COST:
            return False
        return self.penalty(simpler) <= self.penalty(candidate)


class HarderBoards:
    """Runs the puzzle search once for each suggestion, and allows more changes each time."""

    def __init__(self, board: Board, seed: int) -> None:
        """Raise a ClewError if the board can't be searched. This solves it, so call it off the drawing thread."""
        level = board.level()
        if level.is_real_time:
            raise ClewError(tr("This search is for puzzles. To make a chase harder, change its numbers."))
        if board.maze.cells > MAX_CELLS:
            raise ClewError(tr(TOO_LARGE))
        solving = WorkLimit()
        with solving.applied():
            verdict = solved_within(level, _MAX_STATES)
        if verdict is None:
            raise ClewError(tr(TOO_LARGE))
        if verdict.route is None or not verdict.route.moves:
            raise ClewError(tr(UNWINNABLE))
        self._rng = Rng(seed, "harder")
        self._random_edits = BoardEdits(board, self._rng)
        if not self._random_edits.are_possible:
            raise ClewError(tr(ALL_PINNED))
        self._original = Candidate(board, level, verdict.route, verdict.setbacks or 0)
        self._solver = CandidateSolver(min(_MAX_STATES, 2000 + 3 * solving.spent), _can_have_setbacks(level))
        self._work_per_round = max(_MIN_WORK, min(_MAX_WORK, 200 * solving.spent))

    def _round(self, max_changes: int, earlier: Sequence[Suggestion]) -> Iterator[tuple[Suggestion | None, float]]:
        """After each try, yield the best suggestion so far and the share of the round that is done.

        The last suggestion has been pruned.
        """
        original, edits = self._original, _LimitedEdits(self._original, self._random_edits, max_changes)
        objective = _HarderObjective(original, self._solver, earlier)
        search = PuzzleSearch(edits, objective, self._solver, self._rng)
        search.consider(original)
        original_penalty = objective.penalty(original)
        # Being longer is not enough. Leaving aside the cost of its changes, a board must score as well as the original.
        best_score = objective.score(original) - original_penalty - _CHANGE_COST * max_changes
        best, suggestion, limit = None, None, WorkLimit(self._work_per_round)
        while not limit.is_exceeded:
            with suppress(TooHardError), limit.applied():
                kept = search.step(limit.spent, self._work_per_round)
                is_better = kept and kept.score > best_score and kept.penalty <= original_penalty
                if kept and is_better and _is_harder(kept.candidate, original):
                    best, best_score, suggestion = (
                        kept.candidate,
                        kept.score,
                        suggestion_from(kept.candidate, original.layout),
                    )
            yield suggestion, min(1, limit.spent / self._work_per_round)
        if best:
            yield suggestion_from(search.pruned(best), original.layout), 1

    def run(self) -> Iterator[Findings]:
        """Yield the findings after each try. The caller may stop at any point."""
        original, finished = suggestion_from(self._original, self._original.layout), tuple[Suggestion, ...]()
        for rounds_done, max_changes in enumerate(_MAX_CHANGES):
            best = None
            for best, share in self._round(max_changes, finished):
                yield Findings(original, finished, best, (rounds_done + share) / MAX_SUGGESTIONS)
            if best:
                finished += (best,)
        yield Findings(original, finished, None, 1)
