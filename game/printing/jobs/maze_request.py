"""Describes the mazes to generate for a print job: how many, of what shapes, and how hard."""

import math
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from game.errors import ClewError, look_up
from game.language import tr
from game.making.recipes.progression import FixedChoices, Mask, rising
from game.making.recipes.silhouettes import Silhouette
from game.maze import SHAPES
from game.maze.ends import Ends
from game.maze.own.stepping import OwnFunction
from game.maze.shapes.base import Size
from game.printing.jobs.grading import FEWEST_SLOTS, difficulties_for_ages
from game.printing.lettering import Lettering

T = TypeVar("T")


class Mixed(tuple[T, ...]):
    """A list for `Mixture` to choose from, where any other list is taken in turn."""

    __slots__ = ()


MIXED_SHAPES = Mixed(("square", "hex", "polar", "triangle"))
MIXED_MASKS = Mixed[Mask]((None, *FEWEST_SLOTS))
WOVEN = "woven"  # A mixture and the Print view treat woven squares as one more kind of cell.
USUAL_WEAVE = 70  # percent


@dataclass(frozen=True, eq=False)
class MazeRequest:
    """A request for new mazes.

    With no `size`, `difficulty` or `fit_to_paper`, they get a usual size that fits the paper.
    """

    count: int = 1
    seed: int = 0
    shapes: tuple[str, ...] = ("square",)  # The mazes take these in turn, and the masks likewise.
    masks: tuple[Mask, ...] = (None,)
    size: Size | None = None
    difficulty: tuple[float, float] | None = None  # These are the difficulties of the first maze and the last.
    # Lower the difficulty if the paper needs it. With no difficulty given, the mazes go from easy to hard.
    fit_to_paper: bool = False
    algorithm: str | None = None
    carve: OwnFunction | None = None  # With a user's own generator, `algorithm` is only its label.
    bias: int | None = None  # percent
    braid: int | None = None  # percent
    weave: int | None = None  # percent. With None, only a graded mixture has woven mazes.
    floors: int = 1
    mechanics: tuple[str, ...] = ()
    ends: Ends | None = None  # With None, the ends are those that suit the mask.
    is_graded: bool = False  # As in a book, the mazes are to look as hard as they are.

    def __post_init__(self) -> None:
        for shape in self.shapes:
            look_up(SHAPES, shape, "shape")
        if self.difficulty:
            rising(*self.difficulty, 1)  # This raises an error if a difficulty is out of range.
        if self.size and self.difficulty:
            raise ClewError(tr("The difficulty picks the size. Give one of them."))

    def for_ages(self, ages: tuple[int, int] | None, is_book: bool) -> Self:
        """Size the mazes for these ages. A name can't be as small as that, so it gets as few cells as show it well."""
        if ages is None:
            return self
        difficulty, name = difficulties_for_ages(ages, is_book), self.masks[0]
        if isinstance(name, Lettering):
            return replace(self, masks=(name.simplified(),))
        return replace(self, difficulty=difficulty, fit_to_paper=True, is_graded=True)

    @property
    def kinds(self) -> int:
        """The number of mazes after which every shape has been paired with every mask."""
        return len(self.shapes) * len(self.masks)

    @property
    def mixes_shapes(self) -> bool:
        return isinstance(self.shapes, Mixed)

    @property
    def mixes_outlines(self) -> bool:
        return isinstance(self.masks, Mixed)

    @property
    def holds_size(self) -> bool:
        """Whether the difficulty sets the number of cells. It can't if other choices change how hard a cell is."""
        has_own_recipe = self.algorithm or self.bias is not None or self.braid or self.mechanics or self.floors > 1
        return self.is_graded and not self.size and not has_own_recipe

    @property
    def may_weave(self) -> bool:
        return self.weave is None and self.holds_size

    def size_for(self, choices: FixedChoices) -> Size | None:
        """Return the size for one maze. In a mix of shapes, a round maze gets about as many cells as the others."""
        shape = SHAPES[choices.shape]
        if self.size and shape.in_rings and len(set(self.shapes)) > 1:
            return shape.size_for(math.prod(self.size), 1)
        if self.size and isinstance(choices.mask, Silhouette) and not choices.mask.is_stretched:
            return choices.mask.size_within(shape, max(self.size))
        return self.size

    def choices(self, index: int, aspect: float) -> FixedChoices:
        # The masks shift by one whenever both lists start again together, so that no shape always gets the same masks.
        shift = index // math.lcm(len(self.shapes), len(self.masks))
        mask = self.masks[(index + shift) % len(self.masks)]
        usual_ends = mask.ends if isinstance(mask, Silhouette) else Ends.OUTSIDE
        return FixedChoices(
            shape=look_up(SHAPES, self.shapes[index % len(self.shapes)], "shape").name,
            algorithm=self.algorithm,
            carve=self.carve,
            bias=self.bias,
            braid=self.braid,
            weave=self.weave or 0,
            floors=self.floors,
            mask=mask,
            mechanics=tuple((name, 0) for name in self.mechanics),
            aspect=aspect,
            ends=self.ends or usual_ends,
        )
