"""What a mechanic is: its placements, its own piece of state, and hooks that `advance` calls."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import ClassVar, NamedTuple, Self

import numpy as np

from game.errors import ClewError
from game.maze import NONE, Maze
from game.maze.rng import Rng

Drawing = Mapping[str, list[int]]  # the cells on which each letter of a drawn map stands


class MisdrawnError(ClewError):
    """A slip at one cell of a drawn map. The map's reader adds the line and the column."""

    def __init__(self, cell: int, cause: str) -> None:
        super().__init__(cause)
        self.cell = cell


class Layer(IntEnum):
    GROUND = 0  # fills the cell and never changes
    FLOOR = 1
    ITEM = 2
    ACTOR = 3  # moves, and keeps its place in the list of markers


class Marker(NamedTuple):
    """Something to draw. The screen and the printer each know it by its kind."""

    kind: str
    cell: int
    layer: Layer
    variant: int = 0  # which key or portal; for a trap, the turns until it fires
    toward: int = NONE  # a neighbour that it points at


class Event(NamedTuple):
    """Something that happened, for the UI to show and sound."""

    kind: str
    cell: int
    actor: int = 0  # which of its kind, where that matters


def cells_entered(events: Iterable[Event]) -> list[int]:
    """Where the player went, in order. A portal gives both its ends."""
    return [event.cell for event in events if event.kind in ("step", "portal", "undo")]


@dataclass(slots=True)
class Turn:
    """One move in progress, as hooks see it."""

    maze: Maze
    cell: int  # the player's; a hook may move them
    allows: Callable[[int, int], bool]  # may anyone step from here to there?
    events: list[Event]
    caught: str = ""

    def catch(self, by: str) -> None:
        self.caught = by
        self.events.append(Event("caught", self.cell))


@dataclass
class Site:
    """A level being built, as a mechanic sees it when it looks for its places."""

    maze: Maze
    rng: Rng
    taken: set[int]
    route: list[tuple[int, int]]  # the best route so far, as (cell, turns spent on reaching it)
    par_with: Callable[["Mechanic"], int | None]  # the par with this added, if it can be won

    @property
    def par(self) -> int:
        return self.route[-1][1]

    @property
    def route_cells(self) -> list[int]:
        return [cell for cell, _ in self.route]

    def free(self, cells: Iterable[int]) -> list[int]:
        return [cell for cell in cells if cell not in self.taken]

    def dead_ends(self) -> list[int]:
        return self.free(np.flatnonzero((np.bitwise_count(self.maze.passages) == 1) & self.maze.reachable()).tolist())

    def spread(self, count: int) -> Iterator[list[tuple[int, int]]]:
        """The free cells of the route, in `count` stretches, each shuffled."""
        inner = self.route[2:-1]
        for part in range(count):
            stretch = inner[part * len(inner) // count : (part + 1) * len(inner) // count]
            yield self.rng.shuffled(stop for stop in stretch if stop[0] not in self.taken)


@dataclass(frozen=True)
class Mechanic(ABC):
    """Fields hold plain numbers and tuples, which is all that a save needs to store one.

    Its state is one number, `own`. Each hook that may change it returns the new value.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    rule: ClassVar[str]  # one or two sentences, for prompts and help
    letters: ClassVar[str] = ""  # its signs in a drawn map
    legend: ClassVar[Mapping[str, str]] = {}  # its markers' kinds, and what to call them
    bears_on_route: ClassVar[bool] = True
    is_timed: ClassVar[bool] = False  # it can catch the player or act each turn, and never opens a way
    braid: ClassVar[int] = 0  # the percentage of loops that it plays best with

    @classmethod
    @abstractmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        """Choose places in a level, or give up. An amount of 0 means whatever suits its size."""

    @classmethod
    @abstractmethod
    def from_drawing(cls, maze: Maze, drawing: Drawing) -> Self:
        """Take places from a drawn map that uses some of `letters`."""

    def is_sound(self, maze: Maze) -> bool:
        """Whether placements that came from a file make sense in this maze."""
        return all(0 <= cell < maze.cells for cell in self.cells())

    def cells(self) -> Iterable[int]:
        """The cells that it occupies, and that later mechanics leave alone."""
        return [marker.cell for marker in self.markers(self.begin())]

    def markers(self, own: int) -> list[Marker]:
        return []

    def begin(self) -> int:
        return 0

    def allows(self, own: int, cell: int, beyond: int) -> bool:
        return True

    def cost(self, cell: int) -> int:
        return 1

    def on_enter(self, own: int, turn: Turn) -> int:
        return own

    def on_turn(self, own: int, turn: Turn) -> int:
        return own
