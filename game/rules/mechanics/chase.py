"""The chase: in real time, the Minotaur follows the thread, and the player can drop gates in his way.

He goes wherever the thread goes, round every loop and through every portal. A dead end winds the thread back in, so
it costs the player time and costs him none.
"""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Self

from game.maze import NONE, Maze
from game.rules.actions import TICKS_PER_SECOND
from game.rules.mechanic import Layer, Marker, Mechanic, Role
from game.rules.placed import Dial
from game.rules.pursuit import PARTS_PER_CELL, Pose, Pursuit
from game.rules.site import Site
from game.rules.sketch import Sketch
from game.rules.turn import Turn
from game.rules.winding import wound

# At four ticks a second, a pace of 10 cells in five seconds is also 10 parts of a cell in each tick.
PACE, HEAD_START, LEAD, GATES = 10, 5, 12, 2
GATE_SECONDS = 4  # for which a gate holds him
FASTEST_PACE = 15  # This is three quarters of the slowest walking speed in Settings.
MOST_SECONDS, _MOST_GATES = 20, 9
_TURNS_PER_EXTRA_GATE = 150
_NEAR = 5  # Within this many cells of him, the search also tries gates and waiting.
_CHARGE_TICKS = 20  # In each tick of a charge, he makes up this fraction of the distance by which he is too far behind.
_FASTEST_CHARGE = 3 * PARTS_PER_CELL


class ChaseEvent(Enum):
    WAKE = auto()
    DROP_GATE = auto()
    LIFT_GATE = auto()
    HIT_GATE = auto()
    BREAK_GATE = auto()


@dataclass(frozen=True)
class Chase(Mechanic):
    pace: int  # the cells that he walks in five seconds
    head_start: int  # the seconds from the player's first move until he wakes
    lead: int  # He charges whenever it would take him longer than this many seconds to walk to the player.
    gates: int

    name = "chase"
    role = Role.HAZARD
    code_number, placing_order, acting_order = 16, 145, 135
    braid = 15
    verb = "G"
    is_real_time = True
    routine_events = (ChaseEvent.LIFT_GATE,)

    @classmethod
    def numbers(cls) -> tuple[int, ...]:
        return PACE, HEAD_START, LEAD

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        """The amount is the number of gates."""
        pace, head_start, lead = site.numbers
        gates = amount or GATES + site.par // _TURNS_PER_EXTRA_GATE
        return cls(pace, head_start, lead, min(gates, _MOST_GATES))

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls(PACE, HEAD_START, LEAD, GATES)

    @classmethod
    def dials(cls) -> Mapping[str, Dial]:
        return {
            "pace": Dial(1, FASTEST_PACE, PACE),
            "head_start": Dial(1, MOST_SECONDS, HEAD_START),
            "lead": Dial(1, MOST_SECONDS, LEAD),
            "gates": Dial(0, _MOST_GATES, GATES),
        }

    def amount(self) -> int:
        return self.gates

    def is_sound(self, maze: Maze) -> bool:
        return all(low <= getattr(self, name) <= high for name, (low, high, _) in self.dials().items())

    def begin(self, maze: Maze) -> Pursuit:
        return Pursuit((maze.start,), 0, 0, self.head_start * TICKS_PER_SECOND, NONE, (), self.gates)

    def admits(self, own: Any, maze: Maze) -> bool:
        if not isinstance(own, tuple) or list(map(type, own)) != list(map(type, self.begin(maze))):
            return False
        now, cells = Pursuit(*own), range(maze.cells)
        if not now.thread or not all(cell in cells for cell in now.thread):
            return False
        if not all(place in range(len(now.thread) - 1) for place in now.gates_down):
            return False
        doorways = [now.thread[place : place + 2] for place in now.gates_down]
        if now.stuck_toward != NONE:
            doorways.append((now.thread[0], now.stuck_toward))
        is_in_range = 0 <= now.progress < PARTS_PER_CELL and min(now.speed, now.delay, now.gates_left) >= 0
        return is_in_range and all(_is_doorway(maze, *doorway) for doorway in doorways)

    def pursuit(self, own: Any) -> Pursuit:
        return Pursuit(*own)

    def summary(self, own: Any) -> Hashable:
        """While he is far off, the earliest way to reach a cell is taken to be the best."""
        now = Pursuit(*own)
        if now.pose is Pose.ASLEEP or len(now.thread) > _NEAR:
            return None
        return now.gap, now.thread[-2:], now.delay, now.gates_down[:1], now.gates_left

    def markers(self, own: Any, turn: Turn) -> list[Marker]:
        now = Pursuit(*own)
        doorways: Iterable[tuple[int, ...]] = [now.thread[place : place + 2] for place in now.gates_down]
        markers = [Marker("portcullis", cell, Layer.DOORWAY, toward=beyond) for cell, beyond in doorways]
        if now.pose is Pose.STUCK:
            markers.append(Marker("portcullis", now.thread[0], Layer.DOORWAY, 1, now.stuck_toward))
        if now.pose is not Pose.ASLEEP or len(now.thread) > 1:  # He doesn't appear until the start is vacant.
            markers.append(Marker("chaser", now.thread[0], Layer.ACTOR, now.pose.value))
        return markers

    def on_enter(self, own: Any, turn: Turn) -> Pursuit:
        now = Pursuit(*own)
        for cell in dict.fromkeys((turn.mouth, turn.cell)):  # These differ where a portal has taken the player on.
            now = now._replace(thread=wound(now.thread, cell))
            if now.gates_down and now.gates_down[-1] == len(now.thread) - 1:
                # The player has come back through their own gate, and takes it with them.
                now = now._replace(gates_down=now.gates_down[:-1], gates_left=now.gates_left + 1)
                turn.tell(ChaseEvent.LIFT_GATE, cell)
            if cell == now.thread[0] and now.pose is Pose.RUNNING:
                turn.catch("chaser")
                return now._replace(progress=0, speed=0)
        return now

    def on_verb(self, own: Any, turn: Turn) -> Pursuit | None:
        """Drop a gate in the doorway that the thread has just come through."""
        now = Pursuit(*own)
        place = len(now.thread) - 2
        if not now.gates_left or place < 0 or place in now.gates_down:
            return None
        is_taken = place == 0 and now.stuck_toward == turn.cell
        if is_taken or not _is_doorway(turn.world.maze, *now.thread[place:]):
            return None
        turn.tell(ChaseEvent.DROP_GATE, turn.cell)
        return now._replace(gates_down=(*now.gates_down, place), gates_left=now.gates_left - 1)

    def on_turn(self, own: Any, turn: Turn) -> Pursuit:
        now = Pursuit(*own)
        now = self._wait(now, turn) if now.delay else self._run(now, turn)
        if now.delay:
            return now
        if now.thread[0] == turn.cell:
            turn.catch("chaser")
            return now._replace(progress=0, speed=0)
        too_far = max(0, now.gap - self.lead * TICKS_PER_SECOND * self.pace)
        return now._replace(speed=min(_FASTEST_CHARGE, self.pace + too_far // _CHARGE_TICKS))

    def _wait(self, now: Pursuit, turn: Turn) -> Pursuit:
        if now.delay > 1:
            return now._replace(delay=now.delay - 1)
        turn.tell(ChaseEvent.WAKE if now.pose is Pose.ASLEEP else ChaseEvent.BREAK_GATE, now.thread[0])
        return now._replace(delay=0, stuck_toward=NONE)

    def _run(self, now: Pursuit, turn: Turn) -> Pursuit:
        cells, progress = divmod(int(now.reach()), PARTS_PER_CELL)
        thread, gates_down = now.thread[cells:], tuple(place - cells for place in now.gates_down)
        if gates_down and gates_down[0] == 0:
            turn.tell(ChaseEvent.HIT_GATE, thread[0])
            return Pursuit(thread, 0, 0, GATE_SECONDS * TICKS_PER_SECOND, thread[1], gates_down[1:], now.gates_left)
        return now._replace(thread=thread, progress=progress, gates_down=gates_down)


def _is_doorway(maze: Maze, cell: int, beyond: int) -> bool:
    """Whether a gate can hang between these cells. It can't on stairs, or between two portals."""
    return beyond in maze.grid.neighbours[cell, : maze.grid.up].tolist()
