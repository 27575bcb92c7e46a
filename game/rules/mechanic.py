"""What a mechanic is: its pieces and numbers, its own part of the state, and hooks that a `Turn` calls."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from enum import Enum, IntEnum, auto
from typing import Any, ClassVar, NamedTuple, Self

from numpy.typing import NDArray

from game.maze import NONE, Maze
from game.maze.jit import Cells
from game.maze.shapes.base import Shape
from game.rules.later_fields import later_defaults, without_piece_defaults
from game.rules.placed import Dial, Form, Kind, Layer, PlacedPiece
from game.rules.pursuit import Pursuit
from game.rules.site import Site
from game.rules.sketch import Gap, Sketch, gap_between
from game.rules.turn import Laid, Mover, Own, Turn

__all__ = ["Layer", "Marker", "Mechanic", "Own", "Promise", "Role"]


class Role(Enum):
    """How a mechanic bears on the route, which decides how a level is searched."""

    EXTRA = auto()  # not at all
    ERRAND = auto()  # it changes the way, but the way can still be found by eye
    HAZARD = auto()  # it acts each turn and may catch the player, and never opens a way
    PUZZLE = auto()  # anything else


class Promise(IntEnum):
    """What a mechanic never does. Each promise includes those above it, and gives the search a better lower bound."""

    NOTHING = auto()
    STEPS = auto()  # It never moves the player, so each move takes them one step at most.
    KEEPS_THREAD = auto()  # It never changes the thread, and never occupies more cells than it does at the start.
    FIXED = auto()  # It occupies nothing and never changes, and what it allows depends only on `weighted_gates`.


class Marker(NamedTuple):
    """Something to draw. Its mechanic's look knows it by its kind."""

    kind: str
    cell: int
    layer: Layer
    variant: int = 0
    toward: int = NONE  # a neighbour that it points at
    is_on: bool = False  # open, pressed or thrown


@dataclass(frozen=True)
class Mechanic(ABC):
    """Its fields are numbers and tuples, and hold all that affects play, so a stored level outlives any default.

    A new field goes last, with a default (see `later_fields.py`).

    Its state is `own`. Each hook that may change that returns the new value.
    """

    name: ClassVar[str]
    role: ClassVar[Role]
    code_number: ClassVar[int]  # in share codes, so it never changes
    placing_order: ClassVar[int]
    acting_order: ClassVar[int]

    # In a sketch. For each kind of marker, a letter for each variant.
    letters: ClassVar[Mapping[str, str]] = {}
    gap_letters: ClassVar[Mapping[str, str]] = {}
    start_letter: ClassVar[str] = ""  # in place of S, for a rule that has no pieces

    # For those who make levels with it.
    braid: ClassVar[int] = 0  # the percentage of loops that it plays best with
    most_braid: ClassVar[int] = 100
    endless_depth: ClassVar[int | None] = None  # where the relaxed walk brings it in
    is_hunter: ClassVar[bool] = False  # it follows the player, and is puzzle enough alone
    is_weight: ClassVar[bool] = False  # it can be left lying where it is needed
    needs_weight: ClassVar[bool] = False  # it joins any puzzle that has a weight
    needs_errand: ClassVar[bool] = False  # alone it does nothing, as a best route never comes back the same way
    is_fetched: ClassVar[bool] = False  # it joins such a puzzle, as a reason to come back
    needs_gates: ClassVar[bool] = False  # alone it does nothing, as it works on other mechanics' gates
    is_switch: ClassVar[bool] = False  # it joins such a puzzle, as a way for the player to shut a gate

    is_thread: ClassVar[bool] = False  # its state is the solid thread, which others reach through `Turn.thread`
    needs_thread: ClassVar[bool] = False  # it works on the solid thread, and does nothing without one

    # For a mechanic that gives the player something new to do, through `on_verb`: one of `actions.VERB_LETTERS`.
    # Logs and solutions store it, so it never changes, and no two mechanics share one.
    verb: ClassVar[str] = ""

    # Whether it puts its level on a clock, so that the world takes its turns on ticks and not on moves.
    is_real_time: ClassVar[bool] = False

    routine_events: ClassVar[tuple[Enum, ...]] = ()  # those that are no reason to stop running

    # Making one

    @classmethod
    @abstractmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        """Build it from a sketch that has some of its letters. `opening` has the mechanics placed before it."""

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        """Choose places in a generated maze, or give up. An amount of 0 means whatever suits its size.

        A mechanic that doesn't say how has its kit scattered for it.
        """
        return None

    @classmethod
    def numbers(cls) -> tuple[int, ...]:
        """Its defaults, such as costs. `place` takes them from the site, so that an old recipe can keep its own."""
        return ()

    @classmethod
    def kit(cls, cells: int) -> str:
        """The most letters that suit a puzzle of this many cells. The first is the one that an amount counts."""
        return ""

    @classmethod
    def has_enemies(cls) -> bool:
        return cls.role is Role.HAZARD and cls.occupies is not Mechanic.occupies

    @classmethod
    def suits(cls, shape: Shape) -> bool:
        return True

    @classmethod
    def from_costs(cls, costs: NDArray[Any]) -> Self | None:
        """For a mechanic that has `cost`: the one that comes closest to charging these."""
        return None

    # Taking one apart, and putting it together. One whose letters show all its pieces needs none of this.

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        """What an author can put down, by the kind of marker that shows it."""
        on_cells = {kind: Kind(Layer.FLOOR, Form.CELL, range(len(signs))) for kind, signs in cls.letters.items()}
        in_gaps = {kind: Kind(Layer.DOORWAY, Form.GAP, range(len(signs))) for kind, signs in cls.gap_letters.items()}
        return on_cells | in_gaps

    def pieces(self, opening: Turn) -> list[PlacedPiece]:
        """Take it apart into pieces for the editor. `opening` has the mechanics that are placed before it."""
        kinds, pieces = self.kinds(), []
        for marker in self.markers(self.begin(opening.world.maze), opening):
            if kind := kinds.get(marker.kind):
                cells = (marker.cell,) if kind.form is Form.CELL else (marker.cell, marker.toward)
                variant = marker.variant if marker.variant in kind.variants else kind.variants[0]
                pieces.append(PlacedPiece(self.name, marker.kind, cells, variant))
        return pieces

    @classmethod
    def from_pieces(cls, pieces: Sequence[PlacedPiece], opening: Turn) -> Self:
        """Put it together from the editor's pieces. `with_settings` is called next, even if no dial has been set."""
        letters, gap_letters = {}, {}
        for piece in pieces:
            if piece.kind in cls.letters:
                letters[piece.cells[0]] = cls.letters[piece.kind][piece.variant]
            else:
                gap_letters[gap_between(*piece.cells)] = cls.gap_letters[piece.kind][piece.variant]
        return cls.from_sketch(Sketch(opening.world.maze, letters, gap_letters), opening)

    @classmethod
    def unfinished(cls, pieces: Sequence[PlacedPiece], maze: Maze) -> Mapping[PlacedPiece, str]:
        """The pieces that can't be played as they are, each with a sentence that says what to do."""
        return {}

    @classmethod
    def band(cls, gap: Gap, maze: Maze) -> list[Gap]:
        """All the gaps that a band through this one runs along. There are none if it can't go here."""
        return [gap]

    @classmethod
    def dials(cls) -> Mapping[str, Dial]:
        """The numbers that an author can set. By default, there is a dial for each field that is one number."""
        highest: dict[object, int] = {int: 99, bool: 1}
        numbers = [field for field in fields(cls) if field.type in highest]
        return {
            field.name: Dial(0, highest[field.type], field.default if isinstance(field.default, int) else 0)
            for field in numbers
        }

    def settings(self) -> dict[str, int]:
        """Where each dial stands."""
        return {name: int(getattr(self, name)) for name in self.dials()}

    def with_settings(self, settings: Mapping[str, int]) -> Self:
        typed: dict[str, Any] = {name: type(getattr(self, name))(value) for name, value in settings.items()}
        return replace(self, **typed)

    # What it is

    def facts(self) -> list[Any]:
        """Equal for two that play the same. Fingerprints are made from these, so override only `core_facts`."""
        defaults = later_defaults(type(self))
        changed = [(name, getattr(self, name)) for name in sorted(defaults) if getattr(self, name) != defaults[name]]
        later = [(name, sorted(value) if isinstance(value, tuple) else value) for name, value in changed]
        return list(without_piece_defaults([*self.core_facts(), *later]))

    def core_facts(self) -> list[Any]:
        """The facts of all but its later fields. The order in which pieces are listed is taken not to matter."""
        later = later_defaults(type(self))
        values = (getattr(self, field.name) for field in fields(self) if field.name not in later)
        return [sorted(value) if isinstance(value, tuple) else value for value in values]

    def amount(self) -> int | None:
        """What `place` was asked for, as it turned out. None where that can't be counted."""
        return None

    def cells(self) -> Iterable[int]:
        """The cells that its pieces stand on. Mechanics that are placed later leave them alone."""
        return ()

    def is_sound(self, maze: Maze) -> bool:
        """Whether fields that came from a file make sense in this maze."""
        return all(0 <= cell < maze.cells for cell in self.cells())

    def begin(self, maze: Maze) -> Any:
        return 0

    def admits(self, own: Any, maze: Maze) -> bool:
        """Whether a state that came from a file is one that it could be in."""
        return bool(own == self.begin(maze))

    def pursuit(self, own: Any) -> Pursuit | None:
        """For a mechanic that chases the player along the thread: how that stands."""
        return None

    def summary(self, own: Any) -> Hashable:
        """For a real-time level: the part of its state that the search tells apart. It keeps one state for each."""
        summary: Hashable = own
        return summary

    def markers(self, own: Any, turn: Turn) -> list[Marker]:
        return []

    def loose_threads(self, own: Any) -> Sequence[Laid]:
        """Lengths of thread that it holds, which are no longer joined to the player. Scenes draw them as rope."""
        return ()

    def letter_for(self, marker: Marker, maze: Maze) -> str:
        """How a sketch shows this marker, if it can."""
        letters = self.letters.get(marker.kind) or self.gap_letters.get(marker.kind)
        return letters[marker.variant % len(letters)] if letters else ""

    @property
    def is_timed(self) -> bool:
        """Whether it acts each turn, so that waiting can matter."""
        return type(self).on_turn is not Mechanic.on_turn

    @property
    def sets_costs(self) -> bool:
        return type(self).cost is not Mechanic.cost

    def movable_walls(self, maze: Maze) -> Iterable[Gap]:
        """Passages that it alone opens and closes, through `allows`, whatever the maze says."""
        return ()

    def gateways(self) -> Iterable[Gap]:
        """The passages in which it has a gate that opens and shuts, through `allows`."""
        return ()

    def barrable(self, maze: Maze) -> Iterable[int]:
        """The cells that `allows` may ever keep anyone out of. Naming few makes the search quicker."""
        has_hook = type(self).allows is not Mechanic.allows
        return range(maze.cells) if has_hook else ()

    def promise(self, maze: Maze) -> Promise:
        """A promise that is broken gives a wrong par. With none, a board with a solid thread is searched unguided."""
        return Promise.NOTHING

    def weighted_gates(self) -> Mapping[tuple[int, int], Collection[int]]:
        """For a step from a cell to its neighbour, the cells that must all be occupied before it is allowed."""
        return {}

    def stops_left(self, own: Any) -> Collection[int]:
        """The cells that the player has yet to enter before they can win."""
        return ()

    def is_dangerous(self, cell: int) -> bool:
        """Whether a run should stop short of this cell, even when it is safe just now."""
        return False

    def prizes(self) -> tuple[int, ...]:
        """Cells that are worth score to visit."""
        return ()

    def prizes_taken(self, own: Any) -> Iterable[int]:
        return ()

    @property
    def limits_sight(self) -> bool:
        return type(self).sights is not Mechanic.sights

    def sights(self, maze: Maze, origins: Cells) -> tuple[Cells, Cells] | None:
        """The cells that can be seen from each of these in turn, and how many each has. None if all can be."""
        return None

    # Hooks. A turn calls only those that a mechanic has overridden.

    def allows(self, own: Any, turn: Turn, mover: Mover, cell: int, beyond: int) -> bool:
        return True

    def cost(self, cell: int) -> int:
        """Turns to enter this cell."""
        return 1

    def diverts(self, own: Any, turn: Turn, cell: int) -> int:
        """Where a player who steps into this cell ends up."""
        return cell

    def carries(self, own: Any, cell: int, ahead: int) -> int:
        """The side by which a player or a thing that has arrived here must go on, or NONE. `ahead` is straight on."""
        return NONE

    def occupies(self, own: Any) -> Collection[int]:
        """The cells that its enemies stand on, or its things lie on."""
        return ()

    def swallows(self, own: Any, turn: Turn, cell: int) -> Any:
        """A thing has been moved here. The new state if that is the end of it, or else None."""
        return None

    def on_bump(self, own: Any, turn: Turn, cell: int) -> Any:
        """The player's step into this cell was barred. Return a new state to make that a move of one turn, or None."""
        return None

    def on_enter(self, own: Any, turn: Turn) -> Any:
        """The player has entered `turn.cell`, by a step of their own or by being carried."""
        return own

    def on_verb(self, own: Any, turn: Turn) -> Any:
        """The player uses its verb, which takes one turn. Return the new state, or None if it can't be used now."""
        return None

    def on_turn(self, own: Any, turn: Turn) -> Any:
        """The world takes a turn: after each of the player's moves, or on each tick of a real-time level."""
        return own
