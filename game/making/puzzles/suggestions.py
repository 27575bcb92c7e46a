"""A changed board that a search offers to its author, and how it differs from their own."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple, Self

from game.language import phrase
from game.making.boards.board import Board, place_of, walls_of
from game.making.boards.places import Place
from game.making.puzzles.board_edits import with_end, with_piece, with_wall_toggled
from game.making.puzzles.candidates import Candidate
from game.rules.search import Route
from game.rules.sketch import Gap
from game.rules.work_limit import count_work

MAX_CELLS = 900
MAX_SUGGESTIONS = 3
_WORK_PER_TRY = 40  # Making a board takes about as long as examining this many states.

TOO_LARGE = phrase("This board is too large to search. Try a smaller one, or fewer pieces.")
ALL_PINNED = phrase("Everything is pinned, so nothing can change. Take out some pins.")


class Changes(NamedTuple):
    walls: list[Gap]  # those that were added
    openings: list[Gap]  # where a wall was removed
    moves: list[tuple[Place, Place]]  # of pieces and ends

    @property
    def total(self) -> int:
        return len(self.walls) + len(self.openings) + len(self.moves)


@dataclass(frozen=True)
class Suggestion:
    board: Board
    route: Route | None  # None for the author's own board, if that can't be won
    setbacks: int
    path: tuple[int, ...]
    changes: Changes

    @classmethod
    def unwinnable(cls, board: Board) -> Self:
        return cls(board, None, 0, (), Changes([], [], []))

    @property
    def par(self) -> int | None:
        return self.route.cost if self.route else None

    def is_like(self, other: "Suggestion") -> bool:
        """Whether the two are won by the same path, or share most of this one's changes."""
        mine, theirs = ({*one.walls, *one.openings, *one.moves} for one in (self.changes, other.changes))
        return self.path == other.path or 2 * len(mine & theirs) > len(mine)


class Findings(NamedTuple):
    original: Suggestion  # the author's board, unchanged
    suggestions: tuple[Suggestion, ...]
    best_so_far: Suggestion | None  # This could be chosen now, but the search may still improve on it.
    progress: float


@lru_cache(maxsize=4)  # The edits and the objective each ask about the same board.
def changes_between(old: Board, new: Board) -> Changes:
    before, after = set(walls_of(old.maze)), set(walls_of(new.maze))
    moves = [(Place(was), Place(now)) for was, now in zip(old.ends, new.ends, strict=True) if was != now]
    moves += [(place_of(was), place_of(now)) for was, now in zip(old.pieces, new.pieces, strict=True) if was != now]
    return Changes(sorted(after - before), sorted(before - after), moves)


def suggestion_from(candidate: Candidate[Board], original: Board) -> Suggestion:
    changes = changes_between(original, candidate.layout)
    # An author who chooses a suggestion has in effect drawn its walls and openings.
    board = replace(candidate.layout, drawn=candidate.layout.drawn | {*changes.walls, *changes.openings})
    return Suggestion(board, candidate.route, candidate.setbacks, candidate.path, changes)


def undoings(original: Board, board: Board) -> Iterator[Callable[[Board], Board]]:
    """Each of these undoes one change."""
    changes = changes_between(original, board)
    for gap in (*changes.walls, *changes.openings):
        yield partial(with_wall_toggled, gap=gap)
    for number, piece in enumerate(original.pieces):
        if board.pieces[number] != piece:
            yield partial(with_piece, number=number, piece=piece)
    for number, end in enumerate(original.ends):
        if board.ends[number] != end:
            yield partial(with_end, number=number, cell=end)


def count_try(board: Board) -> None:
    """Charge the work of making a level from this board."""
    count_work(_WORK_PER_TRY + board.maze.cells // 6)
