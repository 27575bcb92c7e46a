"""Mazes that give the walls of each cell, as numbers or as JSON objects."""

import json
import re
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.api import DoubtError, load
from game.errors import ClewError
from game.formats.importing.maze_files import read_text_maze
from game.formats.importing.options import ReadOptions
from game.maze import generate, solve
from tests.formats.importing.cell_writers import ARRANGEMENTS, CELL_STYLES, NUMBER_STYLES, numbers, objects, walls_of

# #######
# #   # #
# ### # #
# #     #
# # #####
# #     #
# #######
HEX = "D3B\n946\nC57\n"
WALLS = np.array([[[int(digit, 16) >> bit & 1 for bit in range(4)] for digit in row] for row in HEX.split()], bool)
ORDERS = st.sampled_from(["".join(order) for order in permutations("NESW")])


@st.composite
def mazes(draw, smallest):
    size = draw(st.integers(smallest, 9)), draw(st.integers(smallest, 9))
    generator = draw(st.sampled_from(["backtracker", "prim", "binary-tree"]))
    braid = draw(st.sampled_from([0, 0, 1]))
    return walls_of(generate(size=size, seed=draw(st.integers(0, 9999)), algorithm=generator, braid=braid))


def read(text, **choices):
    return read_text_maze(text, choices=ReadOptions(**choices))


def ends(text, **choices):
    maze = read(text, **choices).level.maze
    return maze.start, *maze.exits


def assert_read_back(text, walls):
    """A maze of one or two rows or columns may be too small to show its convention."""
    try:
        again = walls_of(read(text).level.maze)
    except ClewError:
        assert min(walls.shape[:2]) < 3
    else:
        assert np.array_equal(again, walls)


def refused_place(text):
    with pytest.raises(ClewError) as raised:
        read(text)
    return [(int(line), int(column)) for line, column in re.findall(r"[Ll]ine (\d+), column (\d+)", str(raised.value))]


@given(mazes(2), ORDERS, st.booleans(), st.sampled_from(list(NUMBER_STYLES)))
def test_numbers_read_back_in_any_order_as_walls_or_passages(walls, order, are_passages, style):
    assert_read_back(NUMBER_STYLES[style](numbers(walls ^ are_passages, order)), walls)


@given(mazes(2), st.sampled_from(list(CELL_STYLES)), st.sampled_from(list(ARRANGEMENTS)), st.sampled_from([None, 1]))
def test_objects_read_back_in_any_spelling(walls, style, arrangement, indent):
    assert_read_back(json.dumps(ARRANGEMENTS[arrangement](objects(walls, style)), indent=indent), walls)


@given(mazes(2), st.booleans(), st.sampled_from([bool, int]))
def test_bare_lists_of_four_flags_read_back(walls, are_passages, kind):
    assert_read_back(json.dumps((walls ^ are_passages).astype(kind).tolist()), walls)


@given(mazes(3), st.booleans(), st.booleans())
def test_named_sides_show_whether_lists_are_columns_and_whether_y_runs_up(walls, by_columns, y_runs_up):
    stored = walls[::-1] if y_runs_up else walls
    height, width = walls.shape[:2]
    cells = objects(stored.transpose(1, 0, 2) if by_columns else stored)
    text = json.dumps({"start": {"x": 1, "y": 0}, "end": {"y": 2, "x": 0}, "cells": cells})
    assert_read_back(text, walls)
    assert ends(text) == (((height - 1) * width + 1, (height - 3) * width) if y_runs_up else (1, 2 * width))


@given(mazes(3), st.booleans())
def test_clockwise_lists_show_whether_i_is_the_column_and_whether_y_runs_up(walls, y_runs_up):
    cells = [
        ({"x": x, "y": len(walls) - 1 - y} if y_runs_up else {"i": x, "j": y}) | {"walls": walls[y, x].tolist()}
        for y, x in np.ndindex(walls.shape[:2])
    ]
    assert_read_back(json.dumps(cells), walls)


@given(mazes(4), ORDERS, st.booleans(), st.data())
def test_a_wrong_digit_is_refused_at_its_place(walls, order, are_passages, data):
    row, column = (data.draw(st.integers(0, side - 1)) for side in walls.shape[:2])
    lines = [list(line) for line in NUMBER_STYLES["hex"](numbers(walls ^ are_passages, order)).split()]
    lines[row][column] = data.draw(st.sampled_from("0123456789ABCDEFG?".replace(lines[row][column], "")))
    assert (row + 1, column + 1) in refused_place("\n".join(map("".join, lines)))


@given(mazes(3), st.sampled_from(list(CELL_STYLES)), st.data())
def test_a_wrong_flag_is_refused_at_its_place(walls, style, data):
    row, column = (data.draw(st.integers(0, side - 1)) for side in walls.shape[:2])
    walls[row, column, data.draw(st.integers(0, 3))] ^= True
    lines = map(json.dumps, ARRANGEMENTS["x and y"](objects(walls, style)))
    assert (row * walls.shape[1] + column + 2, 1) in refused_place("[\n" + ",\n".join(lines) + "\n]")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (HEX, (0, 8)),
        (HEX + "\n2,0\n0,2\n", (2, 6)),
        (HEX + "\n2,0\n0,2\nSWWS\n", (2, 6)),
        ("My maze\n3\n" + HEX + "\n1,0\n2,1\nSE\n\nDrawn by Zoë\n", (1, 5)),
        ("D2B\n946\n457\n", (1, 6)),
        (json.dumps({"start": {"row": 0, "col": 2}, "goal": {"col": 0, "row": 1}, "maze": numbers(WALLS)}), (2, 3)),
        (json.dumps({"maze": objects(WALLS), "startCell": {"x": 2, "y": 0}, "end": None}), (2, 8)),
        (json.dumps({"start_x": 2.0, "start_y": 0.0, "endY": 2, "endX": 0, "maze": objects(WALLS)}), (2, 6)),
        (json.dumps({"source": "my program", "endTime": 12, "maze": objects(WALLS)}), (0, 8)),
        (json.dumps({"maze": objects(WALLS), "start": [1, 1], "end": [0, 0]}), (4, 0)),
        (json.dumps({"maze": ARRANGEMENTS["from 1"](objects(WALLS)), "exit": {"row": 1, "column": 3}}), (0, 2)),
        (json.dumps(objects(WALLS)).replace("}]]", ', "isStart": true}]]').replace("[[{", '[[{"goal": true, '), (8, 0)),
    ],
)
def test_the_ends_are_where_the_file_says(text, expected):
    assert ends(text) == expected


def test_a_spreadsheets_row_and_column_numbers_are_no_part_of_the_maze():
    walls = walls_of(generate(size=(18, 12), seed=2))
    table = [["", *range(18)], *([number, *row] for number, row in enumerate(numbers(walls)))]
    assert_read_back(NUMBER_STYLES["commas"](table), walls)


def test_an_option_moves_one_end_and_leaves_the_other():
    assert ends(HEX + "\n2,0\n0,2\n", start="2,2") == (4, 6)
    assert ends("13,  3, 11\n 9,  4,  6\n12,  5,  7\n", exit="1,9") == (0, 2)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (HEX + "\n0,2\n2,0\nSWWS\n", [(2, 6), (6, 2)]),  # the route shows that these are not x,y
        (json.dumps({"start": [0, 2], "end": [2, 0], "maze": objects(WALLS)}), [(2, 6), (6, 2)]),
    ],
)
def test_ends_that_could_be_counted_two_ways_are_a_doubt(text, expected):
    with pytest.raises(DoubtError, match="not how they are counted") as raised:
        read(text)
    assert [ends(text, start=each.start, exit=each.exit) for each in raised.value.answers.values()] == expected


def test_walls_with_no_outer_wall_are_not_taken_for_passages():
    walls = walls_of(generate(size=(6, 5), seed=1))
    inner = walls.copy()
    inner[0, :, 0] = inner[:, -1, 1] = inner[-1, :, 2] = inner[:, 0, 3] = False
    text = NUMBER_STYLES["hex"](numbers(inner))
    with pytest.raises(DoubtError, match="--wall 1 for walls"):
        read(text)
    for reading in (read(text, wall="1"), read(json.dumps(objects(inner, "under walls")))):
        assert np.array_equal(walls_of(reading.level.maze), walls) and reading.level.maze.exits == (29,)


def test_cells_that_are_walled_in_are_kept():
    assert solve(read("9553\nAFFA\nEFFE\n\n0,2\n3,2\n").level.maze).steps == 7


def test_the_reading_says_which_convention_it_found():
    reading = read(NUMBER_STYLES["commas"](numbers(~WALLS, "NSEW")))
    assert "3x3 cells" in reading.in_words() and "passages: 1 north, 2 south, 4 east, 8 west." in reading.in_words()
    assert reading.with_route(solve(reading.level.maze).path.tolist()).split("\n")[1] == "#***# #"


GOOD_JSON = json.dumps(objects(WALLS), indent=1)
WIDE = NUMBER_STYLES["hex"](numbers(walls_of(generate(size=(12, 5), seed=1, algorithm="prim"))))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("D3B\n956\nC57\n", "Line 1, column 2: this cell and the one at line 2, column 2 disagree"),
        (WIDE[:13] + WIDE[14:], "Line 2, column 11: this row has 11 cells, but the others have 12"),
        ("D3B\n946\nC17\n", "Line 3, column 2: the outer wall has a gap here"),
        (WIDE[1:], "Line 1, column 11: this row has 11 cells"),
        (WIDE[:-13], "Line 4, .* A row or a column may be missing"),
        (f"{WIDE}\n{WIDE}", "Line 7: a second drawing"),
        (f"{HEX}\n0,0\n2,2\n\n{HEX}\n0,0\n2,2\n", "Line 8: a second drawing"),
        ("13,3,11\n9,4,6\n12,17,7\n", "Line 3, column 4: a cell's walls are a number from 0 to 15"),
        (HEX + "\n0,0\n3,1\n", "outside"),
        (HEX + "\n1,1\n1,1\n", "Line 2, column 2: the start and the exit are the same"),
        (GOOD_JSON.replace('"east": false', '"east": null', 1), "Line 3, column 3: .* all four of its sides"),
        (GOOD_JSON[:-40], "Line 58, .* stops being JSON"),
        (GOOD_JSON + GOOD_JSON, "Line 62, column 2: .* stops being JSON"),
        ('"walls": 13, "walls": 7}', "Line 1, column 1: .* stops being JSON"),
        (json.dumps([[{"right": True, "bottom": False}] * 2] * 2), "all four of its sides"),
        (repr(objects(WALLS)), "Line 1, column 4: .* stops being JSON"),
        (json.dumps([*objects(WALLS[:2]), *objects(WALLS[2:, :2])]), "this row has 2 cells, but the others have 3"),
        (json.dumps(ARRANGEMENTS["x and y"](objects(WALLS))[:-1]), "8 cells don't fill their 3x3 grid"),
        (json.dumps(ARRANGEMENTS["x and y"](objects(WALLS)) * 2), "a row and a column of its own"),
        (json.dumps(objects(WALLS.reshape(1, 9, 4))[0]), "a flat list of cells needs"),
        (json.dumps({"start": 4, "maze": objects(WALLS)}), "Give its place with --start"),
        ("[" * 201 + GOOD_JSON + "]" * 201, "limit of 200"),
        ("[" * 99_999 + GOOD_JSON + "]" * 99_999, "limit of 200"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_refusal_names_the_place_and_the_cause(text, cause):
    with pytest.raises(ClewError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("choices", "cause"),
    [({"wall": "#"}, "takes 1 or 0"), ({"start": "D"}, "LINE,COLUMN"), ({"exit": "1,9"}, "runs from 1,1 to 3,3")],
)
def test_options_for_drawn_mazes_are_explained(choices, cause):
    with pytest.raises(ClewError, match=cause):
        read(HEX, **choices)


@pytest.mark.parametrize(
    "text",
    [
        '{"n": 1, "wall": 1, "open": 0, "walls": 2, "passages": 10, "maze": [[0,1,0,0], [0,1,0,0], [0,0,0,0]]}',
        '{"maze": [[0,1,0,0], [0,1,0,0], [0,0,0,0]], "costs": [[10,12,14], [11,13,15]]}',
        "2,1,0,0\n0,1,0,0\n0,0,0,9\n",
    ],
)
def test_a_table_of_tiles_is_not_taken_for_cells(text):
    assert read(text).level == read("0100\n0100\n0000\n").level


@pytest.mark.parametrize("arrangement", ARRANGEMENTS)
def test_a_json_file_of_cells_is_not_taken_for_one_of_clews_own(tmp_path, arrangement):
    (tmp_path / "maze.json").write_text(json.dumps(ARRANGEMENTS[arrangement](objects(WALLS))))
    with pytest.warns(UserWarning, match="in a corner"):
        assert np.array_equal(walls_of(load(tmp_path / "maze.json").maze), WALLS)
