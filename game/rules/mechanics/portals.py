"""Portals come in pairs, and work both ways. They are placed in dead ends, so that none blocks a corridor."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, Self

from game.language import tr
from game.maze import Maze
from game.rules.mechanic import Layer, Marker, Mechanic, Role
from game.rules.placed import Kind, PlacedPiece
from game.rules.site import Site
from game.rules.sketch import MisdrawnError, Sketch
from game.rules.turn import Mover, Turn

_MOST = 4


class PortalEvent(Enum):
    CAME_OUT = auto()


def _by_pair(pieces: Sequence[PlacedPiece]) -> list[list[PlacedPiece]]:
    pairs = sorted({piece.variant for piece in pieces})
    return [[piece for piece in pieces if piece.variant == pair] for pair in pairs]


@dataclass(frozen=True)
class Portals(Mechanic):
    pairs: tuple[tuple[int, int], ...]

    name = "portals"
    role = Role.ERRAND
    code_number, placing_order, acting_order = 1, 20, 30
    letters: ClassVar = {"portal": "1234"}
    endless_depth = 24

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        maze = site.maze
        out, home = maze.distances().tolist(), maze.distances(maze.exits[0]).tolist()
        direct, ends = out[maze.exits[0]], site.rng.shuffled(site.dead_ends())[:60]
        count = min(_MOST, amount or 1 + maze.cells // 120)
        pairs: list[tuple[int, int]] = []
        used: set[int] = set()
        for near in ends:
            for far in ends:
                if len(pairs) == count or near in used or far in used:
                    continue
                via = min(out[near] + home[far], out[far] + home[near])
                # The first pair shortens the route without making it trivial. The other pairs are decoys.
                fits = via >= direct if pairs else direct // 2 <= via < direct - direct // 8
                if fits and abs(out[near] - out[far]) > 3:
                    pairs.append((near, far))
                    used.update((near, far))
        return cls(tuple(site.rng.shuffled(pairs))) if pairs else None

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        pairs = []
        for digit in cls.letters["portal"]:
            ends = sketch.cells(digit)
            if len(ends) == 2:
                pairs.append((ends[0], ends[1]))
            elif ends:
                raise MisdrawnError(
                    ends[-1], tr("draw portal '{digit}' exactly twice, once for each end.", digit=digit)
                )
        return cls(tuple(pairs))

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        return {"portal": Kind(Layer.FLOOR, variants=range(_MOST), works="portal")}

    @classmethod
    def from_pieces(cls, pieces: Sequence[PlacedPiece], opening: Turn) -> Self:
        return cls(tuple((ends[0].cells[0], ends[1].cells[0]) for ends in _by_pair(pieces) if len(ends) == 2))

    @classmethod
    def unfinished(cls, pieces: Sequence[PlacedPiece], maze: Maze) -> Mapping[PlacedPiece, str]:
        lone = [end for ends in _by_pair(pieces) if len(ends) != 2 for end in ends]
        return dict.fromkeys(lone, tr("This portal needs a twin. Put down another."))

    @classmethod
    def kit(cls, cells: int) -> str:
        return "11"

    @cached_property
    def _twins(self) -> dict[int, int]:
        return dict(self.pairs) | {far: near for near, far in self.pairs}

    def core_facts(self) -> list[Any]:
        return sorted(self._twins.items())

    def amount(self) -> int:
        return len(self.pairs)

    def cells(self) -> Iterable[int]:
        return self._twins

    def is_sound(self, maze: Maze) -> bool:
        return len(self._twins) == 2 * len(self.pairs) <= 2 * _MOST and super().is_sound(maze)

    def markers(self, own: int, turn: Turn) -> list[Marker]:
        return [Marker("portal", cell, Layer.FLOOR, place) for place, pair in enumerate(self.pairs) for cell in pair]

    def barrable(self, maze: Maze) -> Iterable[int]:
        return self._twins

    def allows(self, own: int, turn: Turn, mover: Mover, cell: int, beyond: int) -> bool:
        return beyond not in self._twins or mover is not Mover.THING

    def diverts(self, own: int, turn: Turn, cell: int) -> int:
        return self._twins.get(cell, cell)

    def on_enter(self, own: int, turn: Turn) -> int:
        if turn.mouth in self._twins and turn.cell != turn.mouth:
            turn.tell(PortalEvent.CAME_OUT, turn.cell)
        return own
