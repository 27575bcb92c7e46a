"""How holding and tapping feel from above. Each promise holds at any frame rate."""

import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.maze import generate
from game.maze.flood import all_open
from game.maze.maze import Maze
from game.rules.level import Level
from game.rules.run import Run
from game.rules.search import Search
from game.scene.explorer import Explorer
from game.shell.input.actions import DIRECTIONS, Action
from game.shell.input.steering import Steering
from tests.support import drawn

RIGHT, DOWN, LEFT, UP = Action.RIGHT, Action.DOWN, Action.LEFT, Action.UP
SIDES = {RIGHT: 0, DOWN: 1, LEFT: 2, UP: 3}
FRAME_RATES = st.sampled_from([12, 20, 30, 60, 144, 240])
SPEEDS = st.integers(4, 20)
# The top corridor has an opening downward at its ninth cell.
CORNER = """
    #########################
    #S                      #
    ################# #######
    #E#             # #     #
    # ############### #######
    #                       #
    #########################
"""
_GRID = generate("square", 61, "kruskal", 0).grid
OPEN_FIELD = Level(Maze(_GRID, all_open(_GRID.graph), 30 * 61 + 30, ()))


class Rig:
    """Steering, with the explorer that it moves on the screen."""

    def __init__(self, level, frame_rate, speed=8):
        self.run, self.frame, self.time = Run(level), 1 / frame_rate, 0.0
        self.explorer = Explorer(level.maze.grid, self.run.state.cell)
        self.steering = Steering(self.run, self._move, lambda _: None)
        self.steering.speed = speed
        self.press, self.release = self.steering.press, self.steering.release
        self.step_times = []

    def _move(self, side, duration):
        events = self.run.act(side)
        self.explorer.walk(self.run.state.cell, duration)
        self.step_times.append(self.time)
        return events

    def animate(self, seconds):
        self.time += seconds
        self.explorer.update(seconds)

    def wait(self, seconds):
        """Returns the explorer's speed in each frame."""
        points = [self.explorer.point]
        for _ in range(int(seconds / self.frame)):
            self.steering.update(self.frame, self.animate)
            points.append(self.explorer.point)
        return [math.dist(*pair) / self.frame for pair in pairwise(points)]

    def hold_until(self, arrow, cell):
        self.press(arrow)
        while self.run.state.cell < cell:
            self.steering.update(self.frame, self.animate)


@given(
    FRAME_RATES,
    SPEEDS,
    st.lists(st.tuples(st.sampled_from(list(DIRECTIONS)), st.floats(0, 0.19), st.floats(0, 0.3)), max_size=12),
)
def test_each_tap_is_exactly_one_cell(frame_rate, speed, taps):
    rig = Rig(OPEN_FIELD, frame_rate, speed)
    for arrow, down_for, up_for in taps:
        rig.press(arrow)
        rig.wait(down_for)
        rig.release(arrow)
        rig.wait(up_for)
    rig.wait(1)
    assert rig.run.actions == [SIDES[arrow] for arrow, _, _ in taps]


@given(FRAME_RATES, SPEEDS, st.floats(0.3, 0.8))
def test_holding_never_pauses_then_keeps_an_even_speed_and_stops_on_release(frame_rate, speed, seconds):
    rig = Rig(OPEN_FIELD, frame_rate, speed)
    rig.press(RIGHT)
    assert min(rig.wait(0.45)[1:]) > 3.99
    speeds = rig.wait(seconds)
    assert speeds == pytest.approx([speed] * len(speeds))
    steps = rig.run.steps
    rig.release(RIGHT)
    rig.wait(1)
    assert rig.run.steps == steps


@given(FRAME_RATES, st.integers(6, 8), st.sampled_from(["both held", "rolled", "tapped"]))
def test_a_turn_pressed_early_corners_at_full_speed(frame_rate, pressed_in, style):
    rig = Rig(drawn(CORNER), frame_rate)
    rig.hold_until(RIGHT, pressed_in)
    rig.press(DOWN)
    if style != "both held":
        rig.release(RIGHT if style == "rolled" else DOWN)
    rig.wait(1)
    assert rig.run.trail[:10] == [*range(9), 20]
    gaps = [later - earlier for earlier, later in pairwise(rig.step_times[1:])]
    assert gaps == pytest.approx([1 / 8] * len(gaps))


@given(FRAME_RATES, st.booleans())
def test_reversing_is_instant_and_a_tap_back_is_one_cell(frame_rate, is_overlapped):
    rig = Rig(drawn(CORNER), frame_rate)
    rig.hold_until(RIGHT, 5)
    rig.wait(0.1)
    cell, (x, _) = rig.run.state.cell, rig.explorer.point
    if not is_overlapped:
        rig.release(RIGHT)
    rig.press(LEFT)
    rig.release(RIGHT)
    rig.wait(0.18)
    assert rig.explorer.point[0] <= max(x, cell - 0.5)
    rig.release(LEFT)
    rig.wait(1)
    assert rig.run.state.cell == cell - 1


@given(FRAME_RATES, st.lists(st.sampled_from(list(DIRECTIONS)), min_size=1, max_size=6))
def test_taps_straight_after_a_run_all_count(frame_rate, arrows):
    rig = Rig(OPEN_FIELD, frame_rate)
    rig.press(RIGHT)
    rig.wait(0.6)
    rig.release(RIGHT)
    steps = rig.run.steps
    for arrow in arrows:
        rig.press(arrow)
        rig.release(arrow)
    rig.wait(1)
    assert rig.run.actions[steps:] == [SIDES[arrow] for arrow in arrows]


def test_a_turn_that_is_held_with_no_opening_near_takes_no_extra_step():
    rig = Rig(drawn(CORNER), 60)
    rig.hold_until(RIGHT, 3)
    rig.press(DOWN)
    rig.release(RIGHT)
    rig.wait(1)
    assert rig.run.state.cell == 3


@given(st.sampled_from([30, 60, 144]), st.integers(0, 999))
def test_rolling_from_key_to_key_runs_a_whole_route_with_no_lost_or_extra_step(frame_rate, seed):
    level = Level(generate("square", 9, "backtracker", seed, braid=0.3))
    route, rig, arrows, held = Search(level).best().moves, Rig(level, frame_rate), list(SIDES), None
    for _ in range(frame_rate * len(route)):
        if not rig.run.is_won and (wanted := arrows[route[rig.run.steps]]) != held:
            rig.press(wanted)
            rig.release(held)
            held = wanted
        rig.steering.update(rig.frame, rig.animate)
    assert rig.run.actions == list(route)
    assert rig.step_times[-1] < len(route) / 8 + 0.4
