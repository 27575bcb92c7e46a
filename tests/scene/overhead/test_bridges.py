"""These read a real window's pixels."""

import numpy as np
import pytest

from game.formats.codes import share_code
from game.graphics.theme import THREAD
from game.making.recipes.recipe import Recipe

WOVEN = share_code.encode(Recipe(size=(7, 6), seed=4, weave=100))


def pixels_round(pilot, cell, reach):
    x, y = pilot.view.run.level.maze.grid.centre(cell)
    lens = pilot.view.scene.camera.lens
    corners = *lens.to_screen(x - reach, y - reach), *lens.to_screen(x + reach, y + reach)
    return np.asarray(pilot.picture().crop(tuple(map(round, corners)))).astype(int)


def has_thread(pilot, cell):
    return (np.abs(pixels_round(pilot, cell, 0.2) - np.array(THREAD[:3]) * 255).sum(axis=2) < 60).any()


def walk_to(pilot, goal):
    maze = pilot.view.run.level.maze
    distances = maze.distances(goal)
    while (cell := pilot.view.run.state.cell) != goal:
        pilot.walk([min(maze.open_sides(cell), key=lambda side: distances[maze.cross(cell, side)])])
        pilot.wait(0.3, 0.3)
    pilot.wait(0.5, 0.25)


def first_crossing_cell(maze, is_underneath):
    """One that the way from the start comes to before the other cell of its crossing."""
    distances = maze.distances()
    pairs = maze.grid.crossing_cells()[:, :: -1 if is_underneath else 1]
    return int(min((one for one, other in pairs if distances[one] < distances[other]), key=distances.item))


@pytest.mark.parametrize("is_underneath", [False, True])
def test_the_thread_and_the_explorer_are_hidden_only_under_a_bridge(pilot, is_underneath):
    pilot.play(WOVEN)
    maze = pilot.view.run.level.maze
    cell = first_crossing_cell(maze, is_underneath)
    empty = pixels_round(pilot, cell, 0.2)
    walk_to(pilot, cell)
    change = np.abs(pixels_round(pilot, cell, 0.2) - empty).max()
    assert (change < 130) == is_underneath
    for _ in range(2):
        walk_to(pilot, max(maze.beyond(pilot.view.run.state.cell), key=maze.distances().item))
    assert has_thread(pilot, cell) != is_underneath
