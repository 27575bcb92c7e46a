"""A puzzle with floors shows all of them at once."""

import pytest

from game.graphics.rect import Rect
from game.scene.floor_layout import FloorLayout
from tests.views.support import moves


def test_every_cell_of_every_floor_is_in_view_and_each_floor_is_named(pilot):
    pilot.play("6-7")
    pilot.settle()
    scene = pilot.view.scene
    assert all(scene.camera.lens.view.holds(*scene.layout.centre(cell)) for cell in range(scene.grid.cells))
    assert "Floor 1" in pilot.words() and "Floor 2" in pilot.words()
    assert sorted(link.is_drop for link in scene.projection.links) == [False, True]


def test_a_click_on_the_far_end_of_the_stairs_climbs_them(pilot):
    pilot.play("6-7")
    run, scene = pilot.view.run, pilot.view.scene
    route = moves(pilot)
    pilot.walk(route[: route.index(scene.grid.up)])
    pilot.settle()
    head = run.state.cell + scene.grid.per_floor
    x, y = scene.camera.lens.to_screen(*scene.layout.centre(head))
    pilot.click_at(round(x), round(pilot.window.height - y))
    assert run.state.cell == head


@pytest.mark.parametrize(("area", "columns"), [(Rect(0, 0, 1200, 500), 2), (Rect(0, 0, 400, 900), 1)])
def test_floors_are_arranged_to_suit_the_window(pilot, area, columns):
    pilot.play("6-7")
    grid = pilot.view.scene.grid
    layout = FloorLayout.fitting(grid, area)
    assert layout.columns == columns
    assert [layout.cell_at(layout.centre(cell), 0) for cell in range(grid.cells)] == list(range(grid.cells))
