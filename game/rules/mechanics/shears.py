"""Every gate has shears, and cuts the solid thread if it shuts on it. The state is the lengths that were cut off.

The thread behind the gate lies there for good. The rest winds in to the player, who starts afresh where they stand.
If that rest stayed too, a cut would leave the board as it was, and could never be of use with an endless thread.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from game.maze import Maze
from game.rules.loose_thread import LeavesLooseThread, Lengths
from game.rules.mechanic import Layer, Marker, Promise
from game.rules.site import Site
from game.rules.sketch import Sketch
from game.rules.turn import Turn


class ShearsEvent(Enum):
    CUT = auto()


@dataclass(frozen=True)
class Shears(LeavesLooseThread):
    name = "shears"
    code_number, placing_order, acting_order = 23, 112, 172  # last, when all who can shut a gate have moved
    start_letter = "V"
    braid = 30
    needs_gates = True

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        return cls()

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls()

    @property
    def is_timed(self) -> bool:
        """It only answers what others do, so it gives no reason to wait."""
        return False

    def promise(self, maze: Maze) -> Promise:
        return Promise.STEPS

    def markers(self, own: Lengths, turn: Turn) -> list[Marker]:
        """Shears are on while they stand open."""
        return [
            Marker("shears", cell, Layer.DOORWAY, toward=other, is_on=not turn.has_shut_gate(cell, other))
            for cell, other in turn.world.gates
        ]

    def on_enter(self, own: Lengths, turn: Turn) -> Lengths:
        return self._cut(own, turn)

    def on_turn(self, own: Lengths, turn: Turn) -> Lengths:
        return self._cut(own, turn)

    def _cut(self, own: Lengths, turn: Turn) -> Lengths:
        """Of several gates that have shut on the thread, the one nearest to the player's end decides what stays."""
        thread = turn.thread
        # The search asks after every move, and a board has far fewer gates than the thread has steps.
        crossed = [(cell, other) for cell, other in turn.world.gates if cell in thread and other in thread]
        if not any(turn.has_shut_gate(*gate) for gate in crossed):
            return own
        for place in range(len(thread) - 1, 0, -1):
            behind, ahead = thread[place - 1], thread[place]
            if turn.has_shut_gate(behind, ahead):
                own = self.part_thread(own, turn, place)
                turn.set_thread((turn.cell,))
                turn.tell(ShearsEvent.CUT, ahead, source=behind)
                break
        return own
