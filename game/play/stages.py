"""Stages for levels that have no file to give them a name and a look."""

from dataclasses import replace

from game.errors import plain
from game.formats.codes import share_code
from game.formats.stage import THEME_NAMES, Stage, ThemeName
from game.formats.titles import Title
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


def generated_stage(title: Title, label: str, recipe: Recipe, level: Level) -> Stage:
    return Stage(
        level,
        title.english(),
        label,
        _theme_for(level),
        algorithm=recipe.algorithm,
        code=share_code.encode(recipe),
        shortfalls=tuple(shortfalls(recipe.mechanics, level)),
        title=title,
    )


def custom_stage(name: str | Title, level: Level) -> Stage:
    """Give a `Title` where Clew names the level, and a string where a person or a file's name does."""
    title = name if isinstance(name, Title) else None
    text = name.english() if isinstance(name, Title) else plain(name)[:100]
    return Stage(level, text, theme=_theme_for(level), code=share_code.encode_drawn_if_small(level), title=title)


def recipe_stage(recipe: Recipe, level: Level | None = None) -> Stage:
    level = level or build(recipe)
    # The stored name spells the shape and the generator as commands take them.
    name = f"{recipe.label.capitalize()}, seed {recipe.seed}"
    if recipe.carve:  # Nobody else could follow this recipe, so the maze is kept as a drawn one, wall by wall.
        return replace(custom_stage(name, level), shortfalls=tuple(shortfalls(recipe.mechanics, level)))
    return replace(generated_stage(Title.of_recipe(recipe), "", recipe, level), name=name)


def shared_stage(shared: Recipe | Level) -> Stage:
    """The stage for the recipe or the drawn level that a share code holds."""
    return recipe_stage(shared) if isinstance(shared, Recipe) else custom_stage(Title.of("shared"), shared)


def as_custom(stage: Stage) -> Stage:
    """Drop the label, so that a level from a file joins no other mode's tables, whatever the file says."""
    return replace(stage, label="", code=stage.code or share_code.encode_drawn_if_small(stage.level))


def custom_table(stage: Stage) -> Table:
    """The table for a level that belongs to no other mode."""
    return Table(mode="custom", fingerprint=stage.fingerprint)
