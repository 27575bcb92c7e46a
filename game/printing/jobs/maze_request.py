"""What someone asks for when they ask for many mazes."""

import math
from dataclasses import dataclass

from game.errors import ClewError, look_up
from game.language import tr
from game.making.recipes.progression import FixedChoices, Mask, rising
from game.making.recipes.silhouettes import Silhouette
from game.maze import SHAPES
from game.maze.ends import Ends
from game.maze.shapes.base import Size

MIXED_SHAPES = ("square", "hex", "polar", "triangle")
# The plainest come first, as a book's first mazes have too few cells for a finer outline.
MIXED_MASKS = (
    None, "heart", None, "diamond", "ring", None, "house", "star", None, "castle", "fish", None, "tree", "cat", None,
    "rocket", "flower", None, "butterfly", "duck", None, "dinosaur", "rabbit",
)  # fmt: skip
_LONG_NAME = 3  # times as wide as it is tall


def wants_landscape(masks: tuple[Mask, ...]) -> bool:
    """A long name would be too small to read across an upright page."""
    return all(isinstance(one, Silhouette) and one.fewest_cells and one.aspect > _LONG_NAME for one in masks)


@dataclass(frozen=True, eq=False)
class MazeRequest:
    """With no size and no difficulty, and unless it rises, its mazes are of a usual size that fits the paper."""

    count: int = 1
    seed: int = 0
    shapes: tuple[str, ...] = ("square",)  # taken in turn, as the masks are
    masks: tuple[Mask, ...] = (None,)
    size: Size | None = None
    difficulty: tuple[float, float] | None = None  # of the first maze and the last
    rises: bool = False  # the paper has the last word on difficulty. With none given, it goes from easy to hard
    algorithm: str | None = None
    bias: int | None = None  # percent
    braid: int | None = None  # percent
    floors: int = 1
    mechanics: tuple[str, ...] = ()
    ends: Ends | None = None  # or those that suit the mask

    def __post_init__(self) -> None:
        for shape in self.shapes:
            look_up(SHAPES, shape, "shape")
        if self.difficulty:
            rising(*self.difficulty, 1)  # which refuses what is out of range
        if self.size and self.difficulty:
            raise ClewError(tr("The difficulty picks the size. Give one of them."))

    @property
    def kinds(self) -> int:
        """The places after which every shape has met every mask."""
        return len(self.shapes) * len(self.masks)

    def size_of(self, pins: FixedChoices) -> Size | None:
        """Among other shapes, a round maze has about as many cells as they do."""
        shape = SHAPES[pins.shape]
        if self.size and shape.in_rings and len(set(self.shapes)) > 1:
            return shape.size_for(math.prod(self.size), 1)
        if self.size and isinstance(pins.mask, Silhouette) and not pins.mask.is_stretched:
            return pins.mask.size_within(shape, max(self.size))
        return self.size

    def pins(self, place: int, aspect: float) -> FixedChoices:
        # The masks slip by one whenever both lists start again together, so that no shape keeps the same ones.
        slip = place // math.lcm(len(self.shapes), len(self.masks))
        mask = self.masks[(place + slip) % len(self.masks)]
        usual_ends = mask.ends if isinstance(mask, Silhouette) else Ends.OUTSIDE
        return FixedChoices(
            shape=look_up(SHAPES, self.shapes[place % len(self.shapes)], "shape").name,
            algorithm=self.algorithm,
            bias=self.bias,
            braid=self.braid,
            floors=self.floors,
            mask=mask,
            mechanics=tuple((name, 0) for name in self.mechanics),
            aspect=aspect,
            ends=self.ends or usual_ends,
        )
