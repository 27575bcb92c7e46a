"""Mazes as courses, benchmarks and other programs write them."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import ClewError
from game.formats.importing.maze_files import read_maze_file, read_text_maze
from game.formats.importing.options import DoubtError, ReadOptions
from game.formats.level_data import fingerprint
from game.maze import generate, solve
from game.maze.shapes.square import EAST, WEST
from game.play.targets import open_target

MARKED = "########\n#S #   #\n## # # #\n#    #E#\n########\n"  # 11 steps
OPEN = "..#...\n#.#.#.\n....#.\n.##.#.\n"  # 12 steps, corner to corner
GAPS = "########\n   #   #\n## # # #\n#    #  \n########\n"  # 13 steps
BLOCKS = "#######\n#S  # #\n### # #\n#    E#\n#######\n"  # 3 cells, or 6 tiles


def swap(text, old, new):
    return text.translate(dict(zip(map(ord, old), new, strict=True)))


def table(text, between, row="{}", entry="{}"):
    return "".join(row.format(between.join(map(entry.format, line))) + "\n" for line in text.splitlines())


DIGITS, NUMBERED = swap(OPEN, "#.", "10"), swap(MARKED, "# SE", "1023")
STYLES = {
    "A to B": (swap(MARKED, "SE", "AB"), 11),
    "A to B with no outer wall": ("A #B\n  # \n#   \n", 7),
    "A to B in open rows": ("A....\n.###.\n....B\n", 6),
    "S to F": (swap(MARKED, "E", "F"), 11),
    "rogue": (swap(MARKED, "SE ", "@$."), 11),
    "O to X": (swap(MARKED, "SE", "OX"), 11),
    "unknown pair": (swap(MARKED, "SE", "?!"), 11),
    "stars": (swap(MARKED, "#", "*"), 11),
    "any wall": (swap(MARKED, "#", "&"), 11),
    "X and O": (swap(MARKED, "# ", "XO"), 11),
    "w and c": (swap(GAPS, "# ", "wc"), 13),
    "dashes for floor": (swap(MARKED, " ", "-"), 11),
    "emoji": (swap(MARKED, "# SE", "⬛⬜🐭🧀").replace("⬛", "⬛\ufe0f"), 11),
    "shaded": (swap(GAPS, "# ", "▓░"), 13),
    "Pacman": (swap(MARKED, "#SE", "%P."), 11),
    "Pacman with ghosts": ("%%%%%%%\n%P G o%\n% %%% %\n%G  . %\n%%%%%%%\n", 5),
    "Moving AI": ("type octile\nheight 4\nwidth 5\nmap\n.....\n.....\n.T@W.\n@@...\n", 7),
    "Frozen Lake": ("SFFF\nFHFF\nFFHF\nHFFG\n", 6),
    "digits": (DIGITS, 12),
    "digits under a size": ("4 6\n" + DIGITS, 12),
    "commas": (table(DIGITS, ","), 12),
    "commas and spaces": (table(DIGITS, ", "), 12),
    "semicolons": (table(DIGITS, ";"), 12),
    "tabs": (table(DIGITS, "\t"), 12),
    "spaces under a size": ("4 6\n" + table(DIGITS, " "), 12),
    "a size on two lines": ("4\n6\n" + table(DIGITS, " "), 12),
    "column numbers": ("0,1,2,3,4,5\n" + table(DIGITS, ","), 12),
    "floats": (table(DIGITS, " ", entry="{}.000000000000000000e+00"), 12),
    "an empty column": (table(DIGITS, ",").replace(",", ",,"), 12),
    "truths": (table(DIGITS, ",").replace("0", "FALSE").replace("1", "TRUE"), 12),
    "letters": (table(swap(OPEN, "#.", "XO"), ","), 12),
    "empty entries": (table(MARKED, ",").replace(" ", ""), 11),
    "-1 for wall": (table(DIGITS, ",").replace("1", "-1"), 12),
    "255 for wall": (table(DIGITS, " ").replace("1", "255"), 12),
    "0 for the border": (swap(MARKED, "# ", "01"), 11),
    "0 to 3": (table(NUMBERED, " "), 11),
    "a field of zeros": ("S 0 0 0\n0 1 1 0\n0 0 0 E\n", 5),
    "ends in a header": ("4 6\n0 1\n3 5\n" + table(DIGITS, " "), 11),
    "Python lists": ("maze = [\n" + table(NUMBERED, ", ", "    [{}],") + "]\n", 11),
    "lists of signs": (table(MARKED, ", ", "[{}],", "'{}'"), 11),
    "strings": ("maze = [\n" + table(MARKED, "", '    "{}",') + "]\n", 11),
    "C": ("int maze[4][6] = {\n" + table(DIGITS, ",", "{{{}}},") + "};\n", 12),
    "JSON": (json.dumps([list(map(int, row)) for row in DIGITS.split()]), 12),
    "indented JSON": (json.dumps([list(map(int, row)) for row in DIGITS.split()], indent=1), 12),
    "NumPy": (str(np.array([list(map(float, row)) for row in DIGITS.split()])), 12),
    "spaced": (table(MARKED, " "), 11),
    "spaced dots": (table(swap(MARKED, " ", "."), " "), 11),
    "doubled": (table(swap(GAPS, "#", "▓"), "", entry="{0}{0}"), 13),
    "doubled marks": (table(MARKED, "", entry="{0}{0}"), 11),
    "brackets": (GAPS.replace(" ", "  ").replace("#", "[]"), 13),
    "a row of floor": ("S #\n   \n# E\n", 4),
    "a corridor": ("####\n    \n####\n", 3),
    "underscores": (" _____\n|_  | |\n|_____|\n", 3),
    "wide underscores": (" ________\n|__   |  |\n|________|\n", 3),
    "box drawing": ("┌───────┬───┐\n│ S     │   │\n├───╴   ╵   │\n│         E │\n└───────────┘\n", 3),
    "tight box drawing": ("┌─┬┐\n├╴╵│\n└──┘\n", 3),
    "posts with letters": ("+--+--+--+\n|A    |  |\n+--+  +  +\n|      B |\n+--+--+--+\n", 3),
    "few posts": ("+--------+\n|S    |  |\n+--+  +  |\n|      E |\n+--------+\n", 3),
    "row numbers": (",0,1,2,3,4,5\n" + "".join(f"{n},{','.join(row)}\n" for n, row in enumerate(DIGITS.split())), 12),
    "one wall in a field": ("((0,1,0),\n (0,1,0),\n (0,0,0))\n", 4),
    "named ends": ('{"start": [0, 0], "end": [1, 1], "maze": [[0,1,0],[0,0,0],[1,0,0]]}', 2),
    "a header over stars": ("4 6\n1 0\n3 4\n******\n    **\n**   *\n**** *\n", 6),
    "ends below stars": ("******\n    **\n**   *\n**** *\n\n1,0\n3,4\n", 6),
    "plus signs": (swap(MARKED, "#", "+"), 11),
    "small posts": (".--.--.--.\n|     |  |\n:--:  :  :\n|        |\n'--'--'--'\n", 3),
    "half blocks": ("█▀▀▀█▀█\n█▀▀ ▀ █\n▀▀▀▀▀▀▀\n", 3),
    "stars on a lattice": (swap(BLOCKS, "#", "*"), 3),
    "digits on a lattice": (swap(BLOCKS, "# SE", "1023"), 6),
}
SAVINGS = {
    "clean": str,
    "BOM and CRLF": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "title": lambda text: f"Maze of the week\n\n{text}\n\nDrawn by Zoë\n",
    "trimmed": lambda text: "\n".join(line.rstrip() or line for line in text.splitlines()),
}


def steps(reading):
    return solve(reading.level.maze).steps


@pytest.mark.parametrize("style", STYLES)
def test_each_convention_is_read_however_it_was_saved(tmp_path, style):
    text, expected = STYLES[style]
    for name, saving in SAVINGS.items():
        (tmp_path / "maze.txt").write_bytes(saving(text).encode())
        assert steps(read_maze_file(tmp_path / "maze.txt")) == expected, name


def test_a_json_list_of_rows_is_a_maze(tmp_path):
    (tmp_path / "maze.json").write_text(STYLES["JSON"][0])
    assert solve(open_target(str(tmp_path / "maze.json")).level.maze).steps == 12


@given(
    st.integers(2, 9), st.integers(2, 9), st.integers(0, 999), st.sampled_from("*%X@▓&=1"), st.sampled_from(["", ","])
)
def test_the_wall_sign_and_separators_make_no_difference(width, height, seed, wall, between):
    text = generate(size=(width, height), seed=seed).to_text()
    other = read_text_maze(table(swap(text, "#", wall), between), choices=ReadOptions(cells=True))
    assert fingerprint(other.level) == fingerprint(read_text_maze(text).level)


@pytest.mark.parametrize(
    ("text", "option", "results"),
    [
        ("%%%%%%\n%P. .%\n%%%%%%\n", "--exit 2,5", [1, 3]),
        ("######\n#S~E #\n# ~  #\n#    #\n######\n", "--wall '#~'", [2, 6]),
        ("######\n#  ? #\n#    #\n######\n", "--start '?'", [2, 2]),
        ("SppE\nqqqq\n", "--wall", [3, 5]),
        ("3 3\n0 1\n2 2\n0 0 0\n0 1 0\n0 0 0\n", "--start 4,3 --exit 6,5", [3, 3]),
    ],
)
def test_a_doubt_names_the_option_and_each_answer_settles_it(text, option, results):
    with pytest.raises(DoubtError) as raised:
        read_text_maze(text)
    assert option in str(raised.value)
    assert [steps(read_text_maze(text, choices=answer)) for answer in raised.value.answers.values()] == results


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        (BLOCKS, ReadOptions(tiles=True), 6),
        (table(swap(OPEN, "#.", "01"), " "), ReadOptions(wall="0"), 12),
        (table(swap(GAPS, "# ", "01"), ","), ReadOptions(wall="0"), 13),
        (swap(BLOCKS, "#SE", "%P."), ReadOptions(cells=True), 3),
        (table(BLOCKS.replace("S", " ").replace("E", " "), "", entry="{0}{0}"), ReadOptions(cells=True), 3),
        (MARKED, ReadOptions(start="E", exit="S"), 11),
        (MARKED, ReadOptions(exit="2,3"), 1),
        (table(DIGITS, ", "), ReadOptions(start="3,4"), 9),
    ],
)
def test_choices_change_the_reading(text, choices, expected):
    assert steps(read_text_maze(text, choices=choices)) == expected


@pytest.mark.parametrize(
    ("text", "choices", "words"),
    [
        ("#######\n#S#   #\n###  E#\n#######\n", ReadOptions(), "Line 2, column 2: the start is sealed in"),
        ("0,1,0\n1,1,0\n0,0,0\n", ReadOptions(wall="1"), "Line 1, column 1: the start is sealed in.*--start"),
        ("0,0,0,0\n0,1,0\n0,0,0,0\n", ReadOptions(), "Line 2.*3 characters wide"),
        ("0,0,0\n0,oops,0\n0,0,0\n", ReadOptions(), "Line 2: each entry"),
        ("0,0,0\n0,1,0\n0,10,0\n", ReadOptions(), "Line 3: each entry"),
        (MARKED + "\nThe second one\n" + MARKED, ReadOptions(), "Line 7: there are words"),
        ("0,0,0\n0,,1\n0,1,0\n", ReadOptions(), "Line 2, column 3: this entry is empty"),
        (MARKED, ReadOptions(start="Q"), "no 'Q' in the maze"),
        (MARKED, ReadOptions(start="1,1"), "Line 1, column 1: this is wall"),
        (MARKED, ReadOptions(start="9,9"), "no sign at line 9"),
        (MARKED, ReadOptions(start="#"), "can't mean two things"),
        (MARKED, ReadOptions(cells=True), "--cells needs"),
    ],
)
def test_a_refusal_names_the_true_cause(text, choices, words):
    with pytest.raises(ClewError, match=words):
        read_text_maze(text, choices=choices)


def test_a_maze_keeps_its_own_gaps_and_solid_areas():
    maze = read_text_maze(GAPS).level.maze
    assert maze.gaps == ((maze.start, WEST), (maze.exits[0], EAST))
    assert len(maze.solid) == GAPS.count("#")
    assert read_text_maze(MARKED).level.maze.gaps == ()


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("Mine\n" + BLOCKS, "Mine\n#######\n#S**# #\n###*# #\n#  **E#\n#######"),
        ("2, 0, 1\n1, 0, 3\n", "2, *, 1\n1, *, 3"),
        ("+---+---+\n| S   E |\n+---+---+\n", "+---+---+\n| S * E |\n+---+---+"),
    ],
)
def test_a_route_is_drawn_on_the_text_itself(text, drawn):
    reading = read_text_maze(text)
    assert reading.with_route(solve(reading.level.maze).path.tolist()) == drawn


@pytest.mark.parametrize("title", ["迷宫", "我的小迷宫", "第1关：迷宫", "미로"])
@pytest.mark.parametrize("wall", ["1", "X", "墙"])
def test_a_short_chinese_or_korean_title_is_no_part_of_the_maze(title, wall):
    text = "11111\n10001\n11101\n10001\n11111\n".replace("1", wall)
    assert fingerprint(read_text_maze(f"{title}\n{text}").level) == fingerprint(read_text_maze(text).level)


@pytest.mark.parametrize("signs", ["墙路起终", "■□入出", "＃\u3000ＳＥ"])
def test_chinese_and_full_width_ends_are_known_in_either_order(signs):
    reading = read_text_maze("#####\n#E..#\n###.#\n#S..#\n#####\n".translate(str.maketrans("#.SE", signs)))
    assert (reading.start.line, reading.exit.line) == (4, 2)


def test_full_width_commas_set_entries_and_places_apart():
    assert steps(read_text_maze("0，1，0\n0，1，0\n0，0，0\n", choices=ReadOptions(start="1，1", exit="1，5"))) == 6


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "ends",
    [
        {"start": {"row": 0, "col": 2}, "end": {"row": 2, "col": 3}},
        {"start": {"x": 2, "y": 0}, "goal": {"y": 2, "x": 3}},
        {"startX": 2, "startY": 0, "endX": 3, "endY": 2},
    ],
)
def test_a_table_of_tiles_in_json_has_its_ends_by_their_named_axes(ends, indent):
    text = json.dumps(ends | {"maze": [[0, 0, 0, 1], [0, 1, 1, 1], [0, 0, 0, 0]]}, indent=indent)
    assert len(solve(read_text_maze(text).level.maze).path) - 1 == 7
