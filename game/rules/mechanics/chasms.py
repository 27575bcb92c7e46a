"""Over a chasm the solid thread is a tightrope. It runs straight to firm floor, and bears only the player."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, Self

from game.maze import NONE, Maze
from game.maze.shapes.base import Shape
from game.rules.mechanic import Layer, Marker, Mechanic, Promise, Role
from game.rules.sketch import Sketch
from game.rules.turn import Mover, Turn, straight_on
from game.rules.winding import winds_back


class ChasmEvent(Enum):
    ON_ROPE = auto()


@dataclass(frozen=True)
class Chasms(Mechanic):
    places: tuple[int, ...]

    name = "chasms"
    role = Role.PUZZLE
    code_number, placing_order, acting_order = 27, 84, 84
    letters: ClassVar = {"chasm": "J"}
    braid = 30
    needs_thread = True
    routine_events = (ChasmEvent.ON_ROPE,)

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls(tuple(sketch.cells("J")))

    @classmethod
    def kit(cls, cells: int) -> str:
        return "J" * (2 + cells // 16)

    @classmethod
    def suits(cls, shape: Shape) -> bool:
        """A rope runs straight, and no side of a triangle faces another."""
        return shape.sides > 3

    def amount(self) -> int:
        return len(self.places)

    def cells(self) -> tuple[int, ...]:
        return self.places

    def promise(self, maze: Maze) -> Promise:
        return Promise.KEEPS_THREAD

    def is_sound(self, maze: Maze) -> bool:
        return {maze.start, *maze.exits}.isdisjoint(self.places) and super().is_sound(maze)

    def markers(self, own: int, turn: Turn) -> list[Marker]:
        return [Marker("chasm", cell, Layer.FLOOR) for cell in self.places]

    def allows(self, own: int, turn: Turn, mover: Mover, cell: int, beyond: int) -> bool:
        if mover is not Mover.PLAYER:
            return beyond not in self.places
        thread = turn.thread
        if winds_back(thread, beyond):
            return True
        if cell in self.places and len(thread) > 1 and thread[-1] == cell:
            return beyond == _ahead(turn, thread[-2], cell)
        return self._reaches_floor(turn, cell, beyond)

    def on_enter(self, own: int, turn: Turn) -> int:
        if turn.cell in self.places:
            turn.tell(ChasmEvent.ON_ROPE, turn.cell)
        return own

    def _reaches_floor(self, turn: Turn, cell: int, beyond: int) -> bool:
        """Whether a straight line through these cells comes to firm floor before it meets a wall."""
        for _ in self.places:  # On a round maze, the line could go on for ever.
            if beyond not in self.places:
                break
            cell, beyond = beyond, _ahead(turn, cell, beyond)
        return beyond != NONE and beyond not in self.places


def _ahead(turn: Turn, behind: int, cell: int) -> int:
    """The cell that is straight on after a step from `behind` to `cell`, or NONE."""
    links = turn.world.links
    if cell not in links[behind]:
        return NONE
    side = straight_on(turn.world.maze.grid, behind, links[behind].index(cell))
    return NONE if side == NONE else links[cell][side]
