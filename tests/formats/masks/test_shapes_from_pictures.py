"""Mazes in the shape of a picture or a name."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image

from game.errors import ClewError
from game.formats.codes import share_code
from game.formats.masks.mask_files import read_mask, read_silhouette
from game.making.recipes.corridors import joined
from game.making.recipes.progression import FixedChoices, choose
from game.making.recipes.recipe import Recipe
from game.maze import SHAPES, generate
from game.maze.ends import Ends
from game.maze.masks import fit_mask, pieces_of
from game.maze.outside import holes, outward_sides
from game.play.targets import file_stage
from game.printing.jobs.maze_request import MazeRequest
from game.printing.jobs.maze_series import MazeSeries
from game.printing.lettering import text_silhouette
from tests.formats.masks.clip_art import BALLS, BUS, RING, STARS, drawn


@pytest.fixture
def read(tmp_path):
    def saved_and_read(image, name="picture.png"):
        image.save(tmp_path / name)
        return read_silhouette(tmp_path / name)

    return saved_and_read


def maze_of(mask, **more):
    return MazeSeries(MazeRequest(masks=(mask,), **more)).stage(0).level.maze


@pytest.mark.slow
@pytest.mark.parametrize("name", STARS)
def test_a_star_is_the_same_star_however_it_is_coloured(read, name):
    board = SHAPES["square"](30, 30)
    found, black = read(STARS[name], name).fitted(board), read(STARS["black.png"]).fitted(board)
    assert (found & black).sum() / (found | black).sum() > 0.85


def test_a_ring_keeps_its_hole(read):
    assert holes(maze_of(read(RING)).grid).sum() > 50


def test_a_shape_may_run_along_the_edges(read):
    ell = Image.new("RGB", (40, 40), "green")
    ell.paste("white", (20, 0, 40, 20))
    assert maze_of(read(ell)).cells == 300


def test_a_blank_picture_is_called_blank(read):
    with pytest.raises(ClewError, match="blank"):
        read(Image.new("RGB", (40, 40), "white"))


@pytest.mark.parametrize("shape", ["square", "hex", "triangle"])
@pytest.mark.parametrize("size", [None, (45, 45)])
def test_margins_go_and_proportions_stay(read, shape, size):
    grid = maze_of(read(BUS), shapes=(shape,), size=size).grid
    width, height = grid.shape.extent
    assert width / height == pytest.approx(3, rel=0.1) and grid.cells > 0.9 * grid.shape.slots


def test_with_both_sides_given_a_dark_picture_keeps_its_maze(read, tmp_path):
    stage = MazeSeries(MazeRequest(masks=(read(STARS["black.png"]).stretched(),), size=(30, 24), seed=4)).stage(0)
    as_before = FixedChoices(size=(30, 24), algorithm="backtracker", bias=0, mask=read_mask(tmp_path / "picture.png"))
    assert share_code.decode(stage.code).maze() == choose(0, 4, as_before).level.maze


SLIM_RING = drawn("white", lambda pen: pen.ellipse((5, 5, 395, 395), outline="black", width=24))


@pytest.mark.parametrize("image", [SLIM_RING, STARS["screenshot.png"]])
def test_with_both_sides_given_a_slim_or_framed_shape_keeps_its_cells(read, tmp_path, image):
    board = SHAPES["square"](40, 40)
    assert (read(image).stretched().fitted(board) == fit_mask(board, read_mask(tmp_path / "picture.png"))).all()


def test_a_line_too_narrow_for_a_maze_is_filled_at_any_size(read):
    assert read(SLIM_RING).stretched().fitted(SHAPES["square"](24, 24)).mean() > 0.7


@pytest.mark.parametrize(("width", "is_filled"), [(4, True), (60, False)])
def test_an_empty_frame_is_itself_the_shape(read, width, is_filled):
    frame = drawn("white", lambda pen: pen.rectangle((20, 20, 380, 380), outline="black", width=width))
    assert read(frame).fitted(SHAPES["square"](20, 20)).all() == is_filled


def test_the_edge_of_an_envelope_is_no_frame(read):
    corners = [(20, 80), (380, 80), (380, 320), (20, 320), (20, 80), (200, 220), (380, 80)]
    assert read(drawn("white", lambda pen: pen.line(corners, "black", 4))).picture.mean() > 0.95


@pytest.mark.parametrize("shape", SHAPES)
def test_separate_pieces_become_one_maze(read, shape):
    maze = maze_of(read(BALLS), shapes=(shape,))
    assert (maze.distances() >= 0).all() and np.ptp(maze.grid.centres(range(maze.cells)), axis=0).min() > 15


@given(st.sampled_from(list(SHAPES.values())), st.data())
def test_joining_adds_cells_until_there_is_one_piece(kind, data):
    shape = kind(6, 6)
    keep = data.draw(arrays(bool, shape.slots).filter(np.any))
    whole = joined(shape, keep)
    assert whole[keep].all() and pieces_of(shape, whole).max() == 0


def test_a_corridor_is_as_short_as_it_can_be():
    assert joined(SHAPES["square"](7, 3), np.tile([True, True, False, False, False, True, True], 3)).sum() == 15


def test_a_level_file_takes_a_picture_that_is_not_dark(tmp_path):
    STARS["yellow.png"].save(tmp_path / "star.png")
    (tmp_path / "a.toml").write_text(
        'name = "A"\ndifficulty = 5\nseed = 1\nsize = 20\nmask = "star.png"\nends = "Down"'
    )
    maze = file_stage(tmp_path / "a.toml").level.maze
    assert 100 < maze.cells < 200 and maze.grid.centre(maze.start)[1] < 3


@pytest.mark.parametrize(("words", "counters"), [("MIA", 1), ("Bob", 4), ("2027", 1), ("Zoe\u0308", 2)])
def test_a_name_runs_from_its_first_letter_to_its_last(words, counters):
    maze = maze_of(text_silhouette(words))
    grid = maze.grid
    assert grid.centre(maze.start)[0] < 1 and grid.centre(maze.exits[0])[0] > grid.shape.width - 1
    assert pieces_of(grid.shape, holes(grid)).max() + 1 == counters


@pytest.mark.parametrize(
    ("words", "cause"), [(" ", "no letters"), ("x" * 21, "20 letters"), ("A\U0010fffd", "No font here")]
)
def test_words_that_cannot_be_drawn_are_refused(words, cause):
    with pytest.raises(ClewError, match=cause):
        text_silhouette(words)


@given(st.sampled_from(list(SHAPES)), st.integers(0, 10**6), st.integers(1, 2))
def test_the_ends_of_a_ring_open_to_the_outside_and_its_code_knows(shape, seed, floors):
    order = MazeRequest(seed=seed, shapes=(shape,), masks=("ring",), size=(14, 14), floors=floors)
    stage = MazeSeries(order).stage(0)
    maze = stage.level.maze
    assert outward_sides(maze.grid, [maze.start, *maze.exits]).any(axis=1).all()
    assert share_code.decode(stage.code).maze() == maze


@pytest.mark.parametrize(
    ("ends", "start", "end"),
    [
        ("across", (0.5, None), (10.5, None)),
        ("Top to bottom", (None, 0.5), (None, 8.5)),
        ("center", (None, None), (5.5, 4.5)),
    ],
)
def test_the_ends_can_be_chosen(ends, start, end):
    maze = generate(size=(11, 9), seed=2, ends=ends)
    for cell, wanted in ((maze.start, start), (maze.exits[0], end)):
        assert all(place in (None, found) for place, found in zip(wanted, maze.grid.centre(cell), strict=True))


@given(st.sampled_from(list(SHAPES)), st.integers(2, 4), st.sampled_from(Ends), st.integers(1, 2))
def test_the_ends_differ_in_the_smallest_mazes(shape, side, ends, floors):
    maze = generate(shape, side, ends=ends, floors=floors)
    assert maze.start not in maze.exits


@pytest.mark.parametrize(
    ("code", "start", "end"),
    [
        ("C0CC0-30014-01A6Q1", 12, 84),
        ("C1CC0-30010-02CKYX", 12, 83),
        ("C2CC0-30012-03N4YY", 3, 101),
        ("C3CC0-30010-04RMS3", 403, 0),
    ],
)
def test_a_printed_code_keeps_its_ends(code, start, end):
    maze = share_code.decode(code).maze()
    assert (maze.start, *maze.exits) == (start, end)


def test_a_code_with_ends_keeps_its_mechanics():
    recipe = Recipe(size=(9, 9), seed=1, mechanics=(("fog", 0),), ends=Ends.CENTRE)
    assert share_code.decode(share_code.encode(recipe)) == recipe
