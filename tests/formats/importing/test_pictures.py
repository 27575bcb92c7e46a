"""Mazes in pictures: each is read as it was drawn or is refused, and is never read as another maze."""

import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont, ImageOps

from game.api import save
from game.errors import ClewError
from game.formats.importing.maze_files import read_maze_file, read_text_maze
from game.formats.importing.options import DoubtError, ReadOptions
from game.formats.level_data import fingerprint
from game.maze import generate, solve
from tests.formats.importing.drawn_mazes import EXTRAS, Style, draw, random_style, random_walls, route, saved

MARKED = "########\n#S #   #\n## # # #\n#    #E#\n########\n"
GAPS = "########\n   #   #\n## # # #\n#    #  \n########\n"
OPEN = "..#...\n#.#.#.\n....#.\n.##.#.\n"
WALLS, ENDS = random_walls(random.Random(4), (7, 9))


def pixels(text, scale, margin=0):
    floor = np.array([[sign != "#" for sign in line] for line in text.splitlines()])
    return Image.fromarray(np.pad(floor.repeat(scale, 0).repeat(scale, 1), margin, constant_values=True))


def read(folder, image, name="maze.png", **choices):
    image.save(folder / name)
    return read_maze_file(folder / name, choices=ReadOptions(**choices))


def read_drawn(folder, walls, gaps, style):
    path = folder / ("maze.jpg" if style.quality else "maze.png")
    path.write_bytes(saved(draw(walls, gaps, style), style))
    return read_maze_file(path)


def has_walls(reading, walls):
    return np.array_equal(reading.picture.signs == "#", walls)


def gaps_at_ends(reading, gaps):
    """For the start and the exit, the gap that it is in or just inside."""
    picture = reading.picture
    spots = [
        (picture.lines.index(end.line), picture.columns.index(end.column)) for end in (reading.start, reading.exit)
    ]
    return [next((gap for gap in gaps if np.abs(np.subtract(gap, spot)).sum() <= 1), None) for spot in spots]


def plain(**style):
    """At 40 pixels a cell, with the first cell's middle at 82, 82."""
    return draw(WALLS, ENDS, Style(spacing=(40, 40), **style)).convert("RGB")


@settings(max_examples=120, deadline=None, derandomize=True)
@given(seed=st.integers(0, 10**9))
def test_a_picture_in_any_style_gives_its_own_maze_or_a_refusal(tmp_path_factory, seed):
    chance = random.Random(seed)
    (walls, gaps), style = random_walls(chance, (3, 10)), random_style(chance)
    if style.resampling == Image.Resampling.NEAREST and style.wall * min(style.spacing) < 1.5:
        style = replace(style, resampling=Image.Resampling.BOX)  # or whole walls would be missing from the picture
    try:
        reading = read_drawn(tmp_path_factory.getbasetemp(), walls, gaps, style)
    except ClewError:
        return
    assert has_walls(reading, walls)
    assert set(gaps_at_ends(reading, gaps)) == set(gaps)


@pytest.mark.parametrize("wall", [0.08, 0.3, 0.5])
@pytest.mark.parametrize("extras", [[], *([extra] for extra in EXTRAS), EXTRAS])
@pytest.mark.parametrize("quality", [None, 80])
def test_a_clean_picture_is_not_refused(tmp_path, wall, extras, quality):
    style = Style(wall, spacing=(23.3, 27.9), extras=frozenset(extras), quality=quality)
    reading = read_drawn(tmp_path, WALLS, ENDS, style)
    assert has_walls(reading, WALLS)
    assert reading.is_block == (wall < 0.5)


@pytest.mark.parametrize(
    "style",
    [
        Style(ink="#1f4fd0", extras=frozenset({"solution", "caption", "frame"})),
        Style(paper="clear"),
        Style(ink="#10204a", paper="#ffee77"),
        Style(ink="white", paper="#202040"),
        Style(ink="white", paper="clear"),
        Style(outer=2.5, margin=0),
        Style(wall=0.65),
        Style(wall=0.05, spacing=(11.4, 11.4)),
    ],
)
def test_walls_and_paper_may_have_any_colour_and_weight(tmp_path, style):
    assert has_walls(read_drawn(tmp_path, WALLS, ENDS, style), WALLS)


@pytest.mark.parametrize("gaps", [ENDS, ENDS[::-1]])
def test_arrows_say_which_gap_is_the_start(tmp_path, gaps):
    reading = read_drawn(tmp_path, WALLS, gaps, Style(extras=frozenset({"arrows"})))
    assert gaps_at_ends(reading, gaps) == gaps


def test_a_black_answer_over_grey_walls_is_no_wall(tmp_path):
    image = plain(ink="#999999")
    ImageDraw.Draw(image).line([(62 + 20 * x, 62 + 20 * y) for y, x in route(WALLS, *ENDS)], "black", 5)
    assert has_walls(read(tmp_path, image), WALLS)


@pytest.mark.parametrize(
    ("scale", "margin", "name"), [(1, 0, "a.png"), (7, 0, "a.bmp"), (4, 9, "a.gif"), (8, 0, "a.jpg")]
)
def test_pixels_read_as_their_text_does_at_any_whole_scale(tmp_path, scale, margin, name):
    level = read(tmp_path, pixels(GAPS, scale, margin), name).level
    assert fingerprint(level) == fingerprint(read_text_maze(GAPS).level)


@pytest.mark.parametrize("text", [GAPS, OPEN])
@pytest.mark.parametrize("resampling", [Image.Resampling.NEAREST, Image.Resampling.BICUBIC])
def test_stretched_tiles_read_as_their_text_does(tmp_path, text, resampling):
    level = read(tmp_path, pixels(text, 10).convert("L").resize((61, 38), resampling)).level
    assert fingerprint(level) == fingerprint(read(tmp_path, pixels(text, 1)).level)


@pytest.mark.parametrize("widths", [(2, 14), (1, 2), (9, 10)])
def test_sharp_walls_that_are_thinner_than_the_corridors_are_read_as_cells(tmp_path, widths):
    maze = generate(size=(6, 5), seed=3)
    sizes = [np.resize(widths, side) for side in maze.to_array().shape]
    image = Image.fromarray(np.pad(maze.to_array().repeat(sizes[0], 0).repeat(sizes[1], 1), 5) == 0)
    assert read(tmp_path, image).level.maze.passages.tolist() == maze.passages.tolist()


def test_coloured_dots_are_the_ends(tmp_path):
    def dotted(start, exit_):
        image = pixels(MARKED, 10).convert("RGB")
        ImageDraw.Draw(image).circle((15, 15), 3, start)
        ImageDraw.Draw(image).circle((45, 15), 3, exit_)
        return image

    assert len(solve(read(tmp_path, dotted("green", "red")).level.maze).path) == 8
    with pytest.raises(DoubtError, match="--start"):
        read(tmp_path, dotted("blue", "yellow"))
    assert read(tmp_path, dotted("blue", "yellow"), start="yellow").level.maze.exits == (0,)


def test_a_coloured_title_that_lies_on_the_lattice_is_no_part_of_the_maze(tmp_path):
    image = plain(wall=0.5).resize((500, 470))
    page = ImageOps.expand(image, (0, 60, 0, 0), "white")
    for top in range(0, 20, 4):
        titled = page.copy()
        ImageDraw.Draw(titled).rectangle((150, top, 350, top + 12), "red")
        assert has_walls(read(tmp_path, titled), WALLS)


def test_dots_in_a_scaled_jpeg_come_before_the_gaps(tmp_path):
    image = plain()
    ImageDraw.Draw(image).circle((162, 162), 11, "green")
    ImageDraw.Draw(image).circle((82, 82), 11, "red")
    maze = read(tmp_path, image.resize((333, 301)), "dots.jpg").level.maze
    assert (maze.row_and_column(maze.start), maze.exits) == ((2, 2), (0,))


def test_a_red_logo_in_the_margin_is_not_the_exit(tmp_path):
    image = plain()
    ImageDraw.Draw(image).circle((14, 14), 10, "red")
    assert set(gaps_at_ends(read(tmp_path, image), ENDS)) == set(ENDS)


def test_a_letter_inside_the_maze_is_a_doubt_that_the_ends_settle(tmp_path):
    image = plain()
    ImageDraw.Draw(image).text((162, 162), "K", "black", ImageFont.load_default(22), "mm")
    with pytest.raises(DoubtError, match="Something is drawn in the maze at row 16") as doubt:
        read(tmp_path, image)
    for answer in doubt.value.answers.values():
        assert has_walls(read_maze_file(tmp_path / "maze.png", choices=answer), WALLS)


def test_a_third_gap_is_a_doubt(tmp_path):
    walls = WALLS.copy()
    walls[1, 0] = False
    with pytest.raises(DoubtError, match="3 gaps"):
        read_drawn(tmp_path, walls, ENDS, Style(spacing=(21.3, 21.3)))


def blotted():
    image = plain()
    ImageDraw.Draw(image).circle((182, 182), 17, "black")
    return image


def side_by_side():
    page = Image.new("RGB", (2 * plain().width, plain().height))
    page.paste(plain(), (0, 0))
    page.paste(ImageOps.mirror(plain()), (plain().width, 0))
    return page


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: plain().rotate(4, Image.Resampling.BICUBIC, fillcolor="white"), "tilted scan"),
        (lambda: Image.effect_mandelbrot((400, 300), (-2, -1, 1, 1), 200), "photograph"),
        (lambda: plain().crop((0, 0, plain().width, plain().height - 85)), "edge cut off"),
        (lambda: plain(wall=0.3).reduce(17), "too small"),
        (blotted, "can't tell wall from floor"),
        (side_by_side, "more than one maze"),
        (lambda: Image.new("L", (60, 60), 200), "all one shade"),
    ],
)
def test_a_refusal_has_the_true_cause(tmp_path, make, cause):
    with pytest.raises(ClewError, match=cause):
        read(tmp_path, make())


@pytest.mark.parametrize("name", ["own.png", "own.svg"])
@pytest.mark.parametrize(("size", "seed", "solution"), [((3, 2), 1, False), ((9, 7), 2, True), ((45, 30), 3, False)])
def test_clews_own_picture_reads_back_with_the_same_ends(tmp_path, name, size, seed, solution):
    maze = generate(size=size, seed=seed)
    save(maze, tmp_path / name, solution=solution, title="A maze")
    assert read_maze_file(tmp_path / name).level.maze == maze


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"shape": "hex"}, "hexagonal"),
        ({"shape": "polar", "size": 4}, "round"),
        ({"shape": "triangle"}, "another shape"),
        ({"mask": "heart", "size": 14}, "another shape"),
        ({"weave": 0.5}, "not a plain square maze|woven"),
        ({"floors": 2}, "several floors"),
    ],
)
def test_clews_other_pictures_are_refused(tmp_path, options, cause):
    save(generate(**{"size": 8, "seed": 1, **options}), tmp_path / "own.png")
    with pytest.raises(ClewError, match=cause):
        read_maze_file(tmp_path / "own.png")


@pytest.mark.parametrize("scale", [1, 6])
def test_blocks_on_open_ground_are_not_cut_out_as_if_they_were_a_walled_maze(tmp_path, scale):
    image = Image.new("RGB", (14, 9), "white")
    for colour, box in (("black", (8, 2, 10, 3)), ("black", (8, 4, 12, 6)), ("lime", (1, 1) * 2), ("red", (13, 8) * 2)):
        ImageDraw.Draw(image).rectangle(box, colour)
    image.resize((14 * scale, 9 * scale), Image.Resampling.NEAREST).save(tmp_path / "field.png")
    assert solve(read_maze_file(tmp_path / "field.png").level.maze).steps == 19
