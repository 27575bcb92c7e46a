from game.lab.tools import TOOLS
from tests.lab.views.support import click, lab, open_lab, shown_maze


def test_a_weave_races_the_generators_that_can_and_lapses_on_another_shape(pilot):
    open_lab(pilot, weave=80)
    pilot.view.setup.set_lanes(4)
    assert all(lane.playback.maze.grid.crossings for lane in lab(pilot).lanes)
    pilot.view.form.change(shape="hex")
    assert not shown_maze(pilot).grid.crossings
    assert "Squares only" in pilot.words()


def test_drawing_on_a_woven_maze_is_refused(pilot):
    open_lab(pilot, weave=80)
    before = shown_maze(pilot)
    click(pilot, TOOLS[0], (3, 2.5))
    assert shown_maze(pilot) == before
    assert "A woven maze can't be edited" in pilot.words()
