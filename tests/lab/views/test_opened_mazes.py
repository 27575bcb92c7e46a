"""What a class sees: a prepared maze, the workings, a race's results and the GIF."""

import subprocess

import numpy as np
import pytest
from PIL import Image

from game.formats.codes import share_code
from game.lab.cell_names import cell_names
from game.lab.experiment import Statistic, generator_lane
from game.lab.opened_maze import open_in_lab
from game.making.recipes.recipe import Recipe
from game.maze import NONE, SHAPES, generate
from tests.lab.views.support import lab, open_lab, shown_maze


@pytest.fixture
def maze_file(tmp_path):
    path = tmp_path / "ring.txt"
    path.write_text("+--+--+--+\n|S       |\n+  +--+  +\n|       E|\n+--+--+--+\n")
    return path


def seek(pilot, tick):
    lab(pilot).step(tick - lab(pilot).position)
    pilot.window.wake()
    return pilot.words()


def test_an_opened_level_waits_for_the_class_and_names_the_rules_that_are_ignored(pilot):
    pilot.go.lab(open_in_lab("8-3"))
    assert not lab(pilot).is_playing and lab(pilot).position == 0 and lab(pilot).lanes[0].solution
    assert "8-3" in pilot.words() and "They ignore these rules" in pilot.words() and "Minotaur" in pilot.words()


def test_a_share_code_can_be_built_as_well_as_solved(pilot, key):
    recipe = Recipe("hex", (6, 5), "kruskal", seed=9, braid=30)
    pilot.go.lab(open_in_lab(share_code.encode(recipe)))
    assert "ignore these" not in pilot.words()
    pilot.tap(key.B)
    assert shown_maze(pilot).passages.tolist() == recipe.maze().passages.tolist() and "union-find" in pilot.words()


def test_a_dropped_file_opens_with_its_queue_and_figures(pilot, maze_file):
    open_lab(pilot)
    pilot.send("on_file_drop", 9, 9, [str(maze_file)])
    assert shown_maze(pilot).cells == 6
    assert "Queue (2) The first one in is the first one out. B1 A2 front: next" in seek(pilot, 3)
    pilot.view.setup.pick(0, "astar")
    words = seek(pilot, 3)
    assert "B1: 3 A2: 3 least: next" in words and "1+2" in words
    assert "0+3" not in words  # The start shows the explorer, and no figures.


def test_a_typed_target_opens_and_a_wrong_one_leaves_the_maze_alone(pilot, key):
    def type_in(target):
        pilot.send("on_key_press", key.O, 0)
        pilot.send("on_text", "o")
        pilot.send("on_key_release", key.O, 0)
        for sign in target:
            pilot.send("on_text", sign)
        pilot.tap(key.ENTER)
        pilot.settle()

    open_lab(pilot)
    type_in("1-2")
    opened = shown_maze(pilot)
    assert "1-2" in pilot.words()
    type_in("99-1")
    assert "There is no level 99-1" in pilot.words()
    pilot.click("OK")
    assert shown_maze(pilot) is opened


def test_too_large_a_maze_is_refused_in_the_terminal(clew_command):
    code = share_code.encode(Recipe(size=(400, 300)))
    done = subprocess.run([*clew_command, "lab", code], capture_output=True, text=True, check=False)
    assert done.returncode and "120,000 cells" in done.stderr and "up to 100,000" in done.stderr


def test_kruskal_asks_about_a_wall_and_then_answers(pilot, key):
    open_lab(pilot, size=(4, 3))
    pilot.tap(key.KEY_2)
    asked, answered = seek(pilot, 2), seek(pilot, 3)
    assert "part two sets?" in asked and "Sets: 12" in asked
    assert "Knocked down" in answered and "Sets: 11" in answered
    assert any("would make a loop" in seek(pilot, tick) for tick in range(lab(pilot).steps, 3, -2))


def test_a_sets_colour_on_screen_is_its_own_and_only_a_merge_changes_it(pilot):
    from game.lab.views.lane_picture import Colouring, cell_colours

    lane = generator_lane(Recipe(size=(12, 10), seed=2), "kruskal")
    playback, edges = lane.playback, lane.playback.maze.grid.neighbours
    cells, sides = np.nonzero(edges != NONE)
    colours, roots = cell_colours(lane, Colouring.STATE), playback.roots()
    for tick in range(playback.steps + 1):
        playback.seek(tick)
        colours_before, roots_before = colours, roots
        colours, roots = cell_colours(lane, Colouring.STATE), playback.roots()
        are_joined = (roots[cells] == roots[edges[cells, sides]]) & (roots[cells] != NONE)
        assert np.array_equal(colours[cells] == colours[edges[cells, sides]], are_joined)
        assert np.array_equal(colours == colours_before, roots == roots_before)


def test_a_race_tells_path_length_from_ticks(pilot, key):
    open_lab(pilot, braid=100, seed=7)
    pilot.tap(key.S)
    pilot.view.setup.set_lanes(4)
    pilot.tap(key.END)
    bfs, _, _, dfs = (lane.counts() for lane in lab(pilot).lanes)
    assert bfs[Statistic.LENGTH] < dfs[Statistic.LENGTH] and bfs[Statistic.TICKS] > dfs[Statistic.TICKS]
    assert "Path length" in pilot.words() and "Ticks" in pilot.words() and "Steps" not in pilot.words()


def test_a_short_runs_gif_has_every_tick_with_its_line_of_pseudocode_lit(pilot, data, maze_file):
    from game.graphics.theme import GOLD

    pilot.go.lab(open_in_lab(str(maze_file)))
    playback = lab(pilot).lanes[0].playback
    pilot.click("Save GIF")
    pilot.until(lambda: "GIF saved" in pilot.words())
    with Image.open(data / "exports" / "clew-lab-1.gif") as film:
        assert film.n_frames == playback.steps + 1
        heights = {}
        for tick in range(1, playback.steps):
            film.seek(tick)
            playback.seek(tick)
            beside_the_maze = np.asarray(film.convert("RGB"))[:, -250:] / 255
            is_gold = np.abs(beside_the_maze - GOLD[:3]).max(axis=2) < 0.1
            heights.setdefault(playback.line, set()).add(int(np.flatnonzero(is_gold.mean(axis=1) > 0.8)[0]))
    tops = [top for line in sorted(heights) for top in heights[line]]
    assert len(tops) == 4 and tops == sorted(set(tops))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("extra", [{}, {"floors": 2}, {"mask": "heart"}], ids=str)
def test_each_cell_has_a_name_of_its_own(shape, extra):
    maze = generate(shape, 28 if shape == "square" else 12, **extra)
    assert len(set(cell_names(maze.grid))) == maze.cells
