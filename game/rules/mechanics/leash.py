"""A lost Minotaur hunts like any other until he reaches the thread's far end. Then he holds it, and follows along it.

The exit is gated, and opens only while he is led and nothing shut lies along the thread. The state is his cell. He is
being led whenever the thread ends there, so anything that parts the thread also sets him hunting again.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from typing import Any, ClassVar, Self

from game.maze import NONE, Maze
from game.rules.hunting import STRIDE, hunting_step
from game.rules.mechanic import Layer, Marker, Mechanic, Promise, Role
from game.rules.placed import Kind
from game.rules.sketch import Sketch, gap_between
from game.rules.turn import Mover, Turn

Lost = tuple[int, ...]  # It holds one cell, as the thread has only one far end.


class LeashEvent(Enum):
    STEP = auto()
    BARRED = auto()  # He is stuck, and would have stepped into this cell if a mechanic had let him.
    TOOK_HOLD = auto()


def _is_led(own: Lost, turn: Turn) -> bool:
    if len(turn.thread) < 2:
        return False
    has_left = turn.cell in turn.world.exits and turn.thread[-2] in own
    return turn.thread[0] in own or has_left


def _can_leave(own: Lost, turn: Turn) -> bool:
    """Whether he is being led, with nothing shut anywhere along the thread."""
    if not _is_led(own, turn):
        return False
    if turn.cell in turn.world.exits:
        return True
    return all(turn.allows_along_thread(Mover.ENEMY, cell, beyond) for cell, beyond in pairwise(turn.thread))


def _catch_up(turn: Turn) -> int:
    """He runs up the whole thread, to stand right behind the player. Returns his cell."""
    laid = turn.thread
    for cell, beyond in pairwise(laid[:-1]):
        turn.tell(LeashEvent.STEP, beyond, 0, cell)
    # Thread that goes through a gate is left lying. It may be holding a plate, and the gate would shut in his face.
    if not any(gap_between(cell, beyond) in turn.world.gates for cell, beyond in pairwise(laid)):
        turn.set_thread(laid[-2:])
    return laid[-2]


def _follow(turn: Turn) -> int:
    """He takes one step along the thread, and takes it up as he goes. Returns his cell."""
    cell, beyond, *rest = turn.thread
    if not rest or not turn.allows_along_thread(Mover.ENEMY, cell, beyond):
        return cell
    turn.tell(LeashEvent.STEP, beyond, 0, cell)
    turn.set_thread((beyond, *rest))
    return beyond


def _allows_to_far_end(turn: Turn, mover: Mover, cell: int, beyond: int) -> bool:
    """The thread fences him out everywhere but at its far end, where he can take hold of it."""
    allows = turn.allows_along_thread if beyond in turn.thread[:1] else turn.allows
    return allows(mover, cell, beyond)


def _hunt(turn: Turn, cell: int) -> int:
    enemies = turn.enemy_cells()
    for _ in range(STRIDE):
        beyond = hunting_step(turn, cell, enemies, LeashEvent.BARRED, _allows_to_far_end)
        if beyond == NONE:
            break
        turn.tell(LeashEvent.STEP, beyond, 0, cell)
        cell = beyond
        if cell == turn.cell:
            turn.catch("lost-minotaur")
            break
        if _is_led((cell,), turn):
            turn.tell(LeashEvent.TOOK_HOLD, cell)
            break
    return cell


@dataclass(frozen=True)
class Leash(Mechanic):
    lairs: Lost

    name = "leash"
    role = Role.PUZZLE
    code_number, placing_order, acting_order = 25, 143, 133
    letters: ClassVar = {"lost-minotaur": "m"}
    braid = 70
    is_hunter = True
    needs_thread = True
    routine_events = (LeashEvent.STEP, LeashEvent.BARRED)

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls(tuple(sketch.cells("m")))

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        return {"lost-minotaur": Kind(Layer.ACTOR, is_single=True)}

    @classmethod
    def kit(cls, cells: int) -> str:
        return "m"

    @classmethod
    def has_enemies(cls) -> bool:
        return True

    def amount(self) -> int:
        return len(self.lairs)

    def cells(self) -> Iterable[int]:
        return self.lairs

    def promise(self, maze: Maze) -> Promise:
        return Promise.STEPS

    def is_sound(self, maze: Maze) -> bool:
        return len(self.lairs) == 1 and maze.start not in self.lairs and super().is_sound(maze)

    def begin(self, maze: Maze) -> Lost:
        return self.lairs

    def admits(self, own: Any, maze: Maze) -> bool:
        return isinstance(own, tuple) and len(own) == 1 and own[0] in range(maze.cells)

    def markers(self, own: Lost, turn: Turn) -> list[Marker]:
        """His marker is on while he is being led. Until then, a loop marks the thread's far end."""
        maze, is_led = turn.world.maze, _is_led(own, turn)
        markers = [Marker("lost-minotaur", cell, Layer.ACTOR, STRIDE, is_on=is_led) for cell in own]
        if turn.thread and not is_led:
            markers.append(Marker("loop", turn.thread[0], Layer.FLOOR))
        is_open = _can_leave(own, turn)
        for cell in maze.exits:
            doorways = [beyond for beyond in turn.world.links[cell][: maze.grid.up] if beyond != NONE]
            markers += [Marker("horned-gate", cell, Layer.DOORWAY, 0, beyond, is_open) for beyond in doorways]
        return markers

    def occupies(self, own: Lost) -> Lost:
        return own

    def allows(self, own: Lost, turn: Turn, mover: Mover, cell: int, beyond: int) -> bool:
        if beyond in turn.world.exits:
            return mover is Mover.PLAYER and _can_leave(own, turn)
        # A player may walk into him while he hunts, and be caught.
        return beyond not in own or (mover is Mover.PLAYER and not _is_led(own, turn))

    def on_enter(self, own: Lost, turn: Turn) -> Lost:
        if turn.cell in own:
            turn.catch("lost-minotaur")
        elif turn.cell in turn.world.exits and _is_led(own, turn):
            # The world takes no turn after a win, so his last steps are taken here, and they leave together.
            return (_catch_up(turn),)
        return own

    def on_turn(self, own: Lost, turn: Turn) -> Lost:
        return (_follow(turn) if _is_led(own, turn) else _hunt(turn, own[0]),)
