"""The titles of the stages that Clew names itself, such as "Depth 3" or "Daily maze, 2026-01-05".

A title is stored as a kind and its values, and is put into words when it is shown, in the player's language. The
stage's English name is stored beside it, for scripts. A stage that a person named has no title.

To add a title, add a line to `_MESSAGES`, and give `Title.of("your-kind", number=3)` to `custom_stage` or
`generated_stage`. Kinds are stored, so never rename or remove one.
"""

from collections.abc import Callable
from datetime import date
from typing import Self

from pydantic import Field

from game.formats.records import Line, StoredRecord
from game.language import in_english, phrase, tr, tr_as, tr_count
from game.making.recipes.recipe import Recipe
from game.maze.generators import GENERATORS
from game.maze.shapes import SHAPES, make_shape

_MESSAGES = {
    "depth": phrase("Depth {number}"),
    "arcade": phrase("Arcade maze {number}"),
    "puzzle": phrase("Puzzle {number}"),
    "daily-maze": phrase("Daily maze, {day}"),
    "daily-puzzle": phrase("Daily puzzle, {day}"),
    "shared": phrase("Shared level"),
    "unnamed": phrase("My level"),
    "lab": phrase("Maze from the Lab"),
    "tiny-maze": phrase("Tiny maze"),
    "small-maze": phrase("Small maze"),
    "medium-maze": phrase("Medium maze"),
    "large-maze": phrase("Large maze"),
    "hexagon-maze": phrase("Hexagon maze"),
    "round-maze": phrase("Round maze"),
    "two-floor-maze": phrase("Two-floor maze"),
    "small-puzzle": phrase("Small puzzle"),
}


def shown_day(day: date) -> str:
    return tr_as("a date", "{year}-{month:02}-{day:02}", year=day.year, month=day.month, day=day.day)


# How a stored value is shown, by its field's name. Any other field is shown as it is stored.
_FIELD_WORDINGS: dict[str, Callable[[str], str]] = {
    "day": lambda day: shown_day(date.fromisoformat(day)),
    "shape": lambda name: tr(SHAPES[name].title),
    "algorithm": lambda name: tr(GENERATORS[name].title),
    "rings": lambda count: tr_count("{count} ring", "{count} rings", int(count)),
}


class Title(StoredRecord):
    """What a stage is called, in no particular language."""

    kind: Line
    values: dict[Line, Line] = Field(default_factory=dict, exclude_if=lambda values: not values)

    def __hash__(self) -> int:
        return hash((self.kind, frozenset(self.values.items())))

    @classmethod
    def of(cls, kind: str, **values: object) -> Self:
        return cls(kind=kind, values={field: str(value) for field, value in values.items()})

    @classmethod
    def of_recipe(cls, recipe: Recipe) -> Self:
        shape = make_shape(recipe.shape, recipe.size)
        size = {"rings": shape.width} if shape.in_rings else {"size": shape.label}
        return cls.of(
            "recipe", shape=recipe.shape, **size, floors=recipe.floors, algorithm=recipe.algorithm, seed=recipe.seed
        )

    def worded(self) -> str:
        """Raises LookupError or ValueError for a title that this release doesn't know, such as a later one's."""
        fields = {field: _FIELD_WORDINGS.get(field, str)(value) for field, value in self.values.items()}
        if self.kind == "recipe":
            return _recipe_words(fields)
        if self.kind == "size":
            return _size_words(fields)
        return tr(_MESSAGES[self.kind], **fields)

    def english(self) -> str:
        with in_english():
            return self.worded()


# A campaign level's name, story, prompt and hint are all in the catalogues, so its title needs no values.
CAMPAIGN_TITLE = Title.of("campaign")


def _recipe_words(fields: dict[str, str]) -> str:
    if "rings" in fields:
        fields = {**fields, "size": fields["rings"]}
    floors = int(fields["floors"])
    if floors == 1:
        return tr("{shape} {size}, {algorithm}, seed {seed}", **fields)
    return tr_count(
        "{shape} {size}, {count} floor, {algorithm}, seed {seed}",
        "{shape} {size}, {count} floors, {algorithm}, seed {seed}",
        floors,
        **fields,
    )


def _size_words(fields: dict[str, str]) -> str:
    """A recipe's title without its algorithm and seed."""
    shape, size, floors = fields["shape"], fields.get("rings") or fields["size"], int(fields["floors"])
    if floors == 1:
        return f"{shape} {size}"
    return tr_count("{shape} {size}, {count} floor", "{shape} {size}, {count} floors", floors, shape=shape, size=size)


def stock_title(name: str) -> Title | None:
    """For the editor, where a level's name is only text: the title of a name that Clew gave, such as "My level"."""
    return next((Title.of(kind) for kind, message in _MESSAGES.items() if message == name), None)
