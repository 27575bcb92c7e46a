"""The Minotaur takes two steps to your one, but only ever toward you. The state is where each hunter stands."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar, Self

from game.maze import NONE, Maze
from game.rules.hunting import STRIDE, hunting_step
from game.rules.mechanic import Layer, Marker, Mechanic, Promise, Role
from game.rules.placed import Dial, Kind, PlacedPiece, cells_of
from game.rules.site import Site
from game.rules.sketch import Sketch
from game.rules.turn import Turn

_MOST, _LONGEST_STRIDE = 4, 4
_TRIES = 10


class MinotaurEvent(Enum):
    STEP = auto()
    BARRED = auto()  # He is stuck, and would have stepped into this cell if a mechanic had let him.


@dataclass(frozen=True)
class Minotaur(Mechanic):
    lairs: tuple[int, ...]  # where each begins. They move in this order, and never share a cell
    stride: int  # steps to the player's one

    name = "minotaur"
    role = Role.HAZARD
    code_number, placing_order, acting_order = 6, 140, 130
    letters: ClassVar = {"minotaur": "M"}
    braid = 70
    endless_depth = 40
    is_hunter = True
    routine_events = (MinotaurEvent.STEP, MinotaurEvent.BARRED)

    @classmethod
    def numbers(cls) -> tuple[int, ...]:
        return (STRIDE,)

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        # He starts on or beside the route, wherever he forces the longest way round.
        (stride,) = site.numbers
        near = {beyond: None for cell in site.route_cells[3:] for beyond in site.maze.beyond(cell)}
        trials = [cls((cell,), stride) for cell in site.rng.shuffled(site.free(near))[:_TRIES]]
        pars = [site.par_with(trial) or 0 for trial in trials]
        return trials[pars.index(max(pars))] if any(pars) else None

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls(tuple(sketch.cells("M")), STRIDE)

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        return {"minotaur": Kind(Layer.ACTOR)}

    @classmethod
    def from_pieces(cls, pieces: Sequence[PlacedPiece], opening: Turn) -> Self:
        return cls(cells_of(pieces, "minotaur"), STRIDE)

    @classmethod
    def dials(cls) -> Mapping[str, Dial]:
        return {"stride": Dial(1, _LONGEST_STRIDE, STRIDE)}

    @classmethod
    def kit(cls, cells: int) -> str:
        return "M"

    def core_facts(self) -> list[Any]:
        return [self.lairs, self.stride]

    def amount(self) -> int:
        return len(self.lairs)

    def cells(self) -> Iterable[int]:
        return self.lairs

    def promise(self, maze: Maze) -> Promise:
        return Promise.KEEPS_THREAD

    def is_sound(self, maze: Maze) -> bool:
        is_few = len(set(self.lairs)) == len(self.lairs) <= _MOST
        return is_few and 1 <= self.stride <= _LONGEST_STRIDE and super().is_sound(maze)

    def begin(self, maze: Maze) -> tuple[int, ...]:
        return self.lairs

    def admits(self, own: Any, maze: Maze) -> bool:
        return isinstance(own, tuple) and len(own) == len(self.lairs) and all(at in range(maze.cells) for at in own)

    def markers(self, own: tuple[int, ...], turn: Turn) -> list[Marker]:
        """Where several hunt the player, of whatever kind, the marker of the one who moves first is on."""
        leader = own[0] if len(own) > 1 or turn.world.hunters > 1 else NONE
        return [Marker("minotaur", cell, Layer.ACTOR, self.stride, is_on=cell == leader) for cell in own]

    def occupies(self, own: tuple[int, ...]) -> tuple[int, ...]:
        return own

    def on_enter(self, own: tuple[int, ...], turn: Turn) -> tuple[int, ...]:
        if turn.cell in own:
            turn.catch("minotaur")
        return own

    def on_turn(self, own: tuple[int, ...], turn: Turn) -> tuple[int, ...]:
        hunters = list(own)
        for hunter, cell in enumerate(own):
            for _ in range(self.stride):
                beyond = hunting_step(turn, cell, hunters, MinotaurEvent.BARRED)
                if beyond == NONE:
                    break
                turn.tell(MinotaurEvent.STEP, beyond, 0, cell)
                hunters[hunter] = cell = beyond
        if turn.cell in hunters:
            turn.catch("minotaur")
        return tuple(hunters)
