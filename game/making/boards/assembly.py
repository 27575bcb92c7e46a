"""Taking a level apart into pieces, and assembling as much of a level as a set of unfinished pieces allows."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.errors import ClewError
from game.language import phrase, tr
from game.maze import Maze
from game.rules.level import Level
from game.rules.mechanic import Mechanic
from game.rules.mechanics import MECHANICS, with_needed_thread
from game.rules.placed import Kind, PlacedPiece
from game.rules.size_limits import check_ruled_size
from game.rules.sketch import MisdrawnError
from game.rules.turn import Turn

Numbers = Mapping[str, Mapping[str, int]]  # by mechanic, and then by dial

_NO_ROOM = phrase("The level can't hold this piece. There may be too many like it, or it may be in the wrong place.")


class Assembly(NamedTuple):
    level: Level  # without the pieces that are left out
    left_out: dict[PlacedPiece, str]  # each with a sentence that says why


def kind_of(piece: PlacedPiece) -> Kind:
    return MECHANICS[piece.mechanic].kinds()[piece.kind]


def _opening(level: Level, kind: type[Mechanic]) -> Turn:
    """Return the level's first turn as this mechanic sees it, with only the mechanics that are placed before it."""
    earlier = Level(level.maze, tuple(one for one in level.mechanics if one.placing_order < kind.placing_order))
    return earlier.at(earlier.begin())


def pieces_of(level: Level) -> list[PlacedPiece]:
    """List the level's pieces. One with no partner is marked as a decoy, since a finished level intends that."""
    all_pieces = []
    for mechanic in level.mechanics:
        pieces = mechanic.pieces(_opening(level, type(mechanic)))
        unpartnered = mechanic.unfinished(pieces, level.maze)
        all_pieces += [piece._replace(is_decoy=True) if piece in unpartnered else piece for piece in pieces]
    return all_pieces


def with_pieces(level: Level, name: str, pieces: Sequence[PlacedPiece]) -> Level | None:
    """Replace one mechanic's pieces with these, keeping its numbers. Return None if they can't be played.

    A piece may be left without its partner. If it can't exist alone, it is removed too.
    """
    old = next(mechanic for mechanic in level.mechanics if mechanic.name == name)
    if not pieces:
        return level.without(name)
    try:
        new = old.from_pieces(pieces, _opening(level, type(old))).with_settings(old.settings())
    except MisdrawnError:
        return None
    return level.without(name).plus(new) if new.is_sound(level.maze) else None


def _build(
    kind: type[Mechanic], pieces: list[PlacedPiece], settings: Mapping[str, int], opening: Turn
) -> Mechanic | dict[PlacedPiece, str]:
    """Return the mechanic, or else some of the pieces that prevent it from being built, each with the reason."""
    maze = opening.world.maze

    def made(count: int) -> Mechanic:
        return kind.from_pieces(pieces[:count], opening).with_settings(settings)

    if unpartnered := {piece: cause for piece, cause in kind.unfinished(pieces, maze).items() if not piece.is_decoy}:
        return unpartnered
    try:
        check_ruled_size(maze.cells, [kind])
        if (mechanic := made(len(pieces))).is_sound(maze):
            return mechanic
        count_that_fits = bisect_left(range(1, len(pieces)), True, key=lambda count: not made(count).is_sound(maze))
    except MisdrawnError as error:
        return dict.fromkeys([piece for piece in pieces if piece.cells[0] == error.cell] or pieces, str(error))
    except ClewError as error:
        return dict.fromkeys(pieces, str(error))
    return dict.fromkeys(pieces[count_that_fits:], tr(_NO_ROOM))


def _in_placing_order(names: Iterable[str]) -> list[type[Mechanic]]:
    return sorted(with_needed_thread(MECHANICS[name] for name in names), key=lambda kind: kind.placing_order)


def assemble(maze: Maze, pieces: Sequence[PlacedPiece], rules: Iterable[str], numbers: Numbers) -> Assembly:
    """Build a level, leaving out pieces that can't be played. `rules` names mechanics that need no pieces."""
    level, left_out = Level(maze), dict[PlacedPiece, str]()
    for kind in _in_placing_order({*rules, *(piece.mechanic for piece in pieces)}):
        own, opening = [piece for piece in pieces if piece.mechanic == kind.name], level.at(level.begin())
        while True:
            outcome = _build(kind, own, numbers.get(kind.name, {}), opening)
            if isinstance(outcome, Mechanic):
                level = level.plus(outcome)
                break
            left_out |= outcome
            if not (own := [piece for piece in own if piece not in outcome]):
                break
    return Assembly(level, left_out)
