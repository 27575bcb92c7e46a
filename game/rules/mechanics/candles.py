"""A candle burns through the solid thread, and the flame runs back along it. The state is the burning lengths."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, Self

from game.maze import Maze
from game.rules.loose_thread import LeavesLooseThread, Lengths
from game.rules.mechanic import Layer, Marker, Promise
from game.rules.sketch import Sketch
from game.rules.turn import Turn


class CandleEvent(Enum):
    LIT = auto()
    BURNT = auto()


@dataclass(frozen=True)
class Candles(LeavesLooseThread):
    places: tuple[int, ...]

    name = "candles"
    # The flame moves after the enemies, so they meet the fence that the player saw.
    code_number, placing_order, acting_order = 26, 104, 164
    letters: ClassVar = {"candle": "F"}
    braid = 30
    routine_events = (CandleEvent.BURNT,)

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls(tuple(sketch.cells("F")))

    @classmethod
    def kit(cls, cells: int) -> str:
        return "F"

    def amount(self) -> int:
        return len(self.places)

    def cells(self) -> tuple[int, ...]:
        return self.places

    def promise(self, maze: Maze) -> Promise:
        return Promise.STEPS

    def markers(self, own: Lengths, turn: Turn) -> list[Marker]:
        """A flame stands on each cell that burns next."""
        candles = [Marker("candle", cell, Layer.FLOOR) for cell in self.places]
        return candles + [Marker("flame", length[-1], Layer.ITEM) for length in own]

    def on_enter(self, own: Lengths, turn: Turn) -> Lengths:
        if turn.cell not in self.places or len(turn.thread) < 2:
            return own
        turn.tell(CandleEvent.LIT, turn.cell)
        return self.part_thread(own, turn, len(turn.thread) - 1)

    def on_turn(self, own: Lengths, turn: Turn) -> Lengths:
        for length in own:
            turn.tell(CandleEvent.BURNT, length[-1])
        return tuple(length[:-1] for length in own if len(length) > 1)
