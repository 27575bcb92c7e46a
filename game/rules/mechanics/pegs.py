"""Stepping on a peg ties the solid thread to it, and takes up all that lay behind. It needs no state."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, Self

from game.maze import Maze
from game.rules.mechanic import Layer, Marker, Mechanic, Promise, Role
from game.rules.placed import Kind
from game.rules.sketch import Sketch
from game.rules.turn import Mover, Turn


class PegEvent(Enum):
    TIED = auto()


@dataclass(frozen=True)
class Pegs(Mechanic):
    places: tuple[int, ...]

    name = "pegs"
    role = Role.PUZZLE
    code_number, placing_order, acting_order = 22, 102, 92  # after the thread has followed the player
    letters: ClassVar = {"peg": "I"}
    braid = 30
    needs_thread = True

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls(tuple(sketch.cells("I")))

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        return {"peg": Kind(Layer.ITEM)}

    @classmethod
    def kit(cls, cells: int) -> str:
        return "II"

    def amount(self) -> int:
        return len(self.places)

    def cells(self) -> Iterable[int]:
        return self.places

    def promise(self, maze: Maze) -> Promise:
        return Promise.STEPS

    def markers(self, own: int, turn: Turn) -> list[Marker]:
        """A peg is on while the thread is tied to it."""
        return [Marker("peg", cell, Layer.ITEM, is_on=cell in turn.thread[:1]) for cell in self.places]

    def barrable(self, maze: Maze) -> Iterable[int]:
        return self.places

    def allows(self, own: int, turn: Turn, mover: Mover, cell: int, beyond: int) -> bool:
        return mover is not Mover.THING or beyond not in self.places

    def on_enter(self, own: int, turn: Turn) -> int:
        if turn.cell in self.places and len(turn.thread) > 1:
            turn.set_thread((turn.cell,))
            turn.tell(PegEvent.TIED, turn.cell)
        return own
