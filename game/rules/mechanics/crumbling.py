"""Floor that falls once the player leaves it. A hole drops them to the floor below, if there is one.

A thing that is pushed into a hole fills it for good.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, Self

from game.maze import Maze
from game.rules.bit_sets import has_bit, is_bit_set_of, with_bit
from game.rules.mechanic import Layer, Marker, Mechanic, Promise, Role
from game.rules.sketch import Sketch
from game.rules.turn import Mover, Turn

Floor = tuple[int, int]  # a bit for each place that is a hole, and a bit for each that has been filled

_MOST = 400


class CrumblingEvent(Enum):
    FELL_AWAY = auto()
    DROPPED = auto()
    FILLED = auto()


@dataclass(frozen=True)
class Crumbling(Mechanic):
    cracked: tuple[int, ...]
    holes: tuple[int, ...] = ()  # as the level opens

    name = "crumbling"
    role = Role.PUZZLE
    code_number, placing_order, acting_order = 13, 80, 80
    letters: ClassVar = {"cracked": "?", "hole": "U"}
    braid = 40
    needs_errand = True

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls(tuple(sketch.cells("?")), tuple(sketch.cells("U")))

    @classmethod
    def kit(cls, cells: int) -> str:
        return "?" * (3 + cells // 8)

    @cached_property
    def _places(self) -> dict[int, int]:
        return {cell: place for place, cell in enumerate(self.holes + self.cracked)}

    def amount(self) -> int:
        return len(self._places)

    def cells(self) -> Iterable[int]:
        return self._places

    def promise(self, maze: Maze) -> Promise:
        return Promise.KEEPS_THREAD if maze.grid.floors == 1 else Promise.NOTHING  # A fall moves the player.

    def is_sound(self, maze: Maze) -> bool:
        is_few = len(self._places) == len(self.cracked) + len(self.holes) <= _MOST
        return is_few and {maze.start, *maze.exits}.isdisjoint(self.holes) and super().is_sound(maze)

    def begin(self, maze: Maze) -> Floor:
        return (1 << len(self.holes)) - 1, 0

    def admits(self, own: Any, maze: Maze) -> bool:
        return isinstance(own, tuple) and len(own) == 2 and all(is_bit_set_of(bits, self.amount()) for bits in own)

    def _is_hole(self, own: Floor, cell: int) -> bool:
        return cell in self._places and has_bit(own[0], self._places[cell])

    def markers(self, own: Floor, turn: Turn) -> list[Marker]:
        """A hole's marker is on if there is a floor below it to land on."""
        _, filled = own
        markers = []
        for cell, place in self._places.items():
            if self._is_hole(own, cell):
                markers.append(Marker("hole", cell, Layer.FLOOR, is_on=self.diverts(own, turn, cell) >= 0))
            else:
                markers.append(Marker("filled" if has_bit(filled, place) else "cracked", cell, Layer.FLOOR))
        return markers

    def diverts(self, own: Floor, turn: Turn, cell: int) -> int:
        """Where the player lands. A fall through the lowest floor gives a negative number."""
        while self._is_hole(own, cell):
            cell -= turn.world.maze.grid.per_floor
        return cell

    def barrable(self, maze: Maze) -> Iterable[int]:
        return self._places

    def allows(self, own: Floor, turn: Turn, mover: Mover, cell: int, beyond: int) -> bool:
        if mover is Mover.THING or not self._is_hole(own, beyond):
            return True
        return mover is Mover.PLAYER and self.diverts(own, turn, beyond) >= 0

    def swallows(self, own: Floor, turn: Turn, cell: int) -> Floor | None:
        if not self._is_hole(own, cell):
            return None
        (holes, filled), place = own, self._places[cell]
        turn.tell(CrumblingEvent.FILLED, cell)
        return holes - with_bit(0, place), with_bit(filled, place)

    def on_enter(self, own: Floor, turn: Turn) -> Floor:
        holes, filled = own
        if turn.mouth != turn.cell and self._is_hole(own, turn.mouth):
            turn.tell(CrumblingEvent.DROPPED, turn.cell)
        left = self._places.get(turn.came_from)
        if left is None or has_bit(filled, left) or turn.came_from == turn.cell:
            return own
        turn.tell(CrumblingEvent.FELL_AWAY, turn.came_from)
        return with_bit(holes, left), filled
