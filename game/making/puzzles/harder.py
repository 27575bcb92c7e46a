"""The puzzle search, run on an author's board: a few harder boards, from a light touch to a bold one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from game.errors import ClewError
from game.language import phrase, tr
from game.making.boards.board import Board, place_of, walls_of
from game.making.boards.places import Place
from game.making.checks.problems import lost_prizes, surveyed, within_walls
from game.making.checks.verdict import solved_within
from game.making.puzzles.annealing import FIRST_SLACK, Annealer
from game.making.puzzles.board_edits import BoardEdits, count_overlaps, with_end, with_piece, with_wall_toggled
from game.making.puzzles.objectives import compactness, misleading
from game.maze.rng import Rng
from game.rules.level import Level
from game.rules.mechanic import Role
from game.rules.search import Route, Search, changes_route
from game.rules.sketch import Gap
from game.rules.work_limit import WorkLimit, count_work, giving_up_after

MAX_CELLS = 900
MAX_SITUATIONS = 12_000  # to solve the board once
_CHANGES_ALLOWED = (3, 7, 16)  # for each offer
MOST_OFFERS = len(_CHANGES_ALLOWED)
_CHANGE_COST = 5
_HARDER_WORTH = 60  # which keeps the search among boards that could be offered
_LEAST_LONGER = 3  # turns, for a board with no more setbacks to count as harder
_IDLE_COST = 150  # for each mechanic that the best route doesn't need
_SPOILT_COST = 10_000
_LEAST_WORK, _MOST_WORK = 130_000, 300_000  # situations for each offer: from about a second and a half to three
_TRY_WORK = 40  # what making a board takes, in situations

TOO_LARGE = phrase("This board is too large to search. Try a smaller one, or fewer pieces.")
UNWINNABLE = phrase("This board can't be won yet. Mend that first, and then make it harder.")
ALL_PINNED = phrase("Everything is pinned, so nothing can change. Take out some pins.")


class Changes(NamedTuple):
    walls: list[Gap]  # put up
    openings: list[Gap]  # where a wall came down
    moves: list[tuple[Place, Place]]  # of pieces and ends

    @property
    def total(self) -> int:
        return len(self.walls) + len(self.openings) + len(self.moves)


@dataclass(frozen=True)
class Suggestion:
    board: Board
    route: Route
    setbacks: int
    path: tuple[int, ...]
    changes: Changes

    @property
    def par(self) -> int:
        return self.route.cost

    def is_like(self, other: "Suggestion") -> bool:
        """It is won the same way, or most of its changes are the other's."""
        mine, theirs = ({*one.walls, *one.openings, *one.moves} for one in (self.changes, other.changes))
        return self.path == other.path or 2 * len(mine & theirs) > len(mine)


class Findings(NamedTuple):
    first: Suggestion  # the board as it is
    offers: tuple[Suggestion, ...]
    promising: Suggestion | None  # it is fit to take, but may yet be bettered
    progress: float


def _changes(old: Board, new: Board) -> Changes:
    before, after = set(walls_of(old.maze)), set(walls_of(new.maze))
    moves = [(Place(was), Place(now)) for was, now in zip(old.ends, new.ends, strict=True) if was != now]
    moves += [(place_of(was), place_of(now)) for was, now in zip(old.pieces, new.pieces, strict=True) if was != now]
    return Changes(sorted(after - before), sorted(before - after), moves)


def _count_idle(level: Level, route: Route, most: int) -> int:
    idle = 0
    for mechanic in level.mechanics:
        if mechanic.role is not Role.EXTRA:
            with giving_up_after(most):  # without it the board is much wider open, so it does something
                idle += not changes_route(level, mechanic, route)
    return idle


def _count_flaws(level: Level) -> tuple[int, bool]:
    """Gems that can't be had, and whether a maze, which is no place for it, can shut the player away."""
    search = Search(level)
    found = surveyed(level) if level.prizes else None
    can_lock_out = not search.is_plain and not level.is_board and search.is_charted and search.chart.can_lock_out
    return len(lost_prizes(level, found)), can_lock_out


class HarderSearch:
    def __init__(self, board: Board, seed: int) -> None:
        """A board that can't be searched is refused. This solves it, so it belongs off the drawing thread too."""
        level, self._work = board.level(), 0
        if board.maze.cells > MAX_CELLS:
            raise ClewError(tr(TOO_LARGE))
        counter = WorkLimit()
        with counter.applied():
            verdict = solved_within(level, MAX_SITUATIONS)
        self._work = counter.spent
        if verdict is None:
            raise ClewError(tr(TOO_LARGE))
        if verdict.route is None or not verdict.route.moves:
            raise ClewError(tr(UNWINNABLE))
        self._rng = Rng(seed, "harder")
        self._nudges = BoardEdits(board, self._rng)
        if not self._nudges.are_possible:
            raise ClewError(tr(ALL_PINNED))
        self.first = Suggestion(board, verdict.route, verdict.setbacks, verdict.path, _changes(board, board))
        self._most_situations = min(MAX_SITUATIONS, 2000 + 3 * self._work)
        self._allowance = max(_LEAST_WORK, min(_MOST_WORK, 200 * self._work))
        self._room = within_walls(level, [level.maze.start])
        self._overlaps, self._flaws = count_overlaps(board), _count_flaws(level)
        self._has_setbacks = level.has(Role.PUZZLE) or level.has(Role.HAZARD)

    def _count(self, situations: int) -> None:
        self._work += situations

    def _solve(self, board: Board, most_changes: int) -> Suggestion | None:
        count_work(_TRY_WORK + board.maze.cells // 6)
        changes = _changes(self.first.board, board)
        if changes.total > most_changes or board.slips or count_overlaps(board) > self._overlaps:
            return None
        level = board.level()
        if not within_walls(level, [level.maze.start]) >= self._room:
            return None
        verdict = solved_within(level, self._most_situations)
        if not verdict or not verdict.route:
            return None
        return Suggestion(board, verdict.route, verdict.setbacks, verdict.path, changes)

    def _worth(self, offer: Suggestion) -> int:
        """Length counts only so far: past that, a board is longer and no harder."""
        moves = len(self.first.route.moves)
        longest = moves + max(10, moves // 2)
        worth = _HARDER_WORTH if self._is_harder(offer) else 0
        worth -= _CHANGE_COST * offer.changes.total
        if self._has_setbacks:
            worth += compactness(longest, offer.setbacks, offer.route)
        if not offer.board.drawable.is_board:
            worth += misleading(2 * longest, offer.board.drawable, offer.route)
        return worth

    def _penalty(self, offer: Suggestion) -> int:
        level = offer.board.level()
        if any(now > before for now, before in zip(_count_flaws(level), self._flaws, strict=True)):
            return _SPOILT_COST
        return _IDLE_COST * _count_idle(level, offer.route, self._most_situations)

    def _is_harder(self, offer: Suggestion) -> bool:
        first = self.first
        if offer.setbacks > first.setbacks:
            return offer.par >= first.par
        is_much_longer = offer.par >= first.par + max(_LEAST_LONGER, min(first.par // 8, 20))
        return offer.setbacks == first.setbacks and is_much_longer

    def _undoings(self, board: Board) -> Iterator[Callable[[Board], Board]]:
        first = self.first.board
        changes = _changes(first, board)
        for gap in (*changes.walls, *changes.openings):
            yield partial(with_wall_toggled, gap=gap)
        for number, piece in enumerate(first.pieces):
            if board.pieces[number] != piece:
                yield partial(with_piece, number=number, piece=piece)
        for number, end in enumerate(first.ends):
            if board.ends[number] != end:
                yield partial(with_end, number=number, cell=end)

    def _pruned(self, offer: Suggestion) -> Suggestion:
        """Less each change that it can do without."""
        penalty = self._penalty(offer)
        for undo in list(self._undoings(offer.board)):
            simpler = self._solve(undo(offer.board), offer.changes.total)
            is_as_hard = simpler and simpler.par >= offer.par and simpler.setbacks >= offer.setbacks
            if simpler and is_as_hard and self._worth(simpler) >= self._worth(offer) - _CHANGE_COST:
                offer = simpler if self._penalty(simpler) <= penalty else offer
        return offer

    def _climb(self, most_changes: int, others: list[Suggestion]) -> Iterator[Suggestion | None]:
        """After each try, the best so far that is harder than the first, and unlike the others."""
        climb = Annealer[Suggestion](self._rng)
        first_penalty = self._penalty(self.first)
        climb.offer(self.first, self._worth(self.first), 0, lambda _: first_penalty)
        # To be merely longer is not enough: whatever its changes cost, the judges must like it no less.
        best_worth = self._worth(self.first) - first_penalty - _CHANGE_COST * most_changes
        best, self._work = None, 0
        while self._work < self._allowance:
            current = climb.current or self.first
            counter = WorkLimit()
            with counter.applied():
                found = self._solve(self._nudges.apply(current.board, current.path), most_changes)
                if found and not any(map(found.is_like, others)):
                    slack = FIRST_SLACK * max(0, self._allowance - self._work) // self._allowance
                    worth = self._worth(found)
                    kept = climb.offer(found, worth, slack, self._penalty)
                    is_sound = kept is not None and worth - kept <= first_penalty
                    if kept is not None and is_sound and self._is_harder(found) and kept > best_worth:
                        best, best_worth = found, kept
            self._work += counter.spent
            yield best

    def _as_chosen(self, offer: Suggestion) -> Suggestion:
        """Whoever chooses a wall has as good as drawn it."""
        drawn = offer.board.drawn | {*offer.changes.walls, *offer.changes.openings}
        return replace(offer, board=replace(offer.board, drawn=drawn))

    def run(self) -> Iterator[Findings]:
        """It yields after each try, and can be left at any point."""
        offers: list[Suggestion] = []
        for done, most_changes in enumerate(_CHANGES_ALLOWED):
            best = shown = None
            for found in self._climb(most_changes, offers):
                if found and found is not best:
                    best, shown = found, self._as_chosen(found)
                progress = (done + min(1, self._work / self._allowance)) / len(_CHANGES_ALLOWED)
                yield Findings(self.first, tuple(offers), shown, progress)
            if best:
                pruned = self._pruned(best)
                is_new = not any(map(pruned.is_like, offers)) and self._is_harder(pruned)
                offers.append(self._as_chosen(pruned if is_new else best))
        yield Findings(self.first, tuple(offers), None, 1)
