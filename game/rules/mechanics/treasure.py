"""Treasure lies in dead ends, and is worth score. Its state has a bit for each piece taken."""

import math
from dataclasses import dataclass
from typing import ClassVar, Self

from game.maze import Maze
from game.rules.mechanic import Drawing, Event, Layer, Marker, Mechanic, Site, Turn

_MOST = 60


@dataclass(frozen=True)
class Treasure(Mechanic):
    places: tuple[int, ...]

    name = "treasure"
    title = "Treasure"
    rule = "Gems lie in dead ends. Each is worth score, and pays for the detour."
    letters = "$"
    legend: ClassVar = {"treasure": "Treasure"}
    bears_on_route = False

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        ends = site.dead_ends()
        count = min(len(ends), amount or min(15, 1 + math.isqrt(site.maze.cells) // 5))
        return cls(tuple(ends.pop(site.rng.below(len(ends))) for _ in range(count))) if count else None

    @classmethod
    def from_drawing(cls, maze: Maze, drawing: Drawing) -> Self:
        return cls(tuple(drawing["$"]))

    def is_sound(self, maze: Maze) -> bool:
        return len(set(self.places)) == len(self.places) <= _MOST and super().is_sound(maze)

    def markers(self, own: int) -> list[Marker]:
        return [Marker("treasure", cell, Layer.ITEM) for bit, cell in enumerate(self.places) if not own >> bit & 1]

    def on_enter(self, own: int, turn: Turn) -> int:
        if turn.cell not in self.places or own & (bit := 1 << self.places.index(turn.cell)):
            return own
        turn.events.append(Event("treasure", turn.cell))
        return own | bit
