import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.maze import SHAPES, generate
from game.play.viewpoint import Viewpoint
from game.rules.facing import side_angles
from game.rules.level import Level
from game.rules.run import UNDO, Run
from game.shell.input.actions import DIRECTIONS, Action
from game.shell.input.inside_steering import InsideSteering
from tests.shell.input.test_feel import CORNER, DOWN, FRAME_RATES, LEFT, RIGHT, SPEEDS, UP
from tests.support import drawn

LEVELS = st.builds(
    lambda shape, seed: Level(generate(shape, 4, "kruskal", seed, braid=0.5, weave=float(shape == "square"))),
    st.sampled_from(list(SHAPES)),
    st.integers(0, 99),
)


class Rig:
    def __init__(self, level, frame_rate=60, speed=8):
        self.run, self.frame = Run(level), 1 / frame_rate
        self.viewpoint = Viewpoint(self.run, "first-person")
        self.facing = self.viewpoint.facing
        self.steering = InsideSteering(self.run, self.move, lambda _: None, self.facing, lambda: None)
        self.steering.speed = speed

    def move(self, action, _duration=0):
        events = self.run.act(action)
        self.viewpoint.follow(action)
        return events

    def wait(self, seconds):
        for _ in range(int(seconds / self.frame)):
            self.steering.update(self.frame)

    def tap(self, arrow, down_for=0, up_for=0):
        self.steering.press(arrow)
        self.wait(down_for)
        self.steering.release(arrow)
        self.wait(up_for)

    def step(self, arrow):
        self.tap(arrow)
        self.steering.settle()


@given(LEVELS, st.sampled_from([LEFT, RIGHT]))
def test_any_maze_can_be_walked_by_turning_one_way_and_each_step_can_be_backed_out_of(level, turn):
    rig = Rig(level)
    assert rig.facing.side == min(level.maze.open_sides(level.maze.start))
    while not rig.run.is_won:
        cell = rig.run.state.cell
        wanted = min(level.maze.open_sides(cell), key=lambda side: to_exit(level, level.maze.cross(cell, side)))
        for _ in side_angles(level.maze.grid, cell):
            if rig.facing.side != wanted:
                rig.step(turn)
        rig.step(UP)
        assert rig.run.actions[-1] == wanted
        if not rig.run.is_won:
            rig.step(DOWN)
            assert (rig.run.state.cell, rig.facing.side) == (cell, wanted)
            rig.step(UP)


def to_exit(level, cell):
    return level.maze.distances(level.maze.exits[0])[cell]


@given(
    LEVELS,
    FRAME_RATES,
    SPEEDS,
    st.lists(st.tuples(st.sampled_from(list(DIRECTIONS)), st.floats(0, 0.19), st.floats(0, 0.2)), max_size=14),
)
def test_taps_come_to_the_same_however_fast_they_are(level, frame_rate, speed, taps):
    hasty, patient = Rig(level, frame_rate, speed), Rig(level)
    for arrow, down_for, up_for in taps:
        hasty.tap(arrow, down_for, up_for)
        patient.step(arrow)
    hasty.wait(2)
    assert (hasty.run.actions, hasty.facing.side) == (patient.run.actions, patient.facing.side)


@given(st.integers(0, 99))
def test_holding_up_follows_a_corridor_of_triangles_to_its_end(seed):
    rig = Rig(Level(generate("triangle", 5, "backtracker", seed)), frame_rate=12)
    rig.tap(UP, down_for=15)
    assert rig.run.is_won or len(rig.run.level.maze.open_sides(rig.run.state.cell)) == 1
    assert len(set(rig.run.trail)) == len(rig.run.trail)


def test_right_turns_clockwise_and_undo_faces_the_step_again():
    rig = Rig(drawn(CORNER))
    rig.step(UP)
    rig.step(RIGHT)
    assert rig.facing.direction == pytest.approx((0, 1))
    rig.move(UNDO)
    assert rig.facing.direction == pytest.approx((1, 0))


@given(FRAME_RATES, st.integers(6, 8))
def test_a_turn_tapped_early_while_walking_is_taken_at_the_opening(frame_rate, pressed_in):
    rig = Rig(drawn(CORNER), frame_rate)
    rig.steering.press(Action.UP)
    while rig.run.state.cell < pressed_in:
        rig.steering.update(rig.frame)
    rig.tap(RIGHT, up_for=3)
    assert rig.run.trail == [*range(9), 20, 32]
