"""From presses to moves.

A press moves the run at once, so none is ever dropped, and a long frame can't carry the player anywhere.
Only what the player didn't ask for step by step (holding, running, walking back) waits for the clock.
"""

from collections import deque
from collections.abc import Callable

from game.rules.events import Event
from game.rules.run import Run
from game.rules.walking import is_safe, is_survivable, run_on, way_back, way_straight
from game.shell.input.actions import DIRECTIONS, WALKS, Action
from game.shell.input.compass import Heading, branch_of_fork, compass, is_diagonal, own_headings

HOLD_DELAY = 0.2  # seconds before a held key repeats, so that a tap is one cell
CHORD_DELAY = 0.07  # for the second arrow of a diagonal
_TURN_MEMORY = 3  # cells for which an early turn waits for its opening
_RUNNING = 2.2  # times the walking speed
_LONGEST_RUN = 150  # steps; the next press finishes a run within one frame, and a corridor can be a ring


def _heading(arrows: list[Action]) -> Heading:
    """Of two opposite arrows, the later counts."""
    x = y = 0
    for arrow in arrows:
        right, down = WALKS[arrow]
        x, y = right or x, down or y
    return x, y


class Steering:
    def __init__(self, run: Run, move: Callable[[int, float], list[Event]], refuse: Callable[[Heading], None]) -> None:
        self._run, self._move, self._refuse = run, move, refuse
        self._maze = run.level.ways
        self.speed = 8.0  # cells a second
        self.has_stair_key = False  # without one, some arrow has to take the stairs
        self._wait = 0.0  # until the next step that the clock takes
        self._held: list[Action] = []
        self._chord: list[Action] = []  # pressed, and waiting to see if it is half of a diagonal
        self._chord_runs = False
        self._early_turn: tuple[Heading, int] | None = None
        self._running = 0  # steps left
        self._plan: deque[int] = deque()
        self._may_take: Callable[[Run, int], bool] = is_safe  # a step of the plan

    @property
    def is_busy(self) -> bool:
        return bool(self._held or self._chord or self._running or self._plan)

    def let_go(self) -> None:
        self._held, self._chord, self._early_turn, self._running = [], [], None, 0
        self._plan.clear()

    def press(self, arrow: Action, running: bool = False) -> None:
        if self._chord and arrow in DIRECTIONS and is_diagonal(_heading([*self._chord, arrow])):
            self._held.append(arrow)
            self._chord.append(arrow)
            self._end_chord()
            return
        self.settle()
        self._held = [*(held for held in self._held if held != arrow), arrow]
        self._chord, self._chord_runs, self._wait = [arrow], running, CHORD_DELAY
        has_diagonals = not self._maze.grid.shape.has_rows or len(self._maze.open_sides(self._run.state.cell)) > 4
        if not has_diagonals or is_diagonal(_heading(self._held)):
            self._end_chord()

    def release(self, arrow: Action) -> None:
        if arrow in self._chord:
            self._end_chord()
        if arrow in self._held:
            self._held.remove(arrow)
            # Two arrows are never let go at quite the same moment.
            grace = CHORD_DELAY if self._held else 0
            self._wait = max(self._wait, grace)

    def settle(self) -> None:
        """Finish what earlier presses began, so that the next one counts from where they lead."""
        if self._chord:
            self._end_chord()
        while self._running:
            self._run_on()
        self._plan.clear()

    def walk_to(self, cell: int) -> bool:
        """In a straight line, or else over old ground. The player chose a line, so it may pass close to an enemy."""
        self.settle()
        line = way_straight(self._run, cell)
        self._plan, self._wait = deque(line or way_back(self._run, cell)), 0
        self._may_take = is_survivable if line else is_safe
        return bool(self._plan)

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait > 0:
            return
        if self._chord:
            self._end_chord()
        elif self._running:
            self._run_on()
        elif self._plan:
            if self._may_take(self._run, self._plan[0]):
                self._step(self._plan.popleft(), _RUNNING)
            else:
                self._refuse(own_headings(self._maze, self._run.state.cell).get(self._plan[0], (0, 0)))
                self._plan.clear()
        elif self._held:
            self._keep_walking()

    def _step(self, side: int, haste: float = 1) -> bool:
        """True if it was an ordinary step, with nothing to stop and look at."""
        spent, duration = self._run.cost, 1 / self.speed / haste
        events = self._move(side, duration)
        # Part of a frame may be carried over, to keep an even pace, but never a whole step.
        overdue = min(max(-self._wait, 0), duration / 2)
        slowness = max(1, (self._run.cost - spent) / 2)
        self._wait = duration * slowness - overdue
        return bool(events) and all(map(self._run.level.is_routine, events)) and not self._run.is_won

    def _side(self, heading: Heading) -> int | None:
        ways = compass(self._maze, self._run.state.cell, self.has_stair_key)
        # Squares have no diagonal passages, so there two arrows mean the later one, unless stairs need them.
        side, grid = ways.get(heading), self._maze.grid
        is_stair = side is not None and side >= grid.up
        if is_diagonal(heading) and grid.shape.has_rows and not is_stair:
            return None
        if side is None and heading in DIRECTIONS.values():
            return branch_of_fork(self._run, heading)
        return side

    def _end_chord(self) -> None:
        arrow, self._chord = self._chord[-1], []
        side = self._side(_heading(self._held or [arrow]))
        if side is None:
            side = self._side(WALKS[arrow])
        is_turning = len(self._held) > 1
        self._wait, self._early_turn = 0, None
        if side is not None:
            is_clear = self._step(side, _RUNNING if self._chord_runs else 1)
            self._running = _LONGEST_RUN if is_clear and self._chord_runs else 0
        elif is_turning and self._side(WALKS[self._held[-2]]) is not None:
            self._early_turn = WALKS[arrow], _TURN_MEMORY
        else:
            self._refuse(WALKS[arrow])
        if self._chord_runs:
            self._held.clear()
        elif not is_turning or not self._maze.grid.shape.has_rows:
            self._wait = max(self._wait, HOLD_DELAY)
        else:
            self._wait = max(self._wait, 1 / self.speed)

    def _run_on(self) -> None:
        side = run_on(self._run)
        if side is not None and self._step(side, _RUNNING):
            self._running -= 1
        else:
            self._running = 0

    def _keep_walking(self) -> None:
        turn, left = self._early_turn or ((0, 0), 0)
        wishes = [turn, _heading(self._held), *(WALKS[arrow] for arrow in reversed(self._held))]
        for place, side in enumerate(map(self._side, wishes)):
            if side is None or side >= self._maze.grid.up or not is_safe(self._run, side):
                continue
            is_early_turn = place == 0
            came_from = self._run.trail[-2:-1]
            if not is_early_turn and self._maze.cross(self._run.state.cell, side) in came_from:
                continue  # a held key never turns the player round
            self._early_turn = (turn, left - 1) if not is_early_turn and left > 1 else None
            self._step(side)
            return
