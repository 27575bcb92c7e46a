import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import ClewError
from game.formats.level_data import fingerprint
from game.formats.maps.writer import write_text
from game.maze import generate, solve
from game.play.targets import open_target

STYLES = {
    "blocks": ("#######\n#S  # #\n### # #\n#    E#\n#######\n", 6, 3),
    "gates": ("#S#####\n#   # #\n### # #\n#     E\n#######\n", 6, 3),
    "gaps": ("#######\n    # #\n### # #\n#      \n#######\n", 6, 3),
    "solid": ("███████\n█S  █ █\n███ █ █\n█    E█\n███████\n", 6, 3),
    "posts": ("+--+--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+--+\n", 6, 3),
    "thin posts": ("+-+-+-+\n|S  | |\n+-+ + +\n|    E|\n+-+-+-+\n", 6, 3),
    "micromouse": ("o---o---o---o\n|   | G   G |\no---o   o   o\n| S         |\no---o---o---o\n", 6, 2),
    "open tiles": ("S...\n.##.\n..E.\n", 10, 4),
    "tiles with side gaps": ("######\n#  ###\n## #  \n     #\n######\n", 10, 6),
    "tiles with a wide gap": ("#..###\n##...#\n#..#.#\n####E#\n", 9, 6),
    "tiles": ("######\n#S.#.#\n##...#\n#..#E#\n######\n", 9, 5),
}
SAVINGS = {
    "clean": lambda text: text,
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "trailing spaces": lambda text: text.replace("\n", " \t \n"),
    "trimmed": lambda text: "\n".join(line.rstrip() for line in text.splitlines()),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n"),
    "indented": lambda text: "".join(f"    {line}\n" for line in text.splitlines()),
    "title": lambda text: f"# Maze #1, by Zoë\n=======\n\n{text}\nS is the start, # is a wall\n",
    "lower case": str.lower,
    "upper case": str.upper,
}


def read(tmp_path, text, name="MAZE.TXT"):
    (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return open_target(str(tmp_path / name)).level


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("saving", SAVINGS)
def test_every_style_reads_the_same_however_it_was_saved(tmp_path, style, saving):
    text, cells, steps = STYLES[style]
    level = read(tmp_path, SAVINGS[saving](text))
    assert (level.maze.cells, solve(level.maze).steps) == (cells, steps)
    assert fingerprint(level) == fingerprint(read(tmp_path, text))


@given(st.integers(1, 14), st.integers(2, 14), st.integers(0, 999), st.floats(0, 1), st.booleans())
def test_what_is_written_reads_back(tmp_path, width, height, seed, braid, is_masked):
    maze = generate(
        size=(width, height), seed=seed, braid=braid, mask="diamond" if is_masked and min(width, height) > 5 else None
    )
    lines = write_text(maze).decode().splitlines()
    assert {len(line) for line in lines} == {2 * width + 1} and len(lines) == 2 * height + 1
    again = read(tmp_path, write_text(maze)).maze
    assert (again.passages.tolist(), again.start, again.exits) == (maze.passages.tolist(), maze.start, maze.exits)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Title\n\n#####\n#S#E#\n#####", "Line 4, column 4: this exit is walled off"),
        ("#####\n#S?E#\n#####", r"Line 2, column 3: '\?' is not part"),
        ("##x##\n#S E#\n#####", "Line 1, column 3"),
        ("#######\n#S S E#\n#######", "Line 2, column 4: this is a second start"),
        ("#######\n#S  # #\n## # #\n#    E#\n#######", "Line 3, column 7: this row is 6 characters wide"),
        ("+--+--+\n|S  | E|\n+--+--+", "Line 2, column 5: '|' doesn't line up"),
        ("+---+---+\n| S   E |\n+- -+---+", "Line 3, column 3: this wall is only partly drawn"),
        ("", "no maze here"),
        ("Dear diary", "no maze here"),
        ("#####\n#S E#\n#####".encode("utf-16-le"), "Save it as UTF-8"),
    ],
)
def test_a_broken_maze_is_refused_with_its_place_and_cause(tmp_path, text, words):
    with pytest.raises(ClewError, match=words):
        read(tmp_path, text)
