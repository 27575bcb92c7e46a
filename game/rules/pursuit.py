"""How a chase stands. The rules change it, and scenes and views read it to show where the Minotaur is."""

from enum import Enum
from typing import NamedTuple

from game.maze import NONE

PARTS_PER_CELL = 20  # Distances along the thread are whole parts of a cell, so that no float decides a chase.


class Pose(Enum):
    """What the Minotaur is doing. Its value is the variant of his marker."""

    RUNNING = 0
    ASLEEP = 1
    STUCK = 2


class Pursuit(NamedTuple):
    """The state of a chase. A saved game gives it back as a plain tuple, so read it with `Pursuit(*own)`."""

    thread: tuple[int, ...]  # from the last cell that he reached to the player's
    progress: int  # the parts of a cell that he has gone beyond that
    speed: int  # the parts that he will go in the next tick. It is settled ahead, so that he can be drawn on his way
    delay: int  # the ticks until he wakes, or breaks free
    stuck_toward: int  # the cell beyond the gate that he is stuck in, or NONE
    gates_down: tuple[int, ...]  # for each, the place in `thread` of the cell on his side of it. The nearest is first
    gates_left: int

    @property
    def pose(self) -> Pose:
        if not self.delay:
            return Pose.RUNNING
        return Pose.ASLEEP if self.stuck_toward == NONE else Pose.STUCK

    @property
    def gap(self) -> int:
        """How far behind he is along the thread, in parts of a cell."""
        return (len(self.thread) - 1) * PARTS_PER_CELL - self.progress

    def reach(self, share_of_tick: float = 1) -> float:
        """How far along `thread` he has come, in parts, this long after the last tick."""
        stop = self.gates_down[0] if self.gates_down else len(self.thread) - 1
        return min(self.progress + self.speed * share_of_tick, stop * PARTS_PER_CELL)
