"""Crates are pushed, one at a time, and never pulled. The state is where they are, in order, as they are all alike."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar, Self

from game.maze import NONE, Maze
from game.maze.shapes.base import Shape
from game.rules.mechanic import Layer, Marker, Mechanic, Promise, Role
from game.rules.placed import Kind
from game.rules.sketch import Sketch
from game.rules.turn import Mover, Turn, straight_on

_MOST = 12


class CrateEvent(Enum):
    MOVED = auto()


def _can_move(turn: Turn, cell: int, side: int) -> bool:
    beyond = NONE if side == NONE else turn.world.links[cell][side]
    if beyond == NONE or beyond in turn.world.exits or turn.is_occupied(beyond):
        return False
    return turn.allows(Mover.THING, cell, beyond)


@dataclass(frozen=True)
class Crates(Mechanic):
    places: tuple[int, ...]

    name = "crates"
    role = Role.PUZZLE
    code_number, placing_order, acting_order = 12, 90, 10  # a crate is out of the way before the player arrives
    letters: ClassVar = {"crate": "&"}
    braid = 100
    is_weight = True

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls(tuple(sketch.cells("&")))

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        return {"crate": Kind(Layer.ACTOR)}

    @classmethod
    def kit(cls, cells: int) -> str:
        return "&&"

    @classmethod
    def suits(cls, shape: Shape) -> bool:
        return shape.sides > 3  # no side of a triangle faces another

    def amount(self) -> int:
        return len(self.places)

    def cells(self) -> Iterable[int]:
        return self.places

    def promise(self, maze: Maze) -> Promise:
        return Promise.KEEPS_THREAD

    def is_sound(self, maze: Maze) -> bool:
        is_few = len(set(self.places)) == len(self.places) <= _MOST
        return is_few and maze.start not in self.places and super().is_sound(maze)

    def begin(self, maze: Maze) -> tuple[int, ...]:
        return tuple(sorted(self.places))

    def admits(self, own: Any, maze: Maze) -> bool:
        return isinstance(own, tuple) and len(own) <= len(self.places) and all(at in range(maze.cells) for at in own)

    def markers(self, own: tuple[int, ...], turn: Turn) -> list[Marker]:
        return [Marker("crate", cell, Layer.ACTOR) for cell in own]

    def occupies(self, own: tuple[int, ...]) -> tuple[int, ...]:
        return own

    def allows(self, own: tuple[int, ...], turn: Turn, mover: Mover, cell: int, beyond: int) -> bool:
        if beyond not in own:
            return True
        # It takes a step of the player's own to push one. Being carried into it, or dropped on it, doesn't.
        is_pushed = mover is Mover.PLAYER and turn.came_from == NONE and cell == turn.cell
        return is_pushed and _can_move(turn, beyond, straight_on(turn.world.maze.grid, cell, turn.heading))

    def on_enter(self, own: tuple[int, ...], turn: Turn) -> tuple[int, ...]:
        # A crate that lies on a portal is pushed off it as the player goes in.
        pushed = turn.cell if turn.world.has_format_2_rules else turn.mouth
        if pushed not in own:
            return own
        others = [crate for crate in own if crate != pushed]
        cell, side = pushed, straight_on(turn.world.maze.grid, turn.came_from, turn.heading)
        while True:
            beyond = turn.world.links[cell][side]
            turn.tell(CrateEvent.MOVED, beyond, 0, cell)
            if turn.is_swallowed(beyond):
                return tuple(others)
            cell, side = beyond, turn.carried(cell, side)
            if not _can_move(turn, cell, side):
                return tuple(sorted([*others, cell]))
