"""The setting round a maze."""

import numpy as np
import pytest

from game.graphics.rect import Rect
from game.graphics.theme import THEMES
from game.maze import SHAPES, generate
from game.scene.floor_layout import FloorLayout
from game.scene.overhead.scenery import SETTINGS, Scenery


def scenery_round(grid, world="garden"):
    return Scenery(FloorLayout(grid), world).props_in(Rect(0, 0, *grid.shape.extent).inset(-6))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("mask", [None, "ring"])
def test_no_prop_stands_on_the_maze(shape, mask):
    grid = generate(shape=shape, size=SHAPES[shape].size_for(300, 1.6), mask=mask, seed=1).grid
    props, doorways = scenery_round(grid), grid.doorways(grid.cells_on(0))[grid.outer_sides(grid.cells_on(0))]
    assert len(props) > 20
    for placed in props:
        assert np.hypot(*(doorways - (placed.x, placed.y)).T).min() > placed.size / 2


def test_every_world_has_a_setting_with_life_in_it():
    grid = generate(size=(7, 5), seed=1).grid
    assert SETTINGS.keys() == THEMES.keys()
    for world in SETTINGS:
        assert any(placed.prop.life for placed in scenery_round(grid, world))


def beside_the_maze(pilot):
    pilot.window.wake()
    return np.asarray(pilot.picture())[80:420, :250].astype(int)


@pytest.mark.parametrize(
    ("settings", "has_scenery", "moves"),
    [
        ({}, True, True),
        ({"reduced_motion": True}, True, False),
        ({"effects": "low"}, True, False),
        ({"high_contrast": True}, False, False),
    ],
)
def test_the_setting_follows_the_settings(pilot, settings, has_scenery, moves):
    pilot.window.configure(**settings)
    pilot.know_every_rule()  # A rule's card would lie over the scenery.
    pilot.play("8-22")
    before = beside_the_maze(pilot)
    pilot.wait(0.7, 0.1)
    assert (before.std() > 5) == has_scenery
    assert (before != beside_the_maze(pilot)).any() == moves
    assert pilot.view.frame_gap > 0
