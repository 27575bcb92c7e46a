"""A gate stands open while every plate with its seal is held down, by anyone or anything. It needs no state."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

from game.language import phrase, tr
from game.maze import Maze
from game.rules.mechanic import Layer, Marker, Mechanic, Promise, Role
from game.rules.placed import Form, Kind, PlacedPiece, unmatched
from game.rules.sketch import Gap, MisdrawnError, Sketch, gap_between
from game.rules.turn import Mover, Turn

_SEALS = 3


@dataclass(frozen=True)
class Plates(Mechanic):
    plates: tuple[tuple[int, int], ...]  # cell, seal
    gates: tuple[tuple[int, int, int], ...]  # the cells on either side, and the seal

    name = "plates"
    role = Role.PUZZLE
    code_number, placing_order, acting_order = 15, 110, 100
    letters: ClassVar = {"plate": "xyz"}
    gap_letters: ClassVar = {"plate-gate": "XYZ"}
    braid = 60
    needs_weight = True

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        plates: list[tuple[int, int]] = []
        gates: list[tuple[int, int, int]] = []
        for seal, plate in enumerate(cls.letters["plate"]):
            cells, gaps = sketch.cells(plate), sketch.gaps(plate.upper())
            if bool(cells) != bool(gaps):
                cause = tr("draw both plate '{plate}' and its gate '{gate}'.", plate=plate, gate=plate.upper())
                raise MisdrawnError(cells[0] if cells else gaps[0][0], cause)
            plates += [(cell, seal) for cell in cells]
            gates += [(*gap, seal) for gap in gaps]
        return cls(tuple(plates), tuple(gates))

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        behind = phrase("This plate is behind its own gate.")
        shut = phrase("This gate shuts unless all its plates are held down at once, by crates or a solid thread.")
        return {
            "plate": Kind(Layer.FLOOR, variants=range(_SEALS), works="plate-gate", behind=behind),
            "plate-gate": Kind(Layer.DOORWAY, Form.GAP, range(_SEALS), in_the_way=shut),
        }

    def pieces(self, opening: Turn) -> list[PlacedPiece]:
        plates = [PlacedPiece(self.name, "plate", (cell,), seal) for cell, seal in self.plates]
        return plates + [PlacedPiece(self.name, "plate-gate", (cell, other), seal) for cell, other, seal in self.gates]

    @classmethod
    def from_pieces(cls, pieces: Sequence[PlacedPiece], opening: Turn) -> Self:
        plates = [(piece.cells[0], piece.variant) for piece in pieces if piece.kind == "plate"]
        gates = [(piece.cells[0], piece.cells[1], piece.variant) for piece in pieces if piece.kind == "plate-gate"]
        return cls(tuple(plates), tuple(gates))

    @classmethod
    def unfinished(cls, pieces: Sequence[PlacedPiece], maze: Maze) -> Mapping[PlacedPiece, str]:
        causes = {
            "plate": tr("This plate needs a gate with the same sign."),
            "plate-gate": tr("This gate needs a plate with the same sign."),
        }
        return unmatched(pieces, causes)

    @classmethod
    def kit(cls, cells: int) -> str:
        return "xxXyY"

    @cached_property
    def _needed(self) -> dict[tuple[int, int], list[int]]:
        """For each way through a gate, the plates that open it."""
        needed = {}
        for cell, other, seal in self.gates:
            needed[cell, other] = needed[other, cell] = [plate for plate, its in self.plates if its == seal]
        return needed

    def core_facts(self) -> list[Any]:
        return [sorted(self.plates), sorted((*gap_between(cell, other), seal) for cell, other, seal in self.gates)]

    def amount(self) -> int:
        return len(self.plates)

    def cells(self) -> Iterable[int]:
        return [cell for cell, _ in self.plates]

    def promise(self, maze: Maze) -> Promise:
        return Promise.FIXED

    def weighted_gates(self) -> Mapping[tuple[int, int], list[int]]:
        return self._needed

    def is_sound(self, maze: Maze) -> bool:
        return (
            super().is_sound(maze)
            and all(0 <= piece[-1] < _SEALS for piece in (*self.plates, *self.gates))
            and all(0 <= cell < maze.cells and other in maze.beyond(cell) for cell, other, _ in self.gates)
        )

    def markers(self, own: int, turn: Turn) -> list[Marker]:
        plates = [Marker("plate", cell, Layer.FLOOR, seal, is_on=turn.is_occupied(cell)) for cell, seal in self.plates]
        return plates + [
            Marker("plate-gate", cell, Layer.DOORWAY, seal, other, self.allows(own, turn, Mover.PLAYER, cell, other))
            for cell, other, seal in self.gates
        ]

    def gateways(self) -> Iterable[Gap]:
        return [gap_between(cell, other) for cell, other, _ in self.gates]

    def barrable(self, maze: Maze) -> Iterable[int]:
        return [cell for cell, _ in self._needed]

    def allows(self, own: int, turn: Turn, mover: Mover, cell: int, beyond: int) -> bool:
        plates = self._needed.get((cell, beyond))
        return plates is None or all(map(turn.is_occupied, plates))
