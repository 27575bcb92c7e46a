"""The fields of a level file, and the checks that they pass before anything is built."""

from collections.abc import Iterable
from typing import Annotated, Any, Self

from pydantic import (
    BeforeValidator,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from game.errors import ClewError, located, no_such
from game.formats.move_letters import Letters
from game.formats.records import Count, Line, Record
from game.formats.stage import THEME_NAMES, VIEW_NAMES, ThemeName, ViewName
from game.language import phrase, tr
from game.making.recipes.progression import MAX_DIFFICULTY
from game.making.recipes.recipe import MAX_AMOUNT
from game.maze import GENERATORS, SHAPES
from game.maze.ends import Ends, ends_called
from game.maze.grid import MAX_FLOORS
from game.maze.shapes import parse_size
from game.maze.shapes.base import Size
from game.rules.mechanics import MECHANICS


def _one_of(names: Iterable[str], kind: str) -> BeforeValidator:
    def check(word: object) -> str:
        if (name := str(word).strip().lower()) not in names:
            raise no_such(kind, str(word).strip(), names)
        return name

    return BeforeValidator(check)


def _as_size(size: object) -> Size:
    return parse_size("x".join(map(str, size)) if isinstance(size, list) else str(size))


def _as_amounts(mechanics: object) -> object:
    listed = mechanics.replace(",", " ").split() if isinstance(mechanics, str) else mechanics
    return dict.fromkeys(map(str, listed), 0) if isinstance(listed, list) else listed


def _checked_solid(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    try:
        return validate(value)
    except ValidationError:  # Pydantic would give a separate cause for each of the two types.
        raise ClewError(tr("It should be true, or a list of numbers.")) from None


ThemeField = Annotated[ThemeName, _one_of(THEME_NAMES, "theme")]
Share = Annotated[float, Field(ge=0, le=1)]
MechanicName = Annotated[str, _one_of(MECHANICS, "mechanic")]
Amounts = dict[MechanicName, Annotated[int, Field(ge=0, le=MAX_AMOUNT)]]
# For each kind of level, the fields that it needs, those that it has no use for, and the words for one of those.
_RECIPE = (
    ("difficulty", "seed"),
    ("walls", "passages", "stairs", "crossings", "pieces", "tiles"),
    phrase("A level with a recipe has no use for this. Remove it."),
)
_MAP = (
    (),
    (
        *("shape", "size", "algorithm", "bias", "braid", "weave", "floors", "mask", "ends"),
        *("layout", "walls", "passages", "stairs", "crossings"),
    ),
    phrase("A level with a map has no use for this. Remove it."),
)
_LAYOUT = (
    ("size",),
    ("algorithm", "bias", "braid", "weave", "mask", "ends", "tiles"),
    phrase("A level with a layout has no use for this. Remove it."),
)


def _chase_number(name: str) -> Any:
    low, high, usual = MECHANICS["chase"].dials()[name]
    return Field(usual, ge=low, le=high)


class ChaseNumbers(Record):
    """The `chase` table of a level file."""

    pace: int = _chase_number("pace")
    head_start: int = _chase_number("head_start")
    lead: int = _chase_number("lead")


class LevelSpec(Record):
    """The fields of a level file. docs/levels.md describes each."""

    name: Annotated[Line, Field(min_length=1, max_length=60)]
    difficulty: Annotated[float, Field(ge=0, le=MAX_DIFFICULTY)] = 0
    seed: Count = 0
    story: Line = ""
    prompt: Line = ""
    hint: Line = ""
    solution: Letters = ""
    bonus: bool = False
    theme: ThemeField | None = None
    view: Annotated[ViewName, _one_of(VIEW_NAMES, "view")] = "above"
    shape: Annotated[str, _one_of(SHAPES, "shape")] = "square"
    size: Annotated[Size, BeforeValidator(_as_size)] | None = None
    algorithm: Annotated[str, _one_of(GENERATORS, "generator")] | None = None
    bias: Share | None = None
    braid: Share | None = None
    weave: Share = 0
    floors: Annotated[int, Field(ge=1, le=MAX_FLOORS)] = 1
    mask: str | None = None
    ends: Annotated[Ends, BeforeValidator(ends_called)] | None = None
    mechanics: Annotated[Amounts, BeforeValidator(_as_amounts)] = Field(default_factory=dict)
    chase: ChaseNumbers | None = None
    map: str | None = None
    tiles: bool = False
    layout: str | None = None
    walls: str = ""
    passages: str = ""
    stairs: Annotated[tuple[Count, ...], Field(max_length=1000)] = ()
    crossings: tuple[tuple[Count, Count], ...] = ()
    gaps: tuple[tuple[Count, Count], ...] | None = None
    solid: Annotated[bool | tuple[Count, ...], WrapValidator(_checked_solid)] = False
    pieces: dict[MechanicName, dict[str, Any]] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        given = self.model_fields_set
        needed, useless, no_use = _MAP if self.map is not None else _LAYOUT if self.layout is not None else _RECIPE
        if extra := [field for field in useless if field in given]:
            raise ClewError(located(extra[0], tr(no_use)))
        if missing := [field for field in needed if field not in given]:
            raise ClewError(
                located(missing[0], tr("This is missing. Add a line such as {field} = 5.", field=missing[0]))
            )
        if self.chase and "chase" not in self.mechanics:
            raise ClewError(located("chase", tr("Add chase to the level's mechanics, or remove this.")))
        return self
