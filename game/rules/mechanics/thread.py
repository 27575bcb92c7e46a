"""The thread is solid: it can be wound back, but nobody can cross it. The state is its cells, in order."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from game.maze import Maze
from game.rules.mechanic import Mechanic, Promise, Role
from game.rules.placed import Dial
from game.rules.site import Site
from game.rules.sketch import Sketch
from game.rules.turn import Laid, Mover, Turn
from game.rules.winding import winds_back, wound

ENDLESS = 0
_LONGEST = 10_000


@dataclass(frozen=True)
class Thread(Mechanic):
    length: int = ENDLESS  # in steps

    name = "thread"
    role = Role.PUZZLE
    code_number, placing_order, acting_order = 9, 100, 90
    start_letter = "T"
    braid = 30  # each loop multiplies the ways to lay it
    most_braid = 30
    is_weight = True
    is_thread = True

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        return cls(amount)

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls()

    @classmethod
    def dials(cls) -> Mapping[str, Dial]:
        return {"length": Dial(ENDLESS, _LONGEST, ENDLESS)}

    def promise(self, maze: Maze) -> Promise:
        return Promise.FIXED  # The bounds know the thread's own rules.

    def is_sound(self, maze: Maze) -> bool:
        return 0 <= self.length <= _LONGEST

    def begin(self, maze: Maze) -> Laid:
        return (maze.start,)

    def admits(self, own: Any, maze: Maze) -> bool:
        return isinstance(own, tuple) and bool(own) and all(cell in range(maze.cells) for cell in own)

    def left(self, own: Laid) -> int | None:
        """The steps of it that are still on the ball, if it has an end."""
        return None if self.length == ENDLESS else self.length - (len(own) - 1)

    def occupies(self, own: Laid) -> Laid:
        return own

    def allows(self, own: Laid, turn: Turn, mover: Mover, cell: int, beyond: int) -> bool:
        if mover is not Mover.PLAYER:
            return beyond == own[-1] or beyond not in own
        if cell != own[-1]:  # they are about to step into `cell`, and be taken on from there
            own = wound(own, cell)
        return winds_back(own, beyond) or (beyond not in own and self.left(own) != 0)

    def on_enter(self, own: Laid, turn: Turn) -> Laid:
        own = wound(own, turn.mouth)
        return own if turn.cell == turn.mouth else wound(own, turn.cell)
