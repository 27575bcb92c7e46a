"""Changing which cells a board has. Whatever no longer fits joins its offcuts, and comes back when it does."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum

import numpy as np

from game.errors import ClewError
from game.making.editing.board import Board, all_open, check_board_size, set_walls, walls_of
from game.making.editing.offcuts import Offcuts, Spot, Spots
from game.making.editing.places import Place
from game.maze import NONE, Grid, Maze
from game.maze.grid import check_size
from game.maze.jit import Flags
from game.maze.masks import fit_mask
from game.maze.shapes.base import Shape
from game.rules.placed import Placed

_MOST_STAIRS = 1000  # which is what a stored level can have

Origin = tuple[int, int]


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
    grid, shape, (row, column) = board.grid, board.grid.shape, board.offcuts.origin
    if side not in sides_of(board):
        raise ClewError("A board of this shape can't grow that way.")
    by *= stride_of(shape, side)
    width = shape.width + (by if side in (Side.LEFT, Side.RIGHT, Side.RINGS) else 0)
    height = shape.height + (by if side in (Side.TOP, Side.BOTTOM, Side.RINGS) else 0)
    floors = grid.floors + (by if side is Side.FLOORS else 0)
    if min(width, height, floors) < 1:
        raise ClewError("The board can't be any smaller that way.")
    origin = row - (by if side is Side.TOP else 0), column - (by if side is Side.LEFT else 0)
    shape = type(shape)(width, height)
    check_size(shape, floors)
    check_board_size(shape.slots * floors)
    gone = _gone(board)
    keep = np.array([slot not in gone for slot in _rows_and_columns(shape, origin)])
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
    if len(feet) > _MOST_STAIRS:
        raise ClewError(f"A level can have up to {_MOST_STAIRS:,} stairs.")
    old = board.grid
    grid = Grid(old.shape, old.floors, old.keep, feet)

    def fits(cells: Sequence[int]) -> bool:
        return len(cells) != 2 or cells[1] == NONE or grid.side_towards(cells[0], cells[1]) != NONE

    maze = replace(board.maze, grid=grid, passages=all_open(grid))
    return replace(
        board,
        maze=set_walls(maze, filter(fits, walls_of(board.maze)), is_wall=True),
        drawn=frozenset(filter(fits, board.drawn)),
    )


def _with_kept(board: Board, keep: Flags) -> Board:
    return _refitted(board, board.grid.shape, board.grid.floors, keep, board.offcuts.origin)


def _rows_and_columns(shape: Shape, origin: Origin) -> list[tuple[int, int]]:
    """For each slot. Rings are numbered outward, so they count as one row that grows at its end."""
    width = shape.slots if shape.in_rings else shape.width
    return [(origin[0] + slot // width, origin[1] + slot % width) for slot in range(shape.slots)]


def _gone(board: Board) -> set[tuple[int, int]]:
    grid, gone = board.grid, set(board.offcuts.gone)
    if grid.keep is not None:
        slots = _rows_and_columns(grid.shape, board.offcuts.origin)
        gone.update(slots[slot] for slot in np.flatnonzero(~grid.keep))
    return gone


def _spots(grid: Grid, origin: Origin) -> list[Spot]:
    """For each cell."""
    slots = _rows_and_columns(grid.shape, origin)
    kept = [slots[slot] for slot in grid.slots(grid.cells_on(0)).tolist()]
    return [(floor, row, column) for floor in range(grid.floors) for row, column in kept]


class _Carrier:
    """Takes things from the cells of one grid to those of another."""

    def __init__(self, old: list[Spot], new: list[Spot]) -> None:
        self.old, self.new = old, new
        self.cell_at = {spot: cell for cell, spot in enumerate(new)}

    def spots(self, cells: Iterable[int]) -> Spots:
        return tuple(self.old[cell] for cell in cells if cell != NONE)

    def cells(self, spots: Spots) -> tuple[int, ...]:
        """None of them, unless all are there."""
        return tuple(self.cell_at[spot] for spot in spots) if all(spot in self.cell_at for spot in spots) else ()

    def carry(
        self, things: Iterable[Iterable[int]], cut: Iterable[Spots]
    ) -> tuple[list[tuple[int, ...]], tuple[Spots, ...]]:
        """Of things on the old grid and things cut before, those that fit the new one, and those that don't."""
        every = {spots: self.cells(spots) for spots in (*map(self.spots, things), *cut)}
        left = sorted(spots for spots, cells in every.items() if not cells)
        return [cells for cells in every.values() if cells], tuple(left)


def _refitted(board: Board, shape: Shape, floors: int, keep: Flags, origin: Origin) -> Board:
    old, cut = board.grid, board.offcuts
    mask = None if keep.all() else keep
    if keep.sum() * floors < 2:
        raise ClewError("A board needs at least two cells, one to start in and one to end in.")
    carrier = _Carrier(_spots(old, cut.origin), _spots(Grid(shape, floors, mask), origin))
    stairs, cut_stairs = carrier.carry([(foot, foot + old.per_floor) for foot in old.stairs], cut.stairs)
    walls, cut_walls = carrier.carry(walls_of(board.maze), cut.walls)
    drawn, cut_drawn = carrier.carry(board.drawn, cut.drawn)
    pins, cut_pins = carrier.carry(board.pins, cut.pins)
    pieces, cut_pieces = _carry_pieces(board, carrier)
    grid = Grid(shape, floors, mask, [foot for foot, _ in stairs])
    (start, *exits), cut_ends = _carry_ends(board, carrier, {piece.cells[0] for piece in pieces}, grid)
    maze = set_walls(Maze(grid, all_open(grid), start, tuple(exits)), [(one, other) for one, other in walls], True)
    cut_gone = tuple(sorted(_gone(board).difference(_rows_and_columns(shape, origin))))
    return replace(
        board,
        maze=maze,
        pieces=pieces,
        pins=frozenset(Place(*cells) for cells in pins),
        drawn=frozenset((one, other) for one, other in drawn),
        offcuts=Offcuts(origin, cut_walls, cut_drawn, cut_pins, cut_stairs, cut_gone, cut_pieces, cut_ends),
    )


def _carry_pieces(board: Board, carrier: _Carrier) -> tuple[tuple[Placed, ...], tuple[tuple[int, Placed, Spots], ...]]:
    """Their order is kept, since it can decide who moves first."""
    every = [(piece, carrier.spots(piece.cells)) for piece in board.pieces]
    for order, piece, spots in board.offcuts.pieces:
        every.insert(order, (piece, spots))
    kept, cut = [], []
    for order, (piece, spots) in enumerate(every):
        if cells := carrier.cells(spots):
            kept.append(piece._replace(cells=cells))
        else:
            cut.append((order, piece._replace(cells=()), spots))
    return tuple(kept), tuple(cut)


def _carry_ends(
    board: Board, carrier: _Carrier, taken: set[int], grid: Grid
) -> tuple[list[int], tuple[tuple[Spot, Spot | None], ...]]:
    """The start and then the exits. One that is cut off stands on the nearest free cell until its own comes back."""
    home_of = {stand_in: home for home, stand_in in board.offcuts.ends if stand_in}
    homes = [home_of.get(spot, spot) for spot in carrier.spots(board.ends)]
    homes += [home for home, stand_in in board.offcuts.ends if stand_in is None]
    homes = list(dict.fromkeys(homes))
    used = {carrier.cell_at[home] for home in homes if home in carrier.cell_at}
    ends, away = list[int](), list[tuple[Spot, Spot | None]]()
    for home in homes:
        if home in carrier.cell_at:
            ends.append(carrier.cell_at[home])
            continue
        free = [cell for cell in range(grid.cells) if cell not in used]
        if not free and len(ends) < 2:
            raise ClewError("There would be no room left for the start and the exits.")
        cell = min(free, key=lambda cell: (cell in taken, math.dist(carrier.new[cell], home)), default=NONE)
        away.append((home, None if cell == NONE else carrier.new[cell]))
        if cell != NONE:
            ends.append(cell)
            used.add(cell)
    return ends, tuple(away)
