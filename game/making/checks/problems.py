"""What is wrong with a level, and where, in words for whoever is making it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from game.language import phrase, tr
from game.making.boards.assembly import kind_of, pieces_of, with_pieces
from game.making.boards.board import operates, place_of
from game.maze import NONE
from game.rules.chart import MAX_STATES
from game.rules.level import Level
from game.rules.mechanic import Role
from game.rules.placed import Layer, PlacedPiece
from game.rules.prizes import best_trip
from game.rules.search import Search
from game.rules.sketch import Gap
from game.rules.survey import Survey, survey
from game.rules.work_limit import giving_up_after

_MAX_SURVEYED = 30_000  # states
_MAX_FOR_PRIZES = _MAX_FOR_PIECES = 200_000

NO_EXIT = phrase("There is no exit. Put one on the board.")
START_IS_EXIT = phrase("The start is on an exit. Move one of them.")
SEALED_IN = phrase("The start is sealed in. Rub out a wall.")
WALLED_OFF = phrase("The exit is walled off. Rub out a wall.")
ALWAYS_CAUGHT = phrase("You are always caught before you reach the exit.")
NO_WAY = phrase("There is no way to get to the exit.")
IN_THE_WAY = phrase("There is no way past this piece.")
PRIZE_OUT_OF_REACH = phrase("This gem can't be reached.")
PRIZE_IS_A_TRAP = phrase("Whoever takes this gem can't get to the exit.")


@dataclass(frozen=True)
class Problem:
    words: str
    cells: tuple[int, ...] = ()  # The first cell is the one that the words are about.
    gaps: tuple[Gap, ...] = ()
    is_fault: bool = True  # Otherwise it is only advice, since the author may intend it.


def problem_at(words: str, pieces: Iterable[PlacedPiece], is_fault: bool = True) -> Problem:
    """Make a problem that points at the places of these pieces."""
    places = [place_of(piece) for piece in pieces]
    cells = tuple(place.cell for place in places if not place.is_gap)
    gaps = tuple(place.gap for place in places if place.is_gap)
    return Problem(words, cells or tuple(cell for gap in gaps for cell in gap), gaps, is_fault)


def without_pieces(level: Level, all_pieces: Sequence[PlacedPiece], unwanted: Collection[PlacedPiece]) -> Level | None:
    """Remove some pieces of one mechanic, keeping its numbers. Return None if the rest can't be played."""
    name = next(iter(unwanted)).mechanic
    rest = [piece for piece in all_pieces if piece.mechanic == name and piece not in unwanted]
    return with_pieces(level, name, rest)


def try_survey(level: Level) -> Survey | None:
    """Survey the level. Return None if it has too many states, or has only walls and so needs no survey."""
    if Search(level).is_plain:
        return None
    with giving_up_after(_MAX_SURVEYED):
        return survey(level)
    return None


def reachable_by_walls(level: Level, sources: Iterable[int]) -> set[int]:
    """Find the cells that could be reached from these if only the fixed walls were in the way."""
    links, opening = level.ways.links().tolist(), level.at(level.begin())
    diverters = opening.world.hooks.diverts
    reached = list(sources)
    seen = set(reached)
    for cell in reached:
        landings = [diverts(opening.own[place], opening, cell) for place, diverts in diverters]
        for beyond in (*links[cell], *landings):
            if beyond > NONE and beyond not in seen:
                seen.add(beyond)
                reached.append(beyond)
    return seen


def _walled_apart(level: Level, entered: Iterable[int]) -> Problem | None:
    """Report walls that separate the start from the exits. Whichever side has less room is blamed."""
    inside = reachable_by_walls(level, entered)
    if not inside.isdisjoint(level.exits):
        return None
    if len(inside) < len(reachable_by_walls(level, level.exits)):
        return Problem(tr(SEALED_IN), (level.maze.start,))
    return Problem(tr(WALLED_OFF), level.maze.exits)


def _always_caught(level: Level, found: Survey | None) -> Problem | None:
    if not found or not found.catchers:
        return None
    with giving_up_after(_MAX_SURVEYED):
        if Search(level.only(Role.ERRAND, Role.PUZZLE)).best():
            markers = level.markers(level.begin())
            return Problem(tr(ALWAYS_CAUGHT), tuple(marker.cell for marker in markers if marker.kind in found.catchers))
    return None


def locked_away_pieces(level: Level, found: Survey | None) -> list[Problem]:
    """Report each piece that is shut behind what it opens, such as a key behind its own door."""
    if not found:
        return []
    all_pieces, problems = pieces_of(level), []
    for piece in all_pieces:
        words = tr(kind_of(piece).behind)
        if not words or piece.cells[0] in found.entered:
            continue
        barriers = [other for other in all_pieces if operates(piece, other)]
        opened = without_pieces(level, all_pieces, barriers) if barriers else None
        if opened and (after_opening := try_survey(opened)) and piece.cells[0] in after_opening.entered:
            problems.append(problem_at(words, [piece, *barriers]))
    return problems


def _opens_any(piece: PlacedPiece, barriers: Iterable[PlacedPiece]) -> bool:
    """Whether it opens one of these. Removing it removes its barrier too, so it only seems to be in the way."""
    return any(barrier.kind != piece.kind and operates(piece, barrier) for barrier in barriers)


def _in_the_way(level: Level, entered: Collection[int]) -> list[Problem]:
    """Report each piece within reach without which the level could be won."""
    all_pieces, links, culprits = pieces_of(level), level.ways.links(), []
    near = {*entered, *links[list(entered)].ravel().tolist()}
    with giving_up_after(_MAX_FOR_PIECES):
        for piece in all_pieces:
            if kind_of(piece).layer is Layer.GROUND or near.isdisjoint(piece.cells):
                continue
            simpler = without_pieces(level, all_pieces, [piece])
            if simpler and Search(simpler).best():
                culprits.append(piece)
    return [
        problem_at(tr(kind_of(piece).in_the_way or IN_THE_WAY), [piece])
        for piece in culprits
        if not _opens_any(piece, culprits)
    ]


def obstacles(level: Level, found: Survey | None) -> list[Problem]:
    """Explain why a level can't be won. The list is never empty."""
    if not level.exits:
        return [Problem(tr(NO_EXIT))]
    entered = found.entered if found else reachable_by_walls(level, [level.maze.start])
    plainest = _walled_apart(level, entered) or _always_caught(level, found)
    problems = [*filter(None, [plainest]), *locked_away_pieces(level, found)]
    return problems or _in_the_way(level, entered) or [Problem(tr(NO_WAY), level.maze.exits)]


def lost_prizes(level: Level, found: Survey | None) -> list[Problem]:
    """Report the gems of a winnable level that no win can include. A gem is left out if it is too hard to tell."""
    if not level.prizes:
        return []
    if Search(level).is_plain:
        is_reached = level.maze.reachable()
        return [Problem(tr(PRIZE_OUT_OF_REACH), (prize,)) for prize in sorted(level.prizes) if not is_reached[prize]]
    if found:
        return [
            Problem(tr(PRIZE_IS_A_TRAP) if prize in found.entered else tr(PRIZE_OUT_OF_REACH), (prize,))
            for prize in sorted(level.prizes - found.on_a_win)
        ]
    return list(_lost_one_by_one(level))


def has_lost_prizes(level: Level) -> bool:
    return bool(level.prizes and lost_prizes(level, try_survey(level)))


def _lost_one_by_one(level: Level) -> Iterator[Problem]:
    """Search for each gem separately, in a level that is too large to survey."""
    errands = None  # A hazard never opens a way, so a gem that the errands alone shut away is lost.
    if not level.has(Role.PUZZLE):
        with giving_up_after(MAX_STATES):
            errands = {state.cell for state in Search(level).chart.nodes}
    for prize in sorted(level.prizes):
        is_lost = errands is not None and prize not in errands
        with giving_up_after(_MAX_FOR_PRIZES // len(level.prizes)):
            is_lost = is_lost or best_trip(level, frozenset([prize])) is None
        if is_lost:
            yield Problem(tr(PRIZE_OUT_OF_REACH), (prize,))
