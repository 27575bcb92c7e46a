"""What first person draws, judged by real pixels."""

import math

import numpy as np
import pytest

from game.maze import NONE, generate
from game.rules.level import Level
from game.rules.run import UNDO, Run
from game.rules.search import Route

WIDTH, HEIGHT = 320, 180


def scene_for(pilot, run, **settings):
    from game.scene.factory import make_scene

    pilot.window.configure(**settings)
    window = pilot.window
    return make_scene(window.graphics, window.paint_cache, run, "keep", window.settings, "first-person")


def picture(pilot, scene):
    import arcade

    from game.graphics.rect import Rect

    area = Rect(0, 0, WIDTH, HEIGHT)
    scene.aim(area, 1)
    scene.draw(area, 1)
    return np.asarray(arcade.get_image(0, pilot.window.height - HEIGHT, WIDTH, HEIGHT).convert("RGB")).astype(int)


def pixel_at(scene, image, point, height):
    camera = scene.camera
    offset = np.subtract(point, camera.eye[:2])
    depth, (across, up, horizon) = offset @ camera.forward, camera.lens(WIDTH / HEIGHT)
    x, y = offset @ camera.right * across / depth, (height - camera.eye[2]) * up / depth + horizon
    return image[int((1 - y) / 2 * HEIGHT), int((1 + x) / 2 * WIDTH)]


def moves_to_exit(maze):
    distances, cell, moves = maze.distances(maze.exits[0]), maze.start, []
    while distances[cell]:
        moves.append(min(maze.open_sides(cell), key=lambda side: distances[maze.cross(cell, side)]))
        cell = maze.cross(cell, moves[-1])
    return moves


def walk(scene, moves):
    for move in moves:
        scene.show(scene.run.act(move), 0.1)
        scene.update(1)


def face_side(scene, side):
    grid, cell = scene.grid, scene.run.state.cell
    scene.face(tuple(grid.doorways([cell])[0, side] - grid.centre(cell)))
    scene.update(1)


def count_red(image):
    return int(((image[..., 0] > 120) & (image[..., 1] < 70)).sum())


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "polar"])
def test_a_wall_is_drawn_on_each_closed_side_and_on_no_open_one(pilot, shape):
    maze = generate(shape, 7, seed=2)
    scene, moves = scene_for(pilot, Run(Level(maze)), high_contrast=True), moves_to_exit(maze)
    walk(scene, moves[:2])
    checked = set()
    for move in moves[2:7]:
        cell = scene.run.state.cell
        for side, (x0, y0, x1, y1, _) in enumerate(maze.grid.walls([cell])[0]):
            if math.dist((x0, y0), (x1, y1)) > 1e-6:
                face_side(scene, side)
                # In high contrast, walls are white and the floor that shows through an opening is black.
                beside_the_ball = maze.grid.doorways([cell])[0, side] + 0.12 * np.array(scene.camera.right)
                is_white = pixel_at(scene, picture(pilot, scene), beside_the_ball, 0.14).min() > 90
                assert is_white == (maze.cross(cell, side) == NONE), (cell, side)
                checked.add(bool(is_white))
        walk(scene, [move])
    assert checked == {True, False}


def test_the_thread_lies_behind_the_player_and_a_hint_ahead(pilot):
    maze = generate("square", (8, 1), seed=1).with_ends(0, [7])
    scene = scene_for(pilot, Run(Level(maze)), high_contrast=True)
    walk(scene, [0, 0, 0])
    face_side(scene, 2)
    behind = picture(pilot, scene)
    face_side(scene, 0)
    ahead = picture(pilot, scene)
    beyond_the_ball = slice(0, HEIGHT * 3 // 4)
    assert count_red(behind[beyond_the_ball]) > 20 and count_red(ahead[beyond_the_ball]) == 0
    scene.show_hint(Route(moves=[0, 0], cells=[3, 4, 5], cost=2, searched=0), 0)
    assert (picture(pilot, scene) != ahead).any(axis=2).sum() > 100


def test_the_map_shows_only_what_was_seen_and_the_same_after_a_resume(pilot):
    maze = generate("square", 12, seed=4)
    scene = scene_for(pilot, Run(Level(maze)))
    cells = list(range(maze.cells))
    at_first = scene.plan.floors.surface(0).is_shown(cells)
    walk(scene, [*moves_to_exit(maze)[:15], UNDO])
    shown = scene.plan.floors.surface(0).is_shown(cells)
    assert 0 < sum(at_first) < sum(shown) < maze.cells / 2
    assert all(shown[cell] for cell in scene.run.trail) and not shown[maze.exits[0]]
    resumed = Run.replayed(scene.run.level, zip(scene.run.actions, scene.run.times, strict=True))
    assert scene_for(pilot, resumed).plan.floors.surface(0).is_shown(cells) == shown


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_turn_eases_unless_motion_is_reduced(pilot, reduced_motion):
    scene = scene_for(pilot, Run(Level(generate("square", 3, seed=1))), reduced_motion=reduced_motion)
    scene.face((1, 0))
    scene.face((0, 1))
    scene.update(0.03)
    assert (scene.camera.forward == pytest.approx((0, 1))) == reduced_motion
    scene.update(1)
    assert scene.camera.forward == pytest.approx((0, 1)) and not scene.is_animating


@pytest.mark.parametrize("options", [{"weave": 0.9}, {"floors": 2}])
def test_every_step_through_crossings_and_stairs_is_drawn_without_a_hole_in_the_floor(pilot, options):
    maze = generate("square", 5, seed=3, **options)
    scene = scene_for(pilot, Run(Level(maze)), high_contrast=True)
    for move in moves_to_exit(maze):
        if move < maze.grid.up:
            face_side(scene, move)
        scene.show(scene.run.act(move), 0.2)
        scene.update(0.1)
        # Only the sky is pure black.
        assert (picture(pilot, scene)[HEIGHT * 3 // 4 :].max(axis=2) == 0).mean() < 0.01
        scene.update(1)
    assert scene.run.is_won


def test_a_small_frame_is_enlarged_by_blending_each_byte_apart(pilot):
    from game.scene.first_person.frame import double

    small, large = np.array([[0x00FF0001, 0x0000FF03]], np.uint32), np.zeros((2, 4), np.uint32)
    double(small, large)
    assert large.tolist() == [[0x00FF0001, 0x007F7F02, 0x0000FF03, 0x0000FF03]] * 2
