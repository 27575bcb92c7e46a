"""Placing mechanics in a maze, one after another, so that the level can still be won."""

from collections.abc import Iterator
from itertools import accumulate

from game.errors import ClewError
from game.language import tr
from game.making.sketching import CELL_LETTERS, GAP_LETTERS, scatter
from game.maze.rng import Rng
from game.rules.level import Level
from game.rules.mechanic import Mechanic, Role
from game.rules.mechanics import MECHANICS
from game.rules.search import Route, Search, changes_length, walk
from game.rules.site import Site
from game.rules.sketch import MisdrawnError, Sketch
from game.rules.work_limit import TooHardError, WorkLimit

Wanted = tuple[tuple[str, int], ...]  # Mechanics, each with an amount. 0 means whatever suits the size.
RuleNumbers = tuple[tuple[str, tuple[int, ...]], ...]  # for mechanics whose numbers are not their defaults

_MOST_THAT_MUST_MATTER = 3  # With more mechanics than this, one nearly always leaves the best route as it was.
_TRIAL_STATES = 4000  # A placement that needs a longer search than this is no fun to solve.
_RANDOM_PLACEMENTS = 12
_LARGEST_KIT = 120  # A kit made for more cells than this would never leave a way through.


def _letters(kind: type[Mechanic], cells: int, amount: int, attempt: int) -> str:
    """Choose the letters to scatter for a mechanic in one attempt."""
    kit = kind.kit(min(_LARGEST_KIT, cells))
    if not amount:
        # Later attempts use less of a large kit, as a crowded board is seldom winnable.
        return kit[: max(8, len(kit) * (_RANDOM_PLACEMENTS - attempt) // _RANDOM_PLACEMENTS)]
    others = {letter for letter in kit if letter in CELL_LETTERS} - {kit[0]}
    gates = [letter for letter in kit if letter in GAP_LETTERS and letter.lower() not in others]
    return kit[0] * amount + "".join(gates)


def _random_placements(kind: type[Mechanic], site: Site, amount: int, level: Level) -> Iterator[Mechanic]:
    for attempt in range(_RANDOM_PLACEMENTS):
        letters = _letters(kind, site.maze.cells, amount, attempt)
        try:
            sketch = scatter(Sketch(site.maze), letters, site.rng, site.taken)
            mechanic = kind.from_sketch(sketch, level.at(level.begin()))
        except MisdrawnError:
            continue
        if mechanic.is_sound(site.maze):
            yield mechanic


def _place(kind: type[Mechanic], site: Site, amount: int, level: Level) -> Mechanic | None:
    """Place a mechanic by its own method, or else take the random placement that gives the highest par."""
    places_itself = "place" in vars(kind)  # as `Mechanic.place` explains
    if places_itself:
        return kind.place(site, amount)
    trials = [(site.par_with(trial) or 0, trial) for trial in _random_placements(kind, site, amount, level)]
    par, longest = max(trials, key=lambda trial: trial[0], default=(0, None))
    return longest if par else None


def _search_with(search: Search, mechanic: Mechanic) -> Search:
    """Make a search for the level with one more mechanic, reusing the chart where that mechanic can't change it.

    Only an errand changes the chart. A plain level's chart is not worth building for an extra.
    """
    keeps_chart = mechanic.role is Role.HAZARD or (mechanic.role is Role.EXTRA and not search.is_plain)
    return Search(search.level.plus(mechanic), search.chart if keeps_chart and search.is_charted else None)


def _prove(search: Search, limit: WorkLimit) -> Route | None:
    """Find the best route, or None if the level is unfit. Only a puzzle, and never a maze, may lock a player out."""
    try:
        if search.is_charted:
            if not search.has_chart:
                limit.spend(len(search.chart.nodes))
            if search.chart.can_lock_out:
                return None
        return search.best(max_states=_TRIAL_STATES)
    except TooHardError:
        return None
    finally:
        # If it was `limit` that ran out above, and not the one search, this raises again.
        limit.spend(search.searched)


def _site(search: Search, route: Route, rng: Rng, is_hunted: bool, limit: WorkLimit) -> Site:
    level, maze = search.level, search.level.maze

    def par_with(mechanic: Mechanic) -> int | None:
        best = _prove(_search_with(search, mechanic), limit)
        return best.cost if best else None

    taken = {maze.start, *maze.exits}.union(*(mechanic.cells() for mechanic in level.mechanics))
    taken.update(cell for foot in maze.grid.stairs for cell in (foot, foot + maze.grid.per_floor))
    taken.update(maze.grid.crossing_cells().ravel().tolist())  # A piece there would seem to be in both passages.
    turns = range(len(route.cells)) if search.is_plain else accumulate(step.cost for step in walk(level, route.moves))
    return Site(maze, rng, taken, list(zip(route.cells, turns, strict=True)), par_with, is_hunted=is_hunted)


def place_mechanics(
    level: Level, wanted: Wanted, numbers: RuleNumbers, seed: int, limit: WorkLimit
) -> tuple[Level, Route] | str:
    """Return the level with all these mechanics and its best route, or else the name of one that has no room."""
    search, amounts = Search(level), dict(wanted)
    if (route := search.best()) is None:
        raise ClewError(tr("The exit can't be reached from the start."))
    kinds = [kind for name, kind in MECHANICS.items() if name in amounts]
    is_hunted = level.is_hunted or any(kind.is_hunter for kind in kinds)
    for kind in kinds:
        if kind.role is not Role.EXTRA:
            limit.spend(level.maze.cells // 2)  # Looking over the maze takes about this much work.
        site = _site(search, route, Rng(seed, kind.name), is_hunted, limit)
        site.numbers = dict(numbers).get(kind.name, kind.numbers())
        placed = _place(kind, site, amounts[kind.name], search.level)
        if placed is None or not placed.is_sound(level.maze):
            return kind.name
        search = _search_with(search, placed)
        if placed.role is not Role.EXTRA and (route := _prove(search, limit)) is None:
            return kind.name
    return search.level, route


def count_idle(level: Level, route: Route, limit: WorkLimit) -> int:
    """Count the mechanics that should change the best route, but don't."""
    ruled = [mechanic for mechanic in level.mechanics if mechanic.role is not Role.EXTRA]
    if len(ruled) > _MOST_THAT_MUST_MATTER:
        return 0
    limit.spend(len(ruled) * (level.maze.cells + route.searched))
    try:
        return sum(not changes_length(level, mechanic, route, _TRIAL_STATES) for mechanic in ruled)
    except TooHardError:
        return len(level.mechanics)
