"""The editor's "Make it winnable": the edits and the objective that find the smallest change to an unwinnable board.

It tries single changes first: to a wall, to a piece, and to the start or an exit. Each of the three may give a
suggestion. Only if none does are changes combined.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

from game.errors import ClewError
from game.language import phrase, tr
from game.making.boards.board import Board, walls_of
from game.making.checks.problems import NO_EXIT
from game.making.checks.verdict import solved_within
from game.making.puzzles.board_edits import BoardChange, BoardEdits, count_overlaps
from game.making.puzzles.candidates import Candidate, CandidateSolver
from game.making.puzzles.search import PuzzleSearch
from game.making.puzzles.suggestions import (
    ALL_PINNED,
    MAX_CELLS,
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
from game.rules.work_limit import WorkLimit

_MAX_STATES = 25_000  # to solve the board once
_WORK_PER_ROUND = 400_000  # states, which take about four seconds
_WORK_AFTER_A_WIN = 60_000  # to look for a better one
_MOST_COMBINED, _MOST_WALLS_TO_PRUNE = 6, 100
# Fewer changes always come first. Of equal ones, the best keeps each mechanic of use, and leaves the most to work out.
_CHANGE_COST, _IDLE_PENALTY, _SETBACK_BONUS, _MOST_BONUS = 10_000, 500, 20, 400

ALREADY_WINNABLE = phrase("This board can already be won.")


class _Repairs:
    """Proposes the boards that it is given, one after another."""

    def __init__(self, original: Board, boards: Iterator[Board]) -> None:
        self._original, self._boards = original, boards
        self._overlaps = count_overlaps(original)
        self._next = next(boards, None)

    @property
    def is_spent(self) -> bool:
        return self._next is None

    def propose(self, current: Candidate[Board] | None) -> Board:
        board, self._next = self._next, next(self._boards, None)
        return board or self._original

    def simplifications(self, candidate: Candidate[Board]) -> Iterator[Callable[[Board], Board]]:
        return undoings(self._original, candidate.layout)

    def level_of(self, layout: Board) -> Level | None:
        count_try(layout)
        return None if layout.faults or count_overlaps(layout) > self._overlaps else layout.level()


class _SmallestChange:
    def __init__(self, original: Board, solver: CandidateSolver) -> None:
        self._original, self._solver = original, solver

    def score(self, candidate: Candidate[Board]) -> int:
        bonus = min(_MOST_BONUS, _SETBACK_BONUS * candidate.setbacks + len(candidate.route.moves))
        return bonus - _CHANGE_COST * changes_between(self._original, candidate.layout).total

    def penalty(self, candidate: Candidate[Board]) -> int:
        ruled = [mechanic for mechanic in candidate.level.mechanics if mechanic.role is not Role.EXTRA]
        return _IDLE_PENALTY * sum(self._solver.is_idle(candidate, mechanic) for mechanic in ruled)

    def is_as_good(self, simpler: Candidate[Board], candidate: Candidate[Board]) -> bool:
        return True


class WinnableBoards:
    def __init__(self, board: Board, seed: int) -> None:
        """Raise a ClewError if the board can't be searched. This solves it, so call it off the drawing thread."""
        level = board.level()
        if not level.exits:
            raise ClewError(tr(NO_EXIT))
        verdict = solved_within(level, _MAX_STATES) if board.maze.cells <= MAX_CELLS else None
        if verdict is None:
            raise ClewError(tr(TOO_LARGE))
        if verdict.is_winnable:
            raise ClewError(tr(ALREADY_WINNABLE))
        self._board, self._rng = board, Rng(seed, "winnable")
        self._edits, self._solver = BoardEdits(board, self._rng), CandidateSolver(_MAX_STATES)
        if not self._edits.are_possible:
            raise ClewError(tr(ALL_PINNED))

    def _combinations(self, kinds: Sequence[Sequence[BoardChange]]) -> Iterator[Board]:
        """Yield two bold guesses, which pruning takes back as far as it can, and then random combinations."""
        yield self._edits.with_way_opened(self._board)
        if len(walls_of(self._board.maze)) <= _MOST_WALLS_TO_PRUNE:
            yield self._edits.without_walls(self._board)
        for tried in count():
            board = self._board
            for _ in range(2 + tried % (_MOST_COMBINED - 1)):
                board = self._rng.choice(self._rng.choice(kinds))(board)
            yield board

    def _round(self, boards: Iterator[Board], work_after_a_win: int) -> Iterator[tuple[Suggestion | None, float]]:
        """After each try, yield the best suggestion so far and the share of the round that is done."""
        repairs = _Repairs(self._board, boards)
        search = PuzzleSearch(repairs, _SmallestChange(self._board, self._solver), self._solver, self._rng)
        limit, end, suggestion = WorkLimit(), _WORK_PER_ROUND, None
        while not repairs.is_spent and limit.spent < end:
            with limit.applied():
                # There is no annealing: a board is kept only if it is as good as the best.
                if kept := search.step(done=1, total=1):
                    search.consider(search.pruned(kept.candidate, lambda: limit.spent > 2 * _WORK_PER_ROUND))
                    end = min(end, limit.spent + work_after_a_win)
            if kept and search.best:
                suggestion = suggestion_from(search.best.candidate, self._board)
            yield suggestion, min(1, limit.spent / end)

    def run(self) -> Iterator[Findings]:
        """Yield the findings after each try. The caller may stop at any point."""
        board, edits = self._board, self._edits
        original, found = Suggestion.unwinnable(board), tuple[Suggestion, ...]()
        kinds = [kind for kind in (edits.wall_changes(board), edits.piece_moves(board), edits.end_moves(board)) if kind]
        for done, changes in enumerate(kinds):
            best = None
            for best, share in self._round((change(board) for change in changes), _WORK_AFTER_A_WIN):
                yield Findings(original, found, best, (done + share) / (len(kinds) + 1))
            found += (best,) if best else ()
        if kinds and not found:
            for best, share in self._round(self._combinations(kinds), _WORK_PER_ROUND):
                yield Findings(original, found, best, (len(kinds) + share) / (len(kinds) + 1))
            found += (best,) if best else ()
        yield Findings(original, found, None, 1)
