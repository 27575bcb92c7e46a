"""Spikes that fire on a steady beat. The state is the beat."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, Self

from game.maze import Maze
from game.rules.mechanic import Layer, Marker, Mechanic, Promise, Role
from game.rules.placed import Dial, Kind, PlacedPiece
from game.rules.site import Site
from game.rules.sketch import Sketch
from game.rules.turn import Turn

PERIOD = 4
_LONGEST_PERIOD = 6


class TrapEvent(Enum):
    STRUCK = auto()


@dataclass(frozen=True)
class Traps(Mechanic):
    traps: tuple[tuple[int, int], ...]  # cell, and the beat on which it fires
    period: int

    name = "traps"
    role = Role.HAZARD
    code_number, placing_order, acting_order = 4, 120, 110
    letters: ClassVar = {"trap": "*"}
    endless_depth = 18

    @classmethod
    def numbers(cls) -> tuple[int, ...]:
        return (PERIOD,)

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        (period,) = site.numbers
        count = amount or 2 + len(site.route) // 14
        stops = [stretch[0] for stretch in site.spread(count) if stretch]
        traps = {}
        for place, (cell, turn) in enumerate(stops):
            # Every second trap is timed to catch a walker who has waited only where they had to.
            waits, miss = place // 2, 1 + site.rng.below(period - 1)
            traps[cell] = (turn + waits + (miss if place % 2 else 0)) % period
        # The same number of traps lie off the route, so that traps don't point the way.
        for cell in site.free(site.rng.below(site.maze.cells) for _ in range(count)):
            if len(site.maze.open_sides(cell)) > 1:
                traps.setdefault(cell, site.rng.below(period))
        return cls(tuple(traps.items()), period) if traps else None

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls(tuple((cell, place % PERIOD) for place, cell in enumerate(sketch.cells("*"))), PERIOD)

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        """The variant is a turn on which it fires."""
        return {"trap": Kind(Layer.FLOOR, variants=range(1, _LONGEST_PERIOD + 1))}

    @classmethod
    def from_pieces(cls, pieces: Sequence[PlacedPiece], opening: Turn) -> Self:
        """The beats are brought within the period once that is known, by `with_settings`."""
        return cls(tuple((piece.cells[0], piece.variant) for piece in pieces), PERIOD)

    @classmethod
    def dials(cls) -> Mapping[str, Dial]:
        return {"period": Dial(2, _LONGEST_PERIOD, PERIOD)}

    def with_settings(self, settings: Mapping[str, int]) -> Self:
        period = settings.get("period", self.period)
        return replace(self, traps=tuple((cell, beat % period) for cell, beat in self.traps), period=period)

    @classmethod
    def kit(cls, cells: int) -> str:
        return "*" * (2 + cells // 16)

    @cached_property
    def _beats(self) -> dict[int, int]:
        return dict(self.traps)

    def amount(self) -> int:
        return len(self.traps)

    def cells(self) -> Iterable[int]:
        return self._beats

    def promise(self, maze: Maze) -> Promise:
        return Promise.KEEPS_THREAD

    def is_sound(self, maze: Maze) -> bool:
        are_beats_sound = all(0 <= beat < self.period for _, beat in self.traps)
        return 2 <= self.period <= _LONGEST_PERIOD and are_beats_sound and super().is_sound(maze)

    def admits(self, own: Any, maze: Maze) -> bool:
        return own in range(self.period)

    def markers(self, own: int, turn: Turn) -> list[Marker]:
        """The variant is the turns until it next fires. One that has struck the player is on."""
        markers = []
        for cell, beat in self.traps:
            turns_left = (beat - own) % self.period or self.period
            markers.append(Marker("trap", cell, Layer.FLOOR, turns_left, is_on=beat == own and cell == turn.cell))
        return markers

    def is_dangerous(self, cell: int) -> bool:
        return cell in self._beats

    def on_turn(self, own: int, turn: Turn) -> int:
        beat = (own + 1) % self.period
        if self._beats.get(turn.cell) == beat:
            turn.tell(TrapEvent.STRUCK, turn.cell)
            turn.catch("trap")
        return beat
