"""The progression of the campaign's maze road: a maze's algorithm, size and straightness follow from its place.

A designer gives each maze its idea, such as a shape or a mechanic. `scripts/maze_road.py` writes in the rest.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from game.errors import ClewError
from game.making.difficulty.pace import effort_in, pace_of
from game.making.proof import Proof
from game.making.recipes.deceit import false_turns
from game.making.recipes.progression import FixedChoices
from game.making.recipes.recipe import Recipe, build, shortfalls
from game.maze import GENERATORS, SHAPES
from game.maze.generators import generators_for
from game.maze.shapes.base import Size
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS
from game.rules.search import is_idle
from game.rules.work_limit import WorkLimit

FIRST_SECONDS, LAST_SECONDS = 30, 300
_STEEPENING = 1.25  # The time grows as this power of the way along the road, so the first mazes stay short.
_FIRST_BIAS, _EXTRA_BIAS = 50, 20  # percent. The extra is for chases and first person, which want long corridors.

# From the easiest to read to the hardest. Each place chooses among a few neighbours in this list.
_ALGORITHMS = (
    *("sidewinder", "prim", "eller", "kruskal", "division", "backtracker"),
    *("wilson", "growing-tree", "aldous-broder", "hybrid", "hunt-and-kill"),
)
_NEIGHBOURS = 5
_STUBBY = ("sidewinder", "prim", "eller")  # Their many short dead ends are tiresome at a run, or from inside.
_TOO_DIRECT = ("kruskal", "division")  # With loops added, their best routes are too short for a chase.

_SIZING_ROUNDS, _SEEDS_PER_ROUND = 3, 6
_MOST_SEEDS, _FINALISTS = 200, 10
_CLOSE_ENOUGH = 0.08
_STATES_PER_MAZE = 20_000  # A level is built while a player waits, so seeds that take more work are passed over.
_STEPS_BACK_PER_KEY = 4  # A key that lies on the way to its door is no errand.
# Par as a share of the effort. With less, one wrong guess is most of the maze. With more, it is only a walk.
_PAR_SHARES, _CHASE_PAR_SHARES = (0.22, 0.72), (0.3, 0.85)


@dataclass(frozen=True)
class RoadPlace:
    """A maze's place on the road, and the idea that its designer gave it."""

    number: int  # from 1
    road_length: int
    idea: FixedChoices
    is_first_person: bool

    @property
    def share(self) -> float:
        """How far along the road it is, from 0 to 1."""
        return (self.number - 1) / (self.road_length - 1)

    @property
    def is_chase(self) -> bool:
        return any(MECHANICS[name].is_real_time for name, _ in self.idea.mechanics)

    @property
    def effort(self) -> int:
        seconds = FIRST_SECONDS + (LAST_SECONDS - FIRST_SECONDS) * self.share**_STEEPENING
        return effort_in(seconds, pace_of(self.is_first_person, self.is_chase))

    @property
    def algorithm(self) -> str:
        shape = SHAPES[self.idea.shape](*self.idea.size_for(100))
        names = [name for name in _ALGORITHMS if name in generators_for(shape)]
        if self.idea.weave:
            names = [name for name in names if GENERATORS[name].run_woven]
        if self.is_chase or self.is_first_person or self.idea.mask is not None:
            names = [name for name in names if name not in _STUBBY]
        if self.is_chase:
            names = [name for name in names if name not in _TOO_DIRECT]
        first = round(self.share * max(0, len(names) - _NEIGHBOURS))
        neighbours = names[first : first + _NEIGHBOURS]
        return neighbours[self.number % len(neighbours)]

    @property
    def bias(self) -> int:
        if self.algorithm == "division":
            return 0  # Its corridors are long and straight already.
        extra = _EXTRA_BIAS if self.is_chase or self.is_first_person else 0
        return round(_FIRST_BIAS * (1 - self.share) / 10) * 10 + extra


class RoadMaze(NamedTuple):
    recipe: Recipe
    proof: Proof
    effort: int

    @property
    def deceit(self) -> float:
        """The false turns, weighted by the share of the simulated player's steps that go astray."""
        return false_turns(self.proof) * (1 - len(self.proof.best.moves) / self.effort)


def _mazes(place: RoadPlace, size: Size, seeds: range) -> Iterator[RoadMaze]:
    # A chase changes neither the walls nor the effort, so the candidates are measured without it, which is quicker.
    turn_based = tuple(wanted for wanted in place.idea.mechanics if not MECHANICS[wanted[0]].is_real_time)
    recipe = place.idea.recipe(size, 0, place.algorithm, place.bias)
    for seed in seeds:
        try:
            proof = Proof(
                build(replace(recipe, seed=seed, mechanics=turn_based, numbers=()), limit=WorkLimit(_STATES_PER_MAZE))
            )
        except ClewError:
            continue
        if not proof.is_puzzle:
            yield RoadMaze(replace(recipe, seed=seed), proof, proof.effort())


def _size_for(place: RoadPlace, first_seed: int) -> Size:
    """Find a size at which only the harder seeds reach the effort, so that deceit does the work and not size."""
    cells = 2 * place.effort // place.idea.floors
    for attempt in range(_SIZING_ROUNDS):
        seeds = range(first_seed + attempt * _SEEDS_PER_ROUND, first_seed + (attempt + 1) * _SEEDS_PER_ROUND)
        efforts = sorted(maze.effort for maze in _mazes(place, place.idea.size_for(cells), seeds))
        ratio = place.effort / efforts[len(efforts) * 2 // 3] if efforts else 1.5
        cells = round(cells * ratio ** (1 if attempt < 2 else 0.5))  # Later rounds move less, as luck is what is left.
    return place.idea.size_for(cells)


def _fits(place: RoadPlace, maze: RoadMaze) -> bool:
    proof, level = maze.proof, maze.proof.level
    least, most = _CHASE_PAR_SHARES if place.is_chase else _PAR_SHARES
    if abs(maze.effort / place.effort - 1) > _CLOSE_ENOUGH or not least <= len(proof.best.moves) / maze.effort <= most:
        return False
    retraced = len(proof.best.cells) - len(set(proof.best.cells))
    if retraced < _STEPS_BACK_PER_KEY * dict(place.idea.mechanics).get("keys", 0):
        return False
    if shortfalls(maze.recipe.mechanics, level) or (not proof.search.is_plain and proof.search.chart.can_lock_out):
        return False
    return not any(one.role is not Role.EXTRA and is_idle(level, one, proof.best) for one in level.mechanics)


def choose_for_road(place: RoadPlace, first_seed: int = 1) -> RoadMaze:
    """Of the seeds that suit the place, return the most deceitful."""
    candidates = _mazes(place, _size_for(place, first_seed), range(first_seed, first_seed + _MOST_SEEDS))
    finalists = list(islice((maze for maze in candidates if _fits(place, maze)), _FINALISTS))
    if not finalists:
        raise ClewError("No seed suits this place. Try other seeds, or change the idea.")
    return max(finalists, key=lambda maze: maze.deceit)
