import numpy as np
import pytest

from game.maze import NONE, SHAPES, generate


@pytest.fixture(params=[(shape, extra) for shape in SHAPES for extra in ({}, {"floors": 2, "mask": "heart"})], ids=str)
def grid(request):
    return generate(request.param[0], 14, **request.param[1]).grid


def test_neighbours_agree_on_the_wall_between_them(grid):
    doorways = grid.doorways(range(grid.cells))
    for cell, side in np.argwhere(grid.neighbours != NONE).tolist():
        beyond, back = grid.neighbours[cell, side], grid.back(cell, side)
        assert grid.neighbours[beyond, back] == cell
        if side < grid.up:
            assert doorways[cell, side] == pytest.approx(doorways[beyond, back])


def test_points_just_inside_a_cell_find_it(grid):
    for cell in range(grid.cells):
        centre = np.array(grid.centre(cell))
        for doorway in grid.doorways([cell])[0]:
            assert grid.cell_at(*(centre + 0.8 * (doorway - centre)), grid.floor_of(cell)) == cell
    assert grid.cell_at(-1, -1) == NONE


def test_the_bound_for_a_star_never_overshoots(grid):
    axes = grid.axes()
    cells, sides = np.nonzero(grid.neighbours != NONE)
    assert np.abs(axes[cells] - axes[grid.neighbours[cells, sides]]).sum(axis=1).max() <= 1 + 1e-9


def test_cells_are_numbered_in_rows_or_rings():
    assert generate(size=(3, 2)).grid.centres(range(4)).tolist() == [[0.5, 0.5], [1.5, 0.5], [2.5, 0.5], [0.5, 1.5]]
    assert [generate("polar", rings).cells for rings in (1, 2, 3, 6)] == [7, 19, 43, 139]
