"""A barrel can't be pushed. Walking into one ties the thread to it, and winding back then tows it along."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar, Self

from game.maze import NONE, Maze
from game.rules.mechanic import Layer, Marker, Mechanic, Promise, Role
from game.rules.placed import Kind
from game.rules.sketch import Sketch
from game.rules.turn import Mover, Turn
from game.rules.winding import winds_back

# Where the barrels are, in order, as they are all alike. Then the cell of the one that is tied on, or NONE.
Load = tuple[tuple[int, ...], int]

_MOST = 12


class BarrelEvent(Enum):
    TIED = auto()
    TOWED = auto()
    LET_GO = auto()


def _can_tow(turn: Turn, barrel: int, cell: int) -> bool:
    grid = turn.world.maze.grid
    return grid.floor_of(barrel) == grid.floor_of(cell) and turn.allows(Mover.THING, barrel, cell)


@dataclass(frozen=True)
class Barrels(Mechanic):
    places: tuple[int, ...]

    name = "barrels"
    role = Role.PUZZLE
    # A barrel moves after the floor that the player left has fallen, and before the thread there is wound in.
    code_number, placing_order, acting_order = 24, 93, 83
    letters: ClassVar = {"barrel": "H"}
    braid = 60
    is_weight = True
    needs_thread = True

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls(tuple(sketch.cells("H")))

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        return {"barrel": Kind(Layer.ACTOR)}

    @classmethod
    def kit(cls, cells: int) -> str:
        return "HH"

    def amount(self) -> int:
        return len(self.places)

    def cells(self) -> Iterable[int]:
        return self.places

    def promise(self, maze: Maze) -> Promise:
        return Promise.KEEPS_THREAD

    def is_sound(self, maze: Maze) -> bool:
        is_few = len(set(self.places)) == len(self.places) <= _MOST
        return is_few and maze.start not in self.places and super().is_sound(maze)

    def begin(self, maze: Maze) -> Load:
        return tuple(sorted(self.places)), NONE

    def admits(self, own: Any, maze: Maze) -> bool:
        if not (isinstance(own, tuple) and len(own) == 2 and isinstance(own[0], tuple)):
            return False
        barrels, tied = own
        is_on_board = all(cell in range(maze.cells) for cell in barrels)
        return is_on_board and len(barrels) <= len(self.places) and tied in (NONE, *barrels)

    def markers(self, own: Load, turn: Turn) -> list[Marker]:
        """The marker of a barrel that is tied on is on, and points at the player."""
        barrels, tied = own
        return [
            Marker("barrel", cell, Layer.ACTOR, toward=turn.cell if cell == tied else NONE, is_on=cell == tied)
            for cell in barrels
        ]

    def occupies(self, own: Load) -> tuple[int, ...]:
        return own[0]

    def allows(self, own: Load, turn: Turn, mover: Mover, cell: int, beyond: int) -> bool:
        return beyond not in own[0]

    def on_bump(self, own: Load, turn: Turn, cell: int) -> Load | None:
        barrels, tied = own
        if cell not in barrels or cell == tied or not _can_tow(turn, cell, turn.cell):
            return None
        turn.tell(BarrelEvent.TIED, cell)
        return barrels, cell

    def on_enter(self, own: Load, turn: Turn) -> Load:
        barrels, tied = own
        if tied == NONE:
            return own
        left = turn.came_from
        if not (winds_back(turn.thread, turn.mouth) and _can_tow(turn, tied, left)):
            turn.tell(BarrelEvent.LET_GO, tied)
            return barrels, NONE
        turn.tell(BarrelEvent.TOWED, left, 0, tied)
        others = tuple(barrel for barrel in barrels if barrel != tied)
        if turn.is_swallowed(left):
            return others, NONE
        # The tie doesn't reach through a portal or up the stairs.
        is_beside = turn.cell == turn.mouth and turn.heading < turn.world.maze.grid.up
        return tuple(sorted((*others, left))), left if is_beside else NONE
