"""From presses to moves, in a maze that is seen from above.

A press from a standstill moves the run at once. While a key is held, the clock takes each further step just as the last
one ends, and a turn that is pressed in mid-step waits for that moment, so that the explorer's speed never changes.
"""

from collections import deque
from collections.abc import Callable

from game.rules.events import Event
from game.rules.run import Run
from game.rules.walking import is_safe, is_survivable, run_on, way_back, way_straight
from game.shell.input.actions import DIRECTIONS, WALKS, Action
from game.shell.input.compass import Heading, branch_of_fork, compass, is_diagonal, own_headings
from game.shell.input.pace import LONGEST_RUN, LONGEST_TAP, RUNNING, Pace, may_walk_on

CHORD_DELAY = 0.07  # seconds that the second arrow of a diagonal may come after the first
_TURN_MEMORY = 3  # cells for which a turn that was tapped early waits for its opening
_LONGEST_COAST = 2  # cells that the explorer goes on for, to reach the opening of a turn that is held
_MOST_CATCH_UP = 2  # times the usual speed of animation


def _heading(arrows: list[Action]) -> Heading:
    """Of two opposite arrows, the later counts."""
    x = y = 0
    for arrow in arrows:
        right, down = WALKS[arrow]
        x, y = right or x, down or y
    return x, y


class Steering(Pace):
    def __init__(self, run: Run, move: Callable[[int, float], list[Event]], refuse: Callable[[Heading], None]) -> None:
        super().__init__(run, move)
        self._refuse, self._maze = refuse, run.level.ways
        self._is_square = self._maze.grid.shape.has_rows
        self.has_stair_key = False  # without one, some arrow has to take the stairs
        self._held: list[Action] = []
        self._chord: list[Action] = []  # pressed, and waiting for the step to end or for the other half of a diagonal
        self._chord_runs = False
        self._pressed_at = 0.0
        self._tap_ends_at = 0.0  # when the last press that took a step will have become a hold
        self._is_rolling = False  # True if the chord was pressed at full speed, with another arrow still held
        self._cruising: int | None = None  # the side of the step under way, if holding a key took it
        self._early_turn: tuple[Heading, int] | None = None  # with the number of cells for which it is remembered
        self._running = 0  # steps left
        self._plan: deque[int] = deque()
        self._may_take: Callable[[Run, int], bool] = is_safe  # a step of the plan

    @property
    def is_busy(self) -> bool:
        return bool(self._held or self._chord or self._running or self._plan)

    def let_go(self) -> None:
        self._held, self._chord, self._early_turn, self._running, self._cruising = [], [], None, 0, None
        self._plan.clear()

    def hold(self, arrows: list[Action]) -> None:
        """Go on with arrows that were pressed before this run began."""
        self._held, self._wait = list(arrows), 1 / self.speed

    def press(self, arrow: Action, running: bool = False) -> None:
        if self._completes_diagonal(arrow):
            self._held.append(arrow)
            self._chord.append(arrow)
            if self._cruising is None:
                self._end_chord()
            return
        self.settle()
        self._held = [*(held for held in self._held if held != arrow), arrow]
        self._chord, self._chord_runs, self._pressed_at = [arrow], running, self._time
        is_turn_at_speed = self._cruising is not None and not running and not self._turns_back(WALKS[arrow])
        self._is_rolling = is_turn_at_speed and len(self._held) > 1
        may_be_half = self._has_diagonals and not is_diagonal(_heading(self._held))
        if is_turn_at_speed:
            self._wait = max(self._wait, CHORD_DELAY if may_be_half else 0)
            return
        self._cruising, self._wait = None, CHORD_DELAY
        self._start_now()
        if not may_be_half:
            self._end_chord()

    def release(self, arrow: Action) -> None:
        if arrow in self._chord and self._cruising is None:
            self._end_chord()
        if arrow not in self._held:
            return
        self._held.remove(arrow)
        if self._held and not self._is_square:  # The two arrows of a diagonal are never let go at quite one moment.
            self._wait = max(self._wait, CHORD_DELAY)
        if not self._held and self._cruising is None:  # It was only a tap, so its step need not be drawn out.
            self._animation_speed = min(_MOST_CATCH_UP, max(1, self._duration * self.speed))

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

    def _go_on(self) -> None:
        if self._chord:
            self._end_chord()
        if self._wait > 0:
            return
        last_side, self._cruising = self._cruising, None
        if self._running:
            self._run_on()
        elif self._plan:
            self._follow_plan()
        elif self._held:
            self._keep_walking(last_side)

    # Which side an arrow means

    @property
    def _has_diagonals(self) -> bool:
        """Squares have none, unless a cell has so many ways out that its stairs need two arrows."""
        return not self._is_square or len(self._maze.open_sides(self._run.state.cell)) > 4

    def _completes_diagonal(self, arrow: Action) -> bool:
        is_half_held = len(self._chord) == 1 and self._chord[0] in self._held and self._has_diagonals
        return is_half_held and arrow in DIRECTIONS and is_diagonal(_heading([*self._chord, arrow]))

    def _side(self, heading: Heading) -> int | None:
        ways = compass(self._maze, self._run.state.cell, self.has_stair_key)
        # Squares have no diagonal passages, so there two arrows mean the later one, unless stairs need them.
        side, grid = ways.get(heading), self._maze.grid
        is_stair = side is not None and side >= grid.up
        if is_diagonal(heading) and self._is_square and not is_stair:
            return None
        if side is None and heading in DIRECTIONS.values():
            return branch_of_fork(self._run, heading)
        return side

    def _turns_back(self, heading: Heading) -> bool:
        side = self._side(heading)
        return side is not None and self._maze.cross(self._run.state.cell, side) in self._run.trail[-2:-1]

    def _opens_ahead(self, side: int | None, turn: Heading) -> bool:
        """Whether going on by this side soon comes to a passage for the turn. Only squares have such straight lines."""
        cell = self._run.state.cell
        for _ in range(_LONGEST_COAST):
            if not self._is_square or side is None or side not in self._maze.open_sides(cell):
                return False
            cell = self._maze.cross(cell, side)
            opening = compass(self._maze, cell, self.has_stair_key).get(turn)
            if opening is not None and opening < self._maze.grid.up:
                return opening not in (side, self._maze.grid.opposite(cell, side))
        return False

    # Steps

    def _end_chord(self) -> None:
        chord, self._chord = self._chord, []
        arrow, others = chord[-1], [held for held in self._held if held not in chord]
        side = self._side(_heading([*others, *chord]))
        if side is None:
            side = self._side(WALKS[arrow])
        self._early_turn = None
        if side is not None:
            self._take_pressed_step(side)
        elif others and self._side(WALKS[others[-1]]) is not None:
            self._early_turn = WALKS[arrow], _TURN_MEMORY
            if self._cruising is None:  # The other arrow may be a tap that is about to end.
                self._wait = max(0, self._tap_ends_at - self._time)
        elif not (arrow in self._held and self._opens_ahead(self._cruising, WALKS[arrow])):
            self._refuse(WALKS[arrow])
            self._cruising, self._wait = None, LONGEST_TAP
        if self._chord_runs:
            self._held.clear()

    def _take_pressed_step(self, side: int) -> None:
        self._cruising = side if self._is_rolling else None
        if self._chord_runs:
            self._running = LONGEST_RUN if self._step(side, 1 / self.speed / RUNNING) else 0
            return
        # The step is drawn out until the press can't be a tap any more, so that a held key goes on with no pause.
        self._tap_ends_at = self._pressed_at + LONGEST_TAP
        may_be_tap = bool(self._held) and not self._is_rolling
        self._step(side, max(1 / self.speed, self._tap_ends_at - self._time if may_be_tap else 0))

    def _run_on(self) -> None:
        side = run_on(self._run)
        if side is not None and self._step(side, 1 / self.speed / RUNNING):
            self._running -= 1
        else:
            self._running = 0

    def _follow_plan(self) -> None:
        if self._may_take(self._run, self._plan[0]):
            self._step(self._plan.popleft(), 1 / self.speed / RUNNING)
        else:
            self._refuse(own_headings(self._maze, self._run.state.cell).get(self._plan[0], (0, 0)))
            self._plan.clear()

    def _wanted_side(self, heading: Heading, may_turn_back: bool) -> int | None:
        side = self._side(heading)
        if side is None or side >= self._maze.grid.up or not may_walk_on(self._run, side):
            return None
        return side if may_turn_back or not self._turns_back(heading) else None

    def _keep_walking(self, last_side: int | None) -> None:
        turn, cells_left = self._early_turn or ((0, 0), 0)
        side = self._wanted_side(turn, may_turn_back=True)
        self._early_turn = (turn, cells_left - 1) if side is None and cells_left > 1 else None
        # Where several passages answer to what is held, turning back would shuttle between two cells for ever.
        may_turn_back = self._is_square and len(self._held) == 1
        for heading in (_heading(self._held), *(WALKS[arrow] for arrow in reversed(self._held))):
            if side is None:
                side = self._wanted_side(heading, may_turn_back)
        is_turn_ahead = side is None and self._opens_ahead(last_side, WALKS[self._held[-1]])
        if is_turn_ahead and last_side is not None and may_walk_on(self._run, last_side):
            side = last_side
        if side is not None:
            self._cruising = side
            self._step(side, 1 / self.speed)
