"""These read a real window's pixels."""

from dataclasses import replace

import numpy as np
import pytest

from game.formats.codes import share_code
from game.formats.maps.writer import write_text
from game.graphics.theme import HINT
from game.making.recipes.recipe import Recipe
from game.maze import NONE, SHAPES, generate


@pytest.fixture
def play_maze(pilot, tmp_path):
    """Plays a square maze, with any more lines for its level file."""

    def play(maze, *lines):
        path = tmp_path / "level.toml"
        path.write_text("\n".join(['name = "Drawn"', *lines, f"map = '''\n{write_text(maze).decode()}'''"]))
        pilot.play(str(path))

    return play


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
    pilot.window.paint_cache.invalidate()
    pilot.window.wake()
    assert (np.abs(kept - np.asarray(pilot.picture())).max(axis=2) > 60).mean() < 0.0002


def test_fog_gives_nothing_away_on_the_screen_or_the_map(pilot, play_maze):
    from arcade import key

    pilot.window.configure(reduced_motion=True)
    maze, foggy = generate(size=(19, 12), algorithm="kruskal", seed=34), 'mechanics = ["fog"]'
    play_maze(maze, foggy)
    hidden, passages = pilot.view.run.sightings == 0, maze.passages.copy()
    assert hidden.mean() > 0.5
    for cell in np.flatnonzero(hidden).tolist():  # knock down every wall that the player hasn't seen
        for side, beyond in enumerate(maze.grid.neighbours[cell].tolist()):
            if beyond != NONE and hidden[beyond]:
                passages[cell] |= 1 << side
    views = []
    for each in (maze, replace(maze, passages=passages)):
        play_maze(each, foggy)
        scene = np.asarray(pilot.picture())[50:670]
        pilot.tap(key.M)
        views.append(np.stack([scene, np.asarray(pilot.picture())[50:670]]).astype(int))
    assert np.abs(views[0] - views[1]).max() < 8


def test_walls_block_the_lantern(pilot, play_maze):
    start = 38  # in the middle, with four neighbours
    maze = replace(generate(size=(11, 7), seed=63), start=start)
    assert 0 < len(maze.open_sides(start)) < 4
    play_maze(maze, 'theme = "labyrinth"')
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

    pilot.play(share_code.encode(Recipe(size=(17, 10), seed=6)))
    pilot.tap(key.M, key.H)
    pilot.until(lambda: pilot.view.scene.hint)
    assert (np.asarray(pilot.picture())[50:670] == np.round(np.multiply(HINT[:3], 255))).all(axis=2).sum() > 20
