"""What the tools for walls, ends, stairs and pins do.

A stroke is the places that it passed over, in order, and a click is a stroke of one.
Each tool takes the board as it was before the stroke began. One that can't be done raises a ClewError that says why.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.errors import ClewError
from game.language import phrase, tr
from game.making.boards.assembly import kind_of
from game.making.boards.board import Board
from game.making.boards.places import Place
from game.making.boards.resizing import with_stairs
from game.maze import NONE
from game.rules.placed import Layer

Stroke = Sequence[Place]

END_IN_THE_WAY = phrase("The start and the exits need cells of their own.")


def distinct(stroke: Stroke) -> list[Place]:
    """List each place of the stroke once, in the order in which they were first met."""
    firsts: dict[Place, Place] = {}
    for place in stroke:
        firsts.setdefault(place.either_way, place)
    return list(firsts.values())


def draw_walls(board: Board, stroke: Stroke) -> Board:
    """Put a wall in each gap of the stroke. A click on an existing wall removes it."""
    gaps = {place.gap for place in stroke if place.is_gap}
    is_click_on_wall = len(gaps) == 1 and all(map(board.is_wall, gaps))
    return board.with_walls(gaps, is_wall=not is_click_on_wall)


def rub_out(board: Board, stroke: Stroke) -> Board:
    """Remove the top thing at each place. The start and the last exit are never removed."""
    pieces, walls, exits, stairs = [], [], list(board.maze.exits), []
    for place in distinct(stroke):
        there = board.pieces_at(place)
        standing = [piece for piece in there if kind_of(piece).layer is not Layer.GROUND]
        if standing:
            pieces.append(standing[0])
        elif place.is_gap:
            walls += [place.gap] if board.is_wall(place.gap) else []
        elif place.cell in exits and len(exits) > 1:
            exits.remove(place.cell)
        elif feet := stairs_at(board, place.cell):
            stairs += feet
        else:
            pieces += there[:1]
    board = board.without(pieces).with_walls(walls, is_wall=False)
    board = board.with_ends(board.maze.start, exits)
    return with_stairs(board, [foot for foot in board.grid.stairs if foot not in stairs]) if stairs else board


def with_end_moved(board: Board, end: int, cell: int) -> Board:
    """Move the start or the exit that is on cell `end`. If `end` is NONE, add a new exit."""
    if cell == end:
        return board
    if cell in board.ends or any(kind_of(piece).layer is not Layer.GROUND for piece in board.pieces_at(Place(cell))):
        raise ClewError(tr(END_IN_THE_WAY))
    start, *exits = (*board.ends, cell) if end == NONE else (cell if at == end else at for at in board.ends)
    return board.with_ends(start, exits)


def put_start(board: Board, stroke: Stroke) -> Board:
    return with_end_moved(board, board.maze.start, stroke[-1].cell)


def put_exit(board: Board, stroke: Stroke) -> Board:
    """Move the exit that the stroke began on, or else the exit that was added last."""
    exits, first = board.maze.exits, stroke[0].cell
    return with_end_moved(board, first if first in exits else exits[-1], stroke[-1].cell)


def add_exit(board: Board, stroke: Stroke) -> Board:
    return with_end_moved(board, NONE, stroke[-1].cell)


def stairs_at(board: Board, cell: int) -> list[int]:
    return [foot for foot in board.grid.stairs if cell in (foot, foot + board.grid.per_floor)]


def put_stairs(board: Board, stroke: Stroke) -> Board:
    """Add stairs up from the cell, or down if it is on the top floor. If it has stairs already, remove them."""
    grid, cell = board.grid, stroke[-1].cell
    if grid.floors == 1:
        raise ClewError(tr("Stairs need another floor. Add one first."))
    if feet := stairs_at(board, cell):
        return with_stairs(board, [foot for foot in grid.stairs if foot not in feet])
    is_on_top = grid.floor_of(cell) == grid.floors - 1
    return with_stairs(board, [*grid.stairs, cell - grid.per_floor if is_on_top else cell])


def pin(board: Board, stroke: Stroke) -> Board:
    """Pin each place of the stroke. A stroke that begins on a pin removes pins instead."""
    places = {place.either_way for place in stroke}
    return replace(board, pins=board.pins - places if stroke[0].either_way in board.pins else board.pins | places)
