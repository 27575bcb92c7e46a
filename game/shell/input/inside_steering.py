"""From presses to moves and turns, in first person. Up and Down walk, and Left and Right turn to face the next side.

Presses wait in a short queue, so that the camera shows each one and never cuts through a wall.
"""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from game.geometry import Point
from game.rules.events import Event
from game.rules.facing import LEFT, RIGHT, Facing, degrees_apart, next_side, side_angles
from game.rules.run import Run
from game.rules.walking import run_on
from game.shell.input.actions import WALKS, Action
from game.shell.input.pace import LONGEST_RUN, LONGEST_TAP, RUNNING, Pace, may_walk_on

_SLOWER = 0.55  # times the walking speed from above, because walls rush past at close quarters
_CHASE_SPEED = 5  # cells a second; with the time for turning, this still outruns the fastest Minotaur
_TURN = 0.16  # seconds
_TURN_REPEAT = 0.34  # seconds between the turns of a held key, which is long enough to see each side
_LONGEST_QUEUE = 2  # presses; any more are carried out at once, so that the picture never lags far behind the keys
_HURRY = 1.6  # times the usual speed, while presses are waiting
_TURN_MEMORY = 2  # cells for which a turn that was tapped early waits for its opening
_GENTLE_BEND = 70  # degrees; holding Up follows a corridor round such a bend, but not round a square's corner


class _Press(NamedTuple):
    arrow: Action
    is_running: bool


def _hand(arrow: Action) -> int:
    """The way that an arrow turns, or 0 if it walks. The keypad's corners turn."""
    return {-1: LEFT, 0: 0, 1: RIGHT}[WALKS[arrow][0]]


class InsideSteering(Pace):
    def __init__(
        self,
        run: Run,
        move: Callable[[int, float], list[Event]],
        refuse: Callable[[Point], None],
        facing: Facing,
        show_facing: Callable[[], None],
    ) -> None:
        super().__init__(run, move)
        self._refuse, self._facing, self._show_facing = refuse, facing, show_facing
        self._maze, self._grid = run.level.ways, run.level.maze.grid
        self._queue: deque[_Press] = deque()
        self._held: dict[Action, float] = {}  # each with the time from which it may repeat, in the order pressed
        self._running = 0  # steps left
        self._has_just_stepped = False

    @property
    def is_busy(self) -> bool:
        return bool(self._held or self._queue or self._running)

    def let_go(self) -> None:
        self._held.clear()
        self._running = 0
        self.settle()

    def hold(self, arrows: list[Action]) -> None:
        """Go on with arrows that were pressed before this run began."""
        self._held, self._wait = dict.fromkeys(arrows, 0.0), LONGEST_TAP

    def press(self, arrow: Action, running: bool = False) -> None:
        self._running = 0
        self._held.pop(arrow, None)
        self._held[arrow] = self._time + (_TURN_REPEAT if _hand(arrow) else LONGEST_TAP)
        self._queue.append(_Press(arrow, running))
        if len(self._queue) > _LONGEST_QUEUE:
            self._carry_out(self._queue.popleft())
        elif self._wait <= 0:
            self._start_now()
            self._go_on()
        elif not self._is_holding_up:
            self._animation_speed = _HURRY
            self._wait /= _HURRY

    def release(self, arrow: Action) -> None:
        self._held.pop(arrow, None)

    def settle(self) -> None:
        """Carry out the presses that are waiting, so that the next action counts from where they lead."""
        while self._queue:
            self._carry_out(self._queue.popleft())
        self._running = 0

    @property
    def _step_time(self) -> float:
        least_speed = min(self.speed, _CHASE_SPEED) if self._run.level.is_real_time else 0
        return 1 / max(self.speed * _SLOWER, least_speed)

    @property
    def _is_holding_up(self) -> bool:
        return self._held.get(Action.UP, math.inf) <= self._time + 1e-9

    def _is_open(self, cell: int, side: int) -> bool:
        return side in self._maze.open_sides(cell)

    def _go_on(self) -> None:
        is_walking, self._has_just_stepped = self._has_just_stepped, False
        if self._queue and self._is_early_turn(self._queue[0].arrow):
            self._walk(self._facing.side, self._step_time)
        elif self._queue:
            self._carry_out(self._queue.popleft())
        elif self._running:
            self._run_on()
        else:
            self._repeat(is_walking)

    def _is_early_turn(self, arrow: Action) -> bool:
        """Whether this turn, pressed while walking, would face a wall here and is meant for an opening further on."""
        cell, side, hand = self._run.state.cell, self._facing.side, _hand(arrow)
        if not hand or not self._is_holding_up or len(self._queue) > 1 or not may_walk_on(self._run, side):
            return False
        for distance in range(_TURN_MEMORY + 1):
            if self._is_open(cell, next_side(self._grid, cell, side, hand)):
                return distance > 0
            if not self._is_open(cell, side):
                break
            cell, side = self._maze.cross(cell, side), self._facing.ahead_after(cell, side)
        return arrow in self._held

    def _carry_out(self, press: _Press) -> None:
        if self._run.is_won or self._run.state.caught:
            return
        if _hand(press.arrow):
            self._turn(press.arrow)
            return
        is_backward = press.arrow == Action.DOWN
        side = self._facing.behind() if is_backward else self._facing.side
        if not self._is_open(self._run.state.cell, side):
            angle = math.radians(side_angles(self._grid, self._run.state.cell)[side])
            self._refuse((math.cos(angle), math.sin(angle)))
        elif press.is_running and not is_backward:
            self._held.pop(press.arrow, None)
            is_clear = self._walk(side, self._step_time / RUNNING)
            self._running = LONGEST_RUN if is_clear and not self._queue else 0
        else:
            # The step lasts until the press can't be a tap any more, so that a held key goes on with no pause.
            until_held = self._held.get(press.arrow, 0) - self._time
            self._walk(side, self._step_time / _HURRY if self._queue else max(self._step_time, until_held), is_backward)

    def _turn(self, arrow: Action) -> None:
        self._facing.turn(_hand(arrow))
        self._show_facing()
        # The walk goes on before the turn has quite ended, which rounds off the corner.
        self._wait, self._animation_speed = _TURN / 2 if self._is_holding_up or self._queue else _TURN, 1
        if arrow in self._held:
            self._held[arrow] = self._time + _TURN_REPEAT

    def _walk(self, side: int, duration: float, is_backward: bool = False) -> bool:
        cell = self._run.state.cell
        self._facing.is_backing = is_backward
        is_clear = self._step(side, duration)
        self._facing.is_backing = False
        self._has_just_stepped = self._run.state.cell != cell
        return is_clear

    def _run_on(self) -> None:
        side = run_on(self._run)
        is_clear = side is not None and self._walk(side, self._step_time / RUNNING)
        self._running = self._running - 1 if is_clear else 0

    def _repeat(self, is_walking: bool) -> None:
        """Act on the keys that are held. Walking comes first, so that Up with a turn doesn't spin on the spot."""
        due = [arrow for arrow, since in reversed(self._held.items()) if since <= self._time + 1e-9]
        walk = next((arrow for arrow in due if not _hand(arrow)), None)
        turn = next(filter(_hand, due), None)
        side = None if walk is None else self._facing.behind() if walk == Action.DOWN else self._way_on(is_walking)
        if side is not None and may_walk_on(self._run, side):
            self._walk(side, self._step_time, walk == Action.DOWN)
        elif turn:
            self._turn(turn)

    def _way_on(self, is_walking: bool) -> int:
        """The side that holding Up takes: the one that is faced, or else the only way on, if that bends gently."""
        cell, facing = self._run.state.cell, self._facing
        if is_walking and not self._is_open(cell, facing.side):
            side = run_on(self._run)
            if side is not None and degrees_apart(side_angles(self._grid, cell)[side], facing.angle) < _GENTLE_BEND:
                return side
        return facing.side
