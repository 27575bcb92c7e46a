"""Stepping on any lever swaps which gates are open. The state is 0 or 1, and a gate is open on one of those."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, Self

from game.language import phrase
from game.maze import Maze
from game.rules.mechanic import Layer, Marker, Mechanic, Promise, Role
from game.rules.placed import Form, Kind, PlacedPiece, cells_of
from game.rules.sketch import Gap, Sketch, gap_between
from game.rules.turn import Mover, Turn


class LeverEvent(Enum):
    THROWN = auto()


@dataclass(frozen=True)
class Levers(Mechanic):
    levers: tuple[int, ...]
    gates: tuple[tuple[int, int, int], ...]  # the cells on either side, and the state in which it is open

    name = "levers"
    role = Role.PUZZLE
    code_number, placing_order, acting_order = 10, 70, 70
    letters: ClassVar = {"lever": "L"}
    gap_letters: ClassVar = {"lever-gate": "/!"}
    braid = 60
    is_switch = True

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        letters = cls.gap_letters["lever-gate"]
        gates = [(*gap, open_on) for open_on, letter in enumerate(letters) for gap in sketch.gaps(letter)]
        return cls(tuple(sketch.cells("L")), tuple(gates))

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        lever = Kind(Layer.ITEM, works="lever-gate", behind=phrase("This lever is behind its own gate."))
        return {"lever": lever, "lever-gate": Kind(Layer.DOORWAY, Form.GAP, range(2))}

    @classmethod
    def from_pieces(cls, pieces: Sequence[PlacedPiece], opening: Turn) -> Self:
        gates = [(piece.cells[0], piece.cells[1], piece.variant) for piece in pieces if piece.kind == "lever-gate"]
        return cls(cells_of(pieces, "lever"), tuple(gates))

    @classmethod
    def kit(cls, cells: int) -> str:
        return "LL" + "!/" * (2 + cells // 40)

    @cached_property
    def _open_on(self) -> dict[tuple[int, int], int]:
        one_way = {(cell, other): open_on for cell, other, open_on in self.gates}
        return one_way | {(other, cell): open_on for cell, other, open_on in self.gates}

    def core_facts(self) -> list[Any]:
        return [sorted(self.levers), sorted((*gap_between(cell, other), on) for cell, other, on in self.gates)]

    def amount(self) -> int:
        return len(self.levers)

    def cells(self) -> Iterable[int]:
        return self.levers

    def promise(self, maze: Maze) -> Promise:
        return Promise.KEEPS_THREAD

    def is_sound(self, maze: Maze) -> bool:
        return super().is_sound(maze) and all(
            0 <= cell < maze.cells and other in maze.beyond(cell) and open_on in (0, 1)
            for cell, other, open_on in self.gates
        )

    def admits(self, own: Any, maze: Maze) -> bool:
        return own in (0, 1)

    def markers(self, own: int, turn: Turn) -> list[Marker]:
        levers = [Marker("lever", cell, Layer.ITEM, own) for cell in self.levers]
        return levers + [
            Marker("lever-gate", cell, Layer.DOORWAY, open_on, other, is_on=open_on == own)
            for cell, other, open_on in self.gates
        ]

    def gateways(self) -> Iterable[Gap]:
        return [gap_between(cell, other) for cell, other, _ in self.gates]

    def barrable(self, maze: Maze) -> Iterable[int]:
        return [*self.levers, *(cell for cell, _ in self._open_on)]

    def allows(self, own: int, turn: Turn, mover: Mover, cell: int, beyond: int) -> bool:
        if mover is Mover.THING and beyond in self.levers:
            return False
        return self._open_on.get((cell, beyond), own) == own

    def on_enter(self, own: int, turn: Turn) -> int:
        if turn.cell not in self.levers:
            return own
        turn.tell(LeverEvent.THROWN, turn.cell)
        return 1 - own
