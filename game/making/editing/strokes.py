"""What each tool does. A stroke is the places that it passed over, in order, and a click is a stroke of one.

Each takes the board as it was before the stroke began. One that can't be done raises a ClewError that says why.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from game.errors import ClewError
from game.making.editing.assembly import kind_of
from game.making.editing.board import Board, is_paired, place_of, works
from game.making.editing.places import Place
from game.making.editing.resizing import with_stairs
from game.maze import NONE
from game.rules.level import check_ruled_size
from game.rules.mechanics import MECHANICS
from game.rules.placed import Form, Layer, Placed

Stroke = Sequence[Place]

_END_IN_THE_WAY = "The start and the exits need cells of their own."
_TAKEN = "Something is there already."


def _cells(stroke: Stroke) -> list[int]:
    return list(dict.fromkeys(place.cell for place in stroke if not place.is_gap))


def _distinct(stroke: Stroke) -> list[Place]:
    """Each place once, as it was first met."""
    firsts: dict[Place, Place] = {}
    for place in stroke:
        firsts.setdefault(place.either_way, place)
    return list(firsts.values())


# Walls and ends


def draw_walls(board: Board, stroke: Stroke) -> Board:
    """A click on a wall takes it away."""
    gaps = {place.gap for place in stroke if place.is_gap}
    is_click_on_wall = len(gaps) == 1 and all(map(board.is_wall, gaps))
    return board.with_walls(gaps, is_wall=not is_click_on_wall)


def rub_out(board: Board, stroke: Stroke) -> Board:
    """The top thing at each place goes. The start stays, and so does the last exit."""
    pieces, walls, exits, stairs = [], [], list(board.maze.exits), []
    for place in _distinct(stroke):
        there = board.pieces_at(place)
        standing = [piece for piece in there if kind_of(piece).layer is not Layer.GROUND]
        if standing:
            pieces.append(standing[0])
        elif place.is_gap:
            walls += [place.gap] if board.is_wall(place.gap) else []
        elif place.cell in exits and len(exits) > 1:
            exits.remove(place.cell)
        elif feet := _stairs_at(board, place.cell):
            stairs += feet
        else:
            pieces += there[:1]
    board = board.without(pieces).with_walls(walls, is_wall=False)
    board = replace(board, maze=replace(board.maze, exits=tuple(exits)))
    return with_stairs(board, [foot for foot in board.grid.stairs if foot not in stairs]) if stairs else board


def _with_end_moved(board: Board, end: int, cell: int) -> Board:
    """`end` is NONE for a new exit."""
    if cell == end:
        return board
    if cell in board.ends or any(kind_of(piece).layer is not Layer.GROUND for piece in board.pieces_at(Place(cell))):
        raise ClewError(_END_IN_THE_WAY)
    start, *exits = (*board.ends, cell) if end == NONE else (cell if at == end else at for at in board.ends)
    return replace(board, maze=replace(board.maze, start=start, exits=tuple(exits)))


def put_start(board: Board, stroke: Stroke) -> Board:
    return _with_end_moved(board, board.maze.start, stroke[-1].cell)


def put_exit(board: Board, stroke: Stroke) -> Board:
    """It moves the exit that the stroke began on, or else the latest."""
    exits, first = board.maze.exits, stroke[0].cell
    return _with_end_moved(board, first if first in exits else exits[-1], stroke[-1].cell)


def add_exit(board: Board, stroke: Stroke) -> Board:
    return _with_end_moved(board, NONE, stroke[-1].cell)


def _stairs_at(board: Board, cell: int) -> list[int]:
    return [foot for foot in board.grid.stairs if cell in (foot, foot + board.grid.per_floor)]


def put_stairs(board: Board, stroke: Stroke) -> Board:
    """Up from the cell, or down from one on the top floor. Stairs that are there already go."""
    grid, cell = board.grid, stroke[-1].cell
    if grid.floors == 1:
        raise ClewError("Stairs need another floor. Add one first.")
    if feet := _stairs_at(board, cell):
        return with_stairs(board, [foot for foot in grid.stairs if foot not in feet])
    is_on_top = grid.floor_of(cell) == grid.floors - 1
    return with_stairs(board, [*grid.stairs, cell - grid.per_floor if is_on_top else cell])


def pin(board: Board, stroke: Stroke) -> Board:
    """A stroke that begins on a pin takes pins out."""
    places = {place.either_way for place in stroke}
    return replace(board, pins=board.pins - places if stroke[0].either_way in board.pins else board.pins | places)


# Pieces


def _rivals(board: Board, piece: Placed) -> list[Placed]:
    """Those that it can't share its place with."""
    layer = kind_of(piece).layer
    return [other for other in board.pieces_at(place_of(piece)) if kind_of(other).layer is layer]


def _objection(board: Board, piece: Placed) -> str:
    kind, place = kind_of(piece), place_of(piece)
    if kind.form is Form.BAND and not MECHANICS[piece.mechanic].band(place.gap, board.maze):
        return "That piece can't go on this wall."
    if not place.is_gap and kind.layer is not Layer.GROUND and place.cell in board.ends:
        return _END_IN_THE_WAY
    return ""


def _with_gates_open(board: Board, pieces: Iterable[Placed]) -> Board:
    gates = [place_of(piece).gap for piece in pieces if kind_of(piece).form in (Form.GAP, Form.ARROW)]
    return board.with_walls(gates, is_wall=False) if gates else board


def _put_all(board: Board, pieces: Sequence[Placed]) -> Board:
    """Each takes the place of its rivals. Those that can't go where they are put are passed over, unless all are."""
    fitting = [piece for piece in pieces if not _objection(board, piece)]
    if pieces and not fitting:
        raise ClewError(_objection(board, pieces[0]))
    check_ruled_size(board.maze.cells, {MECHANICS[piece.mechanic] for piece in fitting})
    by_place = {board.places_of(piece)[0]: piece for piece in fitting}
    fresh = [piece for piece in by_place.values() if piece not in _rivals(board, piece)]
    cleared = board.without(rival for piece in fresh for rival in _rivals(board, piece))
    return _with_gates_open(replace(cleared, pieces=(*cleared.pieces, *fresh)), fresh)


def _route(board: Board, stroke: Stroke) -> tuple[int, ...]:
    """There and back, or round if it ends where it began. Walls stop it, and going back over it shortens it."""
    cells = [stroke[0].cell]
    for place in stroke[1:]:
        if cells[-2:-1] == [place.cell]:
            cells.pop()
        elif place.cell in board.maze.beyond(cells[-1]):
            cells.append(place.cell)
    is_round = len(cells) > 2 and cells[0] == cells[-1]
    return tuple(cells[:-1] if is_round else cells + cells[-2:0:-1])


def _next_pair(board: Board, sample: Placed) -> int:
    """That of a piece which waits for its twin, or else a new one. Pieces that are cut off still count."""
    every = [*board.pieces, *(piece for _, piece, _ in board.offcuts.pieces)]
    pairs = [piece.variant for piece in every if piece.kind == sample.kind]
    waiting = [piece.variant for piece in board.pieces if piece.kind == sample.kind and pairs.count(piece.variant) == 1]
    return waiting[0] if waiting else max(pairs, default=-1) + 1


def _arrows(board: Board, sample: Placed, stroke: Stroke) -> list[Placed]:
    """A click on one turns it round."""
    gaps = [place for place in _distinct(stroke) if place.is_gap]
    old = [piece for gap in gaps for piece in board.pieces_at(gap) if piece.kind == sample.kind]
    if len(gaps) == 1 and old:
        return [sample._replace(cells=old[0].cells[::-1])]
    return [sample._replace(cells=tuple(gap)) for gap in gaps]


def put(sample: Placed, board: Board, stroke: Stroke) -> Board:
    """Pieces like the sample, whose own cells don't matter."""
    form, cells = kind_of(sample).form, _cells(stroke)
    if form is Form.ROUTE:
        route = _route(board, stroke)
        is_click_on_one = len(route) == 1 and any(old.kind == sample.kind for old in board.pieces_at(stroke[0]))
        return board if is_click_on_one else _put_all(board, [sample._replace(cells=route)])
    if form is Form.ARROW:
        return _put_all(board, _arrows(board, sample, stroke))
    if form is not Form.CELL:
        return _put_all(board, [sample._replace(cells=place.gap) for place in stroke if place.is_gap])
    if not is_paired(sample):
        return _put_all(board, [sample._replace(cells=(cell,)) for cell in cells])
    for cell in (stroke[0].cell, stroke[-1].cell):  # a drag puts one at each end
        if all(old.kind != sample.kind for old in board.pieces_at(Place(cell))):
            board = _put_all(board, [sample._replace(cells=(cell,), variant=_next_pair(board, sample))])
    return board


# Moving and linking


def _with_changed(board: Board, changes: dict[Placed, Placed]) -> Board:
    return replace(board, pieces=tuple(changes.get(piece, piece) for piece in board.pieces))


def _moved_route(board: Board, route: tuple[int, ...], cell: int) -> tuple[int, ...]:
    """To a cell of its own, it starts from there. To any other, the whole route goes along."""
    if cell in route:
        return route[route.index(cell) :] + route[: route.index(cell)]
    grid = board.grid
    points = grid.centres(route) - grid.centre(route[0]) + grid.centre(cell)
    moved = tuple(grid.cell_at(x, y, grid.floor_of(cell)) for x, y in points.tolist())
    if NONE in moved or any(grid.side_towards(one, other) == NONE for one, other in pairwise(moved)):
        raise ClewError("Its route doesn't fit there.")
    return moved


def _last_fitting(stroke: Stroke, is_gap: bool) -> Place | None:
    return next((place for place in reversed(stroke) if place.is_gap == is_gap), None)


def with_moved(board: Board, piece: Placed, to: Place) -> Board:
    form = kind_of(piece).form
    if to.either_way == place_of(piece).either_way:
        return board
    if form is Form.ROUTE:
        moved = piece._replace(cells=_moved_route(board, piece.cells, to.cell))
    else:
        moved = piece._replace(cells=(to.cell,) if form is Form.CELL else tuple(to))
    if objection := _objection(board, moved):
        raise ClewError(objection)
    if any(rival != piece for rival in _rivals(board, moved)):
        raise ClewError(_TAKEN)
    return _with_gates_open(_with_changed(board, {piece: moved}), [moved])


def move(board: Board, stroke: Stroke) -> Board:
    """The top thing where the stroke begins goes to where it ends."""
    source = stroke[0]
    to, there = _last_fitting(stroke, source.is_gap) or source, board.pieces_at(source)
    if there and kind_of(there[0]).layer is not Layer.GROUND:
        return with_moved(board, there[0], to)
    if source.is_gap and board.is_wall(source.gap):
        if to.gap != source.gap and (board.is_wall(to.gap) or board.pieces_at(to)):
            raise ClewError(_TAKEN)
        return board.with_walls([source.gap], is_wall=False).with_walls([to.gap], is_wall=True)
    if not source.is_gap and source.cell in board.ends:
        return _with_end_moved(board, source.cell, to.cell)
    if not source.is_gap and _stairs_at(board, source.cell):
        return _with_stairs_moved(board, source.cell, to.cell)
    if there:
        return with_moved(board, there[0], to)
    raise ClewError("There is nothing there to move.")


def _with_stairs_moved(board: Board, cell: int, to: int) -> Board:
    grid, foot = board.grid, _stairs_at(board, cell)[0]
    if cell == to:
        return board
    moved = grid.floor_of(foot) * grid.per_floor + to % grid.per_floor
    if moved != foot and moved in grid.stairs:
        raise ClewError(_TAKEN)
    return with_stairs(board, [moved if other == foot else other for other in grid.stairs])


def _partner_kind(piece: Placed) -> str:
    """The kind that it works, or that works it."""
    kinds = MECHANICS[piece.mechanic].kinds()
    return kinds[piece.kind].works or next((name for name, kind in kinds.items() if kind.works == piece.kind), "")


def link(board: Board, stroke: Stroke) -> Board:
    """The piece where the stroke ends becomes the partner of the one where it began. If there is none, one is made."""
    source = next((piece for piece in board.pieces_at(stroke[0]) if _partner_kind(piece)), None)
    if source is None:
        raise ClewError("Start a link on a piece that works another, or is worked by one.")
    name = _partner_kind(source)
    kind = MECHANICS[source.mechanic].kinds()[name]
    to = _last_fitting(stroke[1:], kind.form is not Form.CELL)
    if to is None or stroke[-1].either_way == stroke[0].either_way:
        return board
    target = next((piece for piece in board.pieces_at(to) if piece.kind == name), None)
    if target is None:
        variant = source.variant if is_paired(source) or source.variant in kind.variants else kind.variants[0]
        target = Placed(source.mechanic, name, to.gap if to.is_gap else (to.cell,), variant)
        if _rivals(board, target):
            raise ClewError("Those two can't be linked.")
        if is_paired(source):
            target = target._replace(variant=_new_pair(board, source))
        board = _put_all(board, [target])
    if target == source or works(source, target) or works(target, source):
        return board
    changes = {target: target._replace(variant=source.variant)}
    if is_paired(source):  # the twins that they leave behind become each other's
        changes |= {twin: twin._replace(variant=target.variant) for twin in board.pieces if works(source, twin)}
    return _with_changed(board, changes)


def _new_pair(board: Board, sample: Placed) -> int:
    every = [*board.pieces, *(piece for _, piece, _ in board.offcuts.pieces)]
    return max((piece.variant for piece in every if piece.kind == sample.kind), default=-1) + 1
