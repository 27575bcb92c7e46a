"""Ice: the player, and whatever they push, slides straight on until something stops them. Enemies keep their feet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

from game.maze import NONE, Maze
from game.maze.shapes.base import Shape
from game.rules.mechanic import Layer, Marker, Mechanic, Role
from game.rules.placed import Kind, PlacedPiece, cells_of
from game.rules.sketch import Sketch
from game.rules.turn import Turn


@dataclass(frozen=True)
class Ice(Mechanic):
    places: tuple[int, ...]

    name = "ice"
    role = Role.PUZZLE
    code_number, placing_order, acting_order = 11, 60, 60
    letters: ClassVar = {"ice": ":"}
    braid = 100

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls(tuple(sketch.cells(":")))

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        return {"ice": Kind(Layer.GROUND)}

    @classmethod
    def from_pieces(cls, pieces: Sequence[PlacedPiece], opening: Turn) -> Self:
        return cls(cells_of(pieces, "ice"))

    @classmethod
    def kit(cls, cells: int) -> str:
        return ":" * (cells * 5 // 6)

    @classmethod
    def suits(cls, shape: Shape) -> bool:
        return shape.sides > 3  # no side of a triangle faces another

    @cached_property
    def _sheet(self) -> frozenset[int]:
        return frozenset(self.places)

    def amount(self) -> int:
        return len(self.places)

    def is_sound(self, maze: Maze) -> bool:
        return all(0 <= cell < maze.cells for cell in self.places)

    def markers(self, own: int, turn: Turn) -> list[Marker]:
        return [Marker("ice", cell, Layer.GROUND) for cell in self.places]

    def carries(self, own: int, cell: int, ahead: int) -> int:
        return ahead if cell in self._sheet else NONE
