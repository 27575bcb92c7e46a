"""The levels that two players can race in."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from game.formats.levels.level_files import LevelFile
from game.formats.stage import THEME_NAMES, Stage, numbered
from game.formats.stage_words import shown_road_name
from game.formats.titles import Title
from game.making.puzzles.generator import PuzzleGenerator
from game.making.puzzles.request import PuzzleRequest
from game.making.recipes.recipe import Recipe
from game.maze.rng import Rng, derive
from game.maze.shapes import make_shape
from game.play.stages import custom_stage, recipe_stage
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS

_BOARD = 5, 5
_TRIES, _SEARCHES = 250, 5  # for a board that is found in about a second, and solved in about a minute
_FEWEST_MOVES = 10
_PUZZLE = Title.of("small-puzzle")


@dataclass(frozen=True)
class Course:
    name: str
    make: Callable[[int], Stage]  # builds a stage from a seed, which is slow
    is_fresh: bool = True  # True if each seed gives a different level
    label: str = ""
    title: Title | None = None

    @property
    def numbered_name(self) -> str:
        """The title in English, which is how the settings store it."""
        return numbered(self.label, self.name)

    @property
    def shown_title(self) -> str:
        return shown_road_name(self)


def _maze(title: Title, recipe: Recipe) -> Course:
    def make(seed: int) -> Stage:
        theme = Rng(seed, "theme").choice(THEME_NAMES)  # so that a rematch looks new at once
        return replace(recipe_stage(replace(recipe, seed=seed)), name=title.english(), title=title, theme=theme)

    return Course(title.english(), make, title=title)


def _board(seed: int) -> Stage:
    """Search for a small board with one mechanic that can make a puzzle by itself."""
    square = make_shape("square", _BOARD)
    thoughtful = [kind for kind in MECHANICS.values() if kind.role is Role.PUZZLE or kind.is_hunter]
    dependent = [kind for kind in thoughtful if kind.needs_errand or kind.needs_weight or kind.needs_gates]
    alone = [kind.name for kind in thoughtful if kind.suits(square) and kind not in dependent]
    search = PuzzleGenerator(PuzzleRequest((Rng(seed, "race").choice(alone),), size=_BOARD, seed=seed), _TRIES)
    for _ in search.run():
        pass
    return custom_stage(_PUZZLE, search.finish())


def _puzzle(seed: int) -> Stage:
    for attempt in range(_SEARCHES):
        stage = _board(derive(seed, f"board {attempt}"))
        if stage.proof.setbacks and stage.proof.par >= _FEWEST_MOVES:
            break
    return stage


# Each fits whole in half of the smallest usual window.
FRESH = (
    _maze(Title.of("tiny-maze"), Recipe(size=(6, 6))),
    _maze(Title.of("small-maze"), Recipe(size=(9, 9))),
    _maze(Title.of("medium-maze"), Recipe(size=(12, 13), algorithm="wilson")),
    _maze(Title.of("large-maze"), Recipe(size=(15, 17))),
    _maze(Title.of("hexagon-maze"), Recipe("hex", (9, 10))),
    _maze(Title.of("round-maze"), Recipe("polar", (6, 6))),
    _maze(Title.of("two-floor-maze"), Recipe(size=(8, 8), floors=2)),
    Course(_PUZZLE.english(), _puzzle, title=_PUZZLE),
)
USUAL = FRESH[1]


def from_files(files: Iterable[LevelFile]) -> list[Course]:
    return [Course(file.name, partial(_for_racing, file), False, file.label, file.title) for file in files]


def _for_racing(file: LevelFile, _seed: int) -> Stage:
    """Return the stage without gems, which are worth nothing in a race, or words about one player's controls.

    A race is seen from above, so that each player can see who is ahead. A chase is left out: the rival is the hurry.
    """
    stage = file.stage()
    level = stage.level.without(*(one.name for one in stage.level.mechanics if one.prizes() or one.is_real_time))
    return replace(stage, level=level, prompt="", story="", view="above")
