"""What is wanted of a new puzzle, and the mechanics and the effort that follow from that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.errors import ClewError, look_up
from game.language import tr
from game.making.puzzles.candidates import Candidate
from game.making.puzzles.objectives import deep
from game.making.sketching import level_of
from game.maze import SHAPES
from game.maze.shapes import make_shape
from game.maze.shapes.base import Size
from game.rules.level import Level
from game.rules.mechanic import Mechanic, Role
from game.rules.mechanics import MECHANICS, with_needed_thread
from game.rules.sketch import Sketch

# A puzzle has these if none are chosen. A hunter that needs the thread would bring other rules with it.
DEFAULT_KINDS = [kind for kind in MECHANICS.values() if kind.is_hunter and not kind.needs_thread]
MIN_CELLS, MAX_CELLS = 9, 200
_TRIES = 30_000
_BUDGET, _RULES_IN_BUDGET = 4_000_000, 3  # This many states take about a minute, with up to this many mechanics.


@dataclass(frozen=True)
class PuzzleRequest:
    """The puzzle that is wanted. The same request and number of tries always give the same level."""

    mechanics: tuple[str, ...]
    shape: str = "square"
    size: Size = (8, 8)
    floors: int = 1
    seed: int = 0
    kit: str | None = None  # the most letters to use, in place of the mechanics' own kits
    score: Callable[[Candidate[Sketch]], int] = deep
    read: Callable[[Sketch], Level] = level_of
    max_states: int = 2000  # A board that needs a longer search than this is no fun to solve.
    max_work: int | None = None  # The tries stop after this many states in all. Pruning may add half as many again.

    @classmethod
    def suiting(
        cls, names: Sequence[str], shape: str | None, size: Size | None, floors: int, seed: int
    ) -> "PuzzleRequest":
        """Make a request, with defaults that suit the mechanics for whatever was not given."""
        kinds = [look_up(MECHANICS, name, "mechanic") for name in names]
        kinds = kinds or DEFAULT_KINDS
        fitting = [name for name, form in SHAPES.items() if all(kind.suits(form(3, 3)) for kind in kinds)]
        form = look_up(SHAPES, shape or next(iter(fitting), "square"), "shape")
        size = size or ((3, 3) if form.in_rings else (8, 8))
        return cls(tuple(kind.name for kind in kinds), form.name, size, floors, seed)

    @property
    def usual_tries(self) -> int:
        """Enough for a good puzzle. A board takes longer to judge with each piece that can be moved about."""
        pieces = sum(kind.role is Role.PUZZLE or kind.is_weight for kind in self.kinds)
        return _TRIES // (1 + pieces)

    @property
    def usual_budget(self) -> int:
        """About a minute's worth of states. Each takes longer to examine with each mechanic that has a say."""
        return _BUDGET * _RULES_IN_BUDGET // max(_RULES_IN_BUDGET, len(self.ruled_kinds))

    @property
    def kinds(self) -> list[type[Mechanic]]:
        """The mechanics that were named, and any others that they need."""
        named = with_needed_thread(look_up(MECHANICS, name, "mechanic") for name in self.mechanics)
        has_weight = any(kind.is_weight for kind in named)
        ruled = [kind for kind in named if kind.role is not Role.EXTRA]
        lacks_errand = bool(ruled) and all(kind.needs_errand for kind in ruled)
        needs_gates = any(kind.needs_gates for kind in named)
        return [
            kind
            for kind in MECHANICS.values()
            if kind in named
            or (has_weight and kind.needs_weight)
            or (lacks_errand and kind.is_fetched)
            or (needs_gates and kind.is_switch)
        ]

    @property
    def ruled_kinds(self) -> list[type[Mechanic]]:
        """The mechanics that affect the route. The extras are added after the search."""
        return [kind for kind in self.kinds if kind.role is not Role.EXTRA]

    def check(self) -> None:
        """Raise a ClewError that says why, if no puzzle could meet this request."""
        shape = make_shape(self.shape, self.size)
        if not MIN_CELLS <= shape.slots * self.floors <= MAX_CELLS:
            raise ClewError(
                tr(
                    "A puzzle has from {min_cells} to {max_cells} cells, not {number:,}.",
                    min_cells=MIN_CELLS,
                    max_cells=MAX_CELLS,
                    number=shape.slots * self.floors,
                )
            )
        if unsuited := [kind.name for kind in self.kinds if not kind.suits(shape)]:
            raise ClewError(
                tr(
                    "A {name} puzzle can't have {unsuited}. Choose another shape.",
                    name=shape.name,
                    unsuited=unsuited[0],
                )
            )
        if timed := [kind.name for kind in self.kinds if kind.is_real_time]:
            raise ClewError(tr("A puzzle can't have {name}, which runs in real time. Put it in a maze.", name=timed[0]))
        puzzle_roles = (Role.HAZARD, Role.PUZZLE)
        if not any(kind.role in puzzle_roles for kind in self.kinds):
            turn_based = [kind for kind in MECHANICS.values() if not kind.is_real_time]
            names = ", ".join(kind.name for kind in turn_based if kind.role in puzzle_roles)
            raise ClewError(tr("A puzzle needs at least one of these mechanics: {names}.", names=names))
