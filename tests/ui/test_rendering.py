"""These read a real window's pixels."""

import numpy as np
import pytest

from game.formats import share_code
from game.making.recipe import Recipe
from game.maze import NONE, SHAPES
from game.ui.theme import HINT


def look(pilot):
    pixels = np.asarray(pilot.picture()).astype(int)
    return lambda point: pixels[
        tuple(round(part - 0.5) for part in pilot.view.scene.camera.lens.to_screen(*point))[::-1]
    ]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("mask", [None, "ring"])
def test_the_shader_draws_each_wall_and_no_passage(pilot, shape, mask):
    pilot.window.configure(high_contrast=True, minimap=False)
    pilot.play(share_code.encode(Recipe(shape, SHAPES[shape].size_for(520, 1.6), "kruskal", braid=40, mask=mask)))
    pilot.view.scene.camera.zoom_by(0.01)
    pilot.window.wake()
    maze, colour_at = pilot.view.run.level.maze, look(pilot)
    grid, ends = maze.grid, maze.grid.centres([maze.start, *maze.exits])
    for cell in range(maze.cells):
        outer = grid.outer_sides([cell])[0]
        for side, doorway in enumerate(grid.doorways([cell])[0]):
            if (outer[side] or grid.neighbours[cell, side] != NONE) and np.hypot(*(ends - doorway).T).min() > 2:
                assert (colour_at(doorway - (0, 0.06)).min() > 150) == (maze.cross(cell, side) == NONE), (cell, side)


@pytest.mark.parametrize("fog", [(), (("fog", 0),)], ids=["clear", "fog"])
def test_kept_pixels_match_a_fresh_painting_after_scrolling_and_undo(pilot, fog):
    from arcade import key

    pilot.window.configure(reduced_motion=True)
    pilot.play(share_code.encode(Recipe("hex", (70, 70), mechanics=fog)))
    for number, move in enumerate(pilot.view.stage.proof.best.moves[:90]):
        pilot.walk([move])
        if number % 7 == 0:
            pilot.tap(key.Z)
            pilot.settle(0.05)
            pilot.walk([move])
        pilot.wait(0.1, 0.1)
        pilot.draw()
    kept = np.asarray(pilot.picture()).astype(int)
    pilot.window.painting.spoil()
    pilot.window.wake()
    assert (np.abs(kept - np.asarray(pilot.picture())).max(axis=2) > 60).mean() < 0.0002


def test_fog_gives_nothing_away_on_the_screen_or_the_map(pilot):
    from dataclasses import replace

    from arcade import key

    from game.rules.run import Run
    from tests.support import stage_of

    pilot.window.configure(reduced_motion=True)
    stage = stage_of("4-6")
    maze, hidden = stage.level.maze, Run(stage.level).sightings == 0
    passages = maze.passages.copy()
    for cell in np.flatnonzero(hidden).tolist():  # knock down every wall that the player hasn't seen
        for side, beyond in enumerate(maze.grid.neighbours[cell].tolist()):
            passages[cell] |= (beyond != NONE and hidden[beyond]) << side
    other = replace(stage, level=replace(stage.level, maze=replace(maze, passages=passages)))
    views = []
    for each in (stage, other):
        pilot.go.play(each, Run(each.level))
        pilot.settle()
        scene = np.asarray(pilot.picture())[50:670]
        pilot.tap(key.M)
        views.append(np.stack([scene, np.asarray(pilot.picture())[50:670]]).astype(int))
    assert np.abs(views[0] - views[1]).max() < 8


def test_walls_block_the_lantern(pilot):
    pilot.play("8-4")
    maze, start = pilot.view.run.level.maze, pilot.view.run.state.cell
    pilot.window.configure(reduced_motion=True)
    pilot.view.on_show_view()
    lit = look(pilot)
    pilot.window.configure(effects="low")
    pilot.view.on_show_view()
    unlit = look(pilot)
    for side, beyond in enumerate(maze.grid.neighbours[start].tolist()):
        if beyond != NONE:
            point = np.add(maze.grid.centre(beyond), 0.05)
            assert (lit(point).sum() > unlit(point).sum()) == (maze.cross(start, side) != NONE)


def test_a_hint_shows_on_the_map(pilot):
    from arcade import key

    pilot.play("1-5")
    pilot.tap(key.M, key.H)
    pilot.until(lambda: pilot.view.scene.hint)
    assert (np.asarray(pilot.picture())[50:670] == np.round(np.multiply(HINT[:3], 255))).all(axis=2).sum() > 20
