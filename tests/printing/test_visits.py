"""Pictures of an order of visits, and their animations."""

from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from game.api import animation, carving, picture, save
from game.errors import ClewError
from game.looks.figures import Text
from game.maze import SOLVERS, generate
from game.maze.visits import solve_with_visits
from game.printing.writers.png import rasterize
from tests.maze.test_own_algorithms import breadth_first, carve

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def maze():
    return generate(size=(5, 4), seed=1, braid=0.5)


@pytest.mark.parametrize("solver", sorted(SOLVERS.keys() - {"dead-end-fill"}))
def test_the_order_has_each_cell_that_the_solver_counts(maze, solver):
    solution, visits = solve_with_visits(maze, solver)
    assert len(visits) == solution.visited


def test_dead_end_filling_shows_the_cells_that_it_fills():
    maze = generate(size=(5, 4), algorithm="prim")
    solution, visits = solve_with_visits(maze, "dead-end-fill")
    assert set(visits) == set(range(maze.cells)) - set(solution.path.tolist())


@pytest.mark.parametrize(("algorithm", "gains_walls"), [(carve, False), ("kruskal", False), ("division", True)])
def test_a_generators_animation_ends_as_its_maze(tmp_path, algorithm, gains_walls):
    options = {"size": (5, 4), "seed": 2, "braid": 0.5}
    drawing = carving(algorithm, **options).drawing

    def darkness_at(moment):
        figures = [figure for figure in drawing.figures if figure.appears <= moment < figure.vanishes]
        return 255 - np.array(rasterize(replace(drawing, figures=figures), 1).convert("L"), int)

    finished = 255 - np.array(rasterize(picture(generate(algorithm=algorithm, **options)).drawing, 1).convert("L"), int)
    assert np.abs(darkness_at(0.99) - finished).max() < 128
    assert (darkness_at(0).sum() < finished.sum()) == gains_walls


def test_an_own_solver_is_drawn_like_the_built_in_one(maze):
    assert picture(maze, solver=breadth_first)._repr_svg_() == picture(maze, solver="bfs")._repr_svg_()


def test_visits_are_numbered_in_order_and_may_jump(maze):
    figures = picture(maze, visits=[7, (3, 4), 7, 2]).drawing.figures
    numbers = {figure.words: figure for figure in figures if isinstance(figure, Text) and figure.words.isdigit()}
    assert list(numbers) == ["1", "2", "3"]
    assert numbers["3"].y < numbers["1"].y < numbers["2"].y


def test_a_notebook_gets_an_animation_with_no_script(maze):
    root = ElementTree.fromstring(animation(maze, "astar")._repr_svg_())
    moments = {float(element.get("keyTimes").split(";")[1]) for element in root.iter(f"{SVG}animate")}
    assert len(moments) > 5 and max(moments) < 1
    assert not list(root.iter(f"{SVG}script"))
    assert "<animate" not in picture(maze, solver="astar")._repr_svg_()


@pytest.mark.parametrize("suffix", [".gif", ".png"])
def test_an_animation_fills_the_maze_frame_by_frame(maze, tmp_path, suffix):
    save(animation(maze), tmp_path / f"search{suffix}")
    with Image.open(tmp_path / f"search{suffix}") as image:
        first = np.array(image.convert("L")).mean()
        image.seek(image.n_frames - 1)
        assert image.n_frames > 5 and np.array(image.convert("L")).mean() < first - 5


def test_refusals(maze, tmp_path):
    with pytest.raises(ClewError, match="leave out"):
        picture(maze, [0], solver="bfs")
    with pytest.raises(ClewError, match=r"visits\[1\]"):
        picture(maze, visits=[0, 99])
    with pytest.raises(ClewError, match="animation"):
        save(animation(maze), tmp_path / "search.pdf")
