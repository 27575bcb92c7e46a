import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.looks.figures import Path, Text
from game.maze import SHAPES, generate
from game.maze.outlines import OUTLINES
from game.printing.illustrations.pairs import PICTURE_PAIRS
from game.printing.pages.end_signs import SignSize, draw_sign, place_signs
from game.printing.pages.items import PrintItem
from game.printing.pages.layout import Book
from game.printing.pages.paper import MM
from game.printing.pages.style import Style
from game.printing.pages.wall_figures import gaps_of
from game.rules.level import Level


def page_of(maze, **style):
    return Book([PrintItem(Level(maze), picture_turn=0)], Style(**style)).page(0)


def badges(page, letters):
    """The width of the badge under each of these letters."""
    pairs = zip(page.figures, page.figures[1:], strict=False)
    return [np.ptp(badge.segments[:, 0]) for badge, text in pairs if isinstance(text, Text) and text.words in letters]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(list(SHAPES)), st.sampled_from([None, *OUTLINES]), st.floats(0.3, 4), st.integers(0, 99))
def test_a_sign_outside_covers_neither_the_maze_nor_the_other_sign(shape, mask, radius, seed):
    maze = generate(shape, SHAPES[shape].size_for(1500, 1), mask=mask, seed=seed, ends="outside")
    start, exit_ = signs = place_signs(maze, SignSize(radius, radius), gaps_of(maze))
    assert (start.cell, start.is_start, exit_.cell, exit_.is_start) == (maze.start, True, maze.exits[0], False)
    corners = maze.grid.walls(range(maze.cells))[..., :2].reshape(-1, 2)
    for sign in signs:
        if sign.gap:
            assert np.linalg.norm(corners - sign.centre, axis=1).min() > radius
        else:
            assert sign.centre == maze.grid.centre(sign.cell) and max(sign.halo, sign.size.radius) >= 0.8 * radius
    assert not (start.gap and exit_.gap) or math.dist(start.centre, exit_.centre) > 2 * radius


@pytest.mark.parametrize("size", [(6, 6), (20, 20), (60, 80), (71, 100)])
def test_the_start_and_the_exit_are_at_least_5_mm_wide(size):
    widths = badges(page_of(generate(size=size)), ("S", "E"))
    assert len(widths) == 2 and min(widths) >= 5 * MM


def test_an_end_with_no_room_for_a_sign_has_a_wide_pale_disc():
    page = page_of(generate(size=(41, 41), ends="centre"))
    (disc,) = [figure for figure in page.figures if isinstance(figure, Path) and figure.fill == "#d4d4d4"]
    assert np.ptp(disc.segments[:, 0]) >= 8 * MM


def test_the_exit_in_the_middle_of_a_round_maze_leaves_its_walls_in_sight():
    maze = generate("polar", 16, ends="centre")
    _, exit_ = place_signs(maze, SignSize(0.9, 1), gaps_of(maze))
    badge = draw_sign(exit_, None)[0]
    assert np.linalg.norm(badge.segments[:, :2] - exit_.centre, axis=1).max() < 0.85


def test_a_badge_never_grows_over_the_walls_of_its_cell():
    maze = generate(size=(33, 47), floors=4)
    widths = badges(page_of(maze), [str(number) for number in range(2, 99)])
    assert widths and max(widths) < 2.5 * MM


def test_a_childs_page_has_two_pictures_and_their_errand_in_place_of_letters():
    page = page_of(generate(size=(7, 8)), has_pictures=True)
    words = [figure.words for figure in page.figures if isinstance(figure, Text)]
    assert PICTURE_PAIRS[0].prompt in words and not {"S", "E"} & set(words)
    fills = {figure.fill for picture in (PICTURE_PAIRS[0].start, PICTURE_PAIRS[0].exit) for figure in picture.figures()}
    assert len({getattr(figure, "fill", None) for figure in page.figures}) >= len(fills)


def test_a_childs_pictures_stay_outside_a_maze_that_fills_its_page():
    page = page_of(generate(size=(70, 95), ends="across"), has_pictures=True)
    assert not any(getattr(figure, "fill", None) == "#d4d4d4" for figure in page.figures)


def test_an_unsolved_maze_shows_no_part_of_its_route():
    assert all(figure.stroke != "#d22f2f" for figure in page_of(generate(size=40)).figures if isinstance(figure, Path))
