"""A recipe holds every choice that makes a level. The same recipe builds the same level everywhere."""

from dataclasses import dataclass, replace

import numpy as np

from game.errors import ClewError, look_up
from game.language import tr
from game.making.recipes.placement import RuleNumbers, Wanted, count_idle, place_mechanics
from game.maze import Maze, generate
from game.maze.ends import Ends, choose_ends
from game.maze.jit import Flags
from game.maze.outside import holes, outward_sides
from game.maze.own.stepping import OwnFunction
from game.maze.rng import derive
from game.maze.shapes import make_shape
from game.maze.shapes.base import Size
from game.maze.trace import UNTRACED, Trace
from game.rules.level import Level
from game.rules.mechanics import MECHANICS, with_needed_thread
from game.rules.size_limits import check_ruled_size
from game.rules.work_limit import TooHardError, WorkLimit

MAX_AMOUNT = 30
_ATTEMPTS = 12
_INTERACTIVE_STATES = 220_000  # This takes about three seconds.


@dataclass(frozen=True)
class Recipe:
    shape: str = "square"
    size: Size = (20, 15)
    algorithm: str = "backtracker"
    seed: int = 0
    bias: int = 0  # percent
    braid: int = 0  # percent
    floors: int = 1
    mask: str | bytes | None = None  # an outline's name, or a packed bit for each slot
    mechanics: Wanted = ()
    numbers: RuleNumbers = ()
    ends: Ends = Ends.RIM
    weave: int = 0  # percent
    # A user's own generator, for which `algorithm` is then only a label. No share code or stored file can hold one.
    carve: OwnFunction | None = None

    @property
    def label(self) -> str:
        floors = f", {self.floors} floors" if self.floors > 1 else ""
        return f"{self.shape} {make_shape(self.shape, self.size).label}{floors}, {self.algorithm}"

    def maze(self, trace: Trace = UNTRACED) -> Maze:
        mask: Flags | str | None
        if isinstance(self.mask, bytes):
            slots = make_shape(self.shape, self.size).slots
            mask = np.unpackbits(np.frombuffer(self.mask, np.uint8), count=slots).view(bool)
        else:
            mask = self.mask
        bias, braid, weave = self.bias / 100, self.braid / 100, self.weave / 100
        ends = Ends.RIM if self.ends is Ends.OUTSIDE else self.ends
        algorithm = self.carve or self.algorithm
        maze = generate(self.shape, self.size, algorithm, self.seed, bias, braid, self.floors, mask, trace, ends, weave)
        # A recipe's outside ends are the usual ones, unless those might open into a hole, such as that of a ring.
        if self.ends is Ends.OUTSIDE and not self._has_ends_outside(maze):
            start, end = choose_ends(maze.grid, maze.passages, Ends.OUTSIDE)
            return maze.with_ends(start, [end])
        return maze

    def _has_ends_outside(self, maze: Maze) -> bool:
        if self.mechanics:  # Placing them may take several mazes, and all of those get their ends in the same way.
            return not holes(maze.grid).any()
        return bool(outward_sides(maze.grid, [maze.start, *maze.exits]).any(axis=1).all())

    def with_ends(self, ends: Ends) -> "Recipe":
        """With no mask, the whole rim is outside, so the recipe takes the default, which has a shorter share code."""
        is_default = ends is Ends.OUTSIDE and self.mask is None
        return replace(self, ends=Ends.RIM if is_default else ends)


def braid_for(wanted: Wanted) -> int:
    """The percentage of loops that these mechanics play best with."""
    kinds = with_needed_thread(MECHANICS[name] for name, _ in wanted)
    braid = max((kind.braid for kind in kinds), default=0)
    return min([braid, *(kind.most_braid for kind in kinds)])


def shortfalls(wanted: Wanted, level: Level) -> list[str]:
    """Return a message for each mechanic that has fewer pieces than were asked for."""
    made = {mechanic.name: mechanic.amount() for mechanic in level.mechanics}
    return [
        tr("{name} = {amount} was asked for, but the level has only {count}.", name=name, amount=amount, count=count)
        for name, amount in wanted
        if (count := made.get(name)) is not None and count < amount
    ]


def interactive_limit() -> WorkLimit:
    """A limit for someone who is waiting. It refuses a hopeless recipe quickly, and lifts once a level is found."""
    return WorkLimit(_INTERACTIVE_STATES, can_be_lifted=True)


def build(recipe: Recipe, drawn: Level | None = None, limit: WorkLimit | None = None) -> Level:
    """Build a level, or add mechanics to a drawn one. Where the mechanics don't fit or don't matter, try again.

    A limit can only turn the answer into a refusal, so a recipe never builds two different levels.
    """
    limit = limit or WorkLimit()
    try:
        return _build(recipe, drawn, limit)
    except TooHardError:
        if not limit.is_exceeded:
            raise
        message = tr("No room was found for all those mechanics. Try a smaller maze, or fewer of them.")
        raise ClewError(message) from None


def _build(recipe: Recipe, drawn: Level | None, limit: WorkLimit) -> Level:
    level = drawn or Level(recipe.maze())
    if not recipe.mechanics:
        return level
    kinds = [look_up(MECHANICS, name, "mechanic") for name, _ in recipe.mechanics]
    check_ruled_size(level.maze.cells, kinds)
    shape = level.maze.grid.shape
    if unsuited := [kind.name for kind in kinds if not kind.suits(shape)]:
        raise ClewError(
            tr("A {name} maze can't have {unsuited}. Choose another shape.", name=shape.name, unsuited=unsuited[0])
        )
    fallbacks, missing = [], ""
    for attempt in range(_ATTEMPTS):
        seed = derive(recipe.seed, f"attempt {attempt}")
        if attempt and not drawn:
            level = Level(replace(recipe, seed=seed).maze())
        # Places are tried under format 2's rules, so that a printed code goes on choosing the same ones.
        placed = place_mechanics(replace(level, has_format_2_rules=True), recipe.mechanics, recipe.numbers, seed, limit)
        if isinstance(placed, str):
            missing = placed
            continue
        limit.lift_limit()
        as_tried, route = placed
        level_made = replace(as_tried, has_format_2_rules=False)
        if not (idle := count_idle(as_tried, route, limit)):
            return level_made
        fallbacks.append((idle, attempt, level_made))
    if fallbacks:
        return min(fallbacks)[2]
    cure = tr("more loops (braid)") if MECHANICS[missing].braid > recipe.braid else tr("fewer loops (braid)")
    raise ClewError(
        tr(
            "There is no room for {missing} in this maze. Try another size, {cure} or fewer mechanics.",
            missing=missing,
            cure=cure,
        )
    )
