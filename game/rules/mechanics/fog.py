"""Fog: you see along lines of sight. What has been seen is kept by the Run, beside the rule state."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from game.maze import Maze
from game.maze.jit import Cells
from game.maze.sight import sights
from game.rules.mechanic import Layer, Marker, Mechanic, Role
from game.rules.placed import Dial
from game.rules.site import Site
from game.rules.sketch import Sketch
from game.rules.turn import Turn

SIGHT = 5
_FARTHEST = 15
_DRAUGHT_SHARE, _LONGEST_DRAUGHT = 12, 16  # it blows a step for each so many cells, up to so many steps


@lru_cache(maxsize=2)
def _draught(maze: Maze) -> list[Marker]:
    """Air that blows in at the exits. It is a clue, and changes nothing."""
    markers: list[Marker] = []
    edge, met = list(maze.exits[:4]), set(maze.exits)
    for strength in range(min(_LONGEST_DRAUGHT, maze.cells // _DRAUGHT_SHARE), 0, -1):
        reached = {beyond: cell for cell in edge for beyond in maze.beyond(cell) if beyond not in met}
        markers += [Marker("draught", cell, Layer.FLOOR, strength, downwind) for cell, downwind in reached.items()]
        met.update(reached)
        edge = list(reached)
    return markers


@dataclass(frozen=True)
class Fog(Mechanic):
    reach: int  # cells down a passage

    name = "fog"
    role = Role.EXTRA
    code_number, placing_order, acting_order = 8, 160, 150
    endless_depth = 15

    @classmethod
    def numbers(cls) -> tuple[int, ...]:
        return (SIGHT,)

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        (sight,) = site.numbers
        return cls(min(amount or sight, _FARTHEST))

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls(SIGHT)

    @classmethod
    def dials(cls) -> Mapping[str, Dial]:
        return {"reach": Dial(1, _FARTHEST, SIGHT)}

    def amount(self) -> int:
        return self.reach

    def is_sound(self, maze: Maze) -> bool:
        return 1 <= self.reach <= _FARTHEST

    def markers(self, own: int, turn: Turn) -> list[Marker]:
        return _draught(turn.world.maze)

    def sights(self, maze: Maze, origins: Cells) -> tuple[Cells, Cells]:
        return sights(maze.grid.graph, maze.passages, maze.grid.up, self.reach, origins)
