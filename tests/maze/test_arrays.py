"""Mazes as arrays and as text, and their equality."""

import pickle
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import ClewError
from game.maze import SHAPES, Maze, generate, solve

WITH_GAPS = [[1, 1, 1, 1, 1], [1, 0, 0, 0, 0], [1, 1, 1, 0, 1], [0, 0, 0, 0, 1], [1, 1, 1, 1, 1]]


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.integers(2, 9), st.integers(1, 9), st.integers(0, 99), st.sampled_from([0, 0.5]))
def test_a_generated_maze_comes_back_from_its_array(width, height, seed, braid):
    maze = generate(size=(width, height), seed=seed, braid=braid)
    array = maze.to_array()
    assert array.shape == (2 * height + 1, 2 * width + 1)
    assert (array == 0).sum() == maze.cells + len(maze.edges())
    assert Maze.from_array(array) == maze


def test_a_masked_maze_comes_back_with_the_ends_that_are_asked_for():
    maze = replace(generate(size=15, mask="heart"), start=40, exits=(7, 50))
    assert Maze.from_array(maze.to_array(), maze.row_and_column(40), maze.exits) == maze


@pytest.mark.parametrize(
    "kind", [list, np.array, lambda rows: np.array(rows, bool), lambda rows: np.array(rows, float)]
)
def test_gaps_in_the_border_are_the_ends(kind):
    maze = Maze.from_array(kind(WITH_GAPS))
    assert solve(maze).path.tolist() == [1, 3, 2] and maze.to_array().tolist() == WITH_GAPS
    assert Maze.from_array(WITH_GAPS, start=(1, 0)).exits == (1,) and Maze.from_array(WITH_GAPS, exits=[1]).start == 2


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        (np.ones((4, 5)), r"2H\+1"),
        ([1, 0, 1], "rows and columns"),
        ([[1, 1, 1], [1, 0]], "equal length"),
        (np.array(WITH_GAPS) * 255, r"\[0, 0\] is 255"),
        (1 - np.array(WITH_GAPS), "other way round"),
        ([[1] * 7, [1, 0, 0, 0, 0, 1, 1], [1] * 7], r"0 at \[1, 4\]"),
        ([[1] * 5, [0, 0, 0, 0, 1], [1] * 5], "both ends"),
    ],
)
def test_an_array_that_is_no_maze_is_refused_with_the_cause(array, cause):
    with pytest.raises(ClewError, match=cause):
        Maze.from_array(array)


def test_mazes_are_equal_by_content():
    maze = generate(size=6)
    same = [generate(size=6), pickle.loads(pickle.dumps(maze)), replace(maze, gaps=(), costs=np.ones(36))]
    others = [generate(size=6, seed=1), replace(maze, start=14), replace(maze, costs=np.arange(36)), generate("hex", 6)]
    assert len({maze, *same}) == 1 and len({maze, *others}) == 5 and maze != "maze"


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_prints(shape):
    maze = generate(shape, 5, floors=2)
    text = str(maze)
    assert text.isascii() and "Floor 2" in text and text.count("S") == text.count("E") == 1 and "U" in text
    assert len(repr(maze)) < 80 and shape in repr(maze)


def test_a_huge_maze_prints_as_one_line():
    maze = generate(size=300)
    assert str(maze) == repr(maze) and maze._repr_svg_() is None and len(maze.to_text().splitlines()) == 601
