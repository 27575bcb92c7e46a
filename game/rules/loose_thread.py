"""A base for mechanics that part the solid thread, and leave the old length lying as a fence."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.maze import Maze
from game.rules.mechanic import Mechanic, Role
from game.rules.turn import Laid, Mover, Turn

Lengths = tuple[Laid, ...]


@dataclass(frozen=True)
class LeavesLooseThread(Mechanic):
    """The state is the loose lengths. Like the player's thread, they hold plates down and nobody can cross them."""

    role = Role.PUZZLE
    needs_thread = True

    def begin(self, maze: Maze) -> Lengths:
        return ()

    def admits(self, own: Any, maze: Maze) -> bool:
        if not isinstance(own, tuple) or not all(isinstance(length, tuple) and length for length in own):
            return False
        return all(cell in range(maze.cells) for length in own for cell in length)

    def loose_threads(self, own: Lengths) -> Sequence[Laid]:
        return own

    def occupies(self, own: Lengths) -> Laid:
        return sum(own, ())

    def allows(self, own: Lengths, turn: Turn, mover: Mover, cell: int, beyond: int) -> bool:
        return beyond not in self.occupies(own)

    @staticmethod
    def part_thread(own: Lengths, turn: Turn, place: int) -> Lengths:
        """Part the thread just before its cell at this index. The player keeps the rest."""
        thread = turn.thread
        if place <= 0:
            return own
        turn.set_thread(thread[place:])
        return (*own, thread[:place])
