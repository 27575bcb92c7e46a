"""A file that is not a maze, or could be two, is refused briefly with its true cause and is never solved."""

import json
import re
import warnings

import pytest

from game.api import DoubtError, load, save
from game.errors import ClewError
from game.formats.importing.maze_files import read_text_maze
from game.formats.importing.options import NO_OPTIONS, ReadOptions
from game.maze import solve

TWO_KINDS = "0,1,0\n0,-1,0\n0,-1,0\n0,1,0\n0,0,0\n"


def refusal(text, choices=NO_OPTIONS):
    with pytest.raises(ClewError) as raised:
        read_text_maze(text, choices=choices)
    message = str(raised.value)
    assert len(message) < 220 and len(re.findall(r"\.(?: |$)", message)) <= 2, message
    return raised.value


def steps(text, **choices):
    return solve(read_text_maze(text, choices=ReadOptions(**choices)).level.maze).steps


@pytest.mark.parametrize(
    "text",
    [
        "#######\n#@ $ .#\n#######\n",
        "; 12\n\n  #####\n###   #\n#.$@$.#\n#  *  #\n#######\nTitle: Both ways\n",
        "######\n#+$--#\n#-$-.#\n######\n",
        "#####\n#@$.#\n#####\n\n; 2\n#####\n#.$@#\n#####\n",
    ],
)
@pytest.mark.parametrize("choices", [NO_OPTIONS, ReadOptions(wall="#")])
def test_a_sokoban_level_is_refused_as_one(text, choices):
    assert "Sokoban" in str(refusal(text, choices))


def test_a_roguelike_map_is_not_sokoban():
    assert steps("######\n#@.#$#\n#....#\n######\n") == 5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("QWERT\nYUIOP\nASDFG\n\n0,0\n2,1\n", "pairs of numbers"),
        ("S,NaN,1,0\n1,0,1,0\n0,0,0,E\n", "Line 1: each entry"),
        ("[[null, 1, 0], [0, 1, 0], [0, 0, 0]]", "Line 1: each entry"),
        ("[[0, 1, 0],\n [0, 17, 0],\n [0, 1, 0],\n [0, 0, 0]]", "Line 2: each entry"),
        ("0 1\n1 2\n0 3\n", "pairs of numbers"),
        ("42..7....\n6..185...\n.98....6.\n8...6...3\n", "no maze here"),
        ("a = [[0,1,0],\n [0,0,0]]\nb = [[0,0,0],\n [1,1,0]]\n", "Line 3: a second grid"),
        ("38172\n59261\n43718\n26495\n", "no maze here"),
        (json.dumps([[{"top": True, "left": False}] * 2] * 2), "all four of its sides"),
        ('<svg>\n<path d="M0 0H9"/>\n</svg>\n', "SVG"),
        ("start = (0, 1)\nend = (7, 7)\n0,0,0\n0,1,0\n0,0,0\n", "on a wall or outside"),
        ("1,0,0,1\n0,1,1,0\n0,1,1,0\n1,0,0,1\n", "no route"),
        ("######\n#S#~E#\n#~#  #\n######\n", "No reading gives a maze with a route"),
    ],
)
def test_a_refusal_is_short_and_has_the_true_cause(text, cause):
    assert cause in str(refusal(text))


@pytest.mark.parametrize(
    "text",
    [
        "maze = [[0,1,0,0],\n [0,1,0,0],\n [0,0,0,0]]\ndx = [0,0,1,-1]\ndy = [1,-1,0,n]\n",
        '{"maze": [[0,1,0,0], [0,1,0,0], [0,0,0,0]], "weights": [1,1,1,1]}',
        "start = (0, 0)\nend = (2, 3)\n0,1,0,0\n0,1,0,0\n0,0,0,0\n",
    ],
)
def test_other_lists_in_the_file_are_no_part_of_the_maze(text):
    assert read_text_maze(text).level == read_text_maze("0100\n0100\n0000\n").level


@pytest.mark.parametrize(
    ("text", "other_way"),
    [
        ("0,0,0,1,0\n0,0,1,1,0\n0,1,1,0,0\n1,1,0,0,0\n0,0,0,0,0\n", 6),
        ("1 1 0\n0 1 0\n0 1 1\n", 4),
        ("S,1,0,0\n0,1,1,0\n0,0,1,E\n1,0,1,0\n", 5),
    ],
)
def test_a_maze_with_no_route_is_not_turned_inside_out(text, other_way):
    message = str(refusal(text))
    assert "With '1' as the wall, there is no route" in message and "--wall 0" in message
    assert steps(text, wall="0") == other_way


def test_the_ends_are_not_chosen_by_which_have_a_route():
    doubt = refusal("start = (0, 2)\nend = (0, 0)\n0,0,0\n1,1,1\n0,0,0\n0,0,0\n0,0,0\n", ReadOptions(wall="1"))
    assert "not how they are counted" in str(doubt)


@pytest.mark.parametrize(("text", "other"), [(TWO_KINDS, "-1"), (TWO_KINDS.replace("-1", "255"), "255")])
def test_two_numbers_for_wall_are_a_doubt_that_each_option_settles(text, other):
    walls = re.findall(r"--wall ([-\d,]+)", str(refusal(text)))
    assert walls == ["1", other, f"1,{other}"]
    assert [steps(text, wall=wall, start="1,1", exit="1,5") for wall in walls] == [4, 2, 10]
    assert read_text_maze(text, choices=ReadOptions(wall=other)).wall == other


def test_a_lone_1_among_walls_of_minus_1_can_be_the_exit():
    assert steps("0,-1,1\n0,-1,0\n0,0,0\n", wall="-1", exit="1") == 6
    assert "'-1' could be the start or the exit" in str(refusal("0,1,-1\n0,1,0\n0,0,0\n", ReadOptions(wall="1")))


@pytest.mark.parametrize(
    ("saved_as", "name"), [("vault.toml", "vault.toml.txt"), ("vault.toml", "vault.txt"), ("a.json", "a.json.txt")]
)
def test_clews_own_file_with_the_wrong_ending_says_so(tmp_path, saved_as, name):
    save(load("1-4"), tmp_path / saved_as)
    with pytest.raises(ClewError, match=f"wrong ending. Rename it to {saved_as}.$"):
        load((tmp_path / saved_as).rename(tmp_path / name))


def test_load_raises_for_a_doubt(tmp_path):
    (tmp_path / "maze.csv").write_text("1,1,0\n0,1,0\n0,1,1\n")
    with pytest.raises(DoubtError, match="--wall 0"):
        load(tmp_path / "maze.csv")


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("maze.txt", "######\n#?  !#\n######\n", "comes first, so it is the start"),
        ("level.toml", 'name = "A"\nmap = """\n#####\n#S  #\n#####\n"""\n', "the exit is in a corner"),
    ],
)
def test_load_warns_of_a_guess_at_the_callers_line(tmp_path, name, text, words):
    (tmp_path / name).write_text(text)
    with pytest.warns(UserWarning, match=words) as caught:
        load(tmp_path / name)
    assert {warning.filename for warning in caught} == {__file__}


def test_load_is_silent_when_nothing_was_guessed(tmp_path):
    (tmp_path / "maze.txt").write_text("#####\n#S E#\n#####\n")
    with warnings.catch_warnings(action="error"):
        assert load(tmp_path / "maze.txt").maze.cells == 2
        load("1-1")


DRAWINGS = [
    "# #####\n#     #\n# ### #\n#   # #\n##### #\n",
    "1,0,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,0,1,0,1\n1,1,1,0,1\n",
    "+--+--+\n|     |\n+  +--+\n|     |\n+--+--+\n",
    " _ _ _\n|  _  |\n| |  _|\n|_|_ _|\n",
]


@pytest.mark.parametrize("text", DRAWINGS)
def test_two_drawings_with_a_blank_line_between_are_not_read_as_one(text):
    assert f"Line {len(text.splitlines()) + 2}: a second drawing" in str(refusal(f"{text}\n{text}"))


@pytest.mark.parametrize("text", DRAWINGS)
def test_a_stray_blank_line_in_one_drawing_changes_nothing(text):
    rows = text.splitlines()
    for place in range(len(rows)):
        assert steps("\n".join([*rows[:place], "", *rows[place:]])) == steps(text)


OPEN_TABLE = "0,0,1,0\n1,0,0,0\n0,0,1,0\n0,1,0,0\n"


@pytest.mark.parametrize("between", [",", " ", ""])
@pytest.mark.parametrize("count", [2, 3])
def test_tables_of_one_size_with_no_outer_wall_are_not_read_as_one(between, count):
    text = "\n".join([OPEN_TABLE.replace(",", between)] * count)
    assert "Line 6: a second drawing" in str(refusal(text))


@pytest.mark.parametrize(
    "text",
    [
        "0,0,0,1,1,0\n1,0,0,0,0,1\n" + "1,1,0,0,0,0\n" * 4,
        OPEN_TABLE + "1,1,0,0\n" * 3,
        "S" + (2 * OPEN_TABLE)[1:-2] + "E\n",
    ],
)
def test_a_stray_empty_row_in_a_table_with_no_outer_wall_changes_nothing(text):
    rows = text.splitlines()
    for place in range(len(rows)):
        assert steps("\n".join([*rows[:place], "", *rows[place:]])) == steps(text)
