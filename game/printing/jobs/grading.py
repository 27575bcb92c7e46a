"""Makes mazes that look as hard as they are, for a book or for a child's age.

A maze can reach an effort with few cells and a long winding route, but then it looks easier than its neighbours. So
here the difficulty sets the number of cells too, and seeds are tried until the effort agrees.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from statistics import mean

import numpy as np

from game.errors import ClewError
from game.language import tr
from game.making.proof import Proof
from game.making.recipes.progression import ChosenLevel, FixedChoices, Mask, choose, difficulty_of, effort_for
from game.making.recipes.silhouettes import Silhouette
from game.maze.ends import Ends
from game.maze.outlines import outline
from game.maze.rng import derive
from game.maze.shapes import make_shape
from game.maze.shapes.base import Size
from game.printing.pages.floors import fit
from game.printing.pages.paper import MM

PageRoom = tuple[float, float] | None  # the width and height that a maze has on its page, if it is for one

YOUNGEST, OLDEST = 3, 18
OLDEST_WITH_PICTURES = 12
_CELLS_PER_AGE_SQUARED = 3
# These generators make about this many cells for each unit of effort, in every shape.
_CELLS_PER_EFFORT = 2.4
_GENERATORS = ("hybrid", "wilson", "hybrid", "kruskal")
# A triangle has few walls and a hexagon many, so as many of each would look easier and harder than squares do.
_CELLS_TO_LOOK_ALIKE = {"triangle": 1.3, "hex": 0.9}
_FOR_TRIANGLES = ("kruskal", "wilson")  # These need more cells for their effort.
_WEAVER = "kruskal"
_FOR_THE_CENTRE = "backtracker"  # The others lead too quickly to the middle.
_ROUNDS, _SEEDS_IN_A_ROUND = 4, 4
_ROOMY_CELL = 3 * MM  # With cells of this size, a maze can still shrink to make room for a sign on either side.
_MOST_ADJUSTMENT = 1.25  # The cells stay within this ratio of those that suit the difficulty.

# For each outline, this is the smallest grid of squares or hexagons on which it can be recognised, judged by eye.
FEWEST_SLOTS = {
    **dict.fromkeys(("heart", "diamond"), 150),
    **dict.fromkeys(("ring", "castle", "tree"), 225),
    **dict.fromkeys(("house", "star", "moon", "dinosaur"), 330),
    **dict.fromkeys(("boat", "flower", "butterfly", "duck", "rabbit"), 480),
    **dict.fromkeys(("cat", "fish", "rocket", "bear", "car"), 650),
}
_RAGGEDNESS = {"triangle": 4, "polar": 4}  # These cells blur an edge, so they need this many times the slots.


def cells_for(difficulty: float) -> int:
    return round(_CELLS_PER_EFFORT * effort_for(difficulty))


def _difficulty_for_age(age: int) -> float:
    """The rule of thumb is three times the age squared, in cells: 48 at four, 108 at six, and 300 at ten."""
    if age < YOUNGEST:
        raise ClewError(tr("The youngest age is {age}.", age=YOUNGEST))
    return difficulty_of(round(_CELLS_PER_AGE_SQUARED * min(age, OLDEST) ** 2 / _CELLS_PER_EFFORT))


def difficulties_for_ages(ages: tuple[int, int], is_book: bool) -> tuple[float, float]:
    """A book for one age rises to the next, so that it grows harder like any other."""
    first, last = ages
    return _difficulty_for_age(first), _difficulty_for_age(last + 1 if is_book and first == last else last)


def fewest_slots(mask: Mask, shape: str) -> int:
    return FEWEST_SLOTS.get(mask, 0) * _RAGGEDNESS.get(shape, 1) if isinstance(mask, str) else 0


@cache
def _outline_share(name: str) -> float:
    return float(outline(name).mean())


def slots_for(choices: FixedChoices, cells: float) -> int:
    """The size of grid, with the places that its mask leaves empty, that looks as hard as this many squares."""
    mask, cells = choices.mask, cells * _CELLS_TO_LOOK_ALIKE.get(choices.shape, 1)
    if isinstance(mask, str):
        return round(cells / _outline_share(mask))
    if mask is None:
        return round(cells)
    return round(cells / float(np.mean(mask.picture if isinstance(mask, Silhouette) else mask)))


def graded_size(choices: FixedChoices, cells: float) -> Size:
    return choices.size_for(slots_for(choices, cells))


def easiest_for_outline(choices: FixedChoices) -> float:
    """The least difficulty whose maze has cells enough for its outline to be recognised."""
    slots_per_cell = slots_for(choices, 1000) / 1000
    return difficulty_of(round(fewest_slots(choices.mask, choices.shape) / slots_per_cell / _CELLS_PER_EFFORT))


def shows_outline(choices: FixedChoices, size: Size) -> bool:
    return make_shape(choices.shape, size).slots >= fewest_slots(choices.mask, choices.shape)


def has_room(shape: str, size: Size, room: PageRoom) -> bool:
    return room is None or fit(make_shape(shape, size), 1, *room)[0] >= _ROOMY_CELL


def _generator(choices: FixedChoices, attempt: int) -> str:
    if choices.weave:
        return _WEAVER
    if choices.ends is Ends.CENTRE:
        return _FOR_THE_CENTRE
    generators = _FOR_TRIANGLES if choices.shape == "triangle" else _GENERATORS
    return generators[attempt % len(generators)]


def graded_maze(
    difficulty: float, seed: int, choices: FixedChoices, room: PageRoom, is_close: Callable[[int], bool]
) -> ChosenLevel:
    """Return the first maze whose effort `is_close`, or else the closest."""
    target, usual = effort_for(difficulty), cells_for(difficulty)
    cells, size = float(usual), graded_size(choices, usual)
    tried: list[tuple[int, ChosenLevel]] = []
    for _ in range(_ROUNDS):
        for _ in range(_SEEDS_IN_A_ROUND):
            fixed = replace(choices, size=size, algorithm=_generator(choices, seed + len(tried)), bias=0)
            chosen = choose(difficulty, derive(seed, f"candidate {len(tried)}") % 10**6, fixed)
            effort = Proof(chosen.level).effort()
            if is_close(effort):
                return chosen
            tried.append((effort, chosen))
        # Some outlines are harder or easier than their cells suggest, so the size may give a little.
        cells *= target / max(1, mean(effort for effort, _ in tried[-_SEEDS_IN_A_ROUND:]))
        cells = min(usual * _MOST_ADJUSTMENT, max(usual / _MOST_ADJUSTMENT, cells))
        adjusted = graded_size(choices, cells)
        if has_room(choices.shape, adjusted, room) and (cells > usual or shows_outline(choices, adjusted)):
            size = adjusted
    return min(tried, key=lambda one: abs(one[0] - target))[1]
