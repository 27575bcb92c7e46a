"""Filling a board with maze, round what its author has drawn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain, cycle, islice, pairwise
from typing import Self

from game.editor.filling.barriers import Barriers
from game.editor.filling.carving import Carver
from game.editor.filling.rooms import doorways_among, rooms_and_doorways
from game.errors import ClewError
from game.language import phrase, tr
from game.making.boards.assembly import kind_of
from game.making.boards.board import Board, is_paired, set_walls, walls_of
from game.making.checks.idle_pieces import idle_pieces
from game.making.checks.problems import lost_prizes, try_survey
from game.making.checks.verdict import solved_within
from game.making.recipes.recipe import braid_for
from game.making.sketch_edits import gaps_of
from game.maze.rng import Rng
from game.rules.level import Level
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS
from game.rules.placed import Form, Layer
from game.rules.search import Search
from game.rules.sketch import Gap, gap_between
from game.rules.survey import explore_cells
from game.rules.work_limit import count_work, giving_up_after

_TRIES = 200
_MAZES_COMPARED = 40  # After comparing this many, the best so far will do.
_COMPARING_WORK, _MAX_WORK = 50_000, 150_000  # states
_STATES_PER_SEARCH = 8000  # A larger board is allowed more.

NO_ROOM = phrase("There is no open ground to fill. Rooms are left as they are, so rub out more walls first.")
NO_MAZE = phrase("No maze was found that leaves everything within reach. Try again, or move some pieces.")


@dataclass(frozen=True)
class _Reach:
    """What a player can do on a board. Filling must not take any of it away."""

    cells: set[int]  # the cells that can be entered, if hazards are ignored
    is_winnable: bool | None  # None where it is too hard to tell
    lost: set[int]  # the gems that no win can include

    @classmethod
    def of(cls, level: Level) -> Self:
        count_work(level.maze.cells)
        max_states, is_plain = _STATES_PER_SEARCH + 8 * level.maze.cells, Search(level).is_plain
        if is_plain:
            cells = set(level.maze.reachable().nonzero()[0].tolist())
        else:
            cells = explore_cells(level.only(Role.ERRAND, Role.PUZZLE), max_states)
        verdict, lost = solved_within(level, 2 * max_states), []
        if verdict and verdict.is_winnable and level.prizes:
            lost = lost_prizes(level, try_survey(level))
        return cls(cells, verdict.is_winnable if verdict else None, {problem.cells[0] for problem in lost})

    def covers(self, other: Self) -> bool:
        """Whether everything that can be done on the other board can be done on this one."""
        if not self.cells >= other.cells:
            return False
        if other.is_winnable is None:
            return self.is_winnable is not False
        return not other.is_winnable or (bool(self.is_winnable) and self.lost <= other.lost)


def _needed_by_pieces(board: Board) -> tuple[set[Gap], set[Gap]]:
    """Return the gaps that pieces stand in, and the gaps that they walk through."""
    stood_in, walked = set[Gap](), set[Gap]()
    for piece in board.pieces:
        stood_in.update(place.gap for place in board.places_of(piece) if place.is_gap)
        if kind_of(piece).form is Form.ROUTE or len(piece.cells) > 2:
            steps = pairwise((*piece.cells, piece.cells[0]))
            walked.update(gap_between(cell, other) for cell, other in steps if cell != other)
    return stood_in, walked


class _Style(Enum):
    THROUGH_BARRIERS = auto()  # The route passes through the doors and gates, so that they matter.
    ROUND_PIECES = auto()  # The maze goes round the pieces, so that each shuts away just what it did before.
    ANYHOW = auto()


class _MazeFiller:
    """Carves mazes in the gaps that the author has left free, and picks the one that suits the pieces best."""

    def __init__(self, board: Board, seed: int) -> None:
        self._rng = Rng(seed, "filling")
        self._gates, walked = _needed_by_pieces(board)
        gaps, walls = set(gaps_of(board.grid)), set(walls_of(board.maze))
        # An opening rubbed out in a wall is a doorway to keep, but a patch that was rubbed clear is to be filled.
        rubbed_out = (board.drawn & gaps) - walls
        doorways = doorways_among(board.grid, walls & gaps, rubbed_out) if rubbed_out else set()
        pinned = {pin.gap for pin in board.pins if pin.is_gap}
        chosen = (board.drawn & walls) | doorways | pinned | self._gates | walked
        self._free = gaps - chosen - rooms_and_doorways(board.grid, walls & chosen & gaps)
        if not self._free:
            raise ClewError(tr(NO_ROOM))
        self._board, self._old_walls = board, walls
        bare = set_walls(board.maze, (walls & gaps) - chosen, is_wall=False)
        self._bare = replace(board, maze=bare, drawn=board.drawn - self._free)
        self._kept = {(cell, other) for cell, other in self._bare.partial_level.ways.edges().tolist()} - self._free
        self._barriers = Barriers(board)
        self._flanking = self._barriers.flanking_walls() & self._free
        self._needed = _Reach.of(board.partial_level)

    def _walls(self, style: _Style) -> list[Gap]:
        """Carve one random maze in this style, and return its walls."""
        standing = self._flanking if style is _Style.ROUND_PIECES else set()
        level, carver = self._bare.partial_level, Carver(self._free - standing, self._kept, self._rng)
        avoided = set(level.exits)
        for piece in self._bare.pieces:
            kind, is_ruled = kind_of(piece), MECHANICS[piece.mechanic].role is not Role.EXTRA
            is_in_the_way = is_ruled and kind.form is Form.CELL and kind.layer is not Layer.GROUND
            if is_paired(piece) or (is_in_the_way and style is _Style.ROUND_PIECES):
                avoided.add(piece.cells[0])
        if style is _Style.THROUGH_BARRIERS:
            self._barriers.lay_way_through(carver, avoided, self._rng)
        carver.carve(avoided, self._gates if style is _Style.ROUND_PIECES else ())
        needs_loops = [(one.name, 0) for one in level.mechanics if one.role is Role.HAZARD or one.sets_costs]
        braid = braid_for(tuple(needs_loops))
        carver.braid(self._rng.below(braid + 1), avoided)
        return [*sorted(standing), *carver.walls]

    def _with_walls(self, walls: Sequence[Gap]) -> Board:
        return replace(self._bare, maze=set_walls(self._bare.maze, walls, is_wall=True))

    def _reach_if_harmless(self, board: Board) -> _Reach | None:
        """Return None if the board takes away anything that could be done before, or opens a way round a door."""
        if len(board.faults) > len(self._board.faults) or not self._barriers.still_guard(board):
            return None
        reach = _Reach.of(board.partial_level)
        return reach if reach.covers(self._needed) else None

    def _partial_maze(self) -> Board:
        """When no whole maze is harmless, keep as many of one maze's walls as do no harm.

        They are found by bisection.
        """
        wanted = [wall for wall in self._walls(_Style.ROUND_PIECES) if wall not in self._flanking]
        standing, waiting = sorted(self._flanking), [self._rng.shuffled(wanted)]
        with giving_up_after(_MAX_WORK + 20 * self._board.maze.cells):
            for walls in waiting:
                if self._reach_if_harmless(self._with_walls(standing + walls)):
                    standing += walls
                elif len(walls) > 1:
                    waiting += walls[::2], walls[1::2]
        if len(standing) == len(self._flanking):
            raise ClewError(tr(NO_MAZE))
        return self._with_walls(standing)

    def _harmless_mazes(self) -> Iterator[tuple[Board, _Reach]]:
        for style in islice(cycle(_Style), _TRIES):
            board = self._with_walls(self._walls(style))
            if set(walls_of(board.maze)) != self._old_walls and (reach := self._reach_if_harmless(board)):
                yield board, reach

    def _faults(self, board: Board, reach: _Reach) -> tuple[bool, int, int]:
        """Rank a maze, where lower is better. The best can be won with every gem, and has no idle piece."""
        if not reach.is_winnable:
            return True, 0, 0
        return False, len(reach.lost), sum(map(len, idle_pieces(board.partial_level).values()))

    def best(self) -> Board:
        mazes, first = self._harmless_mazes(), None
        with giving_up_after(_MAX_WORK + 20 * self._board.maze.cells):
            first = next(mazes, None)
        if first is None:
            return self._partial_maze()
        best, fewest_faults = first[0], None
        with giving_up_after(_COMPARING_WORK + 20 * self._board.maze.cells):
            for board, reach in islice(chain([first], mazes), _MAZES_COMPARED):
                faults = self._faults(board, reach)
                if fewest_faults is None or faults < fewest_faults:
                    best, fewest_faults = board, faults
                if not any(faults):
                    break
        return best


def fill_with_maze(board: Board, seed: int) -> Board:
    """Fill the open ground. Walls that the author didn't draw or pin are replaced, so each seed gives a new maze."""
    return _MazeFiller(board, seed).best()
