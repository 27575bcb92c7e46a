"""Two small mechanics that the game doesn't have: one adds a verb, and the other runs on a clock."""

from dataclasses import dataclass

from game.looks.look import Look
from game.maze import Maze
from game.rules.actions import verb_move
from game.rules.level import Level
from game.rules.mechanic import Mechanic, Role

CRANK = verb_move("C")


@dataclass(frozen=True)
class Winch(Mechanic):
    """The door stays shut until the player cranks the winch. The state is 1 once it is open."""

    winch: int
    door: int

    name = "winch"
    role = Role.ERRAND
    code_number, placing_order, acting_order = 90, 900, 5
    verb = "C"

    @classmethod
    def from_sketch(cls, sketch, opening):
        raise NotImplementedError

    def admits(self, own, maze):
        return own in (0, 1)

    def allows(self, own, turn, mover, cell, beyond):
        return own == 1 or beyond != self.door

    def on_verb(self, own, turn):
        return 1 if turn.cell == self.winch and not own else None


@dataclass(frozen=True)
class Flood(Mechanic):
    """Water covers one more cell on each tick, in the order of their numbers. The state is the ticks so far."""

    delay: int  # ticks before it covers cell 0

    name = "flood"
    role = Role.HAZARD
    code_number, placing_order, acting_order = 91, 910, 900
    is_real_time = True

    @classmethod
    def from_sketch(cls, sketch, opening):
        raise NotImplementedError

    def admits(self, own, maze):
        return isinstance(own, int)

    def on_turn(self, own, turn):
        if turn.cell <= own + 1 - self.delay:
            turn.catch("flood")
        return own + 1


LOOKS = {
    "winch": Look(Winch, title="Winch", rule="Crank it.", picture="gear", verb_title="Crank"),
    "flood": Look(Flood, title="Flood", rule="Run.", picture="clock"),
}


def corridor(*mechanics):
    """Cells 0 to 4 in a row, from the start to the exit."""
    return Level(Maze.from_array([[1] * 11, [1, *[0] * 9, 1], [1] * 11], start=0, exits=[4]), mechanics)
