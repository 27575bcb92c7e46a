"""Building a custom maze from its recipe, and the recipes that a win leads on to."""

from dataclasses import replace

from game.errors import ClewError
from game.formats.codes import share_code
from game.formats.stage import Stage
from game.making.recipes.form_sizes import CELL_COUNTS, SCREEN_ASPECT, size_with
from game.making.recipes.progression import ChosenLevel
from game.making.recipes.recipe import Recipe, build, interactive_limit
from game.making.recipes.reseeding import first_winnable
from game.maze.ends import Ends
from game.maze.shapes import make_shape
from game.play.stages import recipe_stage
from game.rules.mechanics import MECHANICS
from game.rules.size_limits import check_playable, check_ruled_size

_LEAST_GROWTH = 1.2  # Bigger must be noticeably so, even from a size that was typed.


def built_stage(recipe: Recipe) -> Stage:
    check_playable(make_shape(recipe.shape, recipe.size), recipe.floors)

    def make(seed: int) -> ChosenLevel:
        seeded = replace(recipe, seed=seed).with_ends(Ends.OUTSIDE)
        return ChosenLevel(seeded, build(seeded, limit=interactive_limit()))

    return recipe_stage(*first_winnable(make, recipe.seed))


def recipe_of(stage: Stage) -> Recipe | None:
    """The recipe that a stage was generated from, or None if it was drawn, imported or searched for."""
    try:
        shared = share_code.read(stage.code) if stage.code else None
    except ClewError:  # The code comes from a save or a replay, which a later release may have written.
        return None
    return shared if isinstance(shared, Recipe) else None


def bigger(recipe: Recipe) -> Recipe | None:
    """The recipe at the form's next size, so that its results join that size's table. None if it can't grow."""
    if isinstance(recipe.mask, bytes):  # Such a mask fits only one size.
        return None
    least = make_shape(recipe.shape, recipe.size).slots * _LEAST_GROWTH
    for cells in CELL_COUNTS:
        size = size_with(recipe.shape, cells, SCREEN_ASPECT)
        shape = make_shape(recipe.shape, size)
        if shape.slots >= least:
            try:
                check_playable(shape, recipe.floors)
                check_ruled_size(shape.slots * recipe.floors, [MECHANICS[name] for name, _ in recipe.mechanics])
            except ClewError:
                return None
            return replace(recipe, size=size)
    return None
