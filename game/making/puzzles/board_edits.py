"""Small changes to an author's board. They add and remove no piece, and touch nothing that is pinned."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from math import dist

from game.making.boards.assembly import kind_of
from game.making.boards.board import Board, place_of, set_walls, walls_of
from game.making.boards.places import Place
from game.making.sketch_edits import gaps_of
from game.maze import NONE
from game.maze.rng import Rng
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS
from game.rules.placed import Form, Layer, PlacedPiece
from game.rules.sketch import Gap, gap_between

BoardChange = Callable[[Board], Board]

_IN_GAPS = (Form.GAP, Form.ARROW)


def _gates(board: Board) -> set[Gap]:
    return {place_of(piece).gap for piece in board.pieces if kind_of(piece).form in _IN_GAPS}


def with_piece(board: Board, number: int, piece: PlacedPiece) -> Board:
    return replace(board, pieces=(*board.pieces[:number], piece, *board.pieces[number + 1 :]))


def with_end(board: Board, number: int, cell: int) -> Board:
    """Move an end to this cell. End 0 is the start, and the rest are the exits."""
    start, *exits = (cell if place == number else end for place, end in enumerate(board.ends))
    return replace(board, maze=board.maze.with_ends(start, exits))


def with_wall_toggled(board: Board, gap: Gap) -> Board:
    return replace(board, maze=set_walls(board.maze, [gap], is_wall=not board.is_wall(gap)))


def _apart(board: Board, cell: int, other: int) -> float:
    grid = board.grid
    return dist(grid.centre(cell), grid.centre(other)) + abs(grid.floor_of(cell) - grid.floor_of(other))


def _nearest_first(changes: list[tuple[float, BoardChange]]) -> list[BoardChange]:
    return [change for _, change in sorted(changes, key=lambda pair: pair[0])]


def count_overlaps(board: Board) -> int:
    """Count the pieces and ends that share a place. Something may stand on ground, such as ice, without overlapping."""
    standing = [piece for piece in board.pieces if kind_of(piece).form is not Form.BAND]
    spots = [(place_of(piece).either_way, kind_of(piece).layer is Layer.GROUND) for piece in standing]
    spots += [(Place(end), False) for end in board.ends]
    return len(spots) - len(set(spots))


class BoardEdits:
    """Makes small random changes to a board, or lists all the single ones."""

    def __init__(self, board: Board, rng: Rng) -> None:
        self._rng, grid = rng, board.grid
        pinned_gaps = {pin.gap for pin in board.pins if pin.is_gap}
        self._gaps = [gap for gap in gaps_of(grid) if gap not in pinned_gaps]
        self._unpinned_gaps = set(self._gaps)
        on_stairs = {cell for foot in grid.stairs for cell in (foot, foot + grid.per_floor)}
        self._cells = [cell for cell in range(grid.cells) if cell not in on_stairs and Place(cell) not in board.pins]
        self._unpinned_cells = set(self._cells)
        self._ends = [number for number, end in enumerate(board.ends) if Place(end) not in board.pins]
        self._by_kind: dict[str, list[int]] = {}
        for number, piece in enumerate(board.pieces):
            is_pinned = place_of(piece).either_way in board.pins
            can_move = kind_of(piece).form in (Form.CELL, *_IN_GAPS)
            if can_move and not is_pinned and MECHANICS[piece.mechanic].role is not Role.EXTRA:
                self._by_kind.setdefault(piece.kind, []).append(number)

    @property
    def are_possible(self) -> bool:
        return bool(self._gaps or (self._cells and (self._ends or self._by_kind)))

    def without_walls(self, board: Board) -> Board:
        return replace(board, maze=set_walls(board.maze, self._gaps, is_wall=False))

    def with_way_opened(self, board: Board) -> Board:
        """Remove the fewest walls that join the start to an exit, taking no account of the pieces."""
        waiting, seen = deque[tuple[int, tuple[Gap, ...]]]([(board.maze.start, ())]), set[int]()
        while waiting:
            cell, walls = waiting.popleft()
            if cell in board.maze.exits:
                return replace(board, maze=set_walls(board.maze, walls, is_wall=False))
            if cell in seen:
                continue
            seen.add(cell)
            passages = board.maze.beyond(cell)
            waiting.extendleft((beyond, walls) for beyond in passages)
            for beyond in board.grid.neighbours[cell].tolist():
                gap = gap_between(cell, beyond)
                if beyond not in passages and gap in self._unpinned_gaps:
                    waiting.append((beyond, (*walls, gap)))
        return board

    def wall_changes(self, board: Board) -> list[BoardChange]:
        """Every wall to remove and then every wall to add, beginning with those nearest to a piece or an end."""
        cells, gates = {*board.ends, *(piece.cells[0] for piece in board.pieces)}, _gates(board)
        gaps = [gap for gap in self._gaps if gap not in gates]
        gaps.sort(key=lambda gap: (not board.is_wall(gap), min(_apart(board, gap[0], cell) for cell in cells)))
        return [partial(with_wall_toggled, gap=gap) for gap in gaps]

    def piece_moves(self, board: Board) -> list[BoardChange]:
        """Every move of one piece, with the shortest first. An arrow may also be turned round."""
        moves: list[tuple[float, BoardChange]] = []
        open_gaps = [gap for gap in self._gaps if not board.is_wall(gap)]
        for number in sorted(number for numbers in self._by_kind.values() for number in numbers):
            piece = board.pieces[number]
            places: list[tuple[int, ...]] = [(cell,) for cell in self._cells]
            if kind_of(piece).form in _IN_GAPS:
                places = [*open_gaps, *(gap[::-1] for gap in open_gaps if kind_of(piece).form is Form.ARROW)]
            for cells in places:
                move = partial(with_piece, number=number, piece=piece._replace(cells=cells))
                moves.append((_apart(board, piece.cells[0], cells[0]), move))
        return _nearest_first(moves)

    def end_moves(self, board: Board) -> list[BoardChange]:
        """Every move of the start or an exit, with the shortest first."""
        free = [cell for cell in self._cells if cell not in board.ends]
        return _nearest_first(
            [
                (_apart(board, board.ends[number], cell), partial(with_end, number=number, cell=cell))
                for number in self._ends
                for cell in free
            ]
        )

    def apply(self, board: Board, path: Sequence[int]) -> Board:
        """Make one to three changes. `path` is the best route, which is where a new wall has the most effect."""
        for _ in range(self._rng.choice((1, 1, 2, 2, 3))):
            roll = self._rng.below(10)
            if roll < 3:
                board = self._toggle_wall(board)
            elif roll < 6:
                board = self._block(board, path)
            elif roll < 9:
                board = self._move_piece(board)
            else:
                board = self._move_end(board)
        return board

    def _toggle_wall(self, board: Board) -> Board:
        gap = self._rng.choice(self._gaps) if self._gaps else None
        return with_wall_toggled(board, gap) if gap and gap not in _gates(board) else board

    def _block(self, board: Board, path: Sequence[int]) -> Board:
        """Put a wall across the route. If that cuts the board in two, remove another wall between the two parts."""
        gap = gap_between(*self._rng.choice(list(pairwise(path))))
        if gap not in self._unpinned_gaps or gap in _gates(board) or board.is_wall(gap):
            return board
        blocked = with_wall_toggled(board, gap)
        is_near = (blocked.maze.distances(gap[0]) != NONE).tolist()
        if is_near[gap[1]]:
            return blocked
        between = [wall for wall in walls_of(board.maze) if is_near[wall[0]] != is_near[wall[1]]]
        between = [wall for wall in between if wall in self._unpinned_gaps]
        return with_wall_toggled(blocked, self._rng.choice(between)) if between else board

    def _free_cell(self, board: Board, cell: int, is_ground: bool) -> int | None:
        """Pick a neighbour half the time, and otherwise any cell. Return None if the cell picked is occupied."""
        near = [other for other in board.grid.neighbours[cell].tolist() if other in self._unpinned_cells]
        options = near if near and self._rng.below(2) else self._cells
        if not options:
            return None
        chosen = self._rng.choice(options)
        there = [
            piece for piece in board.pieces_at(Place(chosen)) if (kind_of(piece).layer is Layer.GROUND) == is_ground
        ]
        return None if there or chosen in board.ends else chosen

    def _move_piece(self, board: Board) -> Board:
        if not self._by_kind:
            return self._toggle_wall(board)
        # Each kind gets an equal share, so that a sheet of ice doesn't crowd out the one crate on it.
        number = self._rng.choice(self._rng.choice(list(self._by_kind.values())))
        piece = board.pieces[number]
        if kind_of(piece).form is Form.CELL:
            cell = self._free_cell(board, piece.cells[0], kind_of(piece).layer is Layer.GROUND)
            return board if cell is None else with_piece(board, number, piece._replace(cells=(cell,)))
        gap = self._rng.choice(self._gaps)
        if board.pieces_at(Place(*gap)):
            return board
        opened = with_wall_toggled(board, gap) if board.is_wall(gap) else board
        is_turned = kind_of(piece).form is Form.ARROW and self._rng.below(2)
        return with_piece(opened, number, piece._replace(cells=gap[::-1] if is_turned else gap))

    def _move_end(self, board: Board) -> Board:
        if not self._ends:
            return board
        number = self._rng.choice(self._ends)
        end = board.ends[number]
        cell = self._free_cell(board, end, is_ground=False)
        if cell is None or board.grid.floor_of(cell) != board.grid.floor_of(end):
            return board
        was_on_rim, is_on_rim = (sides.any() for sides in board.grid.outer_sides([end, cell]))
        is_exit_hidden = number > 0 and was_on_rim and not is_on_rim
        return board if is_exit_hidden else with_end(board, number, cell)
