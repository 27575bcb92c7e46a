"""Changing which cells a board has. Whatever no longer fits joins its cropped, and comes back when it does."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum
from itertools import pairwise, takewhile

import numpy as np

from game.errors import ClewError
from game.language import tr
from game.making.boards.assembly import kind_of
from game.making.boards.board import Board, all_open, check_board_size, fits, is_gap, set_walls, walls_of
from game.making.boards.cropped_parts import CroppedParts, Position, Positions, Slot, positions_of, slots_of
from game.making.boards.places import Place
from game.maze import NONE, Grid, Maze
from game.maze.grid import check_size
from game.maze.jit import Flags
from game.maze.masks import fit_mask
from game.maze.shapes.base import Shape
from game.rules.placed import Layer, PlacedPiece

_MAX_STAIRS = 1000  # which is what a stored level can have


class Side(Enum):
    LEFT = "left"
    RIGHT = "right"
    TOP = "top"
    BOTTOM = "bottom"
    RINGS = "rings"
    FLOORS = "floors"


def sides_of(board: Board) -> tuple[Side, ...]:
    """Those at which it can grow and shrink."""
    if board.grid.shape.in_rings:
        return Side.RINGS, Side.FLOORS
    return Side.LEFT, Side.RIGHT, Side.TOP, Side.BOTTOM, Side.FLOORS


def stride_of(shape: Shape, side: Side) -> int:
    """The rows or columns in one step. Where they alternate, one alone would change the shape of all the rest."""
    if side not in (Side.LEFT, Side.TOP):
        return 1
    sample, shift = type(shape)(5, 5), 1 if side is Side.LEFT else 5
    neighbours, inner = sample.neighbours(), 6
    return 1 if np.array_equal(neighbours[inner] + shift, neighbours[inner + shift]) else 2


def resized(board: Board, side: Side, by: int) -> Board:
    """Larger by so many steps, or smaller if that is negative."""
    grid, shape, (row, column) = board.grid, board.grid.shape, board.cropped.origin
    if side not in sides_of(board):
        raise ClewError(tr("A board of this shape can't grow that way."))
    by *= stride_of(shape, side)
    width = shape.width + (by if side in (Side.LEFT, Side.RIGHT, Side.RINGS) else 0)
    height = shape.height + (by if side in (Side.TOP, Side.BOTTOM, Side.RINGS) else 0)
    floors = grid.floors + (by if side is Side.FLOORS else 0)
    if min(width, height, floors) < 1:
        raise ClewError(tr("The board can't be any smaller that way."))
    origin = row - (by if side is Side.TOP else 0), column - (by if side is Side.LEFT else 0)
    shape = type(shape)(width, height)
    check_size(shape, floors)
    check_board_size(shape.slots * floors)
    gone = _gone(board)
    keep = np.array([slot not in gone for slot in slots_of(shape, origin, range(shape.slots))])
    return _refitted(board, shape, floors, keep, origin)


def with_outline(board: Board, outline: str) -> Board:
    """One of the built-in outlines, or with no name, the whole shape."""
    shape = board.grid.shape
    return _with_kept(board, fit_mask(shape, outline) if outline else np.ones(shape.slots, bool))


def toggle_cells(board: Board, stroke: Sequence[Place]) -> Board:
    """These are places on the whole grid. They are cut out of every floor, or put back if the first is missing."""
    grid = board.grid
    keep = np.ones(grid.shape.slots, bool) if grid.keep is None else grid.keep.copy()
    slots = [place.cell % grid.shape.slots for place in stroke]
    keep[slots] = not keep[slots[0]]
    return _with_kept(board, keep)


def with_stairs(board: Board, feet: Sequence[int]) -> Board:
    """With stairs up from these cells, and no others."""
    if len(feet) > _MAX_STAIRS:
        raise ClewError(tr("A level can have up to {most_stairs:,} stairs.", most_stairs=_MAX_STAIRS))
    old = board.grid
    return _on_grid(board, Grid(old.shape, old.floors, old.keep, feet), board.ends, walls_of(board.maze))


def _with_kept(board: Board, keep: Flags) -> Board:
    return _refitted(board, board.grid.shape, board.grid.floors, keep, board.cropped.origin)


def _gone(board: Board) -> set[Slot]:
    grid = board.grid
    missing = [] if grid.keep is None else np.flatnonzero(~grid.keep).tolist()
    return {*board.cropped.gone, *slots_of(grid.shape, board.cropped.origin, missing)}


def _on_grid(board: Board, grid: Grid, ends: Sequence[int], walls: Iterable[Sequence[int]]) -> Board:
    """Its pieces and pins have that grid's numbers already. Whatever lay across a stair goes with the stair."""
    maze = Maze(grid, all_open(grid), ends[0], tuple(ends[1:]))
    return replace(
        board,
        maze=set_walls(maze, [(wall[0], wall[1]) for wall in walls if is_gap(grid, wall)], is_wall=True),
        pieces=tuple(piece for piece in board.pieces if fits(grid, piece)),
        pins=frozenset(pin for pin in board.pins if not pin.is_gap or is_gap(grid, pin)),
        drawn=frozenset(gap for gap in board.drawn if is_gap(grid, gap)),
    )


class _Carrier:
    """Takes things from the cells of one grid to those of another."""

    def __init__(self, old: list[Position], new: list[Position]) -> None:
        self.old, self.new = old, new
        self.cell_at = {position: cell for cell, position in enumerate(new)}

    def positions(self, cells: Iterable[int]) -> Positions:
        return tuple(self.old[cell] for cell in cells if cell != NONE)

    def cells(self, positions: Positions) -> tuple[int, ...]:
        """None of them, unless all are there."""
        return (
            tuple(self.cell_at[position] for position in positions)
            if all(position in self.cell_at for position in positions)
            else ()
        )

    def carry(
        self, things: Iterable[Iterable[int]], cut: Iterable[Positions]
    ) -> tuple[list[tuple[int, ...]], tuple[Positions, ...]]:
        """Of things on the old grid and things cut before, those that fit the new one, and those that don't."""
        every = {positions: self.cells(positions) for positions in (*map(self.positions, things), *cut)}
        left = sorted(positions for positions, cells in every.items() if not cells)
        return [cells for cells in every.values() if cells], tuple(left)


def _refitted(board: Board, shape: Shape, floors: int, keep: Flags, origin: Slot) -> Board:
    old, cut = board.grid, board.cropped
    mask = None if keep.all() else keep
    if keep.sum() * floors < 2:
        raise ClewError(tr("A board needs at least two cells, one to start in and one to end in."))
    flat = Grid(shape, floors, mask)
    carrier = _Carrier(positions_of(old, cut.origin, range(old.cells)), positions_of(flat, origin, range(flat.cells)))
    stairs, cut_stairs = carrier.carry([(foot, foot + old.per_floor) for foot in old.stairs], cut.stairs)
    walls, cut_walls = carrier.carry(walls_of(board.maze), cut.walls)
    drawn, cut_drawn = carrier.carry(board.drawn, cut.drawn)
    pins, cut_pins = carrier.carry(board.pins, cut.pins)
    pieces, cut_pieces = _carry_pieces(board, carrier)
    taken = {piece.cells[0] for piece in pieces if kind_of(piece).layer not in (Layer.GROUND, Layer.DOORWAY)}
    ends, cut_ends = _carry_ends(board, carrier, taken)
    cut_gone = tuple(sorted(_gone(board).difference(slots_of(shape, origin, range(shape.slots)))))
    carried = replace(
        board,
        pieces=pieces,
        pins=frozenset(Place(*cells[:2]) for cells in pins),
        drawn=frozenset((cells[0], cells[-1]) for cells in drawn),
        cropped=CroppedParts(origin, cut_walls, cut_drawn, cut_pins, cut_stairs, cut_gone, cut_pieces, cut_ends),
    )
    return _on_grid(carried, Grid(shape, floors, mask, [cells[0] for cells in stairs]), ends, walls)


def _carry_pieces(
    board: Board, carrier: _Carrier
) -> tuple[tuple[PlacedPiece, ...], tuple[tuple[int, PlacedPiece, Positions], ...]]:
    """Their order is kept, since it can decide who moves first."""
    every = [(piece, carrier.positions(piece.cells)) for piece in board.pieces]
    for order, piece, positions in board.cropped.pieces:
        every.insert(order, (piece, positions))
    kept, cut = [], []
    for order, (piece, positions) in enumerate(every):
        if cells := carrier.cells(positions):
            kept.append(piece._replace(cells=cells))
        else:
            cut.append((order, piece._replace(cells=()), positions))
    return tuple(kept), tuple(cut)


def _stood_on(position: Position, cropped: CroppedParts) -> list[Position]:
    """Where the end on this position was put, and then each position that it has been moved to since."""
    came_from, history = {stand_in: home for home, stand_in in cropped.ends}, [position]
    while history[0] in came_from:
        history.insert(0, came_from.pop(history[0]))
    return history


def _carry_ends(
    board: Board, carrier: _Carrier, taken: set[int]
) -> tuple[list[int], tuple[tuple[Position, Position | None], ...]]:
    """The start and then the exits. One that is cut off stands on the nearest free cell until its own comes back."""
    grid, cell_at = board.grid, carrier.cell_at
    histories = [_stood_on(position, board.cropped) for position in carrier.positions(board.ends)]
    homes = {position for history in histories for position in history}
    waiting = [home for home, stand_in in board.cropped.ends if stand_in is None and home not in homes]
    used = {cell_at[position] for position in (*homes, *waiting) if position in cell_at}
    points = np.column_stack([grid.centres(range(grid.cells)), np.arange(grid.cells) // grid.per_floor])

    def stand_in_for(end: int) -> int:
        nearest_first = np.argsort(np.linalg.norm(points - points[end], axis=1), kind="stable").tolist()
        staying = [cell_at[carrier.old[cell]] for cell in nearest_first if carrier.old[cell] in cell_at]
        free = [cell for cell in (*staying, *cell_at.values()) if cell not in used]
        return min(free, key=lambda cell: cell in taken, default=NONE)

    ends, away = list[int](), list[tuple[Position, Position | None]]()
    for end, history in zip(board.ends, histories, strict=True):
        cut_off = list(takewhile(lambda position: position not in cell_at, history))
        if len(cut_off) < len(history):
            ends.append(cell_at[history[len(cut_off)]])
            away += pairwise(history[: len(cut_off) + 1])
        elif (cell := stand_in_for(end)) != NONE:
            ends.append(cell)
            used.add(cell)
            away += pairwise([*history, carrier.new[cell]])
        elif len(ends) >= 2:
            away.append((history[0], None))
        else:
            raise ClewError(tr("There would be no room left for the start and the exits."))
    ends += [cell_at[home] for home in waiting if home in cell_at]
    return ends, (*away, *((home, None) for home in waiting if home not in cell_at))
