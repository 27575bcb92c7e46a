"""From a difficulty to a recipe whose measured effort matches it."""

import math
from dataclasses import dataclass, replace

import numpy as np

from game.errors import ClewError, look_up
from game.making.placing import Wanted
from game.making.proof import Proof
from game.making.recipe import Recipe, braid_for, build
from game.maze import SHAPES
from game.maze.grid import check_size
from game.maze.jit import Flags
from game.maze.masks import fit_mask
from game.maze.rng import Rng, derive
from game.maze.shapes import make_shape
from game.maze.shapes.base import Size
from game.rules.level import Level
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS

MAX_DIFFICULTY = 1000
_CANDIDATES = 14
_CLOSE_ENOUGH = 5  # percent
_FEWEST_CELLS, _MOST_RULED_CELLS = 20, 3000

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
# What Endless brings in at each depth.
_ARRIVALS = {9: "hex", 21: "triangle", 30: "floors", 33: "polar"}
_ARRIVALS |= {kind.endless_depth: name for name, kind in MECHANICS.items() if kind.endless_depth}


def effort_for(difficulty: float) -> int:
    return round(10 + 6 * difficulty + difficulty * difficulty / 8)


def difficulty_of(effort: int) -> float:
    return round(max(0.0, math.sqrt(496 + 8 * effort) - 24), 2)


@dataclass(frozen=True, eq=False)
class Pins:
    """Choices that progression must keep. It makes those that are None."""

    shape: str = "square"
    size: Size | None = None
    algorithm: str | None = None
    bias: int | None = None
    braid: int | None = None
    floors: int = 1
    mask: Flags | str | None = None
    mechanics: Wanted = ()
    aspect: float = 1.6  # width over height, to suit a screen or a page

    def recipe(self, size: Size, seed: int, algorithm: str, bias: int) -> Recipe:
        mask, lattice = self.mask, make_shape(self.shape, size)
        check_size(lattice, self.floors)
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
        )


def choose(difficulty: float, seed: int, pins: Pins) -> tuple[Recipe, Level]:
    """Take the closest of several candidates. With a pinned size, the seed is used as it is."""
    rng = Rng(seed, "progression")
    algorithm = rng.choice([name for name, arrival in _ALGORITHMS.items() if arrival <= difficulty][-4:])
    bias = max(0, round(50 - 3 * difficulty)) + 10 * rng.below(2)
    if (pins.algorithm or algorithm) == "division":
        bias = 0  # its corridors are long and straight already
    if pins.size:
        recipe = pins.recipe(pins.size, seed, algorithm, bias)
        return recipe, build(recipe)

    shape, target = look_up(SHAPES, pins.shape, "shape"), effort_for(difficulty)
    most = _MOST_RULED_CELLS if any(MECHANICS[name].role is not Role.EXTRA for name, _ in pins.mechanics) else 10**6
    cells, tried = 3 * target, list[tuple[int, int, Recipe, Level]]()
    refusal = ClewError()
    for candidate in range(_CANDIDATES):
        size = shape.size_for(
            max(_FEWEST_CELLS, min(most, cells) // max(1, pins.floors)), 1 if pins.mask is not None else pins.aspect
        )
        try:
            recipe = pins.recipe(size, derive(seed, f"candidate {candidate}") % 10**6, algorithm, bias)
            level = build(recipe)
        except ClewError as error:
            cells, refusal = cells * 3 // 2, error
            continue
        effort = Proof(level).effort()
        tried.append((abs(effort - target), candidate, recipe, level))
        if abs(effort - target) * 100 <= _CLOSE_ENOUGH * target:
            break
        # Effort grows about as the cells do. Later candidates move less, as luck is most of what is left.
        weight = 1 + candidate // 3
        cells = cells * (target + weight * effort) // max(1, (weight + 1) * effort)
    if not tried:
        raise refusal
    return min(tried)[2:]


def endless(depth: int, seed: int) -> tuple[Recipe, Level]:
    """One level of an Endless run. Each shape and mechanic appears alone first, and then joins the mix."""
    seed = derive(seed, f"depth {depth}")
    rng = Rng(seed, "endless")
    known = [name for arrival, name in sorted(_ARRIVALS.items()) if arrival <= depth]
    picked = rng.shuffled(name for name in known if name in MECHANICS)[: 1 + rng.below(2)]
    picked.append(rng.choice(["square", *(name for name in known if name in SHAPES)]))
    if "floors" in known and not rng.below(4):
        picked.append("floors")
    if depth in _ARRIVALS:
        picked = [_ARRIVALS[depth]]
    elif hunters := [name for name in picked if name in MECHANICS and MECHANICS[name].is_hunter]:
        picked = hunters  # he is puzzle enough
    pins = Pins(
        shape=next((name for name in picked if name in SHAPES), "square"),
        floors=2 if "floors" in picked else 1,
        mechanics=tuple((name, 0) for name in MECHANICS if name in picked),
    )
    difficulty = min(depth, MAX_DIFFICULTY)
    try:
        return choose(difficulty, seed, pins)
    except ClewError:
        return choose(difficulty, seed, replace(pins, mechanics=()))


def rising(first: float, last: float, count: int) -> list[float]:
    """Difficulties for a book, in even steps."""
    if not 0 <= min(first, last) <= max(first, last) <= MAX_DIFFICULTY:
        raise ClewError(f"A difficulty must be from 0 to {MAX_DIFFICULTY}.")
    return [first + (last - first) * place / max(1, count - 1) for place in range(count)]
