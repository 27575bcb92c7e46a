"""A map under a line that gives its size and its signs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import ClewError
from game.formats.importing.maze_files import read_text_maze
from game.formats.importing.options import ReadOptions
from game.maze import generate, solve

MAP = "4x5X.+ab\nXaXXX\nX...X\nX.X.X\nXXXbX\n"


def steps(text, **choices):
    return solve(read_text_maze(text, choices=ReadOptions(**choices)).level.maze).steps


@given(st.integers(2, 7), st.integers(2, 7), st.integers(0, 999), st.permutations("#.SE01*x"), st.booleans())
def test_the_legend_outranks_what_its_signs_usually_mean(width, height, seed, signs, floor_is_space):
    text = generate(size=(width, height), seed=seed).to_text()
    wall, floor, route, start, exit_ = signs[0], " " if floor_is_space else signs[1], *signs[2:5]
    legend = f"{2 * height + 1}x{2 * width + 1}{wall}{floor}{route}{start}{exit_}\n"
    drawn = text.translate(str.maketrans("# SE", wall + floor + start + exit_))
    assert read_text_maze(legend + drawn).level == read_text_maze(text, choices=ReadOptions(tiles=True)).level


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (MAP, 5),
        (f"A title\n\n{MAP}\nDrawn by Zoë\n", 5),
        (MAP.replace("...", "+++"), 5),
        (MAP.replace("XXXbX", "XbXbX"), 3),
        ("3x3* o12\n1 *\n\n* 2\n", 4),
    ],
)
def test_a_map_is_read_by_its_legend(text, expected):
    assert steps(text) == expected


def test_options_outrank_the_legend():
    assert steps(MAP, exit="4,2") == 2


def test_the_route_is_drawn_in_the_legends_sign():
    reading = read_text_maze(MAP)
    assert reading.with_route(solve(reading.level.maze).path.tolist()) == "4x5X.+ab\nXaXXX\nX+++X\nX.X+X\nXXXbX"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MAP[:-6], "Line 1 gives the size as 4x5, but the maze below has 3 rows and 5 columns"),
        (MAP.replace("X.X.X", "X.X?X"), "Line 4, column 4: '\\?' is not in the legend"),
        (MAP.replace("X.X.X", "X.X."), "Line 4, column 5: this row is 4 characters wide"),
    ],
)
def test_a_map_that_belies_its_legend_is_refused(text, cause):
    with pytest.raises(ClewError, match=cause):
        read_text_maze(text)


@pytest.mark.parametrize("title", ["3x5 maze", "3x5#1 of", "3x5_maze"])
def test_a_title_with_a_size_is_not_a_legend(title):
    assert steps(f"{title}\n#####\n#S E#\n#####\n") == 1
