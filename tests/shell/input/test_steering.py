import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.maze import SHAPES, Maze, generate
from game.maze.flood import all_open
from game.rules.level import Level
from game.rules.run import Run
from game.shell.input.actions import DIRECTIONS, Action
from game.shell.input.compass import own_headings
from game.shell.input.steering import Steering
from game.shell.input.tracing import trace
from tests.support import drawn, play

HOOK = """
    ###########
    #S        #
    ##### ### #
    #E    #   #
    ###########
"""


def steer(level):
    run = Run(drawn(level) if isinstance(level, str) else level)
    return run, Steering(run, lambda side, _: run.act(side), lambda _: None)


def tap(steering, *arrows, running=False):
    for arrow in arrows:
        steering.press(arrow, running)
    for arrow in arrows:
        steering.release(arrow)


def pass_time(steering, seconds):
    for _ in range(round(seconds * 60)):
        steering.update(1 / 60)


@given(
    st.sampled_from(list(SHAPES)),
    st.integers(2, 7),
    st.integers(1, 3),
    st.integers(0, 999),
    st.sampled_from([0, 1, "all"]),
)
def test_every_passage_can_be_taken_with_the_arrows_alone(shape, size, floors, seed, braid):
    maze = generate(shape, size, "kruskal", seed, braid=braid == 1, floors=floors)
    passages = all_open(maze.grid.graph) if braid == "all" else maze.passages
    for cell in range(seed % 5, maze.cells, 5):
        here = Maze(maze.grid, passages, cell, ())
        headings = own_headings(here, cell)
        assert sorted(headings) == list(here.open_sides(cell))
        for side, (right, down) in headings.items():
            arrows = [arrow for arrow, way in DIRECTIONS.items() if way in ((right, 0), (0, down))]
            for order in (arrows, arrows[::-1]):
                run, steering = steer(Level(here))
                tap(steering, *order)
                assert run.actions == [side]


def where_arrows_lead(grid, cell, beyond):
    """For each arrow, the cell that it takes the player to, if only these neighbours are open."""
    passages = np.zeros(grid.cells, np.uint8)
    for other in beyond:
        passages[cell] |= 1 << grid.side_towards(cell, other)
        passages[other] |= 1 << grid.side_towards(other, cell)
    ends = {}
    for arrow, way in DIRECTIONS.items():
        run, steering = steer(Level(Maze(grid, passages, cell, ())))
        tap(steering, arrow)
        ends[way] = run.state.cell if run.steps == 1 else None
    return ends


@pytest.mark.parametrize("shape", SHAPES)
@given(st.integers(0, 999), st.integers(1, 63), st.sampled_from([(-1, 1), (1, -1)]))
def test_an_arrow_takes_the_passage_that_plainly_leads_its_way_and_mirror_images_agree(shape, place, sides, flip):
    grid = generate(shape, 6, "kruskal", 0).grid
    cell = place % grid.cells
    beyond = [other for side, other in enumerate(grid.neighbours[cell].tolist()) if sides >> side & 1 and other >= 0]
    ends, here = where_arrows_lead(grid, cell, beyond), grid.centres([cell])[0]
    offsets = {other: grid.centres([other])[0] - here for other in beyond}
    for way in DIRECTIONS.values():
        near = [other for other, offset in offsets.items() if offset @ way > 0.49 * math.hypot(*offset)]
        if len(near) == 1 and offsets[near[0]] @ way > 0.8 * math.hypot(*offsets[near[0]]):
            assert ends[way] == near[0]
    for twin in range(grid.cells):
        images = {other: grid.cell_at(*(grid.centres([twin])[0] + offset * flip)) for other, offset in offsets.items()}
        is_image = all(
            image in grid.neighbours[twin]
            and image >= 0
            and np.allclose(grid.centres([image])[0] - grid.centres([twin])[0], offsets[other] * flip)
            for other, image in images.items()
        )
        if is_image:
            mirrored = where_arrows_lead(grid, twin, images.values())
            for right, down in DIRECTIONS.values():
                assert mirrored[right * flip[0], down * flip[1]] == images.get(ends[right, down])
            return


def open_floor(shape, start):
    grid = generate(shape, 7, "kruskal", 0).grid
    return Level(Maze(grid, all_open(grid.graph), start, ()))


@pytest.mark.parametrize(("arrow", "start", "end"), [(Action.RIGHT, 15, 17), (Action.LEFT, 17, 15)])
def test_at_a_fork_of_triangles_up_goes_onward(arrow, start, end):
    run, steering = steer(open_floor("triangle", start))
    tap(steering, arrow)
    tap(steering, Action.UP)
    assert run.trail == [start, 16, end]


@pytest.mark.parametrize(("shape", "goal"), [("square", 6), ("square", 42), ("hex", 45), ("triangle", 6), ("polar", 0)])
def test_a_click_walks_a_straight_line_on_any_shape(shape, goal):
    run, steering = steer(open_floor(shape, 50 if shape == "polar" else 0))
    assert steering.walk_to(goal)
    pass_time(steering, 2)
    assert run.state.cell == goal and run.steps == open_floor(shape, run.trail[0]).maze.distances()[goal]


def test_a_click_stops_short_of_being_caught_and_a_barred_line_is_no_line():
    run, steering = steer("##########\n#ES.....M#\n##########")
    assert steering.walk_to(6)
    pass_time(steering, 2)
    assert run.steps == 1 and not run.state.caught
    assert not steer("########\n#ES.<..#\n########")[1].walk_to(5)


def test_a_tap_is_one_cell_and_holding_keeps_going():
    run, steering = steer(HOOK)
    steering.press(Action.RIGHT)
    assert run.steps == 1
    pass_time(steering, 0.15)
    assert run.steps == 1
    pass_time(steering, 2)
    assert run.state.cell == 4


def test_a_five_second_frame_takes_one_step():
    run, steering = steer(HOOK)
    steering.press(Action.RIGHT)
    pass_time(steering, 0.15)
    steering.update(5)
    assert run.steps == 2


def test_an_early_turn_is_taken_at_the_next_opening():
    run, steering = steer(HOOK)
    steering.press(Action.RIGHT)
    tap(steering, Action.DOWN)
    pass_time(steering, 2)
    assert run.thread == [0, 1, 2, 7]


def test_rolling_from_one_key_to_the_next_drops_neither():
    run, steering = steer(HOOK)
    tap(steering, Action.RIGHT)
    tap(steering, Action.RIGHT, Action.DOWN)
    assert run.thread == [0, 1, 2, 7]


def test_running_follows_bends_and_stops_at_choices():
    run, steering = steer(HOOK)
    tap(steering, Action.RIGHT, running=True)
    pass_time(steering, 2)
    assert run.state.cell == 2
    tap(steering, Action.RIGHT, running=True)
    tap(steering, Action.RIGHT)  # the run is finished first, so this counts from its end
    assert run.trail[2:] == [2, 3, 4, 9, 8, 9]


@pytest.mark.parametrize(("cells", "stop"), [("S..$...E", 3), ("S.....*E", 5), ("S......PPE", 4)])
def test_running_stops_at_items_and_danger(cells, stop):
    run, steering = steer(f"{'#' * (len(cells) + 2)}\n#{cells}#\n{'#' * (len(cells) + 2)}")
    tap(steering, Action.RIGHT, running=True)
    pass_time(steering, 3)
    assert run.state.cell in (stop, stop + 1) and run.state.cell < len(cells) - 2 and not run.state.caught


def test_a_click_walks_back_but_never_into_the_unknown():
    run, steering = steer(HOOK)
    play(run, ">>>>v")
    assert not steering.walk_to(5)
    assert steering.walk_to(1)
    pass_time(steering, 2)
    assert run.thread == [0, 1]


def test_tracing_follows_the_pointer_and_stops_at_walls():
    run, _ = steer(HOOK)
    for start, end in (((0.5, 0.5), (0.5, 1.5)), ((0.5, 0.5), (3.5, 0.5)), ((3.5, 0.5), (3.5, 1.5))):
        for side in trace(run, start, end):
            run.act(side)
    assert run.trail == [0, 1, 2, 3]
