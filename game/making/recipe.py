"""A recipe holds every choice that makes a level. The same recipe builds the same level everywhere."""

from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np

from game.errors import ClewError, look_up
from game.maze import Maze, generate
from game.maze.jit import Flags
from game.maze.rng import Rng, derive
from game.maze.shapes import make_shape
from game.maze.shapes.base import Size
from game.maze.trace import UNTRACED, Trace
from game.rules.chart import TooHardError
from game.rules.level import Level
from game.rules.mechanic import Mechanic, Site
from game.rules.mechanics import MECHANICS
from game.rules.search import MAX_RULED_CELLS, Route, Search, matters, walk

Wanted = tuple[tuple[str, int], ...]  # mechanics, each with an amount; 0 is whatever suits the size

MAX_AMOUNT = 30
_ATTEMPTS = 12
_MOST_THAT_MUST_MATTER = 3  # of more mechanics than this, one nearly always leaves the best route as it was
_TRIAL_STATES = 4000  # a placement that needs a longer search than this is no fun to solve


@dataclass(frozen=True)
class Recipe:
    shape: str = "square"
    size: Size = (20, 15)
    algorithm: str = "backtracker"
    seed: int = 0
    bias: int = 0  # percent
    braid: int = 0  # percent
    floors: int = 1
    mask: str | bytes | None = None  # an outline's name, or a packed bit for each slot
    mechanics: Wanted = ()

    @property
    def label(self) -> str:
        floors = f", {self.floors} floors" if self.floors > 1 else ""
        return f"{self.shape} {make_shape(self.shape, self.size).label}{floors}, {self.algorithm}"

    def maze(self, trace: Trace = UNTRACED) -> Maze:
        mask: Flags | str | None
        if isinstance(self.mask, bytes):
            slots = make_shape(self.shape, self.size).slots
            mask = np.unpackbits(np.frombuffer(self.mask, np.uint8), count=slots).view(bool)
        else:
            mask = self.mask
        bias, braid = self.bias / 100, self.braid / 100
        return generate(self.shape, self.size, self.algorithm, self.seed, bias, braid, self.floors, mask, trace)


def in_hook_order(mechanics: tuple[Mechanic, ...]) -> tuple[Mechanic, ...]:
    return tuple(sorted(mechanics, key=lambda mechanic: list(MECHANICS).index(mechanic.name)))


def braid_for(wanted: Wanted) -> int:
    """The percentage of loops that these mechanics play best with."""
    braid = max((MECHANICS[name].braid for name, _ in wanted), default=0)
    return min(braid, 30) if "keys" in dict(wanted) else braid  # a door needs a place that can't be walked round


def check_ruled_size(cells: int, kinds: list[type[Mechanic]]) -> None:
    if cells > MAX_RULED_CELLS and (ruled := [kind.name for kind in kinds if kind.bears_on_route]):
        raise ClewError(f"A level with {ruled[0]} can have up to {MAX_RULED_CELLS:,} cells. This has {cells:,}.")


def _add(search: Search, route: Route, kind: type[Mechanic], amount: int, rng: Rng) -> tuple[Search, Route] | None:
    """Place one more mechanic, so that the level can still be won and locks nobody out."""
    level, maze = search.level, search.level.maze

    def search_with(mechanic: Mechanic) -> Search:
        keeps_chart = not search.is_plain or mechanic.is_timed
        keeps_chart &= mechanic.is_timed or not mechanic.bears_on_route
        added = replace(level, mechanics=in_hook_order((*level.mechanics, mechanic)))
        return Search(added, search.chart if keeps_chart else None)

    def prove(trial: Search) -> Route | None:
        try:
            return None if trial.chart.can_lock_out else trial.best(bound=_TRIAL_STATES)
        except TooHardError:
            return None

    def par_with(mechanic: Mechanic) -> int | None:
        return best.cost if (best := prove(search_with(mechanic))) else None

    taken = {maze.start, *maze.exits}.union(*(mechanic.cells() for mechanic in level.mechanics))
    taken.update(cell for foot in maze.grid.stairs for cell in (foot, foot + maze.grid.per_floor))
    turns = range(len(route.cells)) if search.is_plain else accumulate(s.cost for s in walk(level, route.moves))
    placed = kind.place(Site(maze, rng, taken, list(zip(route.cells, turns, strict=True)), par_with), amount)
    if placed is None:
        return None
    trial = search_with(placed)
    best = prove(trial) if placed.bears_on_route else route
    return (trial, best) if best else None


def _furnish(level: Level, wanted: Wanted, seed: int) -> tuple[Level, Route] | str:
    """The level with all these mechanics and its best route, or the name of one that there is no room for."""
    search = Search(level)
    if (route := search.best()) is None:
        raise ClewError("The exit can't be reached from the start.")
    amounts = dict(wanted)
    for name, kind in MECHANICS.items():
        if name in amounts:
            if not (added := _add(search, route, kind, amounts[name], Rng(seed, name))):
                return name
            search, route = added
    return search.level, route


def _count_idle(level: Level, route: Route) -> int:
    """The mechanics that should change the best route, and don't."""
    ruled = [mechanic for mechanic in level.mechanics if mechanic.bears_on_route]
    if len(ruled) > _MOST_THAT_MUST_MATTER:
        return 0
    try:
        return sum(not matters(level, mechanic, route, _TRIAL_STATES) for mechanic in ruled)
    except TooHardError:
        return len(level.mechanics)


def build(recipe: Recipe, drawn: Level | None = None) -> Level:
    """Build a level, or furnish a drawn one. Where the mechanics don't fit or don't matter, try again."""
    level = drawn or Level(recipe.maze())
    if not recipe.mechanics:
        return level
    check_ruled_size(level.maze.cells, [look_up(MECHANICS, name, "mechanic") for name, _ in recipe.mechanics])
    fallbacks, missing = [], ""
    for attempt in range(_ATTEMPTS):
        seed = derive(recipe.seed, f"attempt {attempt}")
        if attempt and not drawn:
            level = Level(replace(recipe, seed=seed).maze())
        furnished = _furnish(level, recipe.mechanics, seed)
        if isinstance(furnished, str):
            missing = furnished
        elif idle := _count_idle(*furnished):
            fallbacks.append((idle, attempt, furnished[0]))
        else:
            return furnished[0]
    if fallbacks:
        return min(fallbacks)[2]
    cure = "more loops (braid)" if MECHANICS[missing].braid > recipe.braid else "fewer loops (braid)"
    raise ClewError(f"There is no room for {missing} in this maze. Try another size, {cure} or fewer mechanics.")
