"""Changing which cells a board has. Whatever no longer fits is kept in `cropped`, and comes back when it fits."""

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

_MAX_STAIRS = 1000  # A stored level can have no more.


class Side(Enum):
    LEFT = "left"
    RIGHT = "right"
    TOP = "top"
    BOTTOM = "bottom"
    RINGS = "rings"
    FLOORS = "floors"


def sides_of(board: Board) -> tuple[Side, ...]:
    """List the sides at which the board can grow and shrink."""
    if board.grid.shape.in_rings:
        return Side.RINGS, Side.FLOORS
    return Side.LEFT, Side.RIGHT, Side.TOP, Side.BOTTOM, Side.FLOORS


def stride_of(shape: Shape, side: Side) -> int:
    """The rows or columns to add in one step. It is two where they alternate, since one would reshape all the rest."""
    if side not in (Side.LEFT, Side.TOP):
        return 1
    sample, shift = type(shape)(5, 5), 1 if side is Side.LEFT else 5
    neighbours, inner = sample.neighbours(), 6
    return 1 if np.array_equal(neighbours[inner] + shift, neighbours[inner + shift]) else 2


def resized(board: Board, side: Side, by: int) -> Board:
    """Grow the board at one side by this many steps, or shrink it if the number is negative."""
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
    gone = _masked_slots(board)
    keep = np.array([slot not in gone for slot in slots_of(shape, origin, range(shape.slots))])
    return _refitted(board, shape, floors, keep, origin)


def with_outline(board: Board, outline: str) -> Board:
    """Cut the board to one of the built-in outlines. An empty name restores the whole shape."""
    shape = board.grid.shape
    return _with_kept(board, fit_mask(shape, outline) if outline else np.ones(shape.slots, bool))


def toggle_cells(board: Board, stroke: Sequence[Place]) -> Board:
    """Cut these places of `whole_grid` out of every floor, or put them back if the first is already cut out."""
    grid = board.grid
    keep = np.ones(grid.shape.slots, bool) if grid.keep is None else grid.keep.copy()
    slots = [place.cell % grid.shape.slots for place in stroke]
    keep[slots] = not keep[slots[0]]
    return _with_kept(board, keep)


def with_stairs(board: Board, feet: Sequence[int]) -> Board:
    """Replace all the stairs with stairs up from these cells."""
    if len(feet) > _MAX_STAIRS:
        raise ClewError(tr("A level can have up to {most_stairs:,} stairs.", most_stairs=_MAX_STAIRS))
    old = board.grid
    return _on_grid(board, Grid(old.shape, old.floors, old.keep, feet), board.ends, walls_of(board.maze))


def _with_kept(board: Board, keep: Flags) -> Board:
    return _refitted(board, board.grid.shape, board.grid.floors, keep, board.cropped.origin)


def _masked_slots(board: Board) -> set[Slot]:
    grid = board.grid
    missing = [] if grid.keep is None else np.flatnonzero(~grid.keep).tolist()
    return {*board.cropped.gone, *slots_of(grid.shape, board.cropped.origin, missing)}


def _on_grid(board: Board, grid: Grid, ends: Sequence[int], walls: Iterable[Sequence[int]]) -> Board:
    """Move the board to a grid whose cell numbers its pieces and pins already use.

    Anything that lay across a removed stair is dropped.
    """
    maze = Maze(grid, all_open(grid), ends[0], tuple(ends[1:]))
    return replace(
        board,
        maze=set_walls(maze, [(wall[0], wall[1]) for wall in walls if is_gap(grid, wall)], is_wall=True),
        pieces=tuple(piece for piece in board.pieces if fits(grid, piece)),
        pins=frozenset(pin for pin in board.pins if not pin.is_gap or is_gap(grid, pin)),
        drawn=frozenset(gap for gap in board.drawn if is_gap(grid, gap)),
    )


class _CellMap:
    """Maps the cells of one grid to those of another, by floor, row and column."""

    def __init__(self, old: list[Position], new: list[Position]) -> None:
        self.old, self.new = old, new
        self.cell_at = {position: cell for cell, position in enumerate(new)}

    def positions(self, cells: Iterable[int]) -> Positions:
        return tuple(self.old[cell] for cell in cells if cell != NONE)

    def cells(self, positions: Positions) -> tuple[int, ...]:
        """Return the new cells at these positions, or nothing if any of them is missing."""
        return (
            tuple(self.cell_at[position] for position in positions)
            if all(position in self.cell_at for position in positions)
            else ()
        )

    def carry(
        self, things: Iterable[Iterable[int]], cut: Iterable[Positions]
    ) -> tuple[list[tuple[int, ...]], tuple[Positions, ...]]:
        """Split these things, and those cropped before, into those that fit the new grid and those that don't."""
        all_items = {positions: self.cells(positions) for positions in (*map(self.positions, things), *cut)}
        left = sorted(positions for positions, cells in all_items.items() if not cells)
        return [cells for cells in all_items.values() if cells], tuple(left)


def _refitted(board: Board, shape: Shape, floors: int, keep: Flags, origin: Slot) -> Board:
    """Move everything to a new grid, cropping what doesn't fit and restoring what fits again."""
    old, cut = board.grid, board.cropped
    mask = None if keep.all() else keep
    if keep.sum() * floors < 2:
        raise ClewError(tr("A board needs at least two cells, one to start in and one to end in."))
    flat = Grid(shape, floors, mask)
    cell_map = _CellMap(positions_of(old, cut.origin, range(old.cells)), positions_of(flat, origin, range(flat.cells)))
    stairs, cut_stairs = cell_map.carry([(foot, foot + old.per_floor) for foot in old.stairs], cut.stairs)
    walls, cut_walls = cell_map.carry(walls_of(board.maze), cut.walls)
    drawn, cut_drawn = cell_map.carry(board.drawn, cut.drawn)
    pins, cut_pins = cell_map.carry(board.pins, cut.pins)
    pieces, cut_pieces = _carry_pieces(board, cell_map)
    taken = {piece.cells[0] for piece in pieces if kind_of(piece).layer not in (Layer.GROUND, Layer.DOORWAY)}
    ends, cut_ends = _carry_ends(board, cell_map, taken)
    cut_gone = tuple(sorted(_masked_slots(board).difference(slots_of(shape, origin, range(shape.slots)))))
    carried = replace(
        board,
        pieces=pieces,
        pins=frozenset(Place(*cells[:2]) for cells in pins),
        drawn=frozenset((cells[0], cells[-1]) for cells in drawn),
        cropped=CroppedParts(origin, cut_walls, cut_drawn, cut_pins, cut_stairs, cut_gone, cut_pieces, cut_ends),
    )
    return _on_grid(carried, Grid(shape, floors, mask, [cells[0] for cells in stairs]), ends, walls)


def _carry_pieces(
    board: Board, cell_map: _CellMap
) -> tuple[tuple[PlacedPiece, ...], tuple[tuple[int, PlacedPiece, Positions], ...]]:
    """Return the pieces that fit and those that don't. Their order is kept, since it can decide who moves first."""
    all_items = [(piece, cell_map.positions(piece.cells)) for piece in board.pieces]
    for order, piece, positions in board.cropped.pieces:
        all_items.insert(order, (piece, positions))
    kept, cut = [], []
    for order, (piece, positions) in enumerate(all_items):
        if cells := cell_map.cells(positions):
            kept.append(piece._replace(cells=cells))
        else:
            cut.append((order, piece._replace(cells=()), positions))
    return tuple(kept), tuple(cut)


def _end_history(position: Position, cropped: CroppedParts) -> list[Position]:
    """List where the author put the end that is now at this position, and each place that it was displaced to."""
    came_from, history = {stand_in: home for home, stand_in in cropped.ends}, [position]
    while history[0] in came_from:
        history.insert(0, came_from.pop(history[0]))
    return history


def _carry_ends(
    board: Board, cell_map: _CellMap, taken: set[int]
) -> tuple[list[int], tuple[tuple[Position, Position | None], ...]]:
    """Place the start and then the exits. One that is cropped stands on the nearest free cell until its own is back."""
    grid, cell_at = board.grid, cell_map.cell_at
    histories = [_end_history(position, board.cropped) for position in cell_map.positions(board.ends)]
    homes = {position for history in histories for position in history}
    waiting = [home for home, stand_in in board.cropped.ends if stand_in is None and home not in homes]
    used = {cell_at[position] for position in (*homes, *waiting) if position in cell_at}
    points = np.column_stack([grid.centres(range(grid.cells)), np.arange(grid.cells) // grid.per_floor])

    def stand_in_for(end: int) -> int:
        nearest_first = np.argsort(np.linalg.norm(points - points[end], axis=1), kind="stable").tolist()
        staying = [cell_at[cell_map.old[cell]] for cell in nearest_first if cell_map.old[cell] in cell_at]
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
            away += pairwise([*history, cell_map.new[cell]])
        elif len(ends) >= 2:
            away.append((history[0], None))
        else:
            raise ClewError(tr("There would be no room left for the start and the exits."))
    ends += [cell_at[home] for home in waiting if home in cell_at]
    return ends, (*away, *((home, None) for home in waiting if home not in cell_at))
