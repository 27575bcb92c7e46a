"""The level for a date: small puzzles and shaped mazes alternate, and both grow from Monday to Sunday."""

from datetime import date

from game.daily.thread_puzzle import AIMS, thread_puzzle
from game.making.recipes.progression import GEMS, FixedChoices
from game.making.recipes.recipe import Recipe, build
from game.maze.rng import Rng, derive
from game.rules.level import Level

_OUTLINES = ("heart", "castle", "diamond", "ring", "hourglass", "cross")
_ALGORITHMS = ("backtracker", "wilson", "hunt-and-kill")


def _maze(day: date, seed: int) -> tuple[Recipe, Level]:
    rng, growth = Rng(seed, "daily maze"), day.weekday() // 2
    if rng.below(3):
        choices, side = FixedChoices(mask=rng.choice(_OUTLINES), mechanics=GEMS), 17 + 2 * growth
    else:
        choices, side = FixedChoices("polar", mechanics=GEMS), 6 + growth
    recipe = choices.recipe((side, side), seed % 10**6, rng.choice(_ALGORITHMS), 30)
    return recipe, build(recipe)


def daily(day: date) -> tuple[Recipe | None, Level]:
    """Return the day's level, and its recipe if it is a maze. A puzzle has no recipe."""
    seed = derive(day.toordinal(), "daily")
    if day.weekday() in AIMS and (puzzle := thread_puzzle(day, seed)):
        return None, puzzle
    return _maze(day, seed)
