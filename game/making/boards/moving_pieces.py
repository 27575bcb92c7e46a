"""Moving what is on a board, and linking one piece to another."""

from dataclasses import replace
from itertools import pairwise

from game.errors import ClewError
from game.language import phrase, tr
from game.making.boards.adding_pieces import conflicting_pieces, new_pair, put_all, why_not_allowed, with_gates_open
from game.making.boards.assembly import kind_of
from game.making.boards.board import Board, is_paired, operates, place_of
from game.making.boards.places import Place
from game.making.boards.resizing import with_stairs
from game.making.boards.strokes import Stroke, stairs_at, with_end_moved
from game.maze import NONE
from game.rules.mechanics import MECHANICS
from game.rules.placed import Form, Layer, PlacedPiece

_TAKEN = phrase("Something is there already.")


def _with_changed(board: Board, changes: dict[PlacedPiece, PlacedPiece]) -> Board:
    return replace(board, pieces=tuple(changes.get(piece, piece) for piece in board.pieces))


def _moved_route(board: Board, route: tuple[int, ...], cell: int) -> tuple[int, ...]:
    """Move a route's start to this cell. If the cell is on the route, the route stays, and otherwise it moves too."""
    if cell in route:
        return route[route.index(cell) :] + route[: route.index(cell)]
    grid = board.grid
    points = grid.centres(route) - grid.centre(route[0]) + grid.centre(cell)
    moved = tuple(grid.cell_at(x, y, grid.floor_of(cell)) for x, y in points.tolist())
    if NONE in moved or any(grid.side_towards(one, other) == NONE for one, other in pairwise(moved)):
        raise ClewError(tr("Its route doesn't fit there."))
    return moved


def _picked(board: Board, place: Place) -> Place:
    """Treat a press in an empty gap as a press on the cell beside it."""
    is_empty_gap = place.is_gap and not board.is_wall(place.gap) and not board.pieces_at(place)
    return Place(place.cell) if is_empty_gap else place


def _last_fitting(stroke: Stroke, is_gap: bool) -> Place | None:
    return next((place for place in reversed(stroke) if place.is_gap == is_gap), None)


def with_moved(board: Board, piece: PlacedPiece, to: Place) -> Board:
    form = kind_of(piece).form
    if to.either_way == place_of(piece).either_way:
        return board
    if form is Form.ROUTE:
        moved = piece._replace(cells=_moved_route(board, piece.cells, to.cell))
    else:
        moved = piece._replace(cells=(to.cell,) if form is Form.CELL else tuple(to))
    if cause := why_not_allowed(board, moved):
        raise ClewError(cause)
    if any(other != piece for other in conflicting_pieces(board, moved)):
        raise ClewError(tr(_TAKEN))
    return with_gates_open(_with_changed(board, {piece: moved}), [moved])


def move(board: Board, stroke: Stroke) -> Board:
    """Move the top thing at the start of the stroke to its end."""
    source = _picked(board, stroke[0])
    to, there = _last_fitting(stroke, source.is_gap) or source, board.pieces_at(source)
    if there and kind_of(there[0]).layer is not Layer.GROUND:
        return with_moved(board, there[0], to)
    if source.is_gap and board.is_wall(source.gap):
        if to.gap != source.gap and (board.is_wall(to.gap) or board.pieces_at(to)):
            raise ClewError(tr(_TAKEN))
        return board.with_walls([source.gap], is_wall=False).with_walls([to.gap], is_wall=True)
    if not source.is_gap and source.cell in board.ends:
        return with_end_moved(board, source.cell, to.cell)
    if not source.is_gap and stairs_at(board, source.cell):
        return _with_stairs_moved(board, source.cell, to.cell)
    if there:
        return with_moved(board, there[0], to)
    raise ClewError(tr("There is nothing there to move."))


def _with_stairs_moved(board: Board, cell: int, to: int) -> Board:
    grid, foot = board.grid, stairs_at(board, cell)[0]
    if cell == to:
        return board
    moved = grid.floor_of(foot) * grid.per_floor + to % grid.per_floor
    if moved != foot and moved in grid.stairs:
        raise ClewError(tr(_TAKEN))
    return with_stairs(board, [moved if other == foot else other for other in grid.stairs])


def _partner_kind(piece: PlacedPiece) -> str:
    """Return the kind of piece that this one operates or is operated by, or "" if there is none."""
    kinds = MECHANICS[piece.mechanic].kinds()
    return kinds[piece.kind].works or next((name for name, kind in kinds.items() if kind.works == piece.kind), "")


def link(board: Board, stroke: Stroke) -> Board:
    """Make the piece at the end of the stroke the partner of the one at its start. If there is none, add one."""
    source = next((piece for piece in board.pieces_at(_picked(board, stroke[0])) if _partner_kind(piece)), None)
    if source is None:
        raise ClewError(tr("Start a link on a piece that works another, or is worked by one."))
    name = _partner_kind(source)
    kind = MECHANICS[source.mechanic].kinds()[name]
    to = _last_fitting(stroke[1:], kind.form is not Form.CELL)
    if to is None or stroke[-1].either_way == stroke[0].either_way:
        return board
    target = next((piece for piece in board.pieces_at(to) if piece.kind == name), None)
    if target is None:
        variant = source.variant if is_paired(source) or source.variant in kind.variants else kind.variants[0]
        target = PlacedPiece(source.mechanic, name, to.gap if to.is_gap else (to.cell,), variant)
        if conflicting_pieces(board, target):
            raise ClewError(tr("Those two can't be linked."))
        if is_paired(source):
            target = target._replace(variant=new_pair(board, source))
        board = put_all(board, [target])
    if target == source or operates(source, target) or operates(target, source):
        return board
    changes = {target: target._replace(variant=source.variant)}
    if is_paired(source):  # Their former twins become a pair.
        changes |= {twin: twin._replace(variant=target.variant) for twin in board.pieces if operates(source, twin)}
    return _with_changed(board, changes)
