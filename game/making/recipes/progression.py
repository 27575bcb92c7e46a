"""Choosing a recipe whose measured effort matches a given difficulty."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from game.errors import ClewError, look_up
from game.language import tr
from game.making.proof import Proof
from game.making.recipes.placement import RuleNumbers, Wanted
from game.making.recipes.recipe import Recipe, braid_for, build
from game.making.recipes.silhouettes import Silhouette
from game.maze import SHAPES
from game.maze.ends import Ends
from game.maze.grid import check_size
from game.maze.jit import Flags
from game.maze.masks import fit_mask
from game.maze.own.stepping import OwnFunction
from game.maze.rng import Rng, derive
from game.maze.shapes import make_shape
from game.maze.shapes.base import Size
from game.rules.level import Level
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS
from game.rules.work_limit import WorkLimit

Mask = Silhouette | Flags | str | None

MAX_DIFFICULTY = 1000
_CANDIDATES = 14
_CLOSE_ENOUGH = 5  # percent
# A level misses its target if it is off by more than both this percentage and this effort.
_MISSED, _NEVER_MISSED = 20, 12
_ENDLESS_LIMITS = 68_000, 15_000  # states, for a level with all its rules and then for one with fewer
_PLAIN_CELLS_PER_STATE = 25  # A maze with no rules is cheap, because kernels do all the work.
_DEEPEST_RULED = 160  # Past this difficulty, no maze that is small enough for rules is hard enough.
_MIN_CELLS, _MAX_RULED_CELLS = 20, 3000

# Generators by how hard their mazes are to read, with the difficulty at which each comes in.
_ALGORITHMS = {
    "prim": 0,
    "kruskal": 2,
    "division": 4,
    "backtracker": 6,
    "wilson": 12,
    "hybrid": 18,
    "hunt-and-kill": 24,
}
_WEAVERS = ("kruskal", "backtracker")  # Woven mazes are chosen from these. Adding one would change levels.
# What the relaxed walk brings in at each depth.
_ENDLESS_ARRIVALS = {9: "hex", 21: "triangle", 30: "floors", 33: "polar"}
_ENDLESS_ARRIVALS |= {kind.endless_depth: name for name, kind in MECHANICS.items() if kind.endless_depth}

# The rules that leave a maze's routes alone: those with something to fetch, and those that only hide it.
_EXTRAS = [kind for kind in MECHANICS.values() if kind.role is Role.EXTRA and kind.endless_depth]
GEMS: Wanted = tuple((kind.name, 0) for kind in _EXTRAS if kind.letters)
SIGHT_LIMITS: Wanted = tuple((kind.name, 0) for kind in _EXTRAS if not kind.letters)


def effort_for(difficulty: float) -> int:
    return round(10 + 6 * difficulty + difficulty * difficulty / 8)


def difficulty_of(effort: int) -> float:
    return round(max(0.0, math.sqrt(496 + 8 * effort) - 24), 2)


class ChosenLevel(NamedTuple):
    recipe: Recipe
    level: Level


@dataclass(frozen=True, eq=False)
class FixedChoices:
    """Choices that `choose` must keep. It is free to decide those that are None."""

    shape: str = "square"
    size: Size | None = None
    algorithm: str | None = None
    bias: int | None = None
    braid: int | None = None
    floors: int = 1
    mask: Mask = None
    mechanics: Wanted = ()
    aspect: float = 1.6  # width over height, to suit a screen or a page
    cells_per_effort: int = 3  # for the first candidate
    ends: Ends = Ends.RIM
    weave: int = 0  # percent
    numbers: RuleNumbers = ()
    carve: OwnFunction | None = None

    def size_for(self, cells: int) -> Size:
        shape = look_up(SHAPES, self.shape, "shape")
        if isinstance(self.mask, Silhouette):
            return self.mask.size_for(shape, cells)
        return shape.size_for(cells, self.aspect if self.mask is None else 1)

    def recipe(self, size: Size, seed: int, algorithm: str, bias: int) -> Recipe:
        mask, lattice = self.mask, make_shape(self.shape, size)
        check_size(lattice, self.floors)
        if isinstance(mask, Silhouette):
            mask = mask.fitted(lattice)
        packed = np.packbits(fit_mask(lattice, mask)).tobytes() if isinstance(mask, np.ndarray) else mask
        return Recipe(
            shape=self.shape,
            size=size,
            algorithm=self.algorithm or algorithm,
            seed=seed,
            bias=bias if self.bias is None else self.bias,
            braid=braid_for(self.mechanics) if self.braid is None else self.braid,
            floors=self.floors,
            mask=packed,
            mechanics=self.mechanics,
            weave=self.weave,
            numbers=self.numbers,
            carve=self.carve,
        ).with_ends(self.ends)


def _first_choices(difficulty: float, seed: int, fixed: FixedChoices) -> tuple[str, int]:
    """Choose an algorithm and a bias that suit the difficulty."""
    rng = Rng(seed, "progression")
    algorithm = rng.choice([name for name, arrival in _ALGORITHMS.items() if arrival <= difficulty][-4:])
    if fixed.weave and algorithm not in _WEAVERS:
        algorithm = rng.choice(_WEAVERS)
    bias = max(0, round(50 - 3 * difficulty)) + 10 * rng.below(2)
    if (fixed.algorithm or algorithm) == "division" or fixed.carve:
        bias = 0  # Division's corridors are long and straight already, and a user's own generator takes no bias.
    return algorithm, bias


def _is_ruled(name: str) -> bool:
    return MECHANICS[name].role is not Role.EXTRA


def choose(difficulty: float, seed: int, fixed: FixedChoices, limit: WorkLimit | None = None) -> ChosenLevel:
    """Build several candidates, and return the closest to the difficulty.

    With a fixed size, build one from the seed.
    """
    limit = limit or WorkLimit()
    algorithm, bias = _first_choices(difficulty, seed, fixed)
    if fixed.size:
        recipe = fixed.recipe(fixed.size, seed, algorithm, bias)
        return ChosenLevel(recipe, build(recipe, limit=limit))

    target = effort_for(difficulty)
    max_cells = _MAX_RULED_CELLS if any(_is_ruled(name) for name, _ in fixed.mechanics) else 10**6
    cells, built = fixed.cells_per_effort * target, list[tuple[int, ChosenLevel]]()
    refusal = ClewError()
    for candidate in range(_CANDIDATES):
        size = fixed.size_for(max(_MIN_CELLS, min(max_cells, cells) // max(1, fixed.floors)))
        try:
            recipe = fixed.recipe(size, derive(seed, f"candidate {candidate}") % 10**6, algorithm, bias)
            level = build(recipe, limit=limit)
            proof = Proof(level)
            effort = proof.effort()
            built.append((effort, ChosenLevel(recipe, level)))
            limit.lift_limit()
            limit.spend(level.maze.cells // _PLAIN_CELLS_PER_STATE if proof.search.is_plain else proof.work)
        except ClewError as error:
            refusal = error
            if limit.is_exceeded:
                break
            cells = cells * 3 // 2
            continue
        if abs(effort - target) * 100 <= _CLOSE_ENOUGH * target:
            break
        # Effort grows about as the cells do. Later candidates move less, as luck is most of what is left.
        weight = 1 + candidate // 3
        cells = cells * (target + weight * effort) // max(1, (weight + 1) * effort)
    if not built:
        raise refusal
    _, closest = min(built, key=lambda pair: abs(pair[0] - target))
    return closest


def missed(difficulty: float, level: Level) -> list[str]:
    """Return a message if the level is far from the difficulty that was asked for, and otherwise an empty list."""
    effort, target = Proof(level).effort(), effort_for(difficulty)
    if abs(effort - target) <= max(_NEVER_MISSED, target * _MISSED // 100):
        return []
    return [
        tr(
            "Difficulty {difficulty:g} was asked for, but the closest that could be made is {effort:g}.",
            difficulty=difficulty,
            effort=difficulty_of(effort),
        )
    ]


def endless_choices(depth: int, seed: int) -> FixedChoices:
    """Choose the shape and mechanics for a depth of the relaxed walk. Each appears alone first, then in the mix."""
    rng = Rng(seed, "endless")
    known = [name for arrival, name in sorted(_ENDLESS_ARRIVALS.items()) if arrival <= depth]
    picked = rng.shuffled(name for name in known if name in MECHANICS)[: 1 + rng.below(2)]
    picked.append(rng.choice(["square", *(name for name in known if name in SHAPES)]))
    if "floors" in known and not rng.below(4):
        picked.append("floors")
    if depth in _ENDLESS_ARRIVALS:
        picked = [_ENDLESS_ARRIVALS[depth]]
    elif hunters := [name for name in picked if name in MECHANICS and MECHANICS[name].is_hunter]:
        picked = hunters  # A hunter makes the level hard enough without other mechanics.
    has_enemies = any(name in picked and kind.has_enemies() for name, kind in MECHANICS.items())
    return FixedChoices(
        shape=next((name for name in picked if name in SHAPES), "square"),
        floors=2 if "floors" in picked else 1,
        mechanics=tuple((name, 0) for name in MECHANICS if name in picked),
        # Enemies are slow to place in a large maze, so those candidates start small and grow.
        cells_per_effort=1 if has_enemies else 3,
    )


def endless(depth: int, seed: int) -> ChosenLevel:
    """One level of the endless walk."""
    seed = derive(seed, f"depth {depth}")
    return choose_within_limits(min(depth, MAX_DIFFICULTY), seed, endless_choices(depth, seed), _ENDLESS_LIMITS)


def choose_within_limits(difficulty: int, seed: int, fixed: FixedChoices, limits: tuple[int, int]) -> ChosenLevel:
    """Like `choose`, but drop a rule each time that the level can't be made hard enough within the next limit."""
    ruled = [wanted for wanted in fixed.mechanics if _is_ruled(wanted[0])]
    extras = tuple(wanted for wanted in fixed.mechanics if wanted not in ruled)
    for max_states in limits:
        if not ruled or difficulty > _DEEPEST_RULED:
            break
        with suppress(ClewError):
            choice = choose(difficulty, seed, replace(fixed, mechanics=(*ruled, *extras)), WorkLimit(max_states))
            if not missed(difficulty, choice.level):
                return choice
        ruled.pop()  # The last rule to be placed takes the most work.
    if fixed.mechanics and not extras:
        extras = next(((name, 0),) for name in MECHANICS if not _is_ruled(name))
    return choose(difficulty, seed, replace(fixed, mechanics=extras), WorkLimit(limits[0]))


def rising(first: float, last: float, count: int) -> list[float]:
    """Return `count` evenly spaced difficulties from `first` to `last`, for a book."""
    if not 0 <= min(first, last) <= max(first, last) <= MAX_DIFFICULTY:
        raise ClewError(tr("A difficulty must be from 0 to {max_difficulty}.", max_difficulty=MAX_DIFFICULTY))
    return [first + (last - first) * place / max(1, count - 1) for place in range(count)]
