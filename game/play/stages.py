"""Stages for levels that have no file to give them a name and a look."""

from dataclasses import replace

from game.errors import plain
from game.formats.codes import share_code
from game.formats.stage import THEME_NAMES, Stage, ThemeName
from game.language import in_english
from game.looks import LOOKS
from game.making.recipes.recipe import Recipe, build, shortfalls
from game.maze.rng import Rng
from game.rules.level import Level
from game.storage.results.records import Table


def _theme_for(level: Level) -> ThemeName:
    names = [mechanic.name for mechanic in level.mechanics]
    anywhere = [theme for theme in THEME_NAMES if theme != "catacombs"]
    fallback = "tower" if level.maze.grid.floors > 1 else Rng(level.maze.cells, "theme").choice(anywhere)
    return next((look.home for name, look in LOOKS.items() if look.home and name in names), fallback)


def generated_stage(name: str, label: str, recipe: Recipe, level: Level) -> Stage:
    code, unmet = share_code.encode(recipe), tuple(shortfalls(recipe.mechanics, level))
    return Stage(level, name, label, _theme_for(level), algorithm=recipe.algorithm, code=code, shortfalls=unmet)


def custom_stage(name: str, level: Level) -> Stage:
    return Stage(level, plain(name)[:100], theme=_theme_for(level), code=share_code.offered_for(level))


def recipe_stage(recipe: Recipe, level: Level | None = None) -> Stage:
    with in_english():
        name = f"{recipe.label.capitalize()}, seed {recipe.seed}"
    return generated_stage(name, "", recipe, level or build(recipe))


def shared_stage(shared: Recipe | Level) -> Stage:
    """For what a share code holds."""
    return recipe_stage(shared) if isinstance(shared, Recipe) else custom_stage("Shared level", shared)


def as_custom(stage: Stage) -> Stage:
    """A file's word about where its level belongs is not taken: it could pass any maze off as the campaign's."""
    return replace(stage, label="", code=stage.code or share_code.offered_for(stage.level))


def custom_table(stage: Stage) -> Table:
    """The table for a level that belongs to no other mode."""
    return Table(mode="custom", fingerprint=stage.fingerprint)
