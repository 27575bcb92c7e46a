"""Any level, code or file, opened as the Lab's solvers see it. Nothing here needs a window."""

from dataclasses import dataclass

import numpy as np

from game.errors import ClewError
from game.formats.codes import share_code
from game.formats.importing.options import NO_OPTIONS, ReadOptions
from game.formats.maps.reader import Note
from game.formats.stage import Stage
from game.formats.stage_words import words_of
from game.lab.experiment import MAX_CELLS
from game.lab.slow_ground import from_level
from game.language import listed, tr
from game.looks import LOOKS
from game.making.recipes.recipe import Recipe
from game.maze import Maze
from game.play.targets import open_target
from game.rules.size_limits import only_playable


@dataclass(frozen=True)
class OpenedMaze:
    title: str
    maze: Maze
    caveat: str  # This names the rules that the solvers ignore, if there are any.
    recipe: Recipe | None  # There is a recipe only if the Lab's own controls can build this very maze.


def caveat(stage: Stage) -> str:
    ignored = listed(tr(LOOKS[mechanic.name].title) for mechanic in stage.level.mechanics if not mechanic.sets_costs)
    return (
        tr("The solvers see only walls and slow ground. They ignore these rules: {ignored}.", ignored=ignored)
        if ignored
        else ""
    )


def _recipe_of(stage: Stage) -> Recipe | None:
    if not stage.code or stage.level.mechanics:
        return None
    recipe = share_code.read(stage.code)
    if not isinstance(recipe, Recipe) or recipe.floors > 1 or recipe.mask is not None or recipe.mechanics:
        return None
    return recipe if np.array_equal(recipe.maze().passages, stage.level.maze.passages) else None


@only_playable()
def open_in_lab(target: str, note: Note = lambda _: None, choices: ReadOptions = NO_OPTIONS) -> OpenedMaze:
    stage = open_target(target, note, choices)
    if (cells := stage.level.maze.cells) > MAX_CELLS:
        raise ClewError(
            tr(
                "This maze has {cells:,} cells, and the Lab can show up to {max_cells:,}.",
                cells=cells,
                max_cells=MAX_CELLS,
            )
        )
    return OpenedMaze(words_of(stage).numbered_name, from_level(stage.level), caveat(stage), _recipe_of(stage))
