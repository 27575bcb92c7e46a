"""Putting pieces down, with a click or a drag."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.errors import ClewError
from game.language import tr
from game.making.boards.assembly import kind_of
from game.making.boards.board import Board, is_paired, place_of
from game.making.boards.places import Place
from game.making.boards.strokes import END_IN_THE_WAY, Stroke, distinct
from game.rules.mechanics import MECHANICS
from game.rules.placed import Form, Layer, PlacedPiece
from game.rules.size_limits import check_ruled_size


def _cells(stroke: Stroke) -> list[int]:
    return list(dict.fromkeys(place.cell for place in stroke if not place.is_gap))


def conflicting_pieces(board: Board, piece: PlacedPiece) -> list[PlacedPiece]:
    """List the pieces on the board that can't share a place with this one."""
    layer = kind_of(piece).layer
    return [other for other in board.pieces_at(place_of(piece)) if kind_of(other).layer is layer]


def why_not_allowed(board: Board, piece: PlacedPiece) -> str:
    """Return the reason why the piece can't go where it is, or "" if it can."""
    kind, place = kind_of(piece), place_of(piece)
    if kind.form is Form.BAND and not MECHANICS[piece.mechanic].band(place.gap, board.maze):
        return tr("That piece can't go on this wall.")
    if not place.is_gap and kind.layer is not Layer.GROUND and place.cell in board.ends:
        return tr(END_IN_THE_WAY)
    return ""


def with_gates_open(board: Board, pieces: Iterable[PlacedPiece]) -> Board:
    gates = [place_of(piece).gap for piece in pieces if kind_of(piece).form in (Form.GAP, Form.ARROW)]
    return board.with_walls(gates, is_wall=False) if gates else board


def put_all(board: Board, pieces: Sequence[PlacedPiece]) -> Board:
    """Add pieces, replacing any that conflict. Those that aren't allowed are skipped. If none is, raise an error."""
    fitting = [piece for piece in pieces if not why_not_allowed(board, piece)]
    if pieces and not fitting:
        raise ClewError(why_not_allowed(board, pieces[0]))
    check_ruled_size(board.maze.cells, {MECHANICS[piece.mechanic] for piece in fitting})
    if fitting and kind_of(fitting[-1]).is_single:
        fitting = fitting[-1:]
        board = board.without(other for other in board.pieces if other.kind == fitting[0].kind)
    by_place = {board.places_of(piece)[0]: piece for piece in fitting}
    fresh = [piece for piece in by_place.values() if piece not in conflicting_pieces(board, piece)]
    cleared = board.without(other for piece in fresh for other in conflicting_pieces(board, piece))
    # From now on, the mechanic is in play only while it has pieces.
    rules = board.rules - {piece.mechanic for piece in fresh}
    return with_gates_open(replace(cleared, pieces=(*cleared.pieces, *fresh), rules=rules), fresh)


def _route(board: Board, stroke: Stroke) -> tuple[int, ...]:
    """Turn a drag into a guard's route, which goes there and back, or round a loop if the drag ends where it began.

    Walls stop the route, and dragging back over it shortens it.
    """
    cells = [stroke[0].cell]
    for place in stroke[1:]:
        if cells[-2:-1] == [place.cell]:
            cells.pop()
        elif place.cell in board.maze.beyond(cells[-1]):
            cells.append(place.cell)
    is_round = len(cells) > 2 and cells[0] == cells[-1]
    return tuple(cells[:-1] if is_round else cells + cells[-2:0:-1])


def _pairs(board: Board, sample: PlacedPiece) -> list[int]:
    """List the pair number of each piece of this kind, including pieces that resizing has cropped."""
    every = [*board.pieces, *(piece for _, piece, _ in board.cropped.pieces)]
    return [piece.variant for piece in every if piece.kind == sample.kind]


def new_pair(board: Board, sample: PlacedPiece) -> int:
    return max(_pairs(board, sample), default=-1) + 1


def _next_pair(board: Board, sample: PlacedPiece) -> int:
    """Return the pair number of a piece that is waiting for its twin, or else a new number."""
    pairs, here = _pairs(board, sample), [piece.variant for piece in board.pieces if piece.kind == sample.kind]
    if waiting := [pair for pair in here if pairs.count(pair) == 1]:
        return waiting[0]
    if len(set(here)) >= len(kind_of(sample).variants):
        raise ClewError(tr("A level can't hold any more pairs of these."))
    return new_pair(board, sample)


def _arrows(board: Board, sample: PlacedPiece, stroke: Stroke) -> list[PlacedPiece]:
    """Make an arrow for each gap of the stroke. A click on an existing arrow turns it round."""
    gaps = [place for place in distinct(stroke) if place.is_gap]
    old = [piece for gap in gaps for piece in board.pieces_at(gap) if piece.kind == sample.kind]
    if len(gaps) == 1 and old:
        return [sample._replace(cells=old[0].cells[::-1])]
    return [sample._replace(cells=tuple(gap)) for gap in gaps]


def put(sample: PlacedPiece, board: Board, stroke: Stroke) -> Board:
    """Add pieces like the sample along the stroke. The sample's own cells are ignored."""
    form, cells = kind_of(sample).form, _cells(stroke)
    if form is Form.ROUTE:
        route = _route(board, stroke)
        is_click_on_one = len(route) == 1 and any(old.kind == sample.kind for old in board.pieces_at(stroke[0]))
        return board if is_click_on_one else put_all(board, [sample._replace(cells=route)])
    if form is Form.ARROW:
        return put_all(board, _arrows(board, sample, stroke))
    if form is not Form.CELL:
        return put_all(board, [sample._replace(cells=place.gap) for place in stroke if place.is_gap])
    if kind_of(sample).faces:
        return put_all(board, [sample._replace(cells=tuple(cells[:2]))])
    if not is_paired(sample):
        return put_all(board, [sample._replace(cells=(cell,)) for cell in cells])
    for cell in (stroke[0].cell, stroke[-1].cell):  # A drag puts one twin at each end.
        if all(old.kind != sample.kind for old in board.pieces_at(Place(cell))):
            board = put_all(board, [sample._replace(cells=(cell,), variant=_next_pair(board, sample))])
    return board
