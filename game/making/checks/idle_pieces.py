"""Pieces that could be taken away with no change to any best route, whether to the exit or by way of a gem."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from game.language import phrase, tr
from game.making.boards.assembly import kind_of, pieces_of
from game.making.boards.board import is_paired, operates
from game.making.checks.problems import Problem, problem_at, without_pieces
from game.rules.level import Level
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS
from game.rules.placed import Layer, PlacedPiece
from game.rules.prizes import best_trip
from game.rules.search import Search
from game.rules.work_limit import count_work, giving_up_after

_MAX_WORK = 300_000  # states, for all the pieces together
_MAX_WORK_PER_GROUP = 40_000

IDLE_PIECE = phrase("This piece changes nothing: the best route is the same without it.")
IDLE_PIECES = phrase("These pieces change nothing: the best route is the same without them.")
IDLE_GROUND = phrase("This ground changes nothing: the best route is the same without it.")


def _best_steps(level: Level) -> object:
    """Return a value that is equal for two levels with the same par and the same steps on their best routes."""
    routes = Search(level).best_routes()
    if routes is None:
        return None
    steps = {(earlier.cell, state.cell) for state, before in routes.before.items() for earlier in before}
    return routes.route.cost, steps


def _patch(first: PlacedPiece, level: Level, at: dict[tuple[str, int], PlacedPiece]) -> list[PlacedPiece]:
    """Collect the connected ground of one kind, starting from `first`, and remove it from `at`."""
    patch = [at.pop((first.kind, first.cells[0]))]
    for piece in patch:
        beside = [(first.kind, cell) for cell in level.maze.grid.neighbours[piece.cells[0]].tolist()]
        patch += [at.pop(place) for place in beside if place in at]
    return patch


def _groups(level: Level, all_pieces: Sequence[PlacedPiece]) -> Iterator[list[PlacedPiece]]:
    """Yield what an author would call one thing: a piece, a pair that can't be parted, or a patch of ground."""
    ruled = [piece for piece in all_pieces if MECHANICS[piece.mechanic].role is not Role.EXTRA and not piece.is_decoy]
    ground = {(piece.kind, piece.cells[0]): piece for piece in ruled if kind_of(piece).layer is Layer.GROUND}
    for piece in ruled:
        if kind_of(piece).layer is Layer.GROUND:
            if (piece.kind, piece.cells[0]) in ground:
                yield _patch(piece, level, ground)
        elif not is_paired(piece):
            yield [piece]
        elif twins := [other for other in ruled if operates(piece, other) and piece < other]:
            yield [piece, *twins]


def idle_pieces(level: Level) -> dict[str, list[PlacedPiece]]:
    """Find the idle pieces of a winnable level, by kind. All those of one kind could be removed together.

    A piece is left out if it is too hard to tell. Where two pieces are each idle only because of the other, just one is
    listed.
    """
    all_pieces, idle = pieces_of(level), dict[str, list[PlacedPiece]]()
    if not (groups := list(_groups(level, all_pieces))):
        return idle
    with giving_up_after(_MAX_WORK):
        steps = _best_steps(level)
        prizes = [frozenset([prize]) for prize in sorted(level.prizes)]
        trip_for = cache(partial(best_trip, level))
        for group in groups:
            count_work(level.maze.cells)
            unwanted = [*idle.get(group[0].kind, ()), *group]
            simpler = without_pieces(level, all_pieces, set(unwanted))
            with giving_up_after(_MAX_WORK_PER_GROUP):
                if not simpler or _best_steps(simpler) != steps:
                    continue
                if all(best_trip(simpler, prize) == trip_for(prize) for prize in prizes):
                    idle[group[0].kind] = unwanted
    return idle


def advice_on_idle(level: Level) -> list[Problem]:
    advice = []
    for pieces in idle_pieces(level).values():
        words = tr(IDLE_PIECE) if len(pieces) == 1 else tr(IDLE_PIECES)
        is_ground = kind_of(pieces[0]).layer is Layer.GROUND
        advice.append(problem_at(tr(IDLE_GROUND) if is_ground else words, pieces, is_fault=False))
    return advice
