"""Gems, which are worth score. The state has a bit for each one taken."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar, Self

from game.maze import Maze
from game.rules.bit_sets import has_bit, is_bit_set_of, with_bit
from game.rules.mechanic import Layer, Marker, Mechanic, Role
from game.rules.placed import Kind
from game.rules.site import Site
from game.rules.sketch import Sketch
from game.rules.turn import Turn

_MOST = 60


class TreasureEvent(Enum):
    TAKEN = auto()


@dataclass(frozen=True)
class Treasure(Mechanic):
    places: tuple[int, ...]

    name = "treasure"
    role = Role.EXTRA
    code_number, placing_order, acting_order = 7, 150, 140
    letters: ClassVar = {"treasure": "$"}
    endless_depth = 3

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        ends = site.dead_ends()
        count = min(len(ends), amount or min(15, 1 + math.isqrt(site.maze.cells) // 5))
        return cls(tuple(ends.pop(site.rng.below(len(ends))) for _ in range(count))) if count else None

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls(tuple(sketch.cells("$")))

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        return {"treasure": Kind(Layer.ITEM)}

    def amount(self) -> int:
        return len(self.places)

    def cells(self) -> Iterable[int]:
        return self.places

    def is_sound(self, maze: Maze) -> bool:
        return len(set(self.places)) == len(self.places) <= _MOST and super().is_sound(maze)

    def admits(self, own: Any, maze: Maze) -> bool:
        return is_bit_set_of(own, len(self.places))

    def prizes(self) -> tuple[int, ...]:
        return self.places

    def prizes_taken(self, own: int) -> list[int]:
        return [cell for gem, cell in enumerate(self.places) if has_bit(own, gem)]

    def markers(self, own: int, turn: Turn) -> list[Marker]:
        taken = self.prizes_taken(own)
        return [Marker("treasure", cell, Layer.ITEM) for cell in self.places if cell not in taken]

    def on_enter(self, own: int, turn: Turn) -> int:
        if turn.cell not in self.places or has_bit(own, gem := self.places.index(turn.cell)):
            return own
        turn.tell(TreasureEvent.TAKEN, turn.cell)
        return with_bit(own, gem)
